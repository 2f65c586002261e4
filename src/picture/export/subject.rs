//! What an export shows.

use std::sync::Arc;

use crate::error::Result;
use crate::maze::{Maze, Solution};
use crate::problems::{ExplainOptions, Explanation};
use crate::words::msg;

/// A worksheet has every case of all `mazes`, and the other formats the current
/// case of the first.
pub(crate) struct ExportSubject {
    pub mazes: Vec<Maze>,
    /// The teacher's own words for the question of each maze on a worksheet. The list may be shorter than
    /// `mazes`.
    pub wordings: Vec<Option<String>>,
    /// The solution of the first maze's current case, if the editor has it already. Explaining a large maze
    /// again would take seconds and hundreds of megabytes.
    pub solved: Option<ExplainedSolution>,
}

pub(crate) struct ExplainedSolution {
    pub solution: Arc<Solution>,
    pub options: ExplainOptions,
    pub why: Arc<Explanation>,
}

impl ExportSubject {
    pub fn unsolved(mazes: &[Maze]) -> Self {
        Self { mazes: mazes.to_vec(), wordings: Vec::new(), solved: None }
    }

    pub(super) fn first(&self) -> Result<&Maze> {
        Ok(self.mazes.first().ok_or(msg!("worksheet-empty"))?)
    }
}
