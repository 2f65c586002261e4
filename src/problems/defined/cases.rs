//! Hard cases of a defined problem. Each ingredient supplies its own.

use rand::RngExt;

use super::engine::{MOST_STATES, Mechanics, State, StateFilter};
use super::populate::{
    Ends, add_close_hazards, add_pickups, best_route, connect, finish, is_open, set_deadline, with_ends,
};
use super::problem::Defined;
use crate::grid::{Grid, Size, Tile};
use crate::problems::puzzle::Puzzle;
use crate::problems::spec::{Bounds, Goal};
use crate::problems::text_form::HeaderField;
use crate::terrain::HTree;
use crate::terrain::place::{any_terrain, any_way_round, one_of, sprinkle};
use crate::terrain::{Rng, Style, seeded, staircases};

/// Larger cases take too long to make and to run.
const MOST_CELLS: usize = 1_000_000;

pub(super) fn small(problem: &Defined, nth: usize, rng: &mut Rng) -> Option<Puzzle> {
    const FAMILIES: usize = 7;
    let round = nth / FAMILIES;
    match nth % FAMILIES {
        0 => tiny(problem, round, rng),
        1 | 4 => (0..150).find_map(|_| late_with_more(problem, rng)).or_else(|| scattered(problem, 8, rng)),
        2 => close_call(problem, sized_terrain(problem, 3, 9, rng), round.is_multiple_of(2), rng),
        3 => scattered(problem, 9, rng),
        5 => {
            let size = size_between(problem, 5, 15, rng);
            close_call(problem, winding(size, round, rng), round % 2 == 1, rng)
        }
        _ => scattered(problem, 20, rng),
    }
}

pub(super) fn large(problem: &Defined, nth: usize, rng: &mut Rng) -> Option<Puzzle> {
    const FAMILIES: usize = 8;
    let round = nth / FAMILIES;
    let size = largest(problem);
    let terrain = match nth % FAMILIES {
        0 => Style::Open.build(size, None, rng),
        // Any lane of a snake would lead straight to the border.
        1 if problem.spec.goal.is_border() => Style::Spiral.build(size, None, rng),
        1 if size.rows() == size.cols() && round % 2 == 1 => staircases(size.rows()),
        1 => snake(size),
        2 => Style::Scattered.build(size, Some([25, 40, 10][round % 3]), rng),
        3 => return crowded(problem, size, round, rng),
        4 => return wide_front(problem, size, round, rng),
        7 => [Style::Perfect, Style::Loops, Style::Spiral][round % 3].build(size, None, rng),
        5 if !problem.spec.is_square() => {
            let least = |bounds: Option<Bounds>| {
                bounds.map_or(1, |bounds| bounds.least as usize).max(least_side(problem))
            };
            let (rows, cols) = (least(problem.limits.rows), least(problem.limits.cols));
            let thin = if round.is_multiple_of(2) {
                Size::new(rows, size.cols())
            } else {
                Size::new(size.rows(), cols)
            };
            Style::Open.build(thin.ok()?, None, rng)
        }
        _ => Style::Scattered.build(size, Some([100, 60][round % 2]), rng),
    };
    let mut puzzle = with_ends(problem, terrain, Ends::Far, rng)?;
    // The most budget makes the most states, and the least leaves a corridor its full length.
    set_budget(problem, &mut puzzle, if nth % FAMILIES == 1 { 0 } else { u32::MAX });
    add_pickups(problem, &mut puzzle, Tile::KEYS, rng);
    add_close_hazards(problem, &mut puzzle, [0, 1, 30][(nth + round) % 3], round as u32 % 2, rng);
    finish(problem, &mut puzzle, rng);
    set_deadline(problem, &mut puzzle, [0, -1, i32::MAX][round % 3], rng);
    with_route_if_promised(problem, puzzle, rng)
}

fn least_side(problem: &Defined) -> usize {
    if problem.limits.walled_border { 3 } else { 1 }
}

/// The judge's largest size, or less if the engine or the time for a check cannot take it.
fn largest(problem: &Defined) -> Size {
    let pickups = problem.tiles().filter(|tile| tile.is_pickup()).count();
    let most_budget = problem.spec.budget.map_or(0, |budget| budget.most as usize);
    let mut size = problem.spec.largest;
    let states = |size: Size| {
        (size.cells() as u64 * (most_budget.min(size.cells() * (pickups + 1)) as u64 + 1)) << pickups
    };
    while size.cells() > 1 && (size.cells() > MOST_CELLS || states(size) > MOST_STATES) {
        size = Size::fixed((size.rows() * 9 / 10).max(1), (size.cols() * 9 / 10).max(1));
    }
    size
}

/// Sides from `least` to `most`, as far as the judge allows.
fn size_between(problem: &Defined, least: usize, most: usize, rng: &mut Rng) -> Size {
    let mut side = |bounds: Option<Bounds>| {
        let lowest = bounds.map_or(1, |bounds| bounds.least as usize).max(least_side(problem));
        let side = rng.random_range(least.max(lowest)..=most.max(lowest + most - least));
        bounds.map_or(side, |bounds| side.min(bounds.most as usize))
    };
    let (rows, cols) = (side(problem.limits.rows), side(problem.limits.cols));
    Size::new(rows, if problem.spec.is_square() { rows } else { cols }).unwrap_or(problem.spec.largest)
}

fn sized_terrain(problem: &Defined, least: usize, most: usize, rng: &mut Rng) -> Grid {
    let size = size_between(problem, least, most, rng);
    // Walls that can be paid for matter only where there are enough of them.
    if problem.walls_have_a_cost() && rng.random() {
        return Style::Scattered.build(size, Some(rng.random_range(50..90)), rng);
    }
    any_terrain(rng, size)
}

/// The longest way from corner to corner that a snake gives: its last lane must run to the right.
fn snake(size: Size) -> Grid {
    let last_wall = (size.rows() - 1) / 4 * 4;
    Grid::from_fn(size, |pos| {
        let gap = if pos.row % 4 == 1 { size.cols() - 1 } else { 0 };
        if pos.row % 2 == 1 && pos.row < last_wall && pos.col != gap { Tile::WALL } else { Tile::FLOOR }
    })
}

/// Terrain whose routes have to turn back: up, and left.
fn winding(size: Size, round: usize, rng: &mut Rng) -> Grid {
    match round % 4 {
        0 => snake(size),
        1 => snake(size.transposed()).transposed(),
        2 => Style::Perfect.build(size, None, rng),
        _ => Style::Loops.build(size, None, rng),
    }
}

fn set_budget(problem: &Defined, puzzle: &mut Puzzle, wanted: u32) {
    let budget = problem.spec.budget.filter(|_| problem.spec.form.has(HeaderField::Budget));
    puzzle.parameters.budget = budget.map(|budget| budget.bounds().clamp(wanted));
}

fn with_route_if_promised(problem: &Defined, mut puzzle: Puzzle, rng: &Rng) -> Option<Puzzle> {
    if problem.output.no_route.is_none() {
        connect(problem, &mut puzzle, rng);
    }
    Some(puzzle)
}

/// The smallest sizes, such as 1 × 1, and single rows and columns.
fn tiny(problem: &Defined, round: usize, rng: &mut Rng) -> Option<Puzzle> {
    let most = if round == 0 && rng.random_ratio(9, 10) { 1 } else { 3 };
    let size = size_between(problem, 1, most, rng);
    let long = size_between(problem, 2, 12, rng);
    let size = match round % 3 {
        1 if !problem.spec.is_square() => Size::fixed(size.rows(), long.cols()),
        2 if !problem.spec.is_square() => Size::fixed(long.rows(), size.cols()),
        _ => size,
    };
    with_anything(problem, Style::Scattered.build(size, Some(20), rng), rng)
}

fn scattered(problem: &Defined, longest: usize, rng: &mut Rng) -> Option<Puzzle> {
    with_anything(problem, sized_terrain(problem, 2, longest, rng), rng)
}

/// Any tiles anywhere: no source or many, doors without keys, several exits, no route.
fn with_anything(problem: &Defined, terrain: Grid, rng: &mut Rng) -> Option<Puzzle> {
    let mut puzzle = with_ends(problem, terrain, Ends::Anywhere, rng)?;
    let size = puzzle.grid.size();
    let is_open = is_open(problem, &puzzle);
    let share = rng.random_range(0..=3);
    for tile in problem.tiles() {
        let most = match tile {
            Tile::EXIT if problem.spec.goal == Goal::AnyLetter => 2,
            _ if tile.is_hazard() => one_of(rng, &[0, 1, 3, size.cells() / 6]),
            _ if tile.is_pickup() || tile.door_number().is_some() => {
                usize::from(rng.random_range(0..4) < share) * 2
            }
            _ => 0,
        };
        let count = rng.random_range(0..=most);
        sprinkle(&mut puzzle.grid, tile, count, rng, &is_open);
    }
    set_budget(problem, &mut puzzle, rng.random_range(0..=3));
    if let Some(bounds) = problem.spec.deadline.filter(|_| puzzle.parameters.deadline.is_some()) {
        puzzle.parameters.deadline =
            Some(bounds.clamp(rng.random_range(0..=2 * (size.rows() + size.cols()) as u32)));
    }
    finish(problem, &mut puzzle, rng);
    with_route_if_promised(problem, puzzle, rng)
}

/// The budget, the hazard and the deadline are all just enough, or else one of them is just short.
fn close_call(problem: &Defined, terrain: Grid, is_enough: bool, rng: &mut Rng) -> Option<Puzzle> {
    let ends = if rng.random() { Ends::Far } else { Ends::Anywhere };
    let mut puzzle = with_ends(problem, terrain, ends, rng)?;
    set_budget(problem, &mut puzzle, rng.random_range(1..=4));
    connect(problem, &mut puzzle, rng);
    add_pickups(problem, &mut puzzle, rng.random_range(0..=3), rng);
    add_close_hazards(problem, &mut puzzle, rng.random_range(1..=3), u32::from(is_enough), rng);
    finish(problem, &mut puzzle, rng);
    set_deadline(problem, &mut puzzle, i32::from(is_enough || rng.random()) - 1, rng);
    if let Some((_, end)) = best_route(problem, &puzzle, rng) {
        set_budget(problem, &mut puzzle, u32::from(end.spent).saturating_sub(u32::from(!is_enough)));
    }
    with_route_if_promised(problem, puzzle, rng)
}

/// The best route is in some cell later or dearer than it could be, because it has more left,
/// holds more, or is sooner where time is short.
fn late_with_more(problem: &Defined, rng: &mut Rng) -> Option<Puzzle> {
    let has_state = problem.spec.budget.is_some() || problem.spec.doubles_back();
    let time_is_short =
        problem.costs.is_some() && (problem.spec.deadline.is_some() || problem.hazard_tile().is_some());
    if time_is_short && (!has_state || rng.random()) {
        return dearer_but_sooner(problem, rng);
    }
    if !has_state {
        return None;
    }
    let size = size_between(problem, 3, 8, rng);
    let terrain = any_way_round(Style::Scattered.build(size, Some(rng.random_range(30..55)), rng), rng);
    let mut puzzle = with_ends(problem, terrain, Ends::Far, rng)?;
    set_budget(problem, &mut puzzle, rng.random_range(1..=2));
    add_pickups(problem, &mut puzzle, rng.random_range(1..=4), rng);
    finish(problem, &mut puzzle, rng);
    is_ever_behind(problem, &puzzle, rng)?.then_some(puzzle)
}

/// The cheapest route is just too slow, and the best one shares a cell with a cheaper way.
fn dearer_but_sooner(problem: &Defined, rng: &mut Rng) -> Option<Puzzle> {
    let terrain =
        Style::Scattered.build(size_between(problem, 4, 10, rng), Some(rng.random_range(15..50)), rng);
    let mut puzzle = with_ends(problem, terrain, Ends::Far, rng)?;
    set_budget(problem, &mut puzzle, rng.random_range(0..=2));
    finish(problem, &mut puzzle, rng);
    let (_, cheapest) = best_route(problem, &puzzle, rng)?;
    if problem.spec.deadline.is_some() && (problem.hazard_tile().is_none() || rng.random()) {
        set_deadline(problem, &mut puzzle, -1, rng);
    } else {
        add_close_hazards(problem, &mut puzzle, 1, 0, rng);
    }
    let (_, best) = best_route(problem, &puzzle, rng)?;
    (best.cost > cheapest.cost && is_ever_behind(problem, &puzzle, rng)?).then_some(puzzle)
}

/// Whether some cell of the best route can be reached with a better score than the route has there.
fn is_ever_behind(problem: &Defined, puzzle: &Puzzle, rng: &Rng) -> Option<bool> {
    let (route, _) = best_route(problem, puzzle, rng)?;
    let mechanics = Mechanics::new(problem, puzzle).ok()?;
    let least = mechanics.survey(StateFilter::default(), &rng.task).ok()?.scores;
    let score = |state: &State| if mechanics.has_costs() { state.cost } else { state.tick };
    Some(route.cells().zip(mechanics.states(&route)).any(|(cell, state)| least.raw(cell) < score(&state)))
}

/// An H-tree. An exit that can be anywhere is at a leaf, where an overflowing queue loses it.
fn wide_front(problem: &Defined, size: Size, round: usize, rng: &mut Rng) -> Option<Puzzle> {
    let HTree { grid, centre, leaves } = HTree::new(size);
    let mut puzzle = with_ends(problem, grid, Ends::Far, rng)?;
    let is_open = is_open(problem, &puzzle);
    for (tile, pos) in [(Tile::START, centre), (Tile::EXIT, one_of(rng, &leaves))] {
        if puzzle.grid.count(tile) > 0 && puzzle.grid.at(pos) == Tile::FLOOR && is_open(pos) {
            puzzle.grid = puzzle.grid.with_replaced(tile, Tile::FLOOR);
            puzzle.grid.set(pos, tile);
        }
    }
    set_budget(problem, &mut puzzle, if round.is_multiple_of(2) { 0 } else { u32::MAX });
    finish(problem, &mut puzzle, rng);
    with_route_if_promised(problem, puzzle, rng)
}

/// As many sources, or exits, as there is room for; or else a goal that is walled off.
fn crowded(problem: &Defined, size: Size, round: usize, rng: &mut Rng) -> Option<Puzzle> {
    let mut puzzle = with_ends(problem, Grid::filled(size, Tile::FLOOR), Ends::Far, rng)?;
    set_budget(problem, &mut puzzle, u32::MAX);
    let start = problem.spec.start_in(&puzzle.grid)?;
    let goal = problem.spec.exit_in(&puzzle).unwrap_or(start);
    let is_open = is_open(problem, &puzzle);
    let crowd = problem.hazard_tile().or((problem.spec.goal == Goal::AnyLetter).then_some(Tile::EXIT));
    let radius = (size.rows() + size.cols()) / [8, 3][round % 2];
    let thickness = 2 * problem.spec.budget_of(puzzle.parameters).min(40) as usize + 3;
    let old = puzzle.grid.clone();
    puzzle.grid = Grid::from_fn(size, |pos| match (old.at(pos), crowd) {
        (Tile::FLOOR, Some(tile)) if is_open(pos) && pos.manhattan(start) > radius => tile,
        (Tile::FLOOR, None) if is_open(pos) && (1..=thickness).contains(&pos.manhattan(goal)) => Tile::WALL,
        (tile, _) => tile,
    });
    finish(problem, &mut puzzle, rng);
    with_route_if_promised(problem, puzzle, rng)
}

/// A shrunk puzzle with open corners and its border back; then with smaller or tighter numbers.
pub(super) fn mended(problem: &Defined, mut puzzle: Puzzle) -> Vec<Puzzle> {
    let size = puzzle.grid.size();
    for (_, corner) in problem.spec.corner_ends(size) {
        if puzzle.grid.at(corner).cost_number().is_none() {
            puzzle.grid.set(corner, Tile::FLOOR);
        }
    }
    let mut variants = vec![puzzle.clone()];
    if let Some(budget) = puzzle.parameters.budget {
        for smaller in [budget / 2, budget.saturating_sub(1)] {
            let mut variant = puzzle.clone();
            set_budget(problem, &mut variant, smaller);
            variants.push(variant);
        }
    }
    if puzzle.parameters.deadline.is_some() {
        for spare in [0, -1] {
            let mut variant = puzzle.clone();
            set_deadline(problem, &mut variant, spare, &seeded(0, 0));
            variants.push(variant);
        }
    }
    variants.dedup();
    variants
}
