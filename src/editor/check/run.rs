//! A tab's check of the user's program. Nothing here runs until the user asks.

use std::sync::Arc;
use std::time::Duration;

use super::finding::{DrawnFault, Finding};
use super::job::{CheckJob, CheckMode, JobResult};
use super::kept::KeptList;
use super::program::CheckedProgram;
use super::program_form::ProgramForm;
use crate::checker::printed::{Printed, RunResult};
use crate::checker::{CheckProgress, DEFAULT_BUDGET, DEFAULT_CASES, Name, Plan, Trial};
use crate::error::Result;
use crate::limits::check_length;
use crate::maze::Maze;
use crate::picture::Overlay;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::words::{Message, msg};

/// The program and the maze that a run was started with. When either changes, the finding is out of date.
#[derive(Clone)]
struct RunInputs {
    form: ProgramForm,
    saves: u64,
    maze: Maze,
}

/// The tables and the route that were found in pasted output.
struct PastedOutput {
    /// They can be drawn only on the maze that they were read for.
    maze: Maze,
    printed: Printed,
}

pub(crate) struct CheckRun {
    pub finding: Option<Result<Arc<Finding>>>,
    /// The index of the fault that the page shows.
    pub shown: usize,
    pub kept: KeptList,
    pub pasted_text: String,
    /// The index of the printed table that is drawn on the maze.
    pub table: Option<usize>,
    inputs: Option<RunInputs>,
    pasted: Option<PastedOutput>,
    mode: CheckMode,
    progress: CheckProgress,
    task: TaskSlot<JobResult>,
    reading: TaskSlot<PastedOutput>,
}

impl CheckRun {
    pub fn new(waker: &Waker) -> Self {
        Self {
            finding: None,
            shown: 0,
            kept: KeptList::new(waker),
            pasted_text: String::new(),
            table: Some(0),
            inputs: None,
            pasted: None,
            mode: CheckMode::Once,
            progress: CheckProgress::default(),
            task: TaskSlot::new(waker),
            reading: TaskSlot::new(waker),
        }
    }

    pub fn progress(&self) -> Option<(f32, Message)> {
        self.task.progress().map(|done| (done, self.progress.message()))
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_working(&self) -> bool {
        self.task.is_running() || self.kept.loading.is_running() || self.reading.is_running()
    }

    pub fn found(&self) -> Option<&Finding> {
        self.finding.as_ref()?.as_deref().ok()
    }

    pub fn fault(&self) -> Option<&DrawnFault> {
        self.found()?.faults.get(self.shown)
    }

    pub fn trial(&self) -> Option<&Trial> {
        Some(&self.fault()?.fault.trial)
    }

    /// Builds the program anew, and runs it.
    pub fn start(&mut self, mode: CheckMode, program: &CheckedProgram, maze: Maze) {
        let form = &program.form;
        self.kept.follow(program, maze.problem);
        // The job reads the file itself.
        self.kept.loading.cancel();
        self.progress = CheckProgress::default();
        let budget = Duration::try_from_secs_f64(form.budget).unwrap_or(DEFAULT_BUDGET);
        let job = CheckJob {
            mode,
            launch: form.launch(),
            limits: form.limits(maze.problem),
            plan: Plan {
                problem: maze.problem,
                reference: program.reference.clone().or_else(|| form.reference(maze.problem)),
                seed: form.seed,
                budget,
                max_cases: DEFAULT_CASES,
                first: None,
            },
            kept: self.kept.mazes.clone(),
            kept_file: KeptList::file(program, maze.problem),
            last_names: self.names_for(&maze),
            progress: self.progress.clone(),
            maze: maze.clone(),
        };
        self.inputs = Some(RunInputs { form: form.clone(), saves: program.saves, maze });
        self.finding = None;
        self.mode = mode;
        self.task.start(move |task| job.run(task));
    }

    fn names_for(&self, maze: &Maze) -> Vec<Name> {
        let faults = self.found().into_iter().flat_map(|finding| &finding.faults).map(|drawn| &drawn.fault);
        faults
            .filter(|fault| fault.trial.case.maze.problem == maze.problem)
            .filter_map(|fault| fault.name.clone())
            .collect()
    }

    /// Drops the run and its finding, which mean nothing once the tab has another problem.
    pub fn forget(&mut self) {
        self.task.cancel();
        self.finding = None;
        self.inputs = None;
    }

    pub fn cancel(&mut self) {
        self.task.cancel();
        self.finding = Some(Err(msg!("cancelled").into()));
    }

    pub fn paste(&mut self, text: String, maze: Maze) {
        self.pasted_text.clone_from(&text);
        // The text most likely comes from the failure that is shown. Without one, it may be right or wrong.
        let failure = self.found_on(&maze).filter(|drawn| drawn.fault.trial.verdict.is_some());
        let result = if failure.is_some() { RunResult::Wrong } else { RunResult::Unknown };
        self.reading.start(move |task| {
            check_length(text.len() as u64)?;
            Ok(PastedOutput { printed: Printed::find(&text, &maze, result, task)?, maze })
        });
    }

    /// Returns the mode of a run that has just brought a finding. A search brings two: its first failure at
    /// once, and its faults at the end.
    pub fn poll(&mut self) -> Option<CheckMode> {
        self.kept.poll();
        if let Some(read) = self.reading.poll() {
            self.pasted = read.ok();
            self.table = Some(0);
        }
        let finding = match self.task.poll() {
            Some(Ok(JobResult { finding, kept })) => {
                // The user may have chosen another program or problem while this one ran.
                if self.inputs.as_ref().is_some_and(|ran| self.kept.is_for(&ran.form, ran.maze.problem)) {
                    self.kept.mazes = kept;
                }
                Ok(finding)
            }
            Some(Err(error)) => Err(error),
            None if self.task.is_running() => Ok(Finding::first(self.progress.take_first_failure()?)),
            None => return None,
        };
        self.finding = Some(finding.map(Arc::new));
        self.pasted = None;
        self.table = Some(0);
        self.shown = 0;
        self.pasted_text.clear();
        Some(self.mode)
    }

    /// Copies the finding into a new tab that shows its counterexample, `maze`. A search that is still
    /// running moves to the new tab.
    pub fn take_over(&mut self, from: &mut Self, maze: &Maze) {
        self.finding = from.finding.clone();
        self.shown = from.shown;
        if from.task.is_running() {
            std::mem::swap(&mut self.task, &mut from.task);
            self.mode = from.mode;
            self.progress = from.progress.clone();
            from.finding = None;
        }
        self.inputs = from.inputs.clone().map(|inputs| RunInputs { maze: maze.clone(), ..inputs });
        self.kept.copy_from(&from.kept);
    }

    /// Whether the program, its file or the maze has changed since the finding.
    pub fn is_old(&self, program: &CheckedProgram, maze: &Maze) -> bool {
        let Some(ran) = &self.inputs else { return false };
        if self.finding.is_none() {
            return false;
        }
        let is_same_program = ran.form.launch() == program.form.launch()
            && ran.form.choice.reference == program.form.choice.reference
            && ran.form.limits(maze.problem) == program.form.limits(maze.problem)
            && ran.saves == program.saves;
        !is_same_program || !ran.maze.is_same_input(maze)
    }

    fn tried_maze(&self) -> Option<&Maze> {
        if self.found()?.fails_everywhere {
            return None;
        }
        Some(&self.trial()?.case.maze)
    }

    /// Returns the maze that the finding is about, unless that is the `open` one.
    pub fn other_maze(&self, open: &Maze) -> Option<&Maze> {
        self.tried_maze().filter(|tried| !tried.is_same_input(open))
    }

    fn found_on(&self, maze: &Maze) -> Option<&DrawnFault> {
        if self.tried_maze()?.is_same_input(maze) { self.fault() } else { None }
    }

    /// Returns what was found in the output that was pasted for this maze, or else in the program's own
    /// output on it.
    pub fn printed(&self, maze: &Maze) -> Option<&Printed> {
        if let Some(pasted) = &self.pasted
            && !self.pasted_text.trim().is_empty()
            && pasted.maze.is_same_input(maze)
            && pasted.maze.case_index() == maze.case_index()
        {
            return Some(&pasted.printed);
        }
        Some(&self.found_on(maze)?.printed)
    }

    pub fn overlay(&self, maze: &Maze) -> Overlay<'_> {
        let printed = self.printed(maze);
        let table = printed.zip(self.table).and_then(|(printed, index)| printed.tables.get(index));
        let mistake = self.found_on(maze);
        let mark = mistake.and_then(|mistake| mistake.mark.as_ref()).map(|(pos, words)| (*pos, Some(words)));
        match printed.and_then(|printed| printed.route.as_ref()) {
            Some((route, grade)) => Overlay {
                route: Some(route),
                mark: mark.or(grade.fault.map(|pos| (pos, None))),
                table,
                ..Overlay::default()
            },
            None => Overlay {
                route: mistake.and_then(|mistake| mistake.route.as_ref()),
                mark,
                table,
                ..Overlay::default()
            },
        }
    }
}

impl Drop for CheckRun {
    /// The user's program must not outlive its tab.
    fn drop(&mut self) {
        self.task.stop();
    }
}
