//! The Check panel's state. Nothing here runs until the user presses a button.

use std::path::Path;
use std::time::Duration;

use super::document::{Document, Origin};
use super::job::Job;
use super::picker::{Pick, typed_path};
use super::settings::Tab;
use super::{Command, Editor};
use crate::checker::{
    self, Launch, Plan, Progress, Toolchain, Trial, USUAL_BUDGET, USUAL_CASES, split_command,
};
use crate::error::Result;
use crate::generate::Case;
use crate::maze::Maze;
use crate::words::{Message, msg};

pub(crate) struct Finding {
    pub summary: Message,
    /// `None` after a search that found nothing.
    pub trial: Option<Trial>,
    is_search: bool,
}

pub(crate) struct Checking {
    pub from_source: bool,
    pub source: String,
    pub toolchain: Toolchain,
    pub command: String,
    /// In seconds; `None` is the usual one for the language.
    pub time_limit: Option<f64>,
    pub budget: f64,
    pub seed: u64,
    pub finding: Option<Result<Finding>>,
    /// What was last proposed, so that a proposal replaces edited commands only for another language.
    proposed: Toolchain,
    progress: Progress,
    job: Job<Finding>,
}

impl Default for Checking {
    fn default() -> Self {
        Self {
            from_source: true,
            source: String::new(),
            toolchain: Toolchain::default(),
            command: String::new(),
            time_limit: None,
            budget: USUAL_BUDGET.as_secs_f64(),
            seed: 1,
            finding: None,
            proposed: Toolchain::default(),
            progress: Progress::default(),
            job: Job::default(),
        }
    }
}

impl Checking {
    pub fn progress(&self) -> Option<(f32, Message)> {
        self.job.progress().map(|done| (done, self.progress.message()))
    }

    pub fn cancel(&mut self) {
        self.job.cancel();
        self.finding = Some(Err(msg!("cancelled").into()));
    }

    pub fn source_was_edited(&mut self) {
        if let Some(usual) =
            Toolchain::usual_for(&typed_path(&self.source)).ok().filter(|usual| *usual != self.proposed)
        {
            (self.toolchain, self.proposed) = (usual.clone(), usual);
        }
    }

    pub fn has_program(&self) -> bool {
        !if self.from_source { &self.source } else { &self.command }.trim().is_empty()
    }

    fn launch(&self) -> Result<Launch> {
        let source = typed_path(&self.source);
        match self.from_source {
            true if self.toolchain.run.trim().is_empty() => {
                Toolchain::usual_for(&source).map(|usual| Launch::Source(source, usual))
            }
            true => Ok(Launch::Source(source, self.toolchain.clone())),
            false => split_command(&self.command).map(Launch::Command),
        }
    }

    pub fn seconds_allowed(&self) -> f64 {
        self.time_limit.unwrap_or_else(|| {
            self.launch().unwrap_or(Launch::Command(Vec::new())).usual_time_limit().as_secs_f64()
        })
    }
}

impl Drop for Checking {
    /// The user's program must not outlive the window.
    fn drop(&mut self) {
        self.job.stop();
    }
}

impl Editor {
    pub fn pick_source(&mut self) {
        let pick = Pick::Open("pick-sources", &["cpp", "cc", "cxx", "c", "py", "java", "rs", "js"]);
        self.pick("pick-source", pick, |editor, path| editor.check_source(&path));
    }

    pub(super) fn check_source(&mut self, path: &Path) {
        (self.checking.from_source, self.checking.source) = (true, path.display().to_string());
        self.checking.source_was_edited();
        self.run(Command::Tab(Tab::Check));
    }

    /// Builds the program anew, then searches or runs it on the open maze alone.
    pub fn start_check(&mut self, is_search: bool) {
        let (maze, checking) = (self.document.maze().clone(), &mut self.checking);
        let seconds = |seconds: f64| Duration::try_from_secs_f64(seconds).unwrap_or(USUAL_BUDGET);
        let plan = Plan {
            problem: maze.problem,
            seed: checking.seed,
            time_limit: seconds(checking.seconds_allowed()),
            budget: seconds(checking.budget),
            most_cases: USUAL_CASES,
            first: Some(maze.clone()),
        };
        (checking.finding, checking.progress) = (None, Progress::default());
        let (launch, progress) = (checking.launch(), checking.progress.clone());
        checking.job.start(&self.host.waker, move |task| {
            let program = launch?.prepare(task)?;
            if is_search {
                let report = checker::check(&program, &plan, &progress, task)?;
                return Ok(Finding { summary: report.summary(plan.seed), trial: report.failure, is_search });
            }
            let summary =
                msg!(if maze.legal_answer().is_some() { "check-ran-once" } else { "check-ran-illegal" });
            let trial =
                checker::try_case(&program, Case::of(maze)?, plan.time_limit, &|| task.is_cancelled())?;
            Ok(Finding { summary, trial, is_search })
        });
    }

    fn trial(&self) -> Option<&Trial> {
        self.checking.finding.as_ref()?.as_ref().ok()?.trial.as_ref()
    }

    /// Whether the panel's result is about some other maze than the one on the canvas.
    pub fn finding_is_elsewhere(&self) -> bool {
        let open = self.maze();
        self.trial().is_some_and(|trial| {
            (trial.case.maze.problem, &trial.case.maze.grid) != (open.problem, &open.grid)
        })
    }

    pub fn show_finding(&mut self) {
        let Some(trial) = self.trial() else { return };
        let maze = Maze {
            title: self.language().translate("check-maze-title"),
            ..Maze::new(trial.case.maze.problem, trial.case.maze.grid.clone())
        };
        self.after_unsaved(|editor| {
            editor.install(Document::new(maze, Origin::default()));
            editor.run(Command::Tab(Tab::Check));
            editor.run(Command::Solve);
        });
    }

    pub(super) fn poll_check(&mut self) {
        let Some(finding) = self.checking.job.poll() else { return };
        let is_search = finding.as_ref().is_ok_and(|finding| finding.is_search);
        self.checking.finding = Some(finding);
        if is_search && self.finding_is_elsewhere() {
            self.show_finding();
        }
    }
}
