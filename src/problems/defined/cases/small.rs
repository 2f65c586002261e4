//! Small hard cases: odd shapes, close calls, and routes that a search without states misses.

use rand::RngExt;

use super::shortest_side;
use crate::grid::{Grid, Size, Tile};
use crate::problems::defined::engine::{Mechanics, State, StateFilter};
use crate::problems::defined::populate::{
    Ends, add_close_hazards, add_pickups, best_route, connect, finish, placeable, set_budget, set_deadline,
    with_ends, with_route_if_promised,
};
use crate::problems::defined::problem::Defined;
use crate::problems::instance::Instance;
use crate::problems::spec::{Bounds, Goal};
use crate::terrain::place::{any_orientation, any_terrain, one_of, sprinkle};
use crate::terrain::{Rng, Style, snake_to_corner};

pub(crate) fn small(problem: &Defined, nth: usize, rng: &mut Rng) -> Option<Instance> {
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

/// Sides from `least` to `most`, as far as the judge allows.
fn size_between(problem: &Defined, least: usize, most: usize, rng: &mut Rng) -> Size {
    let mut side = |bounds: Option<Bounds>| {
        let lowest = shortest_side(problem, bounds);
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

/// Terrain whose routes have to turn back: up, and left.
fn winding(size: Size, round: usize, rng: &mut Rng) -> Grid {
    match round % 4 {
        0 => snake_to_corner(size),
        1 => snake_to_corner(size.transposed()).transposed(),
        2 => Style::Perfect.build(size, None, rng),
        _ => Style::Loops.build(size, None, rng),
    }
}

/// The smallest sizes, such as 1 × 1, and single rows and columns.
fn tiny(problem: &Defined, round: usize, rng: &mut Rng) -> Option<Instance> {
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

fn scattered(problem: &Defined, longest: usize, rng: &mut Rng) -> Option<Instance> {
    with_anything(problem, sized_terrain(problem, 2, longest, rng), rng)
}

/// Any tiles anywhere: no source or many, doors without keys, several exits, no route.
fn with_anything(problem: &Defined, terrain: Grid, rng: &mut Rng) -> Option<Instance> {
    let mut instance = with_ends(problem, terrain, Ends::Anywhere, rng)?;
    let size = instance.grid.size();
    let is_placeable = placeable(problem, &instance);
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
        sprinkle(&mut instance.grid, tile, count, rng, &is_placeable);
    }
    set_budget(problem, &mut instance, rng.random_range(0..=3));
    if let Some(bounds) = problem.spec.deadline.filter(|_| instance.parameters.deadline.is_some()) {
        instance.parameters.deadline =
            Some(bounds.clamp(rng.random_range(0..=2 * (size.rows() + size.cols()) as u32)));
    }
    finish(problem, &mut instance, rng);
    Some(with_route_if_promised(problem, instance, rng))
}

/// The budget, the hazard and the deadline are all just enough, or else one of them is just short.
fn close_call(problem: &Defined, terrain: Grid, is_enough: bool, rng: &mut Rng) -> Option<Instance> {
    let ends = if rng.random() { Ends::Far } else { Ends::Anywhere };
    let mut instance = with_ends(problem, terrain, ends, rng)?;
    set_budget(problem, &mut instance, rng.random_range(1..=4));
    connect(problem, &mut instance, rng);
    add_pickups(problem, &mut instance, rng.random_range(0..=3), rng);
    add_close_hazards(problem, &mut instance, rng.random_range(1..=3), u32::from(is_enough), rng);
    finish(problem, &mut instance, rng);
    set_deadline(problem, &mut instance, i32::from(is_enough || rng.random()) - 1, rng);
    if let Some((_, end)) = best_route(problem, &instance, rng) {
        set_budget(problem, &mut instance, u32::from(end.spent).saturating_sub(u32::from(!is_enough)));
    }
    Some(with_route_if_promised(problem, instance, rng))
}

/// The best route is in some cell later or dearer than it could be, because it has more left,
/// holds more, or is sooner where time is short.
fn late_with_more(problem: &Defined, rng: &mut Rng) -> Option<Instance> {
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
    let terrain = any_orientation(Style::Scattered.build(size, Some(rng.random_range(30..55)), rng), rng);
    let mut instance = with_ends(problem, terrain, Ends::Far, rng)?;
    set_budget(problem, &mut instance, rng.random_range(1..=2));
    add_pickups(problem, &mut instance, rng.random_range(1..=4), rng);
    finish(problem, &mut instance, rng);
    is_ever_behind(problem, &instance, rng)?.then_some(instance)
}

/// The cheapest route is just too slow, and the best one shares a cell with a cheaper way.
fn dearer_but_sooner(problem: &Defined, rng: &mut Rng) -> Option<Instance> {
    let terrain =
        Style::Scattered.build(size_between(problem, 4, 10, rng), Some(rng.random_range(15..50)), rng);
    let mut instance = with_ends(problem, terrain, Ends::Far, rng)?;
    set_budget(problem, &mut instance, rng.random_range(0..=2));
    finish(problem, &mut instance, rng);
    let (_, cheapest) = best_route(problem, &instance, rng)?;
    if problem.spec.deadline.is_some() && (problem.hazard_tile().is_none() || rng.random()) {
        set_deadline(problem, &mut instance, -1, rng);
    } else {
        add_close_hazards(problem, &mut instance, 1, 0, rng);
    }
    let (_, best) = best_route(problem, &instance, rng)?;
    (best.cost > cheapest.cost && is_ever_behind(problem, &instance, rng)?).then_some(instance)
}

/// Whether some cell of the best route can be reached with a better score than the route has there.
fn is_ever_behind(problem: &Defined, instance: &Instance, rng: &Rng) -> Option<bool> {
    let (route, _) = best_route(problem, instance, rng)?;
    let mechanics = Mechanics::new(problem, instance).ok()?;
    let least = mechanics.survey(StateFilter::default(), &rng.task).ok()?.scores;
    let score = |state: &State| if mechanics.has_costs() { state.cost } else { state.tick };
    Some(route.cells().zip(mechanics.states(&route)).any(|(cell, state)| least.raw(cell) < score(&state)))
}
