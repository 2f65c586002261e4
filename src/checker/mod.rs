//! Runs a user's program on hard cases, judges it, and shrinks the first failure.

mod hunt;
mod process;
mod program;
mod shrink;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use process::Ending;
pub(crate) use program::{Launch, Program, Toolchain, split_command};

use crate::error::Result;
use crate::generate::Case;
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Language, Message, msg};

pub(crate) const USUAL_BUDGET: Duration = Duration::from_secs(60);
pub(crate) const USUAL_CASES: usize = 500;
const MOST_OUTPUT_SHOWN: usize = 2000;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub problem: Problem,
    pub seed: u64,
    pub time_limit: Duration,
    /// For the search and the shrinking together.
    pub budget: Duration,
    pub most_cases: usize,
    /// Tried before the generated cases, if the judge could give it as input.
    pub first: Option<Maze>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "verdict-wrong-answer",
            Self::RuntimeError => "verdict-runtime-error",
            Self::TimeLimit => "verdict-time-limit",
            Self::OutputLimit => "verdict-output-limit",
        }
    }

    /// The name in JSON.
    pub fn id(self) -> &'static str {
        self.name().trim_start_matches("verdict-")
    }
}

/// One run of the program on one maze.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub case: Case,
    /// `None` if it answered correctly.
    pub verdict: Option<Verdict>,
    pub got: String,
    /// How it ended, if it crashed.
    pub crash: Option<Message>,
    /// The end of its error output.
    pub errors: String,
}

impl Trial {
    pub fn headline(&self) -> Message {
        msg!(self.verdict.map_or("verdict-accepted", Verdict::name))
    }

    /// The maze, with what went wrong on it as its title and notes.
    pub fn titled_maze(&self, language: Language) -> Maze {
        let got: String = self.got.chars().take(80).collect();
        let notes = msg!(
            "check-maze-notes",
            verdict = self.headline(),
            expected = self.case.expected.chars().take(80).collect::<String>(),
            got = got
        );
        Maze {
            title: language.translate("check-maze-title"),
            notes: language.format(&notes),
            ..self.case.maze.clone()
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// How many mazes were tried before shrinking.
    pub cases: usize,
    pub failure: Option<Trial>,
    pub out_of_budget: bool,
}

impl Report {
    pub fn summary(&self, seed: u64) -> Message {
        let Some(failure) = &self.failure else { return msg!("check-passed", cases = self.cases) };
        let key = if self.out_of_budget { "check-found-unfinished" } else { "check-found" };
        msg!(
            key,
            cases = self.cases,
            seed = seed.to_string(),
            size = failure.case.maze.grid.size().to_string()
        )
    }
}

/// Written by a running check, and read by whoever shows it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    cases: Arc<AtomicUsize>,
    /// Of the failure being shrunk; zero until there is one.
    cells: Arc<AtomicUsize>,
}

impl Progress {
    pub fn message(&self) -> Message {
        match (self.cases.load(Relaxed), self.cells.load(Relaxed)) {
            (0, 0) => msg!("check-starting"),
            (cases, 0) => msg!("check-searching", cases = cases),
            (_, cells) => msg!("check-shrinking", cells = cells),
        }
    }
}

/// `None` if `stop` ended the run before it was decided.
pub(crate) fn try_case(
    program: &Program,
    case: Case,
    time_limit: Duration,
    stop: &dyn Fn() -> bool,
) -> Result<Option<Trial>> {
    let run = program.run(case.input.as_bytes(), time_limit, stop)?;
    let (verdict, crash) = match run.ending {
        Ending::Stopped => return Ok(None),
        Ending::TimedOut => (Some(Verdict::TimeLimit), None),
        Ending::Flooded => (Some(Verdict::OutputLimit), None),
        Ending::Exited(status) if !status.success() => {
            (Some(Verdict::RuntimeError), Some(process::describe(status)))
        }
        Ending::Exited(_) => ((!case.accepts(&run.output)).then_some(Verdict::WrongAnswer), None),
    };
    let got = run.output.trim().chars().take(MOST_OUTPUT_SHOWN).collect();
    Ok(Some(Trial { case, verdict, got, crash, errors: run.errors_end }))
}

/// What the search and the shrinking share.
struct Check<'a> {
    program: &'a Program,
    plan: &'a Plan,
    progress: &'a Progress,
    task: &'a TaskHandle,
    started: Instant,
}

impl Check<'_> {
    fn is_over(&self) -> bool {
        self.task.is_cancelled() || self.started.elapsed() >= self.plan.budget
    }

    fn report_progress(&self, cases: usize) -> Result<()> {
        let of_budget = self.started.elapsed().as_secs_f64() / self.plan.budget.as_secs_f64();
        let of_cases = cases as f64 / self.plan.most_cases as f64;
        self.task.step((1000.0 * of_budget.max(of_cases)) as usize, 1000)
    }
}

pub(crate) fn check(
    program: &Program,
    plan: &Plan,
    progress: &Progress,
    task: &TaskHandle,
) -> Result<Report> {
    let check = Check { program, plan, progress, task, started: Instant::now() };
    let (cases, failure) = hunt::first_failure(&check)?;
    let failure = failure.map(|failure| shrink::shrink(&check, failure)).transpose()?;
    task.check()?;
    Ok(Report { cases, failure, out_of_budget: check.is_over() })
}

#[cfg(test)]
mod tests;
