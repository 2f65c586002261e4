//! Turns bare wall and floor into a legal instance of a defined problem.

use std::collections::HashSet;

use rand::RngExt;

use super::engine::{Mechanics, State, StateFilter};
use super::problem::Defined;
use crate::grid::{Grid, Pos, Size, Tile, Track};
use crate::problems::instance::Instance;
use crate::problems::spec::{Goal, Start};
use crate::problems::text_form::HeaderField;
use crate::search::Field;
use crate::terrain::Rng;
use crate::terrain::place::{any_cell, distances, farthest, force, one_of, put, sprinkle};

/// How far apart the ends go, where the problem leaves that open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ends {
    Anywhere,
    Far,
}

/// Open ground with the ends, and whatever every input must have.
pub(super) fn blank(problem: &Defined, size: Size) -> Grid {
    let spec = &problem.spec;
    let mut grid = Grid::filled(size, Tile::FLOOR);
    add_border_if_required(problem, &mut grid);
    let (rows, cols) = (size.rows() as isize, size.cols() as isize);
    for (&tile, offset) in problem.once.iter().filter(|&&tile| tile > Tile::START).zip(0..) {
        grid.set(size.nearest(rows / 2, cols / 2 - 1 - offset), tile);
    }
    let start = match spec.goal {
        Goal::Border | Goal::Outside => size.nearest(rows / 2, cols / 2),
        _ if rows.min(cols) > 3 => Pos::new(1, 1),
        _ => Pos::default(),
    };
    let exit = Some(size.nearest(rows - 2, cols - 2)).filter(|&exit| exit > start).unwrap_or(size.last());
    for (tile, pos) in [(Tile::EXIT, exit), (Tile::START, start)] {
        if !spec.ignores(tile) {
            grid.set(pos, tile);
        }
    }
    grid
}

fn add_border_if_required(problem: &Defined, grid: &mut Grid) {
    if problem.limits.walled_border {
        for side in grid.size().area().sides() {
            grid.fill(side, Tile::WALL);
        }
    }
}

/// For Generate: it has a route, and a use for each ingredient where the terrain allows.
pub(super) fn instance(problem: &Defined, terrain: Grid, rng: &mut Rng) -> Option<Instance> {
    let mut instance = with_ends(problem, terrain, Ends::Far, rng)?;
    connect(problem, &mut instance, rng);
    let count = 1 + instance.grid.size().cells().isqrt() / 8;
    add_pickups(problem, &mut instance, count.min(3), rng);
    add_close_hazards(problem, &mut instance, count.min(20), 1, rng);
    finish(problem, &mut instance, rng);
    let mut instance = with_route_if_promised(problem, instance, rng);
    set_deadline(problem, &mut instance, 2, rng);
    Some(instance)
}

pub(super) fn best_route(problem: &Defined, instance: &Instance, rng: &Rng) -> Option<(Track, State)> {
    let mechanics = Mechanics::new(problem, instance).ok().filter(Mechanics::is_within_limits)?;
    mechanics.best_route(&rng.task).ok().flatten()
}

pub(super) fn with_ends(problem: &Defined, mut grid: Grid, ends: Ends, rng: &mut Rng) -> Option<Instance> {
    let (spec, size) = (&problem.spec, grid.size());
    add_border_if_required(problem, &mut grid);
    let corners: Vec<Pos> = spec.corner_ends(size).map(|(_, pos)| pos).collect();
    for &corner in &corners {
        grid.set(corner, Tile::FLOOR);
    }
    let is_free =
        |pos: Pos| !(corners.contains(&pos) || (problem.limits.walled_border && size.on_border(pos)));
    let mut start = Pos::default();
    if spec.start != Start::Corner {
        let middle = Pos::new(size.rows() / 2, size.cols() / 2);
        let is_central = |pos: Pos| 8 * pos.manhattan(middle) <= size.rows() + size.cols();
        let far = match ends {
            Ends::Anywhere => None,
            Ends::Far if spec.goal.is_border() => {
                any_cell(size, rng, |pos| grid.at(pos) == Tile::FLOOR && is_central(pos))
            }
            Ends::Far => {
                let from = corners
                    .first()
                    .copied()
                    .or_else(|| any_cell(size, rng, |pos| grid.at(pos) == Tile::FLOOR));
                from.and_then(|from| farthest(&distances(&grid, from, rng)?))
            }
        };
        start = place(&mut grid, Tile::START, far, is_free, rng)?;
    }
    if !spec.ignores(Tile::EXIT) {
        let far = if ends == Ends::Far { farthest(&distances(&grid, start, rng)?) } else { None };
        place(&mut grid, Tile::EXIT, far, is_free, rng)?;
    }
    let mut instance = Instance::from(grid);
    instance.parameters.budget =
        spec.form.has(HeaderField::Budget).then(|| spec.budget_of(instance.parameters));
    instance.parameters.deadline =
        spec.deadline.filter(|_| spec.form.has(HeaderField::Deadline)).map(|bounds| bounds.most);
    Some(instance)
}

/// At `wanted` if that is free, and else anywhere.
fn place(
    grid: &mut Grid,
    tile: Tile,
    wanted: Option<Pos>,
    is_free: impl Fn(Pos) -> bool,
    rng: &mut Rng,
) -> Option<Pos> {
    match wanted.filter(|&pos| is_free(pos) && !grid.at(pos).is_marker()) {
        Some(pos) => {
            grid.set(pos, tile);
            Some(pos)
        }
        None => force(grid, tile, rng, is_free),
    }
}

/// Where there is no route, digs straight from the start to the goal.
pub(super) fn connect(problem: &Defined, instance: &mut Instance, rng: &Rng) {
    let Some(start) = problem.spec.start_in(&instance.grid) else { return };
    if problem.spec.tile(Tile::WALL).is_none() || best_route(problem, instance, rng).is_some() {
        return;
    }
    let goal = problem.spec.exit_in(instance).unwrap_or(Pos::new(0, start.col));
    for pos in start.line_to(goal) {
        if instance.grid.at(pos) == Tile::WALL
            && !(problem.limits.walled_border && instance.grid.size().on_border(pos))
        {
            instance.grid.set(pos, Tile::FLOOR);
        }
    }
}

pub(super) fn with_route_if_promised(problem: &Defined, mut instance: Instance, rng: &Rng) -> Instance {
    if problem.output.no_route.is_none() {
        connect(problem, &mut instance, rng);
        if problem.hazard_tile().is_some() && best_route(problem, &instance, rng).is_none() {
            return with_harmless_source(problem, &instance, rng).unwrap_or(instance);
        }
    }
    instance
}

/// With only the sources that every input must have, where they cannot catch the walker: just behind the
/// start, or else walled in beside the route.
fn with_harmless_source(problem: &Defined, instance: &Instance, rng: &Rng) -> Option<Instance> {
    let mut cleared = instance.clone();
    for source in problem.tiles().filter(|tile| tile.is_hazard()) {
        cleared.grid = cleared.grid.with_replaced(source, Tile::FLOOR);
    }
    let cells: Vec<Pos> = best_route(problem, &cleared, rng)?.0.cells().collect();
    let size = cleared.grid.size();
    for &source in problem.once.iter().filter(|tile| tile.is_hazard()) {
        let grid = &mut cleared.grid;
        let start = problem.spec.start_in(grid)?;
        let ahead = cells.iter().skip_while(|&&cell| cell != start).nth(1).copied();
        if problem.spec.start != Start::Corner
            && let Some(ahead) = ahead.filter(|&ahead| grid.at(ahead) == Tile::FLOOR)
        {
            grid.set(start, source);
            grid.set(ahead, Tile::START);
            continue;
        }
        problem.spec.tile(Tile::WALL)?;
        let on_route: HashSet<Pos> = cells.iter().copied().collect();
        let is_free = |pos: Pos| !on_route.contains(&pos) && !grid.at(pos).is_marker();
        let cell = size.area().cells().find(|&pos| is_free(pos) && size.neighbours(pos).all(is_free))?;
        size.neighbours(cell).for_each(|near| grid.set(near, Tile::WALL));
        grid.set(cell, source);
    }
    Some(cleared)
}

/// Nothing may be placed on an end that is a corner.
pub(super) fn placeable(problem: &Defined, instance: &Instance) -> impl Fn(Pos) -> bool + use<> {
    let corners: Vec<Pos> = problem.spec.corner_ends(instance.grid.size()).map(|(_, pos)| pos).collect();
    move |pos| !corners.contains(&pos)
}

/// Where the walker can get to as the instance stands.
fn reach(problem: &Defined, instance: &Instance, rng: &Rng) -> Option<Field> {
    let mechanics = Mechanics::new(problem, instance).ok().filter(Mechanics::is_within_limits)?;
    Some(mechanics.survey(StateFilter::default(), &rng.task).ok()?.scores)
}

/// Up to `doors` doors across the best route, each with its key somewhere before it; and the sword.
pub(super) fn add_pickups(problem: &Defined, instance: &mut Instance, doors: usize, rng: &mut Rng) {
    let is_placeable = placeable(problem, instance);
    let mut kinds: Vec<Tile> = problem.tiles().filter(|tile| tile.door_number().is_some()).collect();
    for _ in 0..doors.min(kinds.len()) {
        let door = kinds.swap_remove(rng.random_range(0..kinds.len()));
        let Some((route, _)) = best_route(problem, instance, rng) else { break };
        let later_half = route.cells().skip(1 + route.steps() / 2);
        let cells: Vec<Pos> =
            later_half.filter(|&pos| instance.grid.at(pos) == Tile::FLOOR && is_placeable(pos)).collect();
        let before = instance.clone();
        if !cells.is_empty()
            && let Some(key) = door.door_number()
        {
            instance.grid.set(one_of(rng, &cells), door);
            let reach = reach(problem, instance, rng);
            put(&mut instance.grid, Tile::key(key), rng, |pos| {
                is_placeable(pos) && reach.as_ref().is_some_and(|reach| reach.get(pos).is_some())
            });
        }
        if best_route(problem, instance, rng).is_none() {
            *instance = before;
        }
    }
    if !problem.spec.ignores(Tile::SWORD) {
        put(&mut instance.grid, Tile::SWORD, rng, is_placeable);
    }
}

/// Sources that get to the best route's last cell `lead` ticks after the walker does. Zero is a tie.
pub(super) fn add_close_hazards(
    problem: &Defined,
    instance: &mut Instance,
    count: usize,
    lead: u32,
    rng: &mut Rng,
) {
    let Some(tile) = problem.hazard_tile().filter(|_| count > 0) else { return };
    let Some((route, end)) = best_route(problem, instance, rng) else { return };
    // Where the hazard never enters the exit, the race is for the cell before it.
    let back = u32::from(!problem.hazard.enters_exit).min(end.tick);
    let Some(cell) = route.cells().nth((end.tick - back) as usize) else { return };
    let Some(away) = distances(&instance.grid, cell, rng) else { return };
    let is_placeable = placeable(problem, instance);
    let wanted = end.tick - back + lead;
    let closest = put(&mut instance.grid, tile, rng, |pos| is_placeable(pos) && away.raw(pos) == wanted);
    if closest.is_some() || lead > 0 {
        sprinkle(&mut instance.grid, tile, count - 1, rng, |pos| is_placeable(pos) && away.raw(pos) > wanted);
    }
}

/// K becomes as near to `wanted` as the judge allows.
pub(super) fn set_budget(problem: &Defined, instance: &mut Instance, wanted: u32) {
    let budget = problem.spec.budget.filter(|_| problem.spec.form.has(HeaderField::Budget));
    instance.parameters.budget = budget.map(|budget| budget.bounds().clamp(wanted));
}

/// The deadline becomes the quickest route's length plus `spare`.
pub(super) fn set_deadline(problem: &Defined, instance: &mut Instance, spare: i32, rng: &Rng) {
    let Some(bounds) = problem.spec.deadline.filter(|_| problem.spec.form.has(HeaderField::Deadline)) else {
        return;
    };
    instance.parameters.deadline = Some(bounds.most);
    if let Some((route, _)) = best_route(problem, instance, rng) {
        instance.parameters.deadline =
            Some(bounds.clamp((route.steps() as u32).saturating_add_signed(spare)));
    }
}

/// Places what every input must have, and lays the costly ground.
pub(super) fn finish(problem: &Defined, instance: &mut Instance, rng: &mut Rng) {
    place_required_tiles(problem, instance, rng);
    lay_costly_ground(problem, instance, rng);
}

fn place_required_tiles(problem: &Defined, instance: &mut Instance, rng: &mut Rng) {
    let is_placeable = placeable(problem, instance);
    for &tile in &problem.once {
        let spare: Vec<Pos> = instance.grid.find(tile).skip(1).collect();
        for pos in spare {
            instance.grid.set(pos, Tile::FLOOR);
        }
        if instance.grid.count(tile) == 0 {
            force(&mut instance.grid, tile, rng, &is_placeable);
        }
    }
}

fn lay_costly_ground(problem: &Defined, instance: &mut Instance, rng: &mut Rng) {
    // Never empty: every problem has floor, and cannot limit it to one cell.
    let mut grounds: Vec<Tile> =
        problem.tiles().filter(|&tile| tile == Tile::FLOOR || tile.cost_number().is_some()).collect();
    grounds.retain(|tile| !problem.once.contains(tile));
    grounds.sort_by_key(|tile| problem.tile_costs[tile.index()]);
    let has_walls = problem.spec.tile(Tile::WALL).is_some();
    if grounds.len() == 1 && has_walls {
        return;
    }
    // Without walls, their place is taken by the dearer half of the grounds.
    let (cheap, dear) = grounds.split_at(grounds.len() / 2);
    let cheap = if has_walls || cheap.is_empty() { &grounds[..] } else { cheap };
    let (cheap, dear) = match rng.random_range(0..4) {
        0 => (&cheap[..1], &dear[dear.len() - 1..]),
        _ => (cheap, dear),
    };
    let old = instance.grid.clone();
    instance.grid = Grid::from_fn(old.size(), |pos| match old.at(pos) {
        Tile::FLOOR => one_of(rng, cheap),
        Tile::WALL if !has_walls => one_of(rng, dear),
        tile => tile,
    });
    if problem.spec.start == Start::Corner && instance.grid.at(Pos::default()).cost_number().is_some() {
        instance.grid.set(Pos::default(), one_of(rng, &grounds));
    }
}
