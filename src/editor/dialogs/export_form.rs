//! What the Export dialog is set to.

use std::collections::BTreeSet;

use crate::error::Result;
use crate::maze::Maze;
use crate::picture::export::{Export, Format, Look};
use crate::words::msg;

/// The maze of a tab, as it was when a dialog that can use all of them opened.
pub(crate) struct OpenMaze {
    pub name: String,
    pub maze: Maze,
    pub hides_answer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportForm {
    pub export: Export,
    /// Of a worksheet, by their places among the open mazes.
    pub left_out: BTreeSet<usize>,
    /// The page or frame in the preview.
    pub page: usize,
}

impl ExportForm {
    pub fn new(export: Export) -> Self {
        Self { export, left_out: BTreeSet::new(), page: 0 }
    }

    /// Paper begins in the print style, and the screen in the window's.
    pub fn set_format(&mut self, format: Format, is_dark: bool) {
        let choices = &mut self.export.choices;
        let (was_paper, is_paper) = (choices.format == Format::Pdf, format == Format::Pdf);
        if is_paper && !was_paper {
            choices.look = Look::Print;
            self.export.with_solution = false;
        } else if was_paper && !is_paper {
            choices.look = Look::of_theme(is_dark);
        }
        (choices.format, self.page) = (format, 0);
    }

    pub fn mazes(&self, own: &Maze, open: &[OpenMaze]) -> Result<Vec<Maze>> {
        if self.export.choices.format != Format::Pdf {
            return Ok(vec![own.clone()]);
        }
        let chosen = open.iter().enumerate().filter(|(index, _)| !self.left_out.contains(index));
        let allowed = |open: &OpenMaze| {
            if open.hides_answer && self.export.with_solution {
                return Err(msg!("worksheet-hidden", name = open.name.as_str()).into());
            }
            Ok(open.maze.clone())
        };
        chosen.map(|(_, open)| allowed(open)).collect()
    }
}
