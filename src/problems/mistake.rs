//! Mistakes that real programs make. Each is the problem with one rule changed.

use super::spec::Spec;
use crate::grid::{Dir, Grid, Pos, Tile, Track};
use crate::words::{Message, msg};

/// A mistake that only one problem or ingredient has is a constant in that one's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mistake {
    /// The keys of its explanation, and of the few words that mark its cell.
    text: &'static str,
    mark: &'static str,
}

/// One way to make a mistake. For example, a program that knows only one exit may know the first or the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Model {
    pub mistake: Mistake,
    /// The place of this way in the list that was given to `Mistake::variants`.
    pub variant: usize,
}

/// Which one a program keeps, of several things that it finds in reading order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kept {
    First,
    Last,
}

/// What a program with `Mistake::ONE_VISITED_FLAG` keeps for each cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum VisitedMark {
    Flag,
    /// It enters the cell again if it gets there just as early.
    Distance,
}

/// What a wrong test of the bounds leaves out. The messages choose their words by its place in `ALL`.
#[derive(Clone, Copy)]
enum MissedLines {
    RowAndColumn,
    Row,
    Column,
}

impl Kept {
    pub const ALL: [Self; 2] = [Self::First, Self::Last];

    /// The others of `cells`.
    pub fn overlooked(self, mut cells: Vec<Pos>) -> Vec<Pos> {
        cells.sort();
        if self == Self::First {
            cells.reverse();
        }
        cells.pop();
        cells
    }
}

impl VisitedMark {
    pub const ALL: [Self; 2] = [Self::Flag, Self::Distance];
}

impl MissedLines {
    const ALL: [Self; 3] = [Self::RowAndColumn, Self::Row, Self::Column];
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
    /// Each question says which cells such a program may count.
    pub const COUNTS_VISITS: Self = Self::new("mistake-counts-visits", "mark-counted");
    /// Its variant is the move's place in `Dir::EVERY`.
    pub const MISSING_MOVE: Self = Self::new("mistake-missing-move", "mark-missing-move");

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

    /// The words of a mistake that has no model. The others have `Model::text`.
    pub fn text(self) -> Message {
        msg!(self.text)
    }

    pub fn mark(self) -> Message {
        msg!(self.mark)
    }

    /// The one model of a mistake that is made in only one way.
    pub(super) fn model(self) -> Model {
        Model { mistake: self, variant: 0 }
    }

    /// A model for each of the `ways` to make it.
    pub(super) fn variants<Way>(self, ways: &[Way]) -> Vec<Model> {
        (0..ways.len()).map(|variant| Model { mistake: self, variant }).collect()
    }

    pub(super) fn is_among(self, models: &[Model]) -> bool {
        models.iter().any(|model| model.mistake == self)
    }

    /// If it is one of `models`: the one of its `ways` in which it is made.
    pub(super) fn way_among<Way: Copy>(self, models: &[Model], ways: &[Way]) -> Option<Way> {
        models.iter().find(|model| model.mistake == self).map(|model| ways[model.variant])
    }
}

impl Model {
    /// The slips that any search over a grid can have in its moves and its bounds.
    pub(super) fn of_any_search(moves: &[Dir]) -> Vec<Self> {
        let missing = moves.iter().map(|&dir| Self { mistake: Mistake::MISSING_MOVE, variant: dir as usize });
        let bounds = [Mistake::MISSES_FIRST_ROW, Mistake::MISSES_LAST_ROW]
            .map(|mistake| mistake.variants(&MissedLines::ALL));
        missing.chain(bounds.concat()).collect()
    }

    pub(super) fn leaves_out(self, dir: Dir) -> bool {
        self.mistake == Mistake::MISSING_MOVE && self.variant == dir as usize
    }

    /// Whether a program with this mistake could never make this move.
    pub fn rules_out(self, from: Pos, to: Pos, last: Pos) -> bool {
        let dir = from.dir_to(to);
        let only_goes_on = self.mistake.id() == "right-and-down" && !self.mistake.text.contains('_');
        self.shuts_out(to, last)
            || dir.is_some_and(|dir| self.leaves_out(dir) || (only_goes_on && dir.turns_back()))
    }

    /// Whether a program with this mistake never enters the cell.
    pub(super) fn shuts_out(self, cell: Pos, last: Pos) -> bool {
        let corner = match self.mistake {
            Mistake::MISSES_FIRST_ROW => Pos::default(),
            Mistake::MISSES_LAST_ROW => last,
            _ => return false,
        };
        match MissedLines::ALL[self.variant] {
            MissedLines::RowAndColumn => cell.row == corner.row || cell.col == corner.col,
            MissedLines::Row => cell.row == corner.row,
            MissedLines::Column => cell.col == corner.col,
        }
    }

    /// What the program does wrong, and how that is usually mended.
    pub fn text(self, spec: &Spec) -> Message {
        match self.mistake {
            Mistake::ONE_VISITED_FLAG => msg!(self.mistake.text, advantage = spec.advantage()),
            Mistake::MISSING_MOVE => msg!(self.mistake.text, direction = Dir::EVERY[self.variant].name()),
            _ => {
                let hazard = spec.tiles.iter().find(|own| own.tile.is_hazard() || own.tile == Tile::GHOST);
                let hazard = hazard.map_or(spec.tile_name(Tile::FIRE), |own| own.name);
                msg!(self.mistake.text, variant = self.variant, hazard = hazard)
            }
        }
    }
}

/// The grid with only one cell of `tile`. The others become `rest`.
pub(super) fn keeping_one(grid: &Grid, tile: Tile, kept: Kept, rest: Tile) -> Grid {
    let mut changed = grid.clone();
    for cell in kept.overlooked(grid.find(tile).collect()) {
        changed.set(cell, rest);
    }
    changed
}
