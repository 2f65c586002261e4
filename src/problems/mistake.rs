//! Mistakes that real programs make. Each is the problem with one rule changed.

use crate::grid::{Grid, Pos, Tile, Track};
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
    pub const TIE_WINS: Self = Self::new("mistake-tie-wins", "mark-tie");
    pub const TIE_LOSES: Self = Self::new("mistake-tie-loses", "mark-tie");
    pub const FIRST_SOURCE_ONLY: Self = Self::new("mistake-first-source-only", "mark-overlooked");
    pub const FIRST_EXIT_ONLY: Self = Self::new("mistake-first-exit-only", "mark-overlooked");
    pub const DEADLINE_STRICT: Self = Self::new("mistake-deadline-strict", "mark-in-time");
    /// This one changes the text, not the maze, so it has no model.
    pub const SIDES_SWAPPED: Self = Self::new("mistake-sides-swapped", "mark-overlooked");

    pub(super) const fn new(text: &'static str, mark: &'static str) -> Self {
        Self { text, mark }
    }

    /// The name in JSON. Several texts may share it: their keys go on after a `_`.
    pub fn id(self) -> &'static str {
        let name = self.text.trim_start_matches("mistake-");
        name.split_once('_').map_or(name, |(id, _)| id)
    }

    /// With its usual cure.
    pub fn text(self) -> Message {
        msg!(self.text)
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

/// The grid with only the first of `cells`, or only the last. The others become `rest`.
pub(super) fn keeping_one(grid: &Grid, mut cells: Vec<Pos>, keeps_last: bool, rest: Tile) -> Grid {
    cells.sort();
    let kept = if keeps_last { cells.last() } else { cells.first() };
    let mut changed = grid.clone();
    cells.iter().filter(|&cell| Some(cell) != kept).for_each(|&cell| changed.set(cell, rest));
    changed
}
