//! The puzzles of `saved_mazes`, built in.

use crate::error::Result;
use crate::maze::Maze;
use crate::words::Language;

pub(crate) struct Example {
    /// The key of its translated title.
    pub title: &'static str,
    pub(super) notes: &'static str,
    pub(super) file: &'static str,
}

macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        &[$(Example {
            title: concat!("example-", $name),
            notes: concat!("example-", $name, "-notes"),
            file: include_str!(concat!("../../saved_mazes/", $name, ".ron")),
        }),*]
    };
}

/// The first is what a new user sees.
pub(crate) const EXAMPLES: &[Example] = examples![
    "gifts_long_way",
    "gifts_dead_heat",
    "gifts_behind_glass",
    "gifts_past_the_door",
    "trash_wide_berth",
    "trash_any_detour",
    "trash_thin_spot",
    "trash_free_ends",
    "ghosts_by_a_step",
    "ghosts_through_walls",
    "ghosts_crow_flies",
    "ghosts_locked_in",
];

impl Example {
    pub fn maze(&self, language: Language) -> Result<Maze> {
        Ok(Maze {
            title: language.translate(self.title),
            notes: language.translate(self.notes),
            ..Maze::read(self.file.as_bytes(), None)?
        })
    }
}
