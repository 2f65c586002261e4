//! The hard cases of a route. A family chooses a terrain and a purpose, and the ingredients do the rest.

use rand::RngExt;

use super::ends::{EndsApart, make_awkward};
use super::populate::{begin, finish};
use crate::grid::{Grid, Pos, Size, Tile};
use crate::problems::defined::engine::{MAX_STATES, State, StateFilter};
use crate::problems::defined::ingredient::{Mix, Purpose};
use crate::problems::family::{Family, in_turn};
use crate::problems::instance::Instance;
use crate::problems::spec::Goal;
use crate::problems::text_form::HeaderField;
use crate::terrain::place::{any_orientation, any_terrain, one_of, sprinkle};
use crate::terrain::{HTree, Rng, Style, snake_to_corner, staircases};

const DETOUR_TRIES: usize = 150;

pub(super) const FAMILIES: &[Family<Mix, Instance>] = &[
    Family::small(tiny),
    Family::small(detour),
    Family::small(close_call_among_walls),
    Family::small(|mix, rng, _| with_anything(mix, small_terrain(mix, 2, 9, rng), rng)),
    Family::small(detour),
    Family::small(close_call_on_a_winding_way),
    Family::small(|mix, rng, _| with_anything(mix, small_terrain(mix, 2, 20, rng), rng)),
    Family::large(open_ground),
    Family::large(longest_route),
    Family::large(some_walls),
    Family::large(crowded),
    Family::large(wide_front),
    Family::large(thinnest),
    Family::large(mostly_walls),
    Family::large(large_maze),
    Family::large(many_ties),
];

fn tiny(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let terrain = Style::Scattered.build(mix.basics.tiny_size(round, rng), Some(20), rng);
    with_anything(mix, terrain, rng)
}

fn close_call_among_walls(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let purpose = in_turn(round, &[Purpose::JustEnough, Purpose::JustShort]);
    close_call(mix, small_terrain(mix, 3, 9, rng), purpose, rng)
}

fn close_call_on_a_winding_way(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let terrain = winding(mix.basics.size_between(5, 15, rng), round, rng);
    close_call(mix, terrain, in_turn(round, &[Purpose::JustShort, Purpose::JustEnough]), rng)
}

fn open_ground(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    most_states(mix, Style::Open, None, round, rng)
}

fn some_walls(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let density = in_turn(round, &[25, 40, 10]);
    most_states(mix, Style::Scattered, Some(density), round, rng)
}

fn mostly_walls(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let density = in_turn(round, &[100, 60]);
    most_states(mix, Style::Scattered, Some(density), round, rng)
}

fn large_maze(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let style = in_turn(round, &[Style::Perfect, Style::Loops, Style::Spiral]);
    most_states(mix, style, None, round, rng)
}

fn thinnest(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let terrain = Grid::filled(mix.basics.thinnest(large_size(mix), round)?, Tile::FLOOR);
    Some(finish(begin(mix, terrain, EndsApart::Far, Purpose::MostStates, round, rng)?, rng))
}

fn many_ties(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let terrain = chain_of_rings(large_size(mix));
    Some(finish(begin(mix, terrain, EndsApart::Far, Purpose::WidestFront, round, rng)?, rng))
}

/// Both ways round each ring are as good, so a search that queues ties again doubles its queue at every one.
fn chain_of_rings(size: Size) -> Grid {
    let is_floor = |Pos { row, col }: Pos| match row {
        _ if col == size.cols() - 1 => true,
        0 | 2 => col % 4 != 3,
        1 => col % 4 != 1,
        _ => false,
    };
    Grid::from_fn(size, |pos| if is_floor(pos) { Tile::FLOOR } else { Tile::WALL })
}

fn small_terrain(mix: &Mix, least: usize, most: usize, rng: &mut Rng) -> Grid {
    let size = mix.basics.size_between(least, most, rng);
    // Walls that can be paid for matter only where there are enough of them.
    if mix.outlines().any(|outline| outline.opens_walls) && rng.random() {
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

fn with_anything(mix: &Mix, terrain: Grid, rng: &mut Rng) -> Option<Instance> {
    let mut draft = begin(mix, terrain, EndsApart::Anywhere, Purpose::Anything, 0, rng)?;
    make_awkward(draft.spec(), &mut draft.instance, rng);
    if draft.spec().goal == Goal::AnyLetter {
        let is_placeable = draft.placeable();
        sprinkle(&mut draft.instance.grid, Tile::EXIT, rng.random_range(0..=2), rng, is_placeable);
    }
    Some(finish(draft, rng))
}

fn close_call(mix: &Mix, terrain: Grid, purpose: Purpose, rng: &mut Rng) -> Option<Instance> {
    let spacing = one_of(rng, &[EndsApart::Far, EndsApart::Anywhere]);

    Some(finish(begin(mix, terrain, spacing, purpose, 0, rng)?, rng))
}

/// The best route is in some cell later or dearer than it could be, because it has more left,
/// holds more, or is sooner where time is short.
fn detour(mix: &Mix, rng: &mut Rng, _: usize) -> Option<Instance> {
    let time_is_short = mix.has_costs && mix.outlines().any(|outline| outline.is_about_time);
    let mut purposes: Vec<Purpose> = Vec::new();
    if time_is_short {
        purposes.push(Purpose::JustShort);
    }
    if mix.outlines().any(|outline| outline.budget_name.is_some() || outline.things + outline.memory_bits > 0)
    {
        purposes.push(Purpose::Detour);
    }
    for &purpose in purposes.iter().cycle().skip(rng.random_range(0..2)).take(DETOUR_TRIES) {
        let terrain =
            Style::Scattered.build(mix.basics.size_between(3, 8, rng), Some(rng.random_range(25..55)), rng);
        let terrain = if terrain.size().rows() == terrain.size().cols() {
            any_orientation(terrain, rng)
        } else {
            terrain
        };
        let Some(draft) = begin(mix, terrain, EndsApart::Far, purpose, 0, rng) else { continue };
        let instance = finish(draft, rng);
        if is_ever_behind(mix, &instance, rng) == Some(true) {
            return Some(instance);
        }
    }
    with_anything(mix, small_terrain(mix, 2, 8, rng), rng)
}

/// Whether some cell of the best route can be reached with a better score than the route has there.
fn is_ever_behind(mix: &Mix, instance: &Instance, rng: &Rng) -> Option<bool> {
    let game = mix.game(instance).ok().filter(|game| game.is_within_limits())?;
    let (route, _) = game.best_route(&rng.task).ok()??;
    let least = game.survey(StateFilter::default(), &rng.task).ok()?.scores;
    let score = |state: State| if game.has_costs() { state.cost } else { state.tick };
    Some(route.cells().zip(game.states(&route)).any(|(cell, state)| least.raw(cell) < score(state)))
}

/// As large as the judge and the engine allow.
fn large_size(mix: &Mix) -> Size {
    let things: u32 = mix.outlines().map(|outline| outline.things).sum();
    let bits = things + mix.outlines().map(|outline| outline.memory_bits).sum::<u32>();
    let budgets = mix.basics.spec.numbers.iter().filter(|number| number.field == HeaderField::Budget);
    let budget = budgets.map(|number| u64::from(number.bounds.most)).sum::<u64>();
    mix.basics.large_size(|size| {
        let cells = size.cells() as u64;
        (cells * (budget.min(cells * u64::from(things + 1)) + 1)).saturating_mul(1 << bits) > MAX_STATES
    })
}

fn most_states(
    mix: &Mix,
    style: Style,
    density: Option<u32>,
    round: usize,
    rng: &mut Rng,
) -> Option<Instance> {
    let terrain = style.build(large_size(mix), density, rng);
    Some(finish(begin(mix, terrain, EndsApart::Far, Purpose::MostStates, round, rng)?, rng))
}

fn longest_route(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let size = large_size(mix);
    let terrain = if mix.basics.spec.goal.is_border() {
        // Any lane of a snake would lead straight to the border.
        Style::Spiral.build(size, None, rng)
    } else if size.rows() == size.cols() && round % 2 == 1 {
        staircases(size.rows())
    } else {
        snake_to_corner(size)
    };
    Some(finish(begin(mix, terrain, EndsApart::Far, Purpose::LongestRoute, round, rng)?, rng))
}

/// An H-tree. An exit that can be anywhere is at a leaf, where an overflowing queue loses it.
fn wide_front(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let HTree { grid, centre, leaves } = HTree::new(large_size(mix));
    let mut draft = begin(mix, grid, EndsApart::Far, Purpose::WidestFront, round, rng)?;
    let (is_placeable, grid) = (draft.placeable(), &mut draft.instance.grid);
    for (tile, pos) in [(Tile::START, centre), (Tile::EXIT, one_of(rng, &leaves))] {
        if grid.count(tile) > 0 && grid.at(pos) == Tile::FLOOR && is_placeable(pos) {
            *grid = grid.with_replaced(tile, Tile::FLOOR);
            grid.set(pos, tile);
        }
    }
    Some(finish(draft, rng))
}

/// As many sources, or exits, as there is room for; or else a goal that is walled off.
fn crowded(mix: &Mix, rng: &mut Rng, round: usize) -> Option<Instance> {
    let mut draft =
        begin(mix, Grid::filled(large_size(mix), Tile::FLOOR), EndsApart::Far, Purpose::Crowd, round, rng)?;
    let spec = draft.spec();
    if mix.basics.tiles().any(Tile::is_hazard) {
        return Some(finish(draft, rng));
    }
    if spec.goal == Goal::AnyLetter {
        draft.fill_far_cells(Tile::EXIT);
        return Some(finish(draft, rng));
    }
    let (old, is_placeable) = (draft.instance.grid.clone(), draft.placeable());
    let goal = spec.exit_in(&draft.instance).or(spec.start_in(&old))?;
    let thickness =
        2 * spec.number(HeaderField::Budget, draft.instance.parameters).unwrap_or(0).min(40) as usize + 3;
    let is_near_floor =
        |pos: Pos| old.at(pos) == Tile::FLOOR && (1..=thickness).contains(&pos.manhattan(goal));
    draft.instance.grid = Grid::from_fn(old.size(), |pos| {
        if is_near_floor(pos) && is_placeable(pos) { Tile::WALL } else { old.at(pos) }
    });
    Some(finish(draft, rng))
}
