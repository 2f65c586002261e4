//! Keeps a solution and its explanation in step with the document.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::document::{Document, Revision};
use super::job::{Job, Waker};
use crate::error::Error;
use crate::grid::{IndexedTrack, Size};
use crate::maze::Solution;
use crate::problems::{ExplainOptions, Explanation, Problem, Severity};
use crate::words::msg;

/// Up to this many cells a result takes well under a frame. Waiting for it then puts it in the
/// same frame as the dab, so the route never flickers.
const AWAITED_CELLS: usize = 10_000;
const LONGEST_WAIT: Duration = Duration::from_millis(6);
/// A larger explanation is dropped at once when it is out of date, to make room for the next.
const KEPT_CELLS: usize = 2_000_000;

pub(crate) struct Solved {
    pub revision: Revision,
    pub solution: Arc<Solution>,
    pub route: Option<IndexedTrack>,
    pub took: Duration,
}

pub(crate) struct Explained {
    pub revision: Revision,
    pub ask: ExplainOptions,
    pub why: Arc<Explanation>,
}

#[derive(Default)]
pub(crate) struct Solving {
    pub ask: ExplainOptions,
    /// These two may be out of date, while their successors are being worked out.
    pub solved: Option<Solved>,
    pub explained: Option<Explained>,
    /// Why the current revision has no result, though one was wanted.
    pub failure: Option<Error>,
    /// Set once a result has fallen behind the gesture in progress, until the gesture ends.
    is_lagging: bool,
    current: Option<Revision>,
    subject: Option<(Revision, Problem, Size)>,
    asked: Option<(Revision, ExplainOptions)>,
    solve: Job<Solved>,
    explain: Job<Explained>,
}

impl Solving {
    /// Of the current revision only.
    pub fn current(&self) -> Option<&Solved> {
        self.solved.as_ref().filter(|solved| Some(solved.revision) == self.current)
    }

    pub fn solution(&self) -> Option<&Arc<Solution>> {
        self.current().map(|solved| &solved.solution)
    }

    /// Of the current revision only.
    pub fn why(&self) -> Option<&Arc<Explanation>> {
        self.explained
            .as_ref()
            .filter(|explained| Some(explained.revision) == self.current)
            .map(|explained| &explained.why)
    }

    /// Whether what shows must be marked as not to be trusted. Staying so for the rest of a stroke
    /// is calmer than blinking on every dab.
    pub fn looks_stale(&self) -> bool {
        self.solved.is_some() && (self.current().is_none() || self.is_lagging)
    }

    pub fn progress(&self) -> Option<f32> {
        self.solve.progress().or(self.explain.progress())
    }

    pub(super) fn start(&mut self, document: &Document, waker: &Waker) {
        self.follow(document, false);
        self.failure = None;
        let (maze, revision) = (document.maze().clone(), document.revision());
        self.solve.start(waker, move |task| {
            let started = Instant::now();
            let solution = maze.solve_in_task(task)?;
            let took = started.elapsed();
            Ok(Solved {
                revision,
                route: solution.outcome.route.clone().map(IndexedTrack::new),
                solution: Arc::new(solution),
                took,
            })
        });
    }

    pub(super) fn cancel(&mut self) {
        if self.current().is_none() {
            self.fail(msg!("cancelled").into());
        }
        self.solve.cancel();
        self.explain.cancel();
    }

    fn fail(&mut self, error: Error) {
        (self.solved, self.explained, self.asked, self.failure) = (None, None, None, Some(error));
    }

    /// Old results stay, marked as stale, only while new ones for the same grid are on their way.
    fn follow(&mut self, document: &Document, keeps_old: bool) {
        if self.current.replace(document.revision()) == self.current {
            return;
        }
        self.solve.cancel();
        self.explain.cancel();
        (self.failure, self.asked) = (None, None);
        let size = document.maze().grid.size();
        let is_same_subject =
            self.subject.replace((document.id, document.maze().problem, size)) == self.subject;
        if !is_same_subject {
            self.ask.focus = None;
        }
        if !is_same_subject || !keeps_old {
            self.solved = None;
        }
        if self.solved.is_none() || size.cells() > KEPT_CELLS {
            self.explained = None;
        }
    }

    pub(super) fn update(&mut self, document: &Document, is_live: bool, in_gesture: bool, waker: &Waker) {
        let is_wanted = is_live && !document.has_notice(Severity::StopsSolving);
        self.follow(document, is_wanted);
        let patience =
            if document.maze().grid.size().cells() <= AWAITED_CELLS { LONGEST_WAIT } else { Duration::ZERO };
        let starts =
            is_wanted && self.current().is_none() && !self.solve.is_running() && self.failure.is_none();
        if starts {
            self.start(document, waker);
        }
        let result = match starts {
            true if patience.is_zero() => None,
            true => self.solve.wait(patience),
            false => self.solve.poll(),
        };
        match result {
            Some(Ok(solved)) => {
                // Solving again by hand also brings back an explanation that was cancelled.
                self.asked = self.asked.filter(|_| self.why().is_some());
                self.solved = Some(solved);
            }
            Some(Err(error)) => self.fail(error),
            None => {}
        }
        let (revision, ask) = (document.revision(), self.ask);
        let unexplained = self.solution().filter(|_| self.asked != Some((revision, ask))).cloned();
        let wait = if unexplained.is_some() { patience } else { Duration::ZERO };
        if let Some(solution) = unexplained {
            self.asked = Some((revision, ask));
            let maze = document.maze().clone();
            if maze.grid.size().cells() > KEPT_CELLS {
                self.explained = None;
            }
            self.explain.start(waker, move |task| {
                Ok(Explained { revision, ask, why: Arc::new(maze.explain(&solution, ask, task)?) })
            });
        }
        match self.explain.wait(wait) {
            Some(Ok(explained)) => self.explained = Some(explained),
            Some(Err(error)) => self.fail(error),
            None => {}
        }
        self.is_lagging = in_gesture && self.looks_stale();
    }
}
