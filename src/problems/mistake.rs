//! Mistakes that real programs make. Each is the problem with one rule changed.

use crate::grid::{Dir, Grid, Pos, Tile, Track};
use crate::words::{Message, msg};

/// A mistake that only one problem or ingredient has is a constant in that one's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mistake {
    /// The keys of its explanation, and of the few words that mark its cell.
    text: &'static str,
    mark: &'static str,
}

/// One way to make a mistake. A program that knows one exit may know the first or the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Model {
    pub mistake: Mistake,
    pub variant: usize,
}

/// What a program with a mistake does on one maze.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistaken {
    /// `None` where it finds no route and the judge has no word for that: it prints anything, or crashes.
    pub output: Option<String>,
    pub route: Option<Track>,
    /// The cell that the mistake is about.
    pub culprit: Option<Pos>,
}

impl Mistake {
    pub const ONE_VISITED_FLAG: Self = Self::new("mistake-one-visited-flag", "mark-not-again");
    pub const KEY_COUNT: Self = Self::new("mistake-key-count", "mark-not-again");
    pub const NO_HEADING: Self = Self::new("mistake-no-heading", "mark-not-again");
    pub const TIE_WINS: Self = Self::new("mistake-tie-wins", "mark-tie");
    pub const TIE_LOSES: Self = Self::new("mistake-tie-loses", "mark-tie");
    pub const FIRST_SOURCE_ONLY: Self = Self::new("mistake-first-source-only", "mark-overlooked");
    pub const FIRST_EXIT_ONLY: Self = Self::new("mistake-first-exit-only", "mark-overlooked");
    pub const DEADLINE_STRICT: Self = Self::new("mistake-deadline-strict", "mark-in-time");
    pub const SOURCES_ONE_BY_ONE: Self = Self::new("mistake-sources-one-by-one", "mark-too-late");
    /// Each question has two variants of it, which count other cells.
    pub const COUNTS_VISITS: Self = Self::new("mistake-counts-visits", "mark-counted");
    /// Its variant is the move's place in `Dir::EVERY`.
    pub const MISSING_MOVE: Self = Self::new("mistake-missing-move", "mark-missing-move");
    /// These two have the variants of `Model::shuts_out`.
    pub const MISSES_FIRST_ROW: Self = Self::new("mistake-misses-first-row", "mark-never-entered");
    pub const MISSES_LAST_ROW: Self = Self::new("mistake-misses-last-row", "mark-never-entered");
    /// These have no model, since they are not about the maze. The checker finds them in its own ways.
    pub const ROUTE_REVERSED: Self = Self::new("mistake-route-reversed", "mark-overlooked");
    pub const STALE_STATE: Self = Self::new("mistake-stale-state", "mark-overlooked");
    pub const REPEATED_WORK: Self = Self::new("mistake-repeated-work", "mark-overlooked");
    pub const SIDES_SWAPPED: Self = Self::new("mistake-sides-swapped", "mark-overlooked");

    pub(super) const fn new(text: &'static str, mark: &'static str) -> Self {
        Self { text, mark }
    }

    /// The name in JSON. Several texts may share it: their keys go on after a `_`.
    pub fn id(self) -> &'static str {
        let name = self.text.trim_start_matches("mistake-");
        name.split_once('_').map_or(name, |(id, _)| id)
    }

    pub fn mark(self) -> Message {
        msg!(self.mark)
    }

    pub(super) fn models(self, variants: usize) -> Vec<Model> {
        (0..variants).map(|variant| Model { mistake: self, variant }).collect()
    }

    /// Its variant, if it is one of these.
    pub(super) fn among(self, models: &[Model]) -> Option<usize> {
        models.iter().find(|model| model.mistake == self).map(|model| model.variant)
    }
}

impl Model {
    /// The slips that any search over a grid can have in its moves and its bounds.
    pub(super) fn of_any_search(moves: &[Dir]) -> Vec<Self> {
        let missing = moves.iter().map(|&dir| Self { mistake: Mistake::MISSING_MOVE, variant: dir as usize });
        let bounds = [Mistake::MISSES_FIRST_ROW, Mistake::MISSES_LAST_ROW].map(|mistake| mistake.models(3));
        missing.chain(bounds.concat()).collect()
    }

    pub(super) fn leaves_out(self, dir: Dir) -> bool {
        self.mistake == Mistake::MISSING_MOVE && self.variant == dir as usize
    }

    /// Whether a program with this mistake never enters the cell.
    pub(super) fn shuts_out(self, cell: Pos, last: Pos) -> bool {
        let corner = match self.mistake {
            Mistake::MISSES_FIRST_ROW => Pos::default(),
            Mistake::MISSES_LAST_ROW => last,
            _ => return false,
        };
        match self.variant {
            0 => cell.row == corner.row || cell.col == corner.col,
            1 => cell.row == corner.row,
            _ => cell.col == corner.col,
        }
    }

    /// With its usual cure.
    pub fn text(self) -> Message {
        match self.mistake {
            Mistake::MISSING_MOVE => msg!(self.mistake.text, direction = Dir::EVERY[self.variant].name()),
            _ => msg!(self.mistake.text, variant = self.variant),
        }
    }
}

/// The grid with only the first of `cells`, or only the last. The others become `rest`.
pub(super) fn keeping_one(grid: &Grid, mut cells: Vec<Pos>, keeps_last: bool, rest: Tile) -> Grid {
    cells.sort();
    let kept = if keeps_last { cells.last() } else { cells.first() };
    let mut changed = grid.clone();
    cells.iter().filter(|&cell| Some(cell) != kept).for_each(|&cell| changed.set(cell, rest));
    changed
}
