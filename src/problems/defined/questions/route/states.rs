//! The parts of the walker's state that a heat map can be limited to.

use std::collections::BTreeSet;

use crate::problems::defined::engine::{Game, State, StateFilter};
use crate::problems::defined::ingredient::Mix;
use crate::problems::explanation::{ExplainOptions, StateChoice};
use crate::words::{Message, msg};

const MAX_AMOUNTS: u16 = 100;

/// The choices on offer, and the filter that `options` makes of them.
pub(super) fn choices(
    mix: &Mix,
    game: &Game<'_>,
    held_sets: &BTreeSet<u32>,
    options: ExplainOptions,
) -> (Vec<StateChoice>, StateFilter) {
    let mut choices: Vec<StateChoice> = Vec::new();
    let mut add = |name: &'static str, values: Vec<(u32, Message)>, is_better: fn(u32, u32) -> bool| {
        let chosen =
            options.states[choices.len()].filter(|chosen| values.iter().any(|(value, _)| value == chosen));
        choices.push(StateChoice { name, values, is_better });
        chosen
    };
    let mut filter = StateFilter::default();
    if let Some(name) = mix.outlines().find_map(|outline| outline.budget_name) {
        let budget = game.facts().map(|facts| u32::from(facts.budget)).max().unwrap_or(0);
        let amounts = 0..=u32::from(game.useful_budget(State::default()).min(MAX_AMOUNTS));
        let values = amounts.map(|spent| (spent, msg!("verbatim", text = budget - spent))).collect();
        filter.spent = add(name, values, |first, second| first < second).map(|spent| spent as u16);
    }
    if game.spec.doubles_back {
        let values = held_sets.iter().map(|&held| (held, held_things(game, held))).collect();
        filter.held = add("defined-state-held", values, |first, second| first & second == second);
    }
    (choices, filter)
}

pub(super) fn held_things(game: &Game<'_>, memory: u32) -> Message {
    let held = game.things.iter().filter(|thing| memory & thing.bit != 0);
    Message::list(held.map(|thing| thing.name.clone())).unwrap_or(msg!("defined-nothing"))
}
