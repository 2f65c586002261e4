//! The parts of the walker's state that a heat map can be limited to.

use std::collections::BTreeSet;

use crate::art::default_mark;
use crate::grid::Tile;
use crate::problems::defined::engine::{Mechanics, StateFilter};
use crate::problems::defined::problem::Defined;
use crate::problems::explanation::{ExplainOptions, StateChoice};
use crate::problems::spec::Spending;
use crate::words::{Label, Message, msg};

const MAX_AMOUNTS: u16 = 100;

/// The choices on offer, and the filter that `options` makes of them.
pub(super) fn choices(
    mechanics: &Mechanics<'_>,
    held_sets: &BTreeSet<u16>,
    options: ExplainOptions,
) -> (Vec<StateChoice>, StateFilter) {
    let spec = &mechanics.problem.spec;
    let mut choices: Vec<StateChoice> = Vec::new();
    let mut add = |name: &'static str, values: Vec<(u32, Message)>, is_better: fn(u32, u32) -> bool| {
        let chosen =
            options.states[choices.len()].filter(|chosen| values.iter().any(|(value, _)| value == chosen));
        choices.push(StateChoice { name, values, is_better });
        chosen.map(|value| value as u16)
    };
    let mut filter = StateFilter::default();
    if spec.budget.is_some() {
        let budget = spec.budget_of(mechanics.instance.parameters);
        let amounts = 0..=u32::from(mechanics.useful_budget().min(MAX_AMOUNTS));
        let name =
            if spec.spends_on(Spending::Jumps) { "defined-state-jumps" } else { "defined-state-walls" };
        filter.spent = add(
            name,
            amounts.map(|spent| (spent, msg!("verbatim", text = budget - spent))).collect(),
            |first, second| first < second,
        );
    }
    if spec.doubles_back() {
        let named = |&held: &u16| (u32::from(held), held_things(mechanics.problem, &mechanics.pickups, held));
        filter.held = add("defined-state-held", held_sets.iter().map(named).collect(), |first, second| {
            first & second == second
        });
    }
    (choices, filter)
}

/// `held` has a bit for each of `pickups`.
pub(super) fn held_things(problem: &Defined, pickups: &[Tile], held: u16) -> Message {
    let short_name = |tile: Tile| match problem.spec.tile_name(tile) {
        Label::WithText(_, mark) => msg!("verbatim", text = mark),
        _ if tile != Tile::SWORD => msg!("verbatim", text = default_mark(tile)),
        name => name.into(),
    };
    let names = pickups
        .iter()
        .enumerate()
        .filter(|(index, _)| held >> index & 1 == 1)
        .map(|(_, &tile)| short_name(tile));
    Message::list(names).unwrap_or(msg!("defined-nothing"))
}
