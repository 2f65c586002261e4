//! The judge problems, behind one seam: [`Rules`].

mod explanation;
mod ghosts;
mod gifts;
mod grade;
mod notice;
mod trash;

use std::fmt;
use std::str::FromStr;

pub(crate) use explanation::{
    Actor, Badge, Choice, Event, ExplainOptions, Explanation, Layer, Region, Replay, Tone,
};
pub(crate) use grade::{Attempt, Grade, Standing};
pub(crate) use notice::{Notice, Severity};

use crate::art::Art;
use crate::error::{Error, Result};
use crate::grid::{Grid, Pos, Size, Tile, Track};
use crate::task::TaskHandle;
use crate::terrain::Rng;
use crate::words::{Message, msg};

/// A question that can be asked of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Baekjoon 27314: the most gifts on a shortest route to an exit.
    Gifts,
    /// Baekjoon 1445: the cleanest route to the flower.
    Trash,
    /// Softeer 7726: whether the exit can be reached before any ghost.
    Ghosts,
}

impl Problem {
    pub(crate) const ALL: [Self; 3] = [Self::Gifts, Self::Trash, Self::Ghosts];

    pub(crate) fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Gifts => &gifts::Gifts,
            Self::Trash => &trash::Trash,
            Self::Ghosts => &ghosts::Ghosts,
        }
    }

    pub(crate) fn spec(self) -> &'static Spec {
        self.rules().spec()
    }

    pub(crate) fn list(problems: impl IntoIterator<Item = Self>) -> String {
        problems.into_iter().map(|problem| problem.spec().id).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.spec().id)
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|problem| problem.spec().id.eq_ignore_ascii_case(id.trim())).ok_or_else(
            || {
                let name: String = id.chars().take(40).collect();
                msg!("unknown-problem", name = name, known = Self::list(Self::ALL)).into()
            },
        )
    }
}

/// All that the rest of the program knows of a problem. Methods that take a grid to solve may
/// rely on it having no blocking notice.
pub(crate) trait Rules: Sync {
    fn spec(&self) -> &'static Spec;

    /// Where the grid is outside the judge's limits, or the solver's.
    fn limits(&self, grid: &Grid) -> Vec<Notice>;

    /// The answer and the main route, and nothing that would slow them.
    fn solve(&self, grid: &Grid, task: &TaskHandle) -> Result<Outcome>;

    /// Everyone else's tracks, one at a time, since there may be millions.
    fn others<'a>(&self, grid: &'a Grid, route: &Track, task: &TaskHandle) -> Result<Tracks<'a>>;

    fn explain(
        &self,
        grid: &Grid,
        outcome: &Outcome,
        options: ExplainOptions,
        task: &TaskHandle,
    ) -> Result<Explanation>;

    /// Scores a walk from the start that has no illegal step.
    fn grade(&self, grid: &Grid, outcome: &Outcome, walk: &Track, task: &TaskHandle) -> Result<Grade>;

    /// A tally as the judge prints it.
    fn answer(&self, tally: Tally) -> String;

    /// A tally in words, part-way through a replay.
    fn caption(&self, tally: Tally) -> Message;

    /// The few characters that mark an event on the grid.
    fn event_label(&self, event: &Event) -> String {
        self.answer(event.tally)
    }

    /// Turns bare wall and floor into a puzzle, which is legal whenever its size is.
    fn furnish(&self, terrain: Grid, rng: &mut Rng) -> Option<Grid>;
}

pub(crate) type Tracks<'a> = Box<dyn Iterator<Item = Track> + 'a>;

/// The counts that an answer is made of. Their meaning is the problem's own.
pub(crate) type Tally = [u32; 2];

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    /// `None` if the judge has no answer for this maze.
    pub tally: Option<Tally>,
    pub route: Option<Track>,
    /// What the answer means, in a line.
    pub summary: Message,
}

/// The fixed facts of a problem. Names are keys of the translation files.
pub(crate) struct Spec {
    pub id: &'static str,
    pub name: &'static str,
    pub source: &'static str,
    pub statement: &'static str,
    /// The judge's alphabet in palette order, with the problem's terrain first.
    pub tiles: &'static [TileSpec],
    pub single_exit: bool,
    /// For the legend: a sign for each kind of badge or event label, its tone, and what it means.
    pub signs: &'static [(&'static str, Tone, &'static str)],
    pub largest: Size,
    pub families: &'static [Family],
}

pub(crate) struct TileSpec {
    pub tile: Tile,
    pub letter: u8,
    pub name: &'static str,
    pub art: Option<Art>,
}

impl TileSpec {
    const fn new(tile: Tile, letter: u8, name: &'static str) -> Self {
        Self { tile, letter, name, art: Art::of(tile) }
    }
}

impl Spec {
    pub fn tile(&self, tile: Tile) -> Option<&TileSpec> {
        self.tiles.iter().find(|spec| spec.tile == tile)
    }

    pub fn terrain(&self) -> Tile {
        self.tiles[0].tile
    }

    /// Walls block in every problem; any other tile without a letter counts as floor.
    pub fn ignores(&self, tile: Tile) -> bool {
        tile != Tile::Wall && self.tile(tile).is_none()
    }

    pub fn is_unique(&self, tile: Tile) -> bool {
        tile == Tile::Start || (tile == Tile::Exit && self.single_exit)
    }

    pub fn art(&self, tile: Tile) -> Option<Art> {
        self.tile(tile).map_or(Art::of(tile), |spec| spec.art)
    }

    pub fn tile_name(&self, tile: Tile) -> &'static str {
        const NAMES: [&str; Tile::ALL.len()] =
            ["tile-floor", "tile-wall", "tile-trash", "tile-person", "tile-ghost", "tile-exit", "tile-start"];
        self.tile(tile).map_or(NAMES[tile as usize], |spec| spec.name)
    }
}

/// A kind of hard case. `make` also gets the number of cases that it has made before, to take
/// its variants in turn. It may give up, or give an illegal grid: it is then asked again.
pub(crate) struct Family {
    pub large: bool,
    pub make: fn(&mut Rng, usize) -> Option<Grid>,
}

impl Family {
    const fn small(make: fn(&mut Rng, usize) -> Option<Grid>) -> Self {
        Self { large: false, make }
    }

    const fn large(make: fn(&mut Rng, usize) -> Option<Grid>) -> Self {
        Self { large: true, make }
    }
}

/// The first start and the first exit.
fn ends(grid: &Grid) -> Result<(Pos, Pos)> {
    let first = |tile: Tile, key: &'static str, name: &'static str| {
        grid.find(tile).next().ok_or_else(|| Error::from(msg!(key, tile = msg!(name))))
    };
    Ok((
        first(Tile::Start, "notice-no-start", "tile-start")?,
        first(Tile::Exit, "notice-no-exit", "tile-exit")?,
    ))
}

#[cfg(test)]
mod simulation;
#[cfg(test)]
pub(crate) mod tests;
