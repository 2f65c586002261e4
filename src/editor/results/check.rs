//! A run of the user's program. Nothing here runs until the user presses a button.

use std::time::Duration;

use super::program_form::ProgramForm;
use crate::checker::{self, Plan, Progress, Trial, USUAL_BUDGET, USUAL_CASES};
use crate::error::Result;
use crate::generate::Case;
use crate::maze::Maze;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CheckMode {
    Search,
    /// On the tab's maze alone.
    Once,
}

#[derive(Clone)]
pub(crate) struct Finding {
    pub summary: Message,
    /// `None` after a search that found nothing.
    pub trial: Option<Trial>,
    /// The trial's maze is then no counterexample.
    pub fails_everywhere: bool,
    pub warnings: Vec<Message>,
}

pub(crate) struct CheckRun {
    pub finding: Option<Result<Finding>>,
    mode: CheckMode,
    progress: Progress,
    task: TaskSlot<Finding>,
}

impl CheckRun {
    pub fn new(waker: &Waker) -> Self {
        Self {
            finding: None,
            mode: CheckMode::Once,
            progress: Progress::default(),
            task: TaskSlot::new(waker),
        }
    }

    pub fn progress(&self) -> Option<(f32, Message)> {
        self.task.progress().map(|done| (done, self.progress.message()))
    }

    /// Builds the program anew, and runs it.
    pub fn start(&mut self, mode: CheckMode, program: &ProgramForm, maze: Maze) {
        let limits = program.limits(maze.problem);
        let plan = Plan {
            problem: maze.problem,
            seed: program.seed,

            budget: Duration::try_from_secs_f64(program.budget).unwrap_or(USUAL_BUDGET),
            most_cases: USUAL_CASES,
            first: Some(maze.clone()),
        };
        self.finding = None;
        self.mode = mode;
        self.progress = Progress::default();
        let launch = program.launch();
        let progress = self.progress.clone();
        self.task.start(move |task| {
            let program = launch?.prepare(limits, task)?;
            if mode == CheckMode::Search {
                let report = checker::check(&program, &plan, &progress, task)?;
                return Ok(Finding {
                    summary: report.summary(plan.seed),
                    trial: report.failure,
                    fails_everywhere: report.fails_everywhere,
                    warnings: report.warnings,
                });
            }
            let key = if maze.legal_answer().is_some() { "check-ran-once" } else { "check-ran-illegal" };
            let (trial, warnings) = checker::run_once(&program, Case::of(maze)?, task)?;
            let summary = msg!(key, usage = program.limits.beside(trial.usage));
            Ok(Finding { summary, trial: Some(trial), fails_everywhere: false, warnings })
        });
    }

    pub fn cancel(&mut self) {
        self.task.cancel();
        self.finding = Some(Err(msg!("cancelled").into()));
    }

    /// Returns the mode of a run that has just ended.
    pub fn poll(&mut self) -> Option<CheckMode> {
        self.finding = Some(self.task.poll()?);
        Some(self.mode)
    }

    /// The maze that the finding is about, if that is not `open`.
    pub fn other_maze(&self, open: &Maze) -> Option<&Maze> {
        let finding = self.finding.as_ref()?.as_ref().ok().filter(|finding| !finding.fails_everywhere)?;
        let tried = &finding.trial.as_ref()?.case.maze;
        ((tried.problem, &tried.grid, tried.parameters) != (open.problem, &open.grid, open.parameters))
            .then_some(tried)
    }
}

impl Drop for CheckRun {
    /// The user's program must not outlive its tab.
    fn drop(&mut self) {
        self.task.stop();
    }
}
