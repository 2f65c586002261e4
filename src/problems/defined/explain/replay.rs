//! The replay of a route, and the words for its tallies.

use super::states::held_things;
use crate::grid::{Tile, Track};
use crate::problems::defined::engine::{Mechanics, State};
use crate::problems::defined::problem::Defined;
use crate::problems::explanation::{Event, Replay, Tally, Tone};
use crate::problems::spec::Spending;
use crate::words::{Message, msg};

pub(super) fn replay(mechanics: &Mechanics<'_>, route: &Track, states: &[State]) -> Replay {
    let problem = mechanics.problem;
    let spreading = problem.hazard_tile().filter(|_| mechanics.has_hazard).map(|tile| (tile, 1));
    let mut replay = Replay { last_tick: route.steps(), spreading, ..Replay::default() };
    let all = all_pickups(problem);
    let mut before = State::default();
    for ((tick, cell), &state) in route.cells().enumerate().zip(states) {
        let tile = mechanics.ground(cell);
        if state.held != before.held || (tick > 0 && (tile == Tile::WALL || tile.door_number().is_some())) {
            replay.cleared.entry(cell).or_insert(tick);
        }
        let tone = if state.held != before.held {
            Some(Tone::Good)
        } else if state.spent != before.spent {
            Some(Tone::Caution)
        } else {
            (state.cost != before.cost).then_some(Tone::Plain)
        };
        if let Some(tone) = tone {
            let is_held = |tile: &Tile| {
                mechanics
                    .pickups
                    .iter()
                    .position(|own| own == tile)
                    .is_some_and(|bit| state.held >> bit & 1 == 1)
            };
            let held = all.iter().enumerate().map(|(bit, tile)| u16::from(is_held(tile)) << bit).sum();
            replay.events.push(Event {
                tick: tick as u32,
                tally: State { held, ..state }.tally(state.cost),
                tone,
            });
        }
        before = state;
    }
    replay
}

/// A replay's tallies have a bit for each of the problem's pickups, not only for the instance's.
fn all_pickups(problem: &Defined) -> Vec<Tile> {
    problem.tiles().filter(|tile| tile.is_pickup()).collect()
}

pub(crate) fn caption(problem: &Defined, tally: Tally) -> Message {
    let state = State::of_tally(tally);
    let spent = u32::from(state.spent);
    let parts = [
        problem.costs.map(|_| msg!("defined-caption-cost", cost = state.cost)),
        problem.spec.spends_on(Spending::Walls).then(|| msg!("defined-caption-walls", count = spent)),
        problem.spec.spends_on(Spending::Jumps).then(|| msg!("defined-caption-jumps", count = spent)),
        problem.spec.doubles_back().then(|| {
            msg!("defined-caption-held", things = held_things(problem, &all_pickups(problem), state.held))
        }),
    ];
    Message::list(parts.into_iter().flatten()).unwrap_or(msg!("defined-caption-walking"))
}

pub(crate) fn event_label(event: &Event) -> Message {
    let state = State::of_tally(event.tally);
    let text = match event.tone {
        Tone::Good => state.held.count_ones().to_string(),
        Tone::Caution => state.spent.to_string(),
        Tone::Plain | Tone::Bad => format!("={}", state.cost),
    };
    msg!("verbatim", text = text)
}
