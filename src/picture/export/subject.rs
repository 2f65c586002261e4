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
    /// For each of the first mazes of a worksheet: the teacher's own words for its question, if any.
    pub wordings: Vec<Option<String>>,
    /// Of that case, if it is at hand. A large maze's explanation takes seconds and hundreds of megabytes.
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
