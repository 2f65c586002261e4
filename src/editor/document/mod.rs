//! An open maze. Every change is a preview first, and then committed as one undo step or abandoned.

mod history;
mod origin;
mod revision;

pub(crate) use origin::Origin;
pub(crate) use revision::Revision;

use self::history::History;
use crate::grid::{Grid, Size};
use crate::maze::Maze;
use crate::problems::{Notice, Problem, Severity};

pub(crate) struct Document {
    pub origin: Origin,
    pub(super) history: History,
    saved: Option<Revision>,
    maze: Maze,
    /// This is always stored at case 0, so that looking at another case does not count as a change.
    revision: Revision,
    /// While an edit is being previewed, this is the maze and the revision from before it.
    before: Option<(Maze, Revision)>,
    notices: Vec<Notice>,
}

impl Document {
    pub const USUAL_SIZE: Size = Size::fixed(10, 14);
    pub fn new(maze: Maze, origin: Origin) -> Self {
        let revision = Revision::next();
        let notices = maze.notices();
        Self {
            origin,
            history: History::default(),
            saved: Some(revision),
            maze,
            revision,
            before: None,
            notices,
        }
    }

    /// Makes a document of work that no file holds, such as a recovered maze.
    pub fn unsaved(maze: Maze, origin: Origin) -> Self {
        Self { saved: None, ..Self::new(maze, origin) }
    }

    pub fn blank(problem: Problem, size: Size) -> Self {
        // The user did not choose the usual size, so it shrinks to fit the judge's limits.
        let largest = problem.spec().largest;
        let fitted = Size::fixed(size.rows().min(largest.rows()), size.cols().min(largest.cols()));
        let size = if size == Self::USUAL_SIZE { fitted } else { size };
        let grid = problem.rules().blank(problem.spec().shaped(size));
        Self::new(Maze::new(problem, grid), Origin::default())
    }

    /// Returns the maze as it is shown, which includes an edit that is being previewed.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn revision(&self) -> Revision {
        self.revision.at_case(self.maze.case_index())
    }

    /// Returns the maze and its revision without the edit that is being previewed.
    pub fn committed(&self) -> (&Maze, Revision) {
        match &self.before {
            Some((maze, revision)) => (maze, revision.at_case(maze.case_index())),
            None => (&self.maze, self.revision()),
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision)
    }

    /// Whether anything was done to it since it was opened, even if that was undone.
    pub fn was_edited(&self) -> bool {
        self.is_unsaved() || self.history.can_undo() || self.history.can_redo()
    }

    pub fn mark_saved(&mut self, revision: Revision, origin: Origin) {
        self.saved = Some(revision.at_case(0));
        self.origin = origin;
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn has_notice(&self, severity: Severity) -> bool {
        self.notices.iter().any(|notice| notice.severity == severity)
    }

    fn preview(&mut self, maze: Maze) {
        if maze.grid.is_snapshot_of(&self.maze.grid) && maze == self.maze {
            return;
        }
        let old_maze = std::mem::replace(&mut self.maze, maze);
        let old_revision = std::mem::replace(&mut self.revision, Revision::next());
        self.before.get_or_insert((old_maze, old_revision));
        self.notices = self.maze.notices();
    }

    pub fn preview_grid(&mut self, grid: Grid) {
        self.preview(self.maze.with_grid(grid));
    }

    pub fn commit(&mut self) {
        if let Some((before, revision)) = self.before.take()
            && !self.history.record(before, revision, &self.maze)
        {
            self.revision = revision;
        }
    }

    pub fn abandon(&mut self) {
        if let Some(before) = self.before.take() {
            (self.maze, self.revision) = before;
            self.notices = self.maze.notices();
        }
    }

    /// Replaces the maze, as one undo step.
    pub fn change(&mut self, maze: Maze) {
        self.preview(maze);
        self.commit();
    }

    /// Sets the title and the notes in another language. This does not count as an edit.
    pub fn translate(&mut self, title: String, notes: String) {
        self.maze.title = title;
        self.maze.notes = notes;
    }

    /// Shows another case of the input. This does not count as an edit.
    pub fn go_to_case(&mut self, index: usize) {
        self.commit();
        if let Some(maze) = self.maze.at_case(index) {
            self.maze = maze;
            self.notices = self.maze.notices();
        }
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.maze, &mut self.revision);
        self.notices = self.maze.notices();
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.maze, &mut self.revision);
        self.notices = self.maze.notices();
    }
}
