//! The one engine. [`Game::step`] says what a move does, and the rest searches over those moves.

mod bounds;
mod direct;
mod frontier;
mod game;
mod optimal_cells;
mod quickest;
mod route;
mod rule;
mod search;
mod search_tree;
mod survey;
mod walk;

pub(super) use game::{Game, MAX_STATES};
pub(super) use rule::{Danger, Facts, Feature, Rule, State, Step, Stop};
pub(super) use survey::StateFilter;
