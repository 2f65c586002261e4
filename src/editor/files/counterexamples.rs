//! The mazes that a program has failed on, in one file for each program and problem.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::formats::{decode, fingerprint};
use crate::maze::Maze;
use crate::platform::{files, safe_write};
use crate::problems::Problem;

/// Beyond these, the oldest go.
const MAX_KEPT: usize = 20;
const MAX_KEPT_CELLS: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kept {
    pub maze: Maze,
    /// When it was last run.
    pub passes: bool,
}

/// Stored files must open in every later release: add fields, but never rename or retype one.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    /// The text of each maze file, and whether it passes.
    mazes: Vec<(String, bool)>,
}

pub(crate) fn path_in(folder: &Path, problem: Problem, program: &str) -> PathBuf {
    folder.join(format!("{problem}-{:016x}.ron", fingerprint(program.as_bytes())))
}

/// The oldest first. A missing or damaged file has none.
pub(crate) fn load(path: &Path) -> Vec<Kept> {
    let stored = files::load(path).ok().and_then(|bytes| ron::from_str::<Stored>(&decode(&bytes).text).ok());
    let read =
        |(text, passes): (String, bool)| Some(Kept { maze: Maze::read(text.as_bytes(), None).ok()?, passes });
    stored.unwrap_or_default().mazes.into_iter().filter_map(read).collect()
}

pub(crate) fn save(path: &Path, kept: &[Kept]) -> Result<()> {
    let stored =
        Stored { version: 1, mazes: kept.iter().map(|kept| (kept.maze.to_ron(), kept.passes)).collect() };
    files::create_folder_for(path);
    safe_write::write(path, ron::to_string(&stored).unwrap_or_default().as_bytes())
}

/// A maze that is there already only gets its new result.
pub(crate) fn record(kept: &mut Vec<Kept>, maze: &Maze, passes: bool) {
    match kept.iter_mut().find(|kept| kept.maze.is_same_input(maze)) {
        Some(known) => known.passes = passes,
        None if passes => {}
        None => kept.push(Kept { maze: maze.clone(), passes }),
    }
    while kept.len() > MAX_KEPT
        || (kept.len() > 1 && kept.iter().map(|kept| kept.maze.cell_count()).sum::<usize>() > MAX_KEPT_CELLS)
    {
        kept.remove(0);
    }
}
