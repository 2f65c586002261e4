//! On the Try page, a question that is not about a route is answered by marking cells.

use super::Walk;
use super::played::Graded;
use crate::editor::document::Document;
use crate::grid::Pos;

impl Walk {
    /// A press on a mark takes it away. Any other begins a drag that adds marks.
    pub(super) fn toggle_mark(&mut self, cell: Pos, document: &Document) {
        let old = self.marks.iter().position(|&mark| mark == cell);
        self.is_dragging = old.is_none();
        match old {
            Some(index) => self.remove_mark(index, document),
            None => self.add_mark(cell, document),
        }
    }

    pub(super) fn add_mark(&mut self, cell: Pos, document: &Document) {
        if !self.marks.contains(&cell) {
            self.marks.push(cell);
            self.grade_marks(document);
        }
    }

    pub(super) fn remove_mark(&mut self, index: usize, document: &Document) {
        self.marks.remove(index);
        self.grade_marks(document);
    }

    fn grade_marks(&mut self, document: &Document) {
        self.grading.cancel();
        if self.marks.is_empty() {
            self.grade = None;
            return;
        }
        let maze = document.maze().clone();
        let marks = self.marks.clone();
        self.grading.start(move |task| {
            Ok(Graded { grade: maze.problem.rules().grade_marks(&maze.grid, &marks, task)?, played: None })
        });
    }
}
