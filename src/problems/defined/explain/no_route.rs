//! What stops a route: found by lifting one rule at a time.

use crate::error::Result;
use crate::grid::{Pos, Tile, Track};
use crate::problems::defined::engine::{Mechanics, Obstacle, State};
use crate::problems::explanation::{Actor, Badge, Explanation, Region, Replay, Tone};
use crate::problems::spec::Spending;
use crate::search::{Field, Mask};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const MAX_BADGES: usize = 200;

/// `why` has its layers already. `scores` is where the walker can get to under all the rules.
pub(super) fn explain(
    why: &mut Explanation,
    mechanics: &Mechanics<'_>,
    scores: &Field,
    task: &TaskHandle,
) -> Result<()> {
    let reachable = scores.reached();
    let mut lifted = mechanics.clone();
    let mut blocked = None;
    if mechanics.deadline < u32::MAX {
        lifted.deadline = u32::MAX;
        blocked = route_under(&lifted.without_costs(), task)?;
        if let Some(route) = &blocked {
            late(why, mechanics, route);
        }
    }
    if blocked.is_none() && mechanics.has_hazard {
        lifted.has_hazard = false;
        blocked = route_under(&lifted, task)?;
        if let Some(route) = &blocked {
            caught(why, mechanics, route, task)?;
        }
    }
    if blocked.is_none() && mechanics.problem.spec.budget.is_some() {
        lifted.counts_spending = true;
        blocked = route_under(&lifted, task)?;
        if let Some(route) = &blocked {
            over_budget(why, &lifted, route);
        }
    }
    match blocked {
        Some(route) => why.others.push(Actor::new(Tile::START, route)),
        None => shut_in(why, mechanics, &reachable),
    }
    why.regions.push(Region { name: "region-reachable", tone: Tone::Caution, cells: reachable });
    Ok(())
}

fn route_under(mechanics: &Mechanics<'_>, task: &TaskHandle) -> Result<Option<Track>> {
    Ok(mechanics.best_route(task)?.map(|(route, _)| route))
}

fn mark(why: &mut Explanation, pos: Pos, text: Message) {
    if why.badges.len() < MAX_BADGES {
        why.badges.push(Badge { pos, text, tone: Tone::Bad });
    }
}

fn late(why: &mut Explanation, mechanics: &Mechanics<'_>, route: &Track) {
    why.lines.push(msg!("defined-why-late", steps = route.steps(), deadline = mechanics.deadline));
    mark(why, route.end(), msg!("badge-steps", steps = route.steps()));
}

fn caught(why: &mut Explanation, mechanics: &Mechanics<'_>, route: &Track, task: &TaskHandle) -> Result<()> {
    let (Some((tick, cell)), Some(tile)) =
        (mechanics.first_catch(route, task)?, mechanics.problem.hazard_tile())
    else {
        return Ok(());
    };
    let arrival = why.layers[1].field.raw(cell);
    let name = mechanics.problem.spec.tile_name(tile);
    why.lines.push(msg!("defined-why-caught", hazard = name, cell = cell, tick = tick, arrival = arrival));
    mark(why, cell, msg!("defined-badge-tick", tick = tick));
    let actors = vec![Actor::new(Tile::START, route.clone())];
    why.replay = Some(Replay { last_tick: tick, actors, spreading: Some((tile, 1)), ..Replay::default() });
    Ok(())
}

fn over_budget(why: &mut Explanation, counting: &Mechanics<'_>, route: &Track) {
    let states = counting.states(route);
    for (cell, pair) in route.cells().skip(1).zip(states.windows(2)) {
        if pair[1].cost > pair[0].cost {
            mark(why, cell, msg!("verbatim", text = pair[1].cost));
        }
    }
    let needed = states.last().map_or(0, |state| state.cost);
    let spec = &counting.problem.spec;
    let key =
        if spec.spends_on(Spending::Jumps) { "defined-why-few-jumps" } else { "defined-why-few-breaks" };
    why.lines.push(msg!(key, needed = needed, budget = spec.budget_of(counting.instance.parameters)));
}

fn shut_in(why: &mut Explanation, mechanics: &Mechanics<'_>, reachable: &Mask) {
    let grid = &mechanics.instance.grid;
    why.lines.push(msg!("defined-why-shut-in", cells = reachable.count()));
    let within_reach = |&tile: &Tile| grid.find(tile).any(|pos| reachable.contains(pos));
    let held = mechanics
        .pickups
        .iter()
        .enumerate()
        .filter(|(_, tile)| within_reach(tile))
        .map(|(index, _)| 1 << index)
        .sum();
    let is_locked = |&tile: &Tile| {
        mechanics.enter(State { held, ..State::default() }, tile, false) == Err(Obstacle::Door)
    };
    for door in grid.kinds().filter(is_locked) {
        let in_the_way =
            grid.find(door).filter(|&pos| grid.size().neighbours(pos).any(|near| reachable.contains(near)));
        for (index, pos) in in_the_way.take(MAX_BADGES).enumerate() {
            if index == 0 {
                why.lines.push(msg!(
                    "defined-why-locked",
                    door = mechanics.problem.spec.tile_name(door),
                    cell = pos
                ));
            }
            mark(why, pos, msg!("defined-badge-locked"));
        }
    }
    if let Some(exit) = mechanics.problem.spec.exit_in(mechanics.instance) {
        mark(why, exit, msg!("badge-shut"));
    }
}
