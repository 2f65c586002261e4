//! Keeps a solution and its explanation in step with the document.

use std::sync::Arc;
use std::time::Duration;

use crate::checker::Reference;
use crate::editor::document::{Document, Revision};
use crate::error::{Error, Result};
use crate::grid::{IndexedTrack, Size};
use crate::maze::{Maze, Solution};
use crate::picture::export;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::{ExplainOptions, Explanation, Problem, Severity};
use crate::task::TaskHandle;
use crate::words::msg;

/// Up to this many cells a result takes well under a frame. Waiting for it then puts it in the
/// same frame as the dab, so the route never flickers.
const AWAITED_CELLS: usize = 10_000;
const LONGEST_WAIT: Duration = Duration::from_millis(6);
/// A larger explanation is dropped as soon as it is out of date or out of sight, to free its memory.
const KEPT_CELLS: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SolveMode {
    /// The maze is solved again after every change.
    Live,
    /// The maze is solved only when the user presses Solve.
    OnRequest,
}

pub(crate) struct Solved {
    pub revision: Revision,
    pub solution: Arc<Solution>,
    pub route: Option<Arc<IndexedTrack>>,
}

impl Solved {
    pub(super) fn find(maze: &Maze, revision: Revision, task: &TaskHandle) -> Result<Self> {
        let solution = maze.solve_in_task(task)?;

        let route = solution.outcome.route.clone().map(|route| Arc::new(IndexedTrack::new(route)));
        Ok(Self { revision, solution: Arc::new(solution), route })
    }

    fn by_reference(
        reference: &Reference,
        maze: &Maze,
        revision: Revision,
        task: &TaskHandle,
    ) -> Result<Self> {
        let mut solution = maze.solve_in_task(task)?;
        solution.answer = Some(reference.answer(maze, task)?);
        solution.outcome.summary = msg!("answer-by-reference");
        Ok(Self { revision, solution: Arc::new(solution), route: None })
    }
}

pub(crate) struct Explained {
    pub revision: Revision,
    pub options: ExplainOptions,
    pub why: Arc<Explanation>,
}

pub(crate) struct Solving {
    pub options: ExplainOptions,
    /// The solution and the explanation may be of an older revision, but never of another problem or size.
    pub solved: Option<Solved>,
    pub explained: Option<Explained>,
    /// Why the current revision has no result, though one was wanted.
    pub failure: Option<Error>,
    /// It is true from when a result falls behind the gesture in progress until that gesture ends.
    pub(in crate::editor) is_lagging: bool,
    revision: Revision,
    problem: Problem,
    size: Size,
    /// The options that the newest explanation of this revision was started with, so that it is not started
    /// twice.
    requested: Option<ExplainOptions>,
    /// The user's trusted solution, which gives the answer where the problem file asks no question.
    reference: Option<Arc<Reference>>,
    solve: TaskSlot<Solved>,
    explain: TaskSlot<Explained>,
}

impl Solving {
    pub fn new(document: &Document, waker: &Waker) -> Self {
        Self {
            options: ExplainOptions::default(),
            solved: None,
            explained: None,
            failure: None,
            is_lagging: false,
            revision: document.revision(),
            problem: document.maze().problem,
            size: document.maze().grid.size(),
            requested: None,
            reference: None,
            solve: TaskSlot::new(waker),
            explain: TaskSlot::new(waker),
        }
    }

    /// Returns the solution, unless it is out of date.
    pub fn current(&self) -> Option<&Solved> {
        self.solved.as_ref().filter(|solved| solved.revision == self.revision)
    }

    pub fn solution(&self) -> Option<&Arc<Solution>> {
        self.current().map(|solved| &solved.solution)
    }

    /// Returns the explanation, unless it is out of date.
    pub fn why(&self) -> Option<&Arc<Explanation>> {
        let explained = self.explained.as_ref()?;
        (explained.revision == self.revision).then_some(&explained.why)
    }

    /// Returns the solution with its explanation, unless either is out of date.
    pub fn for_export(&self) -> Option<export::ExplainedSolution> {
        let solution = self.solution()?.clone();
        let why = self.why()?.clone();
        Some(export::ExplainedSolution { solution, why, options: self.explained.as_ref()?.options })
    }

    /// Whether the shown result must be marked as out of date. The mark stays for the rest of a stroke, so
    /// that it does not blink on every dab.
    pub fn looks_stale(&self) -> bool {
        self.solved.is_some() && (self.current().is_none() || self.is_lagging)
    }

    pub fn progress(&self) -> Option<f32> {
        self.solve.progress().or(self.explain.progress())
    }

    /// Cancels the work on an older revision, so it must be called after every change. Old results stay,
    /// marked as stale, only if live solving will replace them.
    pub fn follow(&mut self, document: &Document, mode: SolveMode) {
        if self.revision == document.revision() {
            return;
        }
        self.revision = document.revision();
        self.solve.cancel();
        self.explain.cancel();
        self.failure = None;
        self.requested = None;
        let maze = document.maze();
        if (self.problem, self.size) != (maze.problem, maze.grid.size()) {
            self.problem = maze.problem;
            self.size = maze.grid.size();
            self.options.focus = None;
            self.solved = None;
        }
        if mode == SolveMode::OnRequest || document.has_notice(Severity::StopsSolving) {
            self.solved = None;
        }
        if self.solved.is_none() || self.size.cells() > KEPT_CELLS {
            self.explained = None;
        }
    }

    /// Changing the reference drops the answer, since the old reference gave it.
    pub fn use_reference(&mut self, reference: Option<&Arc<Reference>>) {
        let reference = reference.filter(|reference| !reference.problem.spec().has_question);
        if self.reference.as_ref().map(Arc::as_ptr) != reference.map(Arc::as_ptr) {
            self.reference = reference.cloned();
            self.solve.cancel();
            self.solved = None;
            self.failure = None;
        }
    }

    pub fn start(&mut self, document: &Document) {
        self.failure = None;
        let maze = document.maze().clone();
        let revision = document.revision();
        match self.reference.clone().filter(|reference| reference.problem == maze.problem) {
            Some(reference) => {
                self.solve.start(move |task| Solved::by_reference(&reference, &maze, revision, task))
            }
            None => self.solve.start(move |task| Solved::find(&maze, revision, task)),
        }
    }

    pub fn cancel(&mut self) {
        if self.current().is_none() {
            self.fail(msg!("cancelled").into());
        }
        self.solve.cancel();
        self.explain.cancel();
    }

    fn fail(&mut self, error: Error) {
        self.solved = None;
        self.explained = None;
        self.requested = None;
        self.failure = Some(error);
    }

    /// Takes in a finished solution, and starts nothing. A large or unfinished explanation is dropped, since
    /// nobody sees it.
    pub fn update_in_background(&mut self) {
        self.receive_solution(Duration::ZERO);
        if self.size.cells() > KEPT_CELLS || self.explain.is_running() {
            self.explain.cancel();
            self.explained = None;
            self.requested = None;
        }
    }

    pub fn update(&mut self, document: &Document, mode: SolveMode) {
        let is_wanted =
            mode == SolveMode::Live && !document.has_notice(Severity::StopsSolving) && self.failure.is_none();
        let is_quick = self.size.cells() <= AWAITED_CELLS;
        if is_wanted && self.current().is_none() && !self.solve.is_running() {
            self.start(document);
            if is_quick {
                self.receive_solution(LONGEST_WAIT);
            }
        } else {
            self.receive_solution(Duration::ZERO);
        }
        let has_started = self.start_explaining(document);
        match self.explain.wait(if has_started && is_quick { LONGEST_WAIT } else { Duration::ZERO }) {
            Some(Ok(explained)) => self.explained = Some(explained),
            Some(Err(error)) => self.fail(error),
            None => {}
        }
    }

    fn receive_solution(&mut self, longest_wait: Duration) {
        match self.solve.wait(longest_wait) {
            Some(Ok(solved)) => {
                self.solved = Some(solved);
                // Solving again by hand also brings back an explanation that was cancelled.
                if self.why().is_none() {
                    self.requested = None;
                }
            }
            Some(Err(error)) => self.fail(error),
            None => {}
        }
    }

    /// Starts an explanation if the solution has none with the current options. Returns whether it did.
    fn start_explaining(&mut self, document: &Document) -> bool {
        if self.requested == Some(self.options) {
            return false;
        }
        let Some(solution) = self.solution().cloned() else {
            return false;
        };
        self.requested = Some(self.options);
        if self.size.cells() > KEPT_CELLS {
            self.explained = None;
        }
        let maze = document.maze().clone();
        let revision = self.revision;
        let options = self.options;
        self.explain.start(move |task| {
            Ok(Explained { revision, options, why: Arc::new(maze.explain(&solution, options, task)?) })
        });
        true
    }
}
