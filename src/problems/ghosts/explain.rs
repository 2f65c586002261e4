use super::{catcher, cut_off, nearest_ghost};
use crate::error::Result;
use crate::grid::{Grid, Pos, Tile, Track};
use crate::problems::{
    Actor, Badge, Event, ExplainOptions, Explanation, Layer, Outcome, Progress, Region, Replay,
    SpreadingTile, Tone, ends,
};
use crate::search::{Board, Field};
use crate::task::TaskHandle;
use crate::words::msg;

/// Of the explanation's layers, this one holds the ghosts' distances. The first has his own.
const GHOSTS_LAYER: usize = 1;

pub(super) fn explain(
    grid: &Grid,
    outcome: &Outcome,
    options: ExplainOptions,
    task: &TaskHandle,
) -> Result<Explanation> {
    let (start, exit) = ends(grid)?;
    let from_start = Board::new(grid).distances(start, task)?;
    let ghosts = Field::manhattan_from(grid, Tile::GHOST, task)?;
    let mut why = Explanation::default();
    if let Some(route) = &outcome.route {
        describe_race(&mut why, grid, route, exit);
        why.replay = Some(replay(&mut why, grid, route, &ghosts));
        if grid.count(Tile::GHOST) > 0 {
            why.regions.push(Region {
                name: "ghosts-region-safe",
                tone: Tone::Good,
                cells: from_start.below(&ghosts),
            });
        }
        if options.optimal_cells {
            why.optimal_cells = Some(from_start.shortest_walks_to([exit].into_iter(), task)?);
        }
    } else {
        why.add_shut_in(from_start.reached());
        why.badges.push(Badge { pos: exit, text: msg!("badge-shut"), tone: Tone::Bad });
    }
    why.layers = vec![Layer::new("ghosts-layer-his", from_start), Layer::new("ghosts-layer-ghosts", ghosts)];
    Ok(why)
}

fn describe_race(why: &mut Explanation, grid: &Grid, route: &Track, exit: Pos) {
    let steps = route.steps();
    why.lines.push(msg!("ghosts-why-his", steps = steps));
    why.badges.push(Badge { pos: route.start, text: msg!("badge-steps", steps = steps), tone: Tone::Plain });
    let Some(ghost) = nearest_ghost(grid, exit) else {
        why.lines.push(msg!("ghosts-why-alone"));
        return;
    };
    let needs = ghost.manhattan(exit);
    let margin = needs.abs_diff(steps);
    why.lines.push(msg!("ghosts-why-ghost", ghost = ghost, steps = needs));
    why.lines.push(match steps.cmp(&needs) {
        std::cmp::Ordering::Less => msg!("ghosts-why-ahead", margin = margin),
        std::cmp::Ordering::Equal => msg!("ghosts-why-tie"),
        std::cmp::Ordering::Greater => msg!("ghosts-why-behind", margin = margin),
    });
    let tone = if steps < needs { Tone::Plain } else { Tone::Bad };
    why.badges.push(Badge { pos: ghost, text: msg!("badge-steps", steps = needs), tone });
}

/// The replay ends at the exit, or at the earliest catch.
fn replay(why: &mut Explanation, grid: &Grid, route: &Track, ghosts: &Field) -> Replay {
    let spreading = Some(SpreadingTile { tile: Tile::GHOST, layer: GHOSTS_LAYER });
    let mut replay = Replay { last_tick: route.steps(), spreading, ..Replay::default() };
    let chaser = match cut_off(route, ghosts) {
        Some((tick, cell)) => {
            why.lines.push(msg!("ghosts-why-cut-off", tick = tick, cell = cell));
            replay.last_tick = tick;
            replay.events.push(Event {
                tick: tick as u32,
                progress: Progress::Caught,
                tone: Tone::Bad,
                count: 0,
            });
            let chaser = catcher(grid, cell, tick);
            why.others.extend(chaser.clone().map(|track| Actor::new(Tile::GHOST, track)));
            chaser
        }
        None => catcher(grid, route.end(), usize::MAX),
    };
    replay.actors.extend(chaser.map(|track| Actor::new(Tile::GHOST, track)));
    replay
}
