//! The mazes that a program has failed on, in one file for each program and problem.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::formats::{decode, fingerprint};
use crate::maze::Maze;
use crate::platform::{files, shared_file};
use crate::problems::Problem;

/// When there are more mazes or more cells than this, the oldest mazes are dropped.
const MAX_KEPT: usize = 20;
const MAX_KEPT_CELLS: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptMaze {
    pub maze: Maze,
    /// Whether the program passed this maze when it was last run on it.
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
    folder.join(format!("{}-{:016x}.ron", problem.key(), fingerprint(program.as_bytes())))
}

/// Returns the kept mazes, the oldest first. A missing or damaged file has none.
pub(crate) fn load(path: &Path) -> Vec<KeptMaze> {
    let stored = files::load(path).ok().and_then(|bytes| ron::from_str::<Stored>(&decode(&bytes).text).ok());
    let read = |(text, passes): (String, bool)| {
        Some(KeptMaze { maze: Maze::read(text.as_bytes(), None).ok()?, passes })
    };
    stored.unwrap_or_default().mazes.into_iter().filter_map(read).collect()
}

/// Records `results` in the file as it is now, since another editor may have added to it. Returns all that
/// the file then holds.
pub(crate) fn save(path: &Path, results: &[KeptMaze]) -> Result<Vec<KeptMaze>> {
    let mut kept = Vec::new();
    shared_file::update(path, || {
        kept = load(path);
        for result in results {
            record(&mut kept, result.clone());
        }
        let mazes = kept.iter().map(|kept| (kept.maze.to_ron(), kept.passes)).collect();
        ron::to_string(&Stored { version: 1, mazes }).ok()
    })?;
    Ok(kept)
}

/// Adds a maze that the program fails on. A maze that is in the list already only gets its new result.
pub(crate) fn record(kept: &mut Vec<KeptMaze>, result: KeptMaze) {
    match kept.iter_mut().find(|kept| kept.maze.is_same_input(&result.maze)) {
        Some(known) => known.passes = result.passes,
        None if result.passes => {}
        // A huge maze would push out all the others.
        None if result.maze.cell_count() > MAX_KEPT_CELLS => {}
        None => kept.push(result),
    }
    while kept.len() > MAX_KEPT
        || kept.iter().map(|kept| kept.maze.cell_count()).sum::<usize>() > MAX_KEPT_CELLS
    {
        kept.remove(0);
    }
}
