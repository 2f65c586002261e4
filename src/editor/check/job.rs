//! The slow part of a check: building, running, and keeping the counterexamples.

use std::path::PathBuf;

use super::counterexamples::{self, KeptMaze};
use super::finding::Finding;
use crate::cases::Case;
use crate::checker::{self, CheckProgress, Fault, Launch, Name, Plan, Program, RunLimits, Trial};
use crate::error::Result;
use crate::maze::Maze;

use crate::task::TaskHandle;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CheckMode {
    Search,
    /// Runs the program on the tab's maze alone.
    Once,
    /// Runs the program on the kept counterexamples, and on the tab's maze if none of them fails.
    Kept,
}

pub(super) struct CheckJob {
    pub mode: CheckMode,
    pub launch: Result<Launch>,
    pub limits: RunLimits,
    pub plan: Plan,
    pub maze: Maze,
    pub kept: Vec<KeptMaze>,
    pub kept_file: Option<PathBuf>,
    /// The mistakes that the last run named. A failure that still fits one of them gets its name again.
    pub last_names: Vec<Name>,
    pub progress: CheckProgress,
}

pub(super) struct JobResult {
    pub finding: Finding,
    /// All the counterexamples that are kept, now that this run has been recorded.
    pub kept: Vec<KeptMaze>,
}

impl CheckJob {
    pub fn run(mut self, task: &TaskHandle) -> Result<JobResult> {
        let program = self.launch.clone()?.prepare(self.plan.problem, self.limits, task)?;
        self.plan.prepare(task)?;
        if let Some(file) = &self.kept_file {
            self.kept = counterexamples::load(file);
        }
        let before = self.kept.clone();
        let failing = if self.mode == CheckMode::Once { None } else { self.run_kept(&program, task)? };
        let mut finding = match (self.mode, failing) {
            (CheckMode::Search, failing) => self.search(&program, failing, task)?,
            (_, Some(trial)) => self.finding_of(self.tally(), trial, &program, task)?,
            (_, None) => self.once(&program, task)?,
        };
        for trial in finding.faults.iter().map(|drawn| &drawn.fault.trial) {
            if !finding.fails_everywhere
                && trial.case.earlier_calls == 0
                && trial.case.maze.is_within_limits()
            {
                let result = KeptMaze { maze: trial.case.maze.clone(), passes: trial.verdict.is_none() };
                counterexamples::record(&mut self.kept, result);
            }
        }
        let changed: Vec<KeptMaze> =
            self.kept.iter().filter(|kept| !before.contains(kept)).cloned().collect();
        if let Some(file) = &self.kept_file
            && !changed.is_empty()
        {
            match counterexamples::save(file, &changed) {
                Ok(all) => self.kept = all,
                Err(error) => finding.warnings.push(error.message()),
            }
        }
        Ok(JobResult { finding, kept: self.kept })
    }

    /// Runs the program on every kept maze, and returns a failure: that on the tab's maze, or else the first.
    fn run_kept(&mut self, program: &Program, task: &TaskHandle) -> Result<Option<Trial>> {
        let mut failing = None;
        for kept in &mut self.kept {
            let Ok(case) = Case::of(kept.maze.clone()) else { continue };
            let trial = self.plan.run_case(program, case, task)?;
            kept.passes = trial.verdict.is_none();
            if !kept.passes && (failing.is_none() || kept.maze.is_same_input(&self.maze)) {
                failing = Some(trial);
            }
        }
        Ok(failing)
    }

    fn tally(&self) -> Message {
        let passing = self.kept.iter().filter(|kept| kept.passes).count();
        msg!("check-kept-tally", passing = passing, count = self.kept.len())
    }

    fn search(&self, program: &Program, failing: Option<Trial>, task: &TaskHandle) -> Result<Finding> {
        let first = failing.map_or_else(|| self.maze.clone(), |trial| trial.case.maze);
        let plan = Plan { first: Some(first), ..self.plan.clone() };
        let report = checker::check(program, &plan, &self.progress, task)?;
        let is_partial_pass = report.is_partial_pass() || !report.undefined.is_empty();
        let summary = report.summary(plan.seed);
        let warnings =
            report.undefined.into_iter().skip(1).map(|line| line.text).chain(report.warnings).collect();
        let finding = Finding::new(summary, report.faults, warnings, task);
        let fails_everywhere = report.fails_everywhere;
        Ok(Finding { fails_everywhere, is_partial_pass, is_diagnosed: !fails_everywhere, ..finding })
    }

    fn once(&self, program: &Program, task: &TaskHandle) -> Result<Finding> {
        let key = if self.maze.is_within_limits() { "check-ran-once" } else { "check-ran-illegal" };
        let trial = self.plan.run_case(program, Case::of(self.maze.clone())?, task)?;
        let summary = msg!(key, usage = program.limits.describe_usage(trial.usage));
        let has_tally = self.mode == CheckMode::Kept && !self.kept.is_empty();
        let summary =
            if has_tally { msg!("two-lines", first = self.tally(), second = summary) } else { summary };
        self.finding_of(summary, trial, program, task)
    }

    fn finding_of(
        &self,
        summary: Message,
        trial: Trial,
        program: &Program,
        task: &TaskHandle,
    ) -> Result<Finding> {
        let lines = checker::lines_of(program, &[&trial], task)?.concat();
        let still_fits =
            |name: &&Name| name.suspect.is_some_and(|suspect| suspect.shown_in(&trial, task).is_some());
        let name = self.last_names.iter().find(still_fits).cloned();
        Ok(Finding::new(
            summary,
            vec![Fault { name, lines, ..Fault::bare(trial) }],
            program.warnings.clone(),
            task,
        ))
    }
}
