use std::cmp::Reverse;
use std::sync::Arc;

use super::count::{Exit, count_everywhere, reachable_exits};
use crate::error::Result;
use crate::grid::{Grid, IndexedTrack, Pos, Tile, Track};
use crate::problems::explanation::MAX_LISTED;
use crate::problems::{
    Actor, Alternative, Badge, Event, ExplainOptions, Explanation, Layer, Outcome, Progress, Replay, Tone,
    ends,
};
use crate::search::{Board, Field};
use crate::task::TaskHandle;
use crate::words::msg;

/// This is twice the judge's limit. Beyond it, exits and people still count but are not each shown.
const MAX_SHOWN: usize = 200;
/// The most moves kept for givers' tracks in all.
const MAX_MOVES: usize = 12_000_000;
/// Each giver's earliest meeting takes a search. Beyond this, the rest meet her at the exit.
const MAX_SEARCHED_CELLS: usize = 12_000_000;

pub(super) fn explain(
    grid: &Grid,
    outcome: &Outcome,
    options: ExplainOptions,
    task: &TaskHandle,
) -> Result<Explanation> {
    let (start, _) = ends(grid)?;
    let mut board = Board::new(grid);
    let from_start = board.distances(start, task)?;
    let mut why = Explanation::default();
    for pos in grid.find(Tile::EXIT).take(MAX_SHOWN).filter(|&exit| from_start.get(exit).is_none()) {
        why.badges.push(Badge { pos, text: msg!("badge-shut"), tone: Tone::Bad });
    }
    let Some(best_route) = &outcome.route else {
        why.add_shut_in(from_start.reached());
        why.layers.push(Layer::new("gifts-layer-hers", from_start));
        return Ok(why);
    };
    let most = outcome.number().unwrap_or(0);
    let gifts = count_everywhere(grid, &from_start, task)?;
    list_exits(&mut why, reachable_exits(grid, &from_start, &gifts), most);
    if options.optimal_cells {
        let best = reachable_exits(grid, &from_start, &gifts).filter(|exit| exit.gifts == most);
        why.optimal_cells = Some(from_start.shortest_walks_to(best.map(|exit| exit.pos), task)?);
    }
    drop(gifts);

    let chosen = options.focus.filter(|&pos| grid.get(pos) == Some(Tile::EXIT));
    let chosen = chosen.and_then(|exit| board.track_between(start, exit));
    why.route = chosen.map(|track| Arc::new(IndexedTrack::new(track)));
    let shown = why.route.clone();
    let route = shown.as_ref().map_or(best_route, |track| track);
    board = Board::new(grid);
    let from_exit = board.distances(route.end(), task)?;
    let count = name_people(&mut why, grid, route, &from_exit);
    let givers = grid.find(Tile::PERSON).filter(|&person| from_exit.raw(person) as usize <= route.steps());
    let followed = MAX_SHOWN.min(MAX_MOVES / route.steps().max(1)).max(1);
    let mut searches_left = MAX_SEARCHED_CELLS / grid.size().cells();
    for person in givers.take(followed) {
        task.check()?;
        let track = match searches_left.checked_sub(1) {
            Some(left) => {
                searches_left = left;
                earliest_meeting(grid, person, route, task)?
            }
            None => board.track_from(person),
        };
        why.others.extend(track.map(|track| Actor::new(Tile::PERSON, track)));
    }
    why.replay = Some(replay(route, &why.others, count));
    why.layers = vec![Layer::new("gifts-layer-hers", from_start), Layer::new("gifts-layer-exit", from_exit)];
    Ok(why)
}

/// The way to the first cell of her route at which `person` can be in time.
fn earliest_meeting(grid: &Grid, person: Pos, route: &Track, task: &TaskHandle) -> Result<Option<Track>> {
    let mut board = Board::new(grid);
    let needs = board.distances(person, task)?;
    let meeting = route.cells().enumerate().find(|&(tick, cell)| needs.raw(cell) as usize <= tick);
    Ok(meeting.and_then(|(_, cell)| board.track_between(person, cell)))
}

fn list_exits(why: &mut Explanation, exits: impl Iterator<Item = Exit>, most: u32) {
    let mut best: Vec<Exit> = Vec::new();
    let trim = |best: &mut Vec<Exit>| {
        best.sort_by_key(|exit| Reverse(exit.rank()));
        best.truncate(MAX_SHOWN);
    };
    for exit in exits {
        best.push(exit);
        if best.len() == 2 * MAX_SHOWN {
            trim(&mut best);
        }
    }
    trim(&mut best);
    for Exit { pos, steps, gifts } in best {
        let tone = if gifts == most { Tone::Good } else { Tone::Plain };
        why.badges.push(Badge { pos, text: msg!("gifts-badge-exit", gifts = gifts, steps = steps), tone });
        let label = msg!("gifts-choice", exit = pos, gifts = gifts, steps = steps);
        why.choices.push(Alternative { key: pos, on_grid: true, label });
    }
}

/// Says who makes it in time and by how much the others miss, and returns how many make it.
fn name_people(why: &mut Explanation, grid: &Grid, route: &Track, from_exit: &Field) -> u32 {
    let steps = route.steps() as u32;
    let count = grid.find(Tile::PERSON).filter(|&person| from_exit.raw(person) <= steps).count();
    let people = grid.count(Tile::PERSON);
    why.lines.push(msg!("gifts-why", exit = route.end(), steps = steps, gifts = count, people = people));
    why.lines.push(msg!("gifts-why-enough"));
    let mut shown: Vec<Pos> = grid.find(Tile::PERSON).take(MAX_SHOWN).collect();
    // The close calls decide the answer, so they come first.
    shown.sort_by_key(|&person| from_exit.raw(person).abs_diff(steps));
    for (index, pos) in shown.into_iter().enumerate() {
        let (line, late) = match from_exit.get(pos) {
            None => (msg!("gifts-why-shut", person = pos), Some(msg!("badge-shut"))),
            Some(needs) if needs <= steps => (msg!("gifts-why-in-time", person = pos, needs = needs), None),
            Some(needs) => (
                msg!("gifts-why-late", person = pos, needs = needs, late = needs - steps),
                Some(msg!("gifts-badge-late", late = needs - steps)),
            ),
        };
        why.badges.extend(late.map(|text| Badge { pos, text, tone: Tone::Bad }));
        if index < MAX_LISTED {
            why.lines.push(line);
        }
    }
    why.add_unlisted_count(people);
    count as u32
}

/// Each giver hands over at the first tick in her cell; those without a track do so at the exit.
fn replay(route: &Track, givers: &[Actor], gifts: u32) -> Replay {
    let last_tick = route.steps();
    let meeting = |giver: &Actor| {
        route.cells().enumerate().position(|(tick, cell)| cell == giver.track.at(tick)).unwrap_or(last_tick)
    };
    let mut ticks: Vec<usize> = givers.iter().map(meeting).collect();
    ticks.sort_unstable();
    let mut events: Vec<Event> = Vec::new();
    let at_exit = (gifts as usize > ticks.len()).then_some((last_tick, gifts));
    for (tick, total) in ticks.into_iter().zip(1..).chain(at_exit) {
        events.pop_if(|event| event.tick == tick as u32);
        events.push(Event {
            tick: tick as u32,
            progress: Progress::Gifts(total),
            tone: Tone::Good,
            count: total,
        });
    }
    Replay { last_tick, actors: givers.to_vec(), events, ..Replay::default() }
}
