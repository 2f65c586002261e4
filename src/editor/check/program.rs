//! The program that is being checked, with a watch on its file. All tabs share it, and it is remembered
//! for each problem.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::code_history::{CodeHistory, SharedEnds};
use super::program_form::ProgramForm;
use crate::checker::{Reference, working_tools};
use crate::editor::settings::{ProgramChoice, Settings};
use crate::platform::file_watch::FileWatch;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::Problem;

pub(crate) struct CheckedProgram {
    pub form: ProgramForm,
    pub counterexamples_folder: Option<PathBuf>,
    /// How often the watched file has changed, as of the last `poll`.
    pub saves: u64,
    /// The trusted solution. It is set only once the user has asked to solve or to check.
    pub reference: Option<Arc<Reference>>,
    problem: Option<Problem>,
    /// Each problem's pasted code has its own, under the problem's key.
    histories: HashMap<String, CodeHistory>,
    /// Such a program stays chosen when the problem changes, since the user may have picked the two in that
    /// order.
    is_chosen_but_not_run: bool,
    /// A file is watched only once the user has asked to run it.
    watched: Option<PathBuf>,
    watch: Option<FileWatch>,
    starting_watch: TaskSlot<Option<FileWatch>>,
    /// This task looks for a language's toolchains, and returns them with the language's id.
    finding_tools: TaskSlot<(&'static str, Vec<PathBuf>)>,
    changes: Arc<AtomicU64>,
    waker: Waker,
}

impl CheckedProgram {
    pub fn new(settings: &Settings, counterexamples_folder: Option<PathBuf>, waker: &Waker) -> Self {
        let Settings { edited_commands, toolchains, preferred_language, .. } = settings.clone();
        Self {
            form: ProgramForm { edited_commands, toolchains, preferred_language, ..ProgramForm::default() },
            counterexamples_folder,
            saves: 0,
            reference: None,
            problem: None,
            histories: HashMap::new(),
            is_chosen_but_not_run: false,
            watched: None,
            watch: None,
            starting_watch: TaskSlot::new(waker),
            finding_tools: TaskSlot::new(waker),
            changes: Arc::default(),
            waker: waker.clone(),
        }
    }

    pub fn edit(&mut self, mut form: ProgramForm, settings: &mut Settings) {
        if form.choice.code != self.form.choice.code {
            let old = self.form.choice.code.clone();
            self.history().record(&old, &form.choice.code);
            let is_replaced = 2 * SharedEnds::of(&old, &form.choice.code).bytes() < old.len();
            if is_replaced && old.trim().contains('\n') {
                form.choice.keep_earlier(old);
            }
        }
        self.is_chosen_but_not_run |= form.choice != self.form.choice;
        if form.choice.reference != self.form.choice.reference {
            self.reference = None;
        }
        self.form = form;
        settings.edited_commands.clone_from(&self.form.edited_commands);
        settings.toolchains.clone_from(&self.form.toolchains);
        settings.preferred_language.clone_from(&self.form.preferred_language);
        self.remember(settings);
    }

    fn history(&mut self) -> &mut CodeHistory {
        self.histories.entry(self.problem.map(Problem::key).unwrap_or_default()).or_default()
    }

    pub fn undo(&mut self, settings: &mut Settings) {
        self.step(CodeHistory::undo, settings);
    }

    pub fn redo(&mut self, settings: &mut Settings) {
        self.step(CodeHistory::redo, settings);
    }

    fn step(&mut self, step: fn(&mut CodeHistory, &mut String), settings: &mut Settings) {
        let mut code = self.form.choice.code.clone();
        step(self.history(), &mut code);
        self.form.set_code(code);
        self.remember(settings);
    }

    fn remember(&self, settings: &mut Settings) {
        if let Some(problem) = self.problem {
            settings.programs.insert(problem.key(), self.form.choice.clone());
        }
    }

    /// Switches to the program that is remembered for `problem`, which is the problem of the tab in front.
    pub fn follow(&mut self, problem: Problem, settings: &mut Settings) {
        if self.problem.replace(problem) != Some(problem) {
            match settings.programs.get(&problem.key()) {
                Some(remembered) => {
                    self.form.choice = remembered.clone();
                    self.is_chosen_but_not_run = false;
                }
                None if self.is_chosen_but_not_run => {
                    // A reference answers one problem only.
                    self.form.choice.reference.clear();
                    self.remember(settings);
                }
                None => self.form.choice = ProgramChoice::default(),
            }
            self.reference = None;
            // The limits were chosen for the old problem.
            self.form.time_limit = None;
            self.form.memory_limit = None;
        }
    }

    /// Makes the next run build the reference again, since its file may have changed.
    pub fn renew_reference(&mut self) {
        self.reference = self.problem.and_then(|problem| self.form.reference(problem));
    }

    /// Looks for the toolchains of the program's language, once.
    pub fn find_tools(&mut self) {
        if let Some(Ok((language, tools))) = self.finding_tools.poll() {
            self.form.working_tools.insert(language, tools);
        }
        let is_due =
            self.form.has_program() && self.form.found_tools().is_none() && !self.finding_tools.is_running();
        if is_due && let Some(language) = self.form.language() {
            self.finding_tools.start(move |task| Ok((language.id, working_tools(language, task)?)));
        }
    }

    /// Starts watching the program's file for saves. It is called when the user runs the program.
    pub fn begin_watching(&mut self) {
        self.is_chosen_but_not_run = false;
        // Where no toolchain was found, look again: the user may have installed one since.
        self.form.working_tools.retain(|_, tools| !tools.is_empty());
        let Some(path) = self.form.source_file() else { return };
        if self.watch.is_some() && self.watched.as_ref() == Some(&path) {
            return;
        }
        self.watched = Some(path.clone());
        let changes = self.changes.clone();
        let waker = self.waker.clone();
        self.starting_watch.start(move |_| {
            Ok(FileWatch::new(&path, move || {
                changes.fetch_add(1, Relaxed);
                waker();
            }))
        });
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_working(&self) -> bool {
        self.starting_watch.is_running() || self.finding_tools.is_running()
    }

    /// Returns whether the current program's file has been saved since the last call.
    pub fn poll(&mut self) -> bool {
        if let Some(Ok(watch)) = self.starting_watch.poll() {
            self.watch = watch;
        }
        if self.watched.is_none() || self.watched != self.form.source_file() {
            return false;
        }
        let saves_before = self.saves;
        self.saves = self.changes.load(Relaxed);
        self.saves != saves_before
    }
}

impl Drop for CheckedProgram {
    /// A compiler that is being tried out must not leave its folder behind.
    fn drop(&mut self) {
        self.finding_tools.stop();
    }
}
