//! What an ingredient adds to the step function.

use crate::grid::{Dir, Pos, Tile};
use crate::search::{Layout, Wavefront};

/// All about the walker that matters, besides the cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub cost: u32,
    pub tick: u32,
    /// How much of the budget is used: walls broken or jumps made. Less is always better.
    pub spent: u16,
    /// Each rule has its own bits of this, such as one for each key.
    pub memory: u32,
}

/// One move, as it passes from rule to rule.
pub(crate) struct Step {
    pub dir: Dir,
    pub to: Pos,
    /// The tile that counts there.
    pub tile: Tile,
    /// Set for a wall. The move is stopped unless some rule clears it.
    pub is_blocked: bool,
    pub before: State,
    pub after: State,
}

impl Step {
    pub fn pay(&mut self, cost: u32) {
        self.after.cost = self.after.cost.saturating_add(cost);
    }
}

/// What stops a move: the key of a message, which may use `step`, `from` and `cell`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stop(pub &'static str);

/// One ingredient, applied to one maze.
pub(crate) trait Rule {
    fn facts(&self) -> Facts;

    /// Changes `step.after`, or stops the move.
    fn apply(&self, step: &mut Step) -> Result<(), Stop>;

    /// Changes the first state, for the tile that the walker begins on.
    fn begin(&self, _tile: Tile, _state: &mut State) {}

    /// Whether a walker on the goal has finished.
    fn lets_finish(&self, _state: State) -> bool {
        true
    }

    /// A rule with [`Feature::Hazard`] gives its danger to a search that goes tick by tick.
    fn danger(&self, _layout: Layout) -> Option<Danger> {
        None
    }
}

/// The rules that a fast search may list as supported. Each depends only on the tile entered, the things held and the tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feature {
    Pickups,
    Budget,
    Hazard,
    Costs,
    Deadline,
}

/// What a search must know of a rule before it begins.
#[derive(Clone, Copy, Default)]
pub(crate) struct Facts {
    /// A rule that has none is run only by the general search.
    pub feature: Option<Feature>,
    /// It may stop a move that it would have allowed at an earlier tick.
    pub is_about_time: bool,
    /// The most that it adds to the cost of one move. With this, the best route is the cheapest.
    pub highest_cost: Option<u32>,
    /// The most that may be spent.
    pub budget: u16,
    /// The most that a route can spend without entering a cell twice.
    pub chances_to_spend: usize,
    pub deadline: Option<u32>,
}

pub(crate) struct Danger {
    pub wavefront: Wavefront,
    /// A cell can be entered until the wave has been in it for so many ticks.
    pub grace: u32,
}
