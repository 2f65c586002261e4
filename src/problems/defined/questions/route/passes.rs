//! A search with keys goes over the maze again for each set of them. This is for its replay.

use std::collections::BTreeSet;

use crate::error::Result;
use crate::grid::Track;
use crate::problems::defined::engine::{Game, StateFilter};
use crate::problems::explanation::SearchFacts;
use crate::task::TaskHandle;

/// Each pass takes a search of its own. Past this many states in all, only the route's passes are shown.
const MAX_STATES: u64 = 20_000_000;

pub(super) fn facts(
    game: &Game<'_>,
    held_sets: &BTreeSet<u32>,
    route: Option<&Track>,
    task: &TaskHandle,
) -> Result<SearchFacts> {
    let mut facts = SearchFacts { goes_by_ticks: !game.has_costs(), ..SearchFacts::default() };
    if held_sets.len() < 2 {
        return Ok(facts);
    }
    let states = route.map_or_else(|| vec![game.first_state()], |route| game.states(route));
    let all_states = game.states_a_cell() * (game.instance.grid.size().cells() * held_sets.len()) as u64;
    let shown: BTreeSet<u32> = if all_states <= MAX_STATES {
        held_sets.clone()
    } else {
        states.iter().map(|&state| game.held(state)).collect()
    };
    for held in shown {
        facts.passes.push(game.survey(StateFilter { held: Some(held), spent: None }, task)?.scores);
    }
    facts.final_score =
        route.and(states.last()).map(|end| if game.has_costs() { end.cost } else { end.tick });
    Ok(facts)
}
