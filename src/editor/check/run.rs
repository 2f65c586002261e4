//! A tab's check of the user's program. Nothing here runs until the user asks.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::cases::CaseList;
use super::finding::{DrawnFault, Finding};
use super::job::{CheckJob, CheckMode, JobResult};
use super::named_lines::{line_after_edits, refused_lines};
use super::program::CheckedProgram;
use super::program_form::ProgramForm;
use crate::checker::printed::{Printed, RunResult};
use crate::checker::{CheckProgress, DEFAULT_BUDGET, DEFAULT_CASES, Fault, Plan, Trial};
use crate::error::Result;
use crate::grid::Pos;
use crate::limits::check_length;
use crate::maze::Maze;
use crate::picture::{NumberTable, Overlay};
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::Problem;
use crate::recording::Stride;
use crate::words::{Language, Message, msg};

/// The program and the maze that a run was started with. When either changes, the finding is out of date.
#[derive(Clone)]
struct RunInputs {
    form: ProgramForm,
    code: Arc<OnceLock<String>>,
    problem: Problem,
    /// It is `None` once the finding has been taken along to a tab with another maze.
    maze: Option<Maze>,
}

/// The tables and the route that were found in pasted output.
struct PastedOutput {
    /// They can be drawn only on the maze that they were read for.
    maze: Maze,
    printed: Printed,
}

/// How the user looks at a recording.
#[derive(Default)]
pub(crate) struct Watching {
    /// The index in `Recording::sheets` of the layer that shows.
    pub sheet: usize,
    pub stride: Stride,
    /// The cell that was clicked, with the steps about it.
    pub cell: Option<(Pos, Vec<usize>)>,
}

pub(crate) struct CheckRun {
    pub watch: Watching,
    pub finding: Option<Result<Arc<Finding>>>,
    /// The index of the fault that the page shows.
    pub shown: usize,
    pub cases: CaseList,
    /// When the run began, which tells the newer of two findings.
    pub started: Option<Instant>,
    pub pasted_text: String,
    /// The index of the printed table that is drawn on the maze.
    pub table: Option<usize>,
    inputs: Option<RunInputs>,
    /// The faults of the last search that found some.
    diagnosed: Vec<Fault>,
    pasted: Option<PastedOutput>,
    mode: CheckMode,
    progress: CheckProgress,
    task: TaskSlot<JobResult>,
    reading: TaskSlot<PastedOutput>,
}

impl CheckRun {
    pub fn new(waker: &Waker) -> Self {
        Self {
            watch: Watching::default(),
            finding: None,
            shown: 0,
            cases: CaseList::new(waker),
            started: None,
            pasted_text: String::new(),
            table: Some(0),
            inputs: None,
            diagnosed: Vec::new(),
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
        self.task.is_running() || self.cases.loading.is_running() || self.reading.is_running()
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
        if self.has_program_changed(program) {
            self.cases.mark_old();
        }
        if self.inputs.as_ref().is_some_and(|ran| ran.form.name() != form.name()) {
            self.diagnosed.clear();
        }
        let code = Arc::new(OnceLock::new());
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
            cases: self.cases.sources_for(program, maze.problem).clone(),
            diagnosed: self.diagnosed.clone(),
            code: code.clone(),
            progress: self.progress.clone(),
            maze: maze.clone(),
        };
        self.inputs = Some(RunInputs { form: form.clone(), code, problem: maze.problem, maze: Some(maze) });
        self.finding = None;
        self.mode = mode;
        self.started = Some(Instant::now());
        self.task.start(move |task| job.run(task));
    }

    /// Drops the run and its finding, which mean nothing once the tab has another problem.
    pub fn forget(&mut self) {
        self.task.cancel();
        self.finding = None;
        self.inputs = None;
        self.diagnosed.clear();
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
        self.cases.poll();
        if let Some(read) = self.reading.poll() {
            self.pasted = read.ok();
            self.table = Some(0);
        }
        let finding = match self.task.poll() {
            Some(Ok(JobResult { finding, cases, results })) => {
                self.cases.receive(cases, results);
                if self.mode == CheckMode::Search && finding.is_diagnosed {
                    self.diagnosed = finding.faults.iter().map(|drawn| drawn.fault.clone()).collect();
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
        self.watch = Watching { stride: self.watch.stride, ..Watching::default() };
        self.pasted_text.clear();
        Some(self.mode)
    }

    /// Takes the finding along to another tab. `maze` is that tab's, if it is the one that the finding is about.
    /// A run that is still going moves too.
    pub fn take_over(&mut self, from: &mut Self, maze: Option<&Maze>) {
        self.diagnosed.clone_from(&from.diagnosed);
        self.finding = from.finding.clone();
        self.shown = from.shown;
        self.started = from.started;
        if from.task.is_running() {
            std::mem::swap(&mut self.task, &mut from.task);
            self.mode = from.mode;
            self.progress = from.progress.clone();
            from.finding = None;
            from.started = None;
        }
        self.inputs = from.inputs.clone().map(|inputs| RunInputs { maze: maze.cloned(), ..inputs });
        self.cases.copy_from(&from.cases);
    }

    pub fn has_program_changed(&self, program: &CheckedProgram) -> bool {
        self.inputs.as_ref().is_some_and(|ran| {
            let is_edited = ran.code.get().zip(program.code()).is_some_and(|(ran, now)| ran != now);
            is_edited || !ran.form.runs_as(&program.form, ran.problem)
        })
    }

    /// Whether the program, or the maze that it ran on, has changed since the finding.
    pub fn is_old(&self, program: &CheckedProgram, maze: &Maze) -> bool {
        let ran_on = self.inputs.as_ref().and_then(|ran| ran.maze.as_ref());
        let is_redrawn =
            self.other_maze(maze).is_some() && ran_on.is_some_and(|ran_on| !ran_on.is_same_input(maze));
        self.finding.is_some() && (is_redrawn || self.has_program_changed(program))
    }

    /// Returns where a line of the code that ran is in the code as it now stands.
    pub fn line_now(&self, program: &CheckedProgram, line: usize) -> Option<usize> {
        let ran = self.inputs.as_ref().filter(|ran| ran.form.name() == program.form.name())?;
        line_after_edits(ran.code.get()?, program.code()?, line)
    }

    /// The other way round from `line_now`.
    pub fn line_as_run(&self, program: &CheckedProgram, line: usize) -> Option<usize> {
        line_after_edits(program.code()?, self.inputs.as_ref()?.code.get()?, line)
    }

    /// Lists the lines that the finding names, as they now stand, each with what is said of it.
    pub fn marked_lines(&self, program: &CheckedProgram, language: Language) -> Vec<(usize, String)> {
        let named = match &self.finding {
            None => Vec::new(),
            Some(Err(error)) => refused_lines(&language.format(&error.message()), &program.form.file_name()),
            Some(Ok(finding)) => {
                let lines = self.fault().map_or(&finding.undefined, |drawn| &drawn.fault.lines);
                lines.iter().map(|line| (line.number, language.format(&line.text))).collect()
            }
        };
        named.into_iter().filter_map(|(line, words)| Some((self.line_now(program, line)?, words))).collect()
    }

    /// Returns the maze that the recording is of, if that is not the one that the program has failed on.
    fn smaller_maze(&self) -> Option<&Maze> {
        let fault = &self.fault()?.fault;
        Some(&fault.recorded()?.maze).filter(|maze| maze.instance() != fault.trial.case.maze.instance())
    }

    fn tried_maze(&self) -> Option<&Maze> {
        if self.found()?.fails_everywhere {
            return None;
        }
        Some(&self.trial()?.case.maze)
    }

    /// Returns the maze that the finding is about, unless that is the `open` one.
    pub fn other_maze(&self, open: &Maze) -> Option<&Maze> {
        let is_open = |maze: &Maze| maze.is_same_input(open);
        let tried = self.tried_maze().filter(|tried| !is_open(tried))?;
        Some(self.smaller_maze().unwrap_or(tried)).filter(|maze| !is_open(maze))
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
        let table = table.map(|table| NumberTable { values: &table.values, faults: &table.faults });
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
