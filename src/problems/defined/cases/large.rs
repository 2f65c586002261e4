//! Large hard cases: the longest routes, the most states, the widest fronts and the largest crowds.

use super::shortest_side;
use crate::grid::{Grid, Size, Tile};
use crate::problems::defined::engine::MAX_STATES;
use crate::problems::defined::populate::{
    Ends, add_close_hazards, add_pickups, finish, placeable, set_budget, set_deadline, with_ends,
    with_route_if_promised,
};
use crate::problems::defined::problem::Defined;
use crate::problems::instance::Instance;
use crate::problems::spec::Goal;
use crate::terrain::place::one_of;
use crate::terrain::{HTree, Rng, Style, snake_to_corner, staircases};

/// Larger cases take too long to make and to run.
const MAX_CASE_CELLS: usize = 1_000_000;

pub(crate) fn large(problem: &Defined, nth: usize, rng: &mut Rng) -> Option<Instance> {
    const FAMILIES: usize = 8;
    let round = nth / FAMILIES;
    let size = largest(problem);
    let terrain = match nth % FAMILIES {
        0 => Style::Open.build(size, None, rng),
        // Any lane of a snake would lead straight to the border.
        1 if problem.spec.goal.is_border() => Style::Spiral.build(size, None, rng),
        1 if size.rows() == size.cols() && round % 2 == 1 => staircases(size.rows()),
        1 => snake_to_corner(size),
        2 => Style::Scattered.build(size, Some([25, 40, 10][round % 3]), rng),
        3 => return crowded(problem, size, round, rng),
        4 => return wide_front(problem, size, round, rng),
        5 if !problem.spec.is_square() => Style::Open.build(thinnest(problem, size, round)?, None, rng),
        7 => [Style::Perfect, Style::Loops, Style::Spiral][round % 3].build(size, None, rng),
        _ => Style::Scattered.build(size, Some([100, 60][round % 2]), rng),
    };
    let mut instance = with_ends(problem, terrain, Ends::Far, rng)?;
    // The most budget makes the most states, and the least leaves a corridor its full length.
    set_budget(problem, &mut instance, if nth % FAMILIES == 1 { 0 } else { u32::MAX });
    add_pickups(problem, &mut instance, Tile::KEYS, rng);
    add_close_hazards(problem, &mut instance, [0, 1, 30][(nth + round) % 3], round as u32 % 2, rng);
    finish(problem, &mut instance, rng);
    set_deadline(problem, &mut instance, [0, -1, i32::MAX][round % 3], rng);
    Some(with_route_if_promised(problem, instance, rng))
}

/// The judge's largest size, or less if the engine or the time for a check cannot take it.
fn largest(problem: &Defined) -> Size {
    let pickups = problem.tiles().filter(|tile| tile.is_pickup()).count();
    let max_budget = problem.spec.budget.map_or(0, |budget| budget.most as usize);
    let mut size = problem.spec.largest;
    let states = |size: Size| {
        (size.cells() as u64 * (max_budget.min(size.cells() * (pickups + 1)) as u64 + 1)) << pickups
    };
    while size.cells() > 1 && (size.cells() > MAX_CASE_CELLS || states(size) > MAX_STATES) {
        size = Size::fixed((size.rows() * 9 / 10).max(1), (size.cols() * 9 / 10).max(1));
    }
    size
}

/// `size` with as few rows, or in turn as few columns, as the judge allows.
fn thinnest(problem: &Defined, size: Size, round: usize) -> Option<Size> {
    if round.is_multiple_of(2) {
        Size::new(shortest_side(problem, problem.limits.rows), size.cols()).ok()
    } else {
        Size::new(size.rows(), shortest_side(problem, problem.limits.cols)).ok()
    }
}

/// An H-tree. An exit that can be anywhere is at a leaf, where an overflowing queue loses it.
fn wide_front(problem: &Defined, size: Size, round: usize, rng: &mut Rng) -> Option<Instance> {
    let HTree { grid, centre, leaves } = HTree::new(size);
    let mut instance = with_ends(problem, grid, Ends::Far, rng)?;
    let is_placeable = placeable(problem, &instance);
    for (tile, pos) in [(Tile::START, centre), (Tile::EXIT, one_of(rng, &leaves))] {
        if instance.grid.count(tile) > 0 && instance.grid.at(pos) == Tile::FLOOR && is_placeable(pos) {
            instance.grid = instance.grid.with_replaced(tile, Tile::FLOOR);
            instance.grid.set(pos, tile);
        }
    }
    set_budget(problem, &mut instance, if round.is_multiple_of(2) { 0 } else { u32::MAX });
    finish(problem, &mut instance, rng);
    Some(with_route_if_promised(problem, instance, rng))
}

/// As many sources, or exits, as there is room for; or else a goal that is walled off.
fn crowded(problem: &Defined, size: Size, round: usize, rng: &mut Rng) -> Option<Instance> {
    let mut instance = with_ends(problem, Grid::filled(size, Tile::FLOOR), Ends::Far, rng)?;
    set_budget(problem, &mut instance, u32::MAX);
    let start = problem.spec.start_in(&instance.grid)?;
    let goal = problem.spec.exit_in(&instance).unwrap_or(start);
    let is_placeable = placeable(problem, &instance);
    let crowd = problem.hazard_tile().or((problem.spec.goal == Goal::AnyLetter).then_some(Tile::EXIT));
    let radius = (size.rows() + size.cols()) / [8, 3][round % 2];
    let thickness = 2 * problem.spec.budget_of(instance.parameters).min(40) as usize + 3;
    let old = instance.grid.clone();
    instance.grid = Grid::from_fn(size, |pos| match (old.at(pos), crowd) {
        (Tile::FLOOR, Some(tile)) if is_placeable(pos) && pos.manhattan(start) > radius => tile,
        (Tile::FLOOR, None) if is_placeable(pos) && (1..=thickness).contains(&pos.manhattan(goal)) => {
            Tile::WALL
        }
        (tile, _) => tile,
    });
    finish(problem, &mut instance, rng);
    Some(with_route_if_promised(problem, instance, rng))
}
