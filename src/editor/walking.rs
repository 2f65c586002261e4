//! Trying it yourself: the user's own route, and their program's output.

use super::Editor;
use super::errands::Errand;
use super::job::Job;
use super::settings::Tab;
use crate::checker::outputs_match;
use crate::error::Error;
use crate::formats::route;
use crate::grid::{Dir, IndexedTrack, Pos};
use crate::limits::check_length;
use crate::problems::{Attempt, Grade, Severity};
use crate::words::Message;

#[derive(Default)]
pub(crate) struct Walking {
    pub trail: Option<IndexedTrack>,
    /// Of the walk as it was a moment ago, until the grader has caught up.
    pub grade: Option<Grade>,
    /// How a pasted list of cells was understood.
    pub notes: Vec<Message>,
    pub error: Option<Error>,
    pub is_revealed: bool,
    pub typed_route: String,
    pub typed_output: String,
    /// Not yet handed to the grader.
    ungraded: Option<Attempt>,
    job: Job<Grade>,
}

impl Walking {
    pub fn steps(&self) -> usize {
        self.trail.as_ref().map_or(0, |trail| trail.track.steps())
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_grading(&self) -> bool {
        self.ungraded.is_some() || self.job.is_running()
    }

    fn set(&mut self, attempt: Attempt) {
        self.job.cancel();
        self.trail = Some(IndexedTrack::new(attempt.track.clone()));
        (self.ungraded, self.error, self.notes) = (Some(attempt), None, Vec::new());
    }

    /// The maze has changed under the walk.
    pub(super) fn forget(&mut self) {
        *self = Self { typed_output: std::mem::take(&mut self.typed_output), ..Self::default() };
    }
}

impl Editor {
    pub fn is_walking(&self) -> bool {
        self.settings.side_panel && self.settings.tab == Tab::Try
    }

    pub fn hides_solution(&self) -> bool {
        self.is_walking() && !self.walking.is_revealed
    }

    /// `None` while there is nothing to compare.
    pub fn typed_output_matches(&self) -> Option<bool> {
        let typed = Some(self.walking.typed_output.trim()).filter(|typed| !typed.is_empty())?;
        Some(outputs_match(self.solving.solution()?.answer()?, typed))
    }

    fn walk(&mut self, cells: impl IntoIterator<Item = Pos>) {
        if !self.document.has_notice(Severity::StopsSolving)
            && let Ok(attempt) = Attempt::follow(&self.maze().grid, cells)
        {
            self.walking.set(attempt);
        }
    }

    fn walked(&self) -> Vec<Pos> {
        self.walking.trail.iter().flat_map(|trail| trail.track.cells()).collect()
    }

    pub fn restart_walk(&mut self) {
        self.walking.typed_route.clear();
        self.walk([]);
    }

    /// Stepping back to the cell before takes the last step back.
    fn walk_through(&mut self, onward: impl Iterator<Item = Pos>) {
        let mut cells = self.walked();
        for cell in onward {
            match cells[..] {
                [.., before, _] if before == cell => drop(cells.pop()),
                _ => cells.push(cell),
            }
        }
        self.walk(cells);
    }

    fn walker(&self) -> Option<Pos> {
        self.walking.trail.as_ref().map(|trail| trail.at(usize::MAX))
    }

    pub(super) fn walk_step(&mut self, dir: Dir) {
        self.walk_through(self.walker().map(|at| at.step(dir)).into_iter());
        self.drawing.spot = self.walker().map(Into::into);
    }

    pub(super) fn walk_to(&mut self, cell: Pos) {
        if let Some(at) = self.walker().filter(|&at| at != cell) {
            self.walk_through(at.line_to(cell).skip(1));
        }
    }

    /// Cuts the walk short at `cell`, if that is on it.
    pub(super) fn walk_back_to(&mut self, cell: Pos) {
        let cells = self.walked();
        if let Some(index) = cells.iter().rposition(|&walked| walked == cell) {
            self.walk(cells.into_iter().take(index + 1));
        }
    }

    pub(super) fn walk_back(&mut self) {
        self.walk(self.walked().into_iter().take(self.walking.steps()));
    }

    /// With `may_be_maze`, text that has the look of a grid replaces the maze, as in any other mode.
    pub fn paste_route(&mut self, text: String, may_be_maze: bool) {
        let (grid, revision) = (self.maze().grid.clone(), self.document.revision());
        let read =
            move |_: &_| Ok((check_length(text.len() as u64).and_then(|()| route::read(&text, &grid)), text));
        self.errand(Errand::Load, read, move |editor, (read, text)| match read {
            _ if editor.document.revision() != revision => {}
            Ok((attempt, notes)) => {
                editor.walking.set(attempt);
                editor.walking.notes = notes;
            }
            Err(_) if may_be_maze && text.trim().contains('\n') && text.contains(['.', '#']) => {
                editor.paste_tiles(text)
            }
            Err(error) => editor.walking.error = Some(error),
        });
    }

    pub(super) fn update_walk(&mut self) {
        if !self.is_walking() {
            self.walking.is_revealed = false;
            return;
        }
        if self.walking.trail.is_none() {
            self.walk([]);
        }
        if let Some(solution) = self.solving.solution().cloned()
            && let Some(attempt) = self.walking.ungraded.take()
        {
            let maze = self.maze().clone();
            self.walking.job.start(&self.host.waker, move |task| {
                attempt.grade(maze.problem, &maze.grid, &solution.outcome, task)
            });
        }
        if let Some(graded) = self.walking.job.poll() {
            self.walking.grade = graded.map_err(|error| self.walking.error = Some(error)).ok();
        }
    }
}
