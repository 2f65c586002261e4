//! What the Export dialog is set to.

use super::worksheet_plan::{OpenMaze, WorksheetPlan};
use crate::error::Result;
use crate::maze::Maze;
use crate::picture::export::{ExplainedSolution, Export, ExportSubject, Format, PictureStyle};
use crate::words::msg;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportForm {
    pub export: Export,
    pub plan: WorksheetPlan,
    /// The key of the maze whose question is open for typing.
    pub reworded: Option<u64>,
    /// The page or frame in the preview.
    pub page: usize,
}

impl ExportForm {
    pub fn new(export: Export, plan: WorksheetPlan) -> Self {
        Self { export, plan, reworded: None, page: 0 }
    }

    /// Switching to PDF chooses the print style, and switching away from it chooses the window's style.
    pub fn set_format(&mut self, format: Format, window_style: PictureStyle) {
        let choices = &mut self.export.choices;
        let was_paper = choices.format == Format::Pdf;
        let is_paper = format == Format::Pdf;
        if is_paper && !was_paper {
            choices.look = PictureStyle::Print;
            self.export.with_solution = false;
        } else if was_paper && !is_paper {
            choices.look = window_style;
        }
        choices.format = format;
        self.page = 0;
    }

    /// Returns the mazes to export: the tab's `own` maze with its solution, or those that the worksheet
    /// includes.
    pub fn subject(
        &self,
        own: &Maze,
        solved: Option<ExplainedSolution>,
        open: &[OpenMaze],
    ) -> Result<ExportSubject> {
        if self.export.choices.format != Format::Pdf {
            return Ok(ExportSubject { mazes: vec![own.clone()], wordings: Vec::new(), solved });
        }
        let mut chosen = self.plan.in_order(open);
        chosen.retain(|open| !self.plan.left_out.contains(&open.key));
        if let Some(hidden) = chosen.iter().find(|open| open.hides_answer && self.export.with_solution) {
            return Err(msg!("worksheet-hidden", name = hidden.name.as_str()).into());
        }
        Ok(ExportSubject {
            mazes: chosen.iter().map(|open| open.maze.clone()).collect(),
            wordings: chosen.iter().map(|open| self.plan.own_wording(open, self.export.language)).collect(),
            solved: None,
        })
    }
}
