//! Measures the time or the memory of a run, and the work that a correct search needs on the same maze.

use std::time::Duration;

use crate::cases::Case;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::checker::running::limits::MEGABYTE;
use crate::error::Result;
use crate::maze::Maze;
use crate::problems::ExplainOptions;
use crate::words::{Message, msg};

/// A measured run is cut off after this long, since one diagnosis needs many of them.
const LONGEST_RUN: Duration = Duration::from_millis(1800);
/// Time or memory that is less than this above the program's start-up cost is noise.
const NOISE_SECONDS: f64 = 0.012;
const NOISE_MEGABYTES: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Resource {
    Time,
    Memory,
}

/// Reads one resource from runs, without the part that the program needs just to start.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    pub resource: Resource,
    pub to_start: f64,
}

impl Resource {
    pub fn used_by(self, trial: &Trial) -> f64 {
        match self {
            Self::Time => trial.usage.cpu.as_secs_f64(),
            Self::Memory => trial.usage.peak_bytes as f64 / MEGABYTE as f64,
        }
    }

    pub fn describe(self, trial: &Trial) -> Message {
        match self {
            Self::Time => msg!("growth-seconds", seconds = format!("{:.2}", self.used_by(trial).max(0.01))),
            Self::Memory => msg!("growth-megabytes", megabytes = self.used_by(trial).ceil() as u64),
        }
    }
}

impl Gauge {
    /// Returns what the run used, in multiples of the noise. The result is at least 1, so that levels can be
    /// divided.
    pub fn level(self, trial: &Trial) -> f64 {
        let least = if self.resource == Resource::Time { NOISE_SECONDS } else { NOISE_MEGABYTES };
        ((self.resource.used_by(trial) - self.to_start) / least.max(self.to_start / 2.0)).max(1.0)
    }
}

/// Returns `None` if the run was stopped or went past a limit, since its true cost is then unknown.
pub(super) fn measured_run(check: &Check<'_>, case: Case) -> Result<Option<Trial>> {
    let limits = check.program.limits.with_time_at_most(LONGEST_RUN);
    Ok(check
        .time_case(case, limits, &|| check.is_past_grace())?
        .filter(|trial| !trial.exceeds_time_or_memory()))
}

/// Counts the cells that a correct search has seen when it ends.
pub(super) fn needed_work(check: &Check<'_>, maze: &Maze) -> Option<usize> {
    if !maze.problem.spec().has_question {
        return Some(maze.cell_count());
    }
    let solution = maze.solve_in_task(check.task).ok()?;
    let why = maze.explain(&solution, ExplainOptions::default(), check.task).ok()?;
    let scores = &why.layers.first()?.field;
    let route = if maze.problem.spec().asks_route() { solution.outcome.route } else { None };
    let last = route.and_then(|route| scores.get(route.end())).unwrap_or(scores.max());
    Some(scores.values.iter().filter(|&&score| score <= last).count())
}
