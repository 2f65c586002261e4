//! The one engine. [`Mechanics`] says what a move does; the rest searches over those moves.

mod bounds;
mod direct;
mod frontier;
mod hazard;
mod mechanics;
mod quickest;
mod route;
mod search;
mod search_tree;
mod survey;
mod walk;

pub(super) use mechanics::{MAX_STATES, Mechanics, Obstacle, State};
pub(super) use survey::StateFilter;
