//! A tab's check of the user's program. Nothing here runs until the user asks.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::counterexamples::{self, KeptMaze};
use super::finding::{DrawnFault, Finding};
use super::job::{CheckJob, CheckMode};
use super::program::CheckedProgram;
use super::program_form::ProgramForm;
use crate::checker::printed::{Printed, RunResult};
use crate::checker::{DEFAULT_BUDGET, DEFAULT_CASES, Name, Plan, Progress, Trial};
use crate::error::Result;
use crate::limits::check_length;
use crate::maze::Maze;
use crate::picture::Overlay;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::Problem;
use crate::words::{Message, msg};

/// What a finding is true of.
#[derive(Clone)]
struct RunInputs {
    form: ProgramForm,
    saves: u64,
    maze: Maze,
}

pub(crate) struct CheckRun {
    pub finding: Option<Result<Arc<Finding>>>,
    /// Which of its faults is on show.
    pub shown: usize,
    /// The counterexamples of the current program and problem.
    pub kept: Vec<KeptMaze>,
    pub pasted_text: String,
    /// Which of the printed tables is drawn.
    pub table: Option<usize>,
    inputs: Option<RunInputs>,
    /// The problem and the program that `kept` is of.
    kept_for: Option<(Problem, String)>,
    /// With the maze that it was read for.
    pasted: Option<(Maze, Printed)>,
    mode: CheckMode,
    progress: Progress,
    task: TaskSlot<(Finding, Vec<KeptMaze>)>,
    loading: TaskSlot<Vec<KeptMaze>>,
    reading: TaskSlot<(Maze, Printed)>,
}

impl CheckRun {
    pub fn new(waker: &Waker) -> Self {
        Self {
            finding: None,
            shown: 0,
            kept: Vec::new(),
            pasted_text: String::new(),
            table: Some(0),
            inputs: None,
            kept_for: None,
            pasted: None,
            mode: CheckMode::Once,
            progress: Progress::default(),
            task: TaskSlot::new(waker),
            loading: TaskSlot::new(waker),
            reading: TaskSlot::new(waker),
        }
    }

    pub fn progress(&self) -> Option<(f32, Message)> {
        self.task.progress().map(|done| (done, self.progress.message()))
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_working(&self) -> bool {
        self.task.is_running() || self.loading.is_running() || self.reading.is_running()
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
        self.follow(program, &maze);
        self.loading.cancel();
        self.progress = Progress::default();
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
            kept: self.kept.clone(),
            kept_file: kept_file(program, &maze),
            last_names: self.names_for(&maze),
            progress: self.progress.clone(),
            maze: maze.clone(),
        };
        self.inputs = Some(RunInputs { form: form.clone(), saves: program.saves, maze });
        (self.finding, self.mode) = (None, mode);
        self.task.start(move |task| job.run(task));
    }

    fn names_for(&self, maze: &Maze) -> Vec<Name> {
        let faults = self.found().into_iter().flat_map(|finding| &finding.faults).map(|drawn| &drawn.fault);
        faults
            .filter(|fault| fault.trial.case.maze.problem == maze.problem)
            .filter_map(|fault| fault.name.clone())
            .collect()
    }

    /// For a tab that asks another question now.
    pub fn forget(&mut self) {
        self.task.cancel();
        (self.finding, self.inputs) = (None, None);
    }

    pub fn cancel(&mut self) {
        self.task.cancel();
        self.finding = Some(Err(msg!("cancelled").into()));
    }

    /// Loads the counterexamples when the program or the problem is another.
    pub fn follow(&mut self, program: &CheckedProgram, maze: &Maze) {
        let owner = Some((maze.problem, program.form.name()));
        if self.kept_for != owner {
            (self.kept_for, self.kept) = (owner, Vec::new());
            self.reload(program, maze);
        }
    }

    /// Another tab may have run the program meanwhile.
    pub fn reload(&mut self, program: &CheckedProgram, maze: &Maze) {
        match kept_file(program, maze) {
            Some(file) => self.loading.start(move |_| Ok(counterexamples::load(&file))),
            None => self.loading.cancel(),
        }
    }

    pub fn paste(&mut self, text: String, maze: Maze) {
        self.pasted_text.clone_from(&text);
        // The text may come from the run that is on show, or from the program as it is now.
        let failure = self.found_on(&maze).filter(|drawn| drawn.fault.trial.verdict.is_some());
        let result = if failure.is_some() { RunResult::Wrong } else { RunResult::Unknown };
        self.reading.start(move |task| {
            check_length(text.len() as u64)?;
            Ok((maze.clone(), Printed::find(&text, &maze, result, task)?))
        });
    }

    /// Returns the mode of a run that has just brought a finding. A search brings two: its first failure at
    /// once, and its faults at the end.
    pub fn poll(&mut self) -> Option<CheckMode> {
        if let Some(Ok(kept)) = self.loading.poll() {
            self.kept = kept;
        }
        if let Some(read) = self.reading.poll() {
            (self.pasted, self.table) = (read.ok(), Some(0));
        }
        let (finding, kept) = match self.task.poll() {
            Some(Ok((finding, kept))) => (Ok(Arc::new(finding)), Some(kept)),
            Some(Err(error)) => (Err(error), None),
            None if self.task.is_running() => {
                (Ok(Arc::new(Finding::first(self.progress.take_first_failure()?))), None)
            }
            None => return None,
        };
        let ran = self.inputs.as_ref().map(|inputs| (inputs.maze.problem, inputs.form.name()));
        if ran == self.kept_for
            && let Some(kept) = kept
        {
            self.kept = kept;
        }
        (self.finding, self.pasted, self.table) = (Some(finding), None, Some(0));
        self.shown = 0;
        self.pasted_text.clear();
        Some(self.mode)
    }

    /// For a new tab that shows `maze`, which is the counterexample. A search that still runs goes on there.
    pub fn take_over(&mut self, from: &mut Self, maze: &Maze) {
        (self.finding, self.shown) = (from.finding.clone(), from.shown);
        if from.task.is_running() {
            std::mem::swap(&mut self.task, &mut from.task);
            (self.mode, self.progress, from.finding) = (from.mode, from.progress.clone(), None);
        }
        self.inputs = from.inputs.clone().map(|inputs| RunInputs { maze: maze.clone(), ..inputs });
        (self.kept, self.kept_for) = (from.kept.clone(), from.kept_for.clone());
    }

    /// Whether the program, its file or the maze has changed since the finding.
    pub fn is_old(&self, program: &CheckedProgram, maze: &Maze) -> bool {
        self.finding.is_some()
            && self.inputs.as_ref().is_some_and(|inputs| {
                let is_same_program = inputs.form.launch() == program.form.launch()
                    && inputs.form.choice.reference == program.form.choice.reference
                    && inputs.form.limits(maze.problem) == program.form.limits(maze.problem);
                !is_same_program || inputs.saves != program.saves || !inputs.maze.is_same_input(maze)
            })
    }

    fn tried_maze(&self) -> Option<&Maze> {
        if self.found()?.fails_everywhere {
            return None;
        }
        Some(&self.trial()?.case.maze)
    }

    /// The maze that the finding is about, if that is not `open`.
    pub fn other_maze(&self, open: &Maze) -> Option<&Maze> {
        self.tried_maze().filter(|tried| !tried.is_same_input(open))
    }

    fn found_on(&self, maze: &Maze) -> Option<&DrawnFault> {
        if self.tried_maze()?.is_same_input(maze) { self.fault() } else { None }
    }

    /// What was pasted for this maze, or else what the program printed on it.
    pub fn printed(&self, maze: &Maze) -> Option<&Printed> {
        let is_about_it = |own: &Maze| own.is_same_input(maze) && own.case_index() == maze.case_index();
        let pasted =
            self.pasted.as_ref().filter(|(own, _)| !self.pasted_text.trim().is_empty() && is_about_it(own));
        pasted.map(|(_, printed)| printed).or_else(|| Some(&self.found_on(maze)?.printed))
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

fn kept_file(program: &CheckedProgram, maze: &Maze) -> Option<PathBuf> {
    if !program.form.has_program() {
        return None;
    }
    let folder = program.counterexamples_folder.as_ref()?;
    Some(counterexamples::path_in(folder, maze.problem, &program.form.name()))
}

impl Drop for CheckRun {
    /// The user's program must not outlive its tab.
    fn drop(&mut self) {
        self.task.stop();
    }
}
