//! What the stages of one check share.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::program::Program;
use super::trial::Trial;
use crate::error::Result;
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(crate) const DEFAULT_BUDGET: Duration = Duration::from_secs(60);
pub(crate) const DEFAULT_CASES: usize = 500;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub problem: Problem,
    pub seed: u64,
    /// For the search and the shrinking together.
    pub budget: Duration,
    pub max_cases: usize,
    /// Tried before the generated cases, if the judge could give it as input.
    pub first: Option<Maze>,
}

/// Written by a running check, and read by whoever shows it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    pub(super) cases: Arc<AtomicUsize>,
    /// Of the failure being shrunk; zero until there is one.
    pub(super) cells: Arc<AtomicUsize>,
    /// The mazes tried since the first failure.
    pub(super) surveyed: Arc<AtomicUsize>,
    /// The first failure, until somebody takes it to show while the rest is worked out.
    pub(super) first_failure: Arc<Mutex<Option<Trial>>>,
}

impl Progress {
    pub fn message(&self) -> Message {
        match [&self.cases, &self.surveyed, &self.cells].map(|count| count.load(Relaxed)) {
            [0, 0, 0] => msg!("check-starting"),
            [cases, 0, 0] => msg!("check-searching", cases = cases),
            [_, mazes, 0] => msg!("check-surveying", mazes = mazes),
            [.., cells] => msg!("check-shrinking", cells = cells),
        }
    }

    pub fn take_first_failure(&self) -> Option<Trial> {
        self.first_failure.lock().ok()?.take()
    }

    pub(super) fn announce(&self, failure: &Trial) {
        self.surveyed.store(1, Relaxed);
        if let Ok(mut first) = self.first_failure.lock() {
            *first = Some(failure.clone());
        }
    }
}

pub(super) struct Check<'a> {
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub progress: &'a Progress,
    pub task: &'a TaskHandle,
    pub started: Instant,
}

impl Check<'_> {
    pub fn is_over(&self) -> bool {
        self.task.is_cancelled() || self.started.elapsed() >= self.plan.budget
    }

    /// A failure that was found late may still be measured and named.
    pub fn is_past_grace(&self) -> bool {
        const GRACE: Duration = Duration::from_secs(10);
        self.task.is_cancelled() || self.started.elapsed() >= self.plan.budget.saturating_add(GRACE)
    }

    pub fn report_progress(&self, cases: usize) -> Result<()> {
        let of_budget = self.started.elapsed().as_secs_f64() / self.plan.budget.as_secs_f64();
        let of_cases = cases as f64 / self.plan.max_cases as f64;
        self.task.step((1000.0 * of_budget.max(of_cases)) as usize, 1000)
    }
}
