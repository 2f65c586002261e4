//! Mistakes that real programs make. Each is the problem with one rule changed.

use crate::grid::{Grid, Pos, Tile, Track};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mistake {
    OneVisitedFlag,
    BudgetOneLess,
    TieWins,
    TieLoses,
    FirstSourceOnly,
    CountsSteps,
    CountsCells,
    RightAndDown,
    /// This one changes the text, not the maze, so it has no model.
    SidesSwapped,
    StartIsFree,
    FirstExitOnly,
    DeadlineStrict,
    StraightLineGhost,
    WallsStopGhosts,
    PeopleCrossWalls,
    Diagonals,
    CountsFlower,
    CountsEachBag,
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
    /// The keys of its explanation, and of the few words that mark its cell.
    fn keys(self) -> [&'static str; 2] {
        match self {
            Self::OneVisitedFlag => ["mistake-one-visited-flag", "mark-not-again"],
            Self::BudgetOneLess => ["mistake-budget-one-less", "mark-last-chance"],
            Self::TieWins => ["mistake-tie-wins", "mark-tie"],
            Self::TieLoses => ["mistake-tie-loses", "mark-tie"],
            Self::FirstSourceOnly => ["mistake-first-source-only", "mark-overlooked"],
            Self::CountsSteps => ["mistake-counts-steps", "mark-not-counted"],
            Self::CountsCells => ["mistake-counts-cells", "mark-counted"],
            Self::RightAndDown => ["mistake-right-and-down", "mark-turns-back"],
            Self::SidesSwapped => ["mistake-sides-swapped", "mark-overlooked"],
            Self::StartIsFree => ["mistake-start-is-free", "mark-not-counted"],
            Self::FirstExitOnly => ["mistake-first-exit-only", "mark-overlooked"],
            Self::DeadlineStrict => ["mistake-deadline-strict", "mark-in-time"],
            Self::StraightLineGhost => ["mistake-straight-line-ghost", "mark-your-nearest"],
            Self::WallsStopGhosts => ["mistake-walls-stop-ghosts", "mark-crosses-walls"],
            Self::PeopleCrossWalls => ["mistake-people-cross-walls", "mark-counted"],
            Self::Diagonals => ["mistake-diagonals", "mark-counted"],
            Self::CountsFlower => ["mistake-counts-flower", "mark-counted"],
            Self::CountsEachBag => ["mistake-counts-each-bag", "mark-counted-again"],
        }
    }

    /// The name in JSON.
    pub fn id(self) -> &'static str {
        self.keys()[0].trim_start_matches("mistake-")
    }

    /// With its usual cure.
    pub fn text(self) -> Message {
        msg!(self.keys()[0])
    }

    pub fn mark(self) -> Message {
        msg!(self.keys()[1])
    }

    pub(super) fn models(self, variants: usize) -> impl Iterator<Item = Model> {
        (0..variants).map(move |variant| Model { mistake: self, variant })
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
