//! Why an answer is what it is, as data that the window, the pictures and the terminal all show.

use std::sync::Arc;

use super::replay::{Actor, Replay};
use super::tone::Tone;
use crate::grid::{Dir, IndexedTrack, Pos};
use crate::search::{Field, Mask};
use crate::words::{Label, Message, msg};

/// The most people, steps or events that get a line each.
pub(super) const MAX_LISTED: usize = 12;
const MAX_FAULTS: usize = 200;

/// What the reader wants explained, beyond the answer itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExplainOptions {
    /// The key of one of the explanation's choices.
    pub focus: Option<Pos>,
    pub optimal_cells: bool,
    /// The replay is to show the search, and not the walk.
    pub search: bool,
    /// For each of the explanation's `state_choices`, the one state that the first layer is to show.
    pub states: [Option<u32>; 2],
}

#[derive(Debug, Default)]
pub(crate) struct Explanation {
    pub lines: Vec<Message>,
    /// The route of the chosen alternative, where it takes the place of the main one.
    pub route: Option<Arc<IndexedTrack>>,
    /// A route that doubles back, cut into parts that do not.
    pub legs: Vec<IndexedTrack>,
    pub others: Vec<Actor>,
    pub badges: Vec<Badge>,
    pub regions: Vec<Region>,
    pub choices: Vec<Alternative>,
    pub layers: Vec<Layer>,
    /// The first layer is the answer itself, and shows without being asked for.
    pub shows_first_layer: bool,
    /// The first layer then has the number of each cell's component, from 1.
    pub components: Option<Components>,
    pub state_choices: Vec<StateChoice>,
    pub search: SearchFacts,
    /// Every cell on some optimal route, if that was asked for.
    pub optimal_cells: Option<Mask>,
    pub replay: Option<Replay>,
}

impl Explanation {
    pub(super) fn mark_fault(&mut self, pos: Pos, text: Message) {
        if self.badges.len() < MAX_FAULTS {
            self.badges.push(Badge { pos, text, tone: Tone::Bad });
        }
    }
    /// For a maze without a route: counts and tints the cells that can be reached.
    pub(super) fn add_shut_in(&mut self, reachable: Mask) {
        self.lines.push(msg!("why-shut-in", cells = reachable.count()));
        self.regions.push(Region { name: "region-reachable", tone: Tone::Caution, cells: reachable });
    }

    /// Ends a list that has had a line for each of the first `MAX_LISTED` of `total` things.
    pub(super) fn add_unlisted_count(&mut self, total: usize) {
        if total > MAX_LISTED {
            self.lines.push(msg!("why-more", count = total - MAX_LISTED));
        }
    }
}

/// What a replay of the search needs besides the layers.
#[derive(Debug, Default)]
pub(crate) struct SearchFacts {
    /// Where things can be picked up: the scores with each set of them in hand, the emptiest first.
    pub passes: Vec<Field>,
    /// With passes, the goal's cell may have been reached sooner than the route ends.
    pub final_score: Option<u32>,
    /// Each wave is one tick, so a danger can keep pace with them.
    pub goes_by_ticks: bool,
}

/// A few characters that a cell wears.
#[derive(Debug)]
pub(crate) struct Badge {
    pub pos: Pos,
    pub text: Message,
    pub tone: Tone,
}

/// Cells that are tinted.
#[derive(Debug)]
pub(crate) struct Region {
    pub name: &'static str,
    pub tone: Tone,
    pub cells: Mask,
}

/// The parts of the grid whose cells are connected.
#[derive(Debug)]
pub(crate) struct Components {
    pub all: Vec<Component>,
    /// The indices of the few that are labelled at any zoom.
    pub largest: Vec<usize>,
    /// The steps that join two cells.
    pub moves: &'static [Dir],
    pub are_tinted: bool,
    /// The labels are sums, and not sizes.
    pub shows_sums: bool,
}

#[derive(Debug)]
pub(crate) struct Component {
    /// The cell that wears its label.
    pub middle: Pos,
    pub size: u32,
    pub label: u64,
    /// The tick at which the replay has flooded all of it.
    pub last_tick: u32,
}

/// An alternative that the reader can look at.
#[derive(Debug)]
pub(crate) struct Alternative {
    pub key: Pos,
    /// Whether a click on the cell `key` chooses it too.
    pub on_grid: bool,
    pub label: Message,
}

/// A number for every cell: a heat map, and a line in the hover text.
#[derive(Debug)]
pub(crate) struct Layer {
    pub name: Label,
    pub field: Field,
    pub max: u32,
}

impl Layer {
    pub(super) fn new(name: &'static str, field: Field) -> Self {
        Self { name: name.into(), max: field.max(), field }
    }
}

/// A part of the walker's state, such as the keys held, with the values that it can have.
#[derive(Debug)]
pub(crate) struct StateChoice {
    pub name: &'static str,
    pub values: Vec<(u32, Message)>,
    /// Whether the first of two different values allows all that the second does.
    pub is_better: fn(u32, u32) -> bool,
}
