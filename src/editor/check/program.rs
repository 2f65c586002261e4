//! The program that is being checked, and its code. All tabs share it, and it is remembered for each problem.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::code_history::{CodeHistory, SharedEnds};
use super::colouring::Colouring;
use super::program_form::ProgramForm;
use super::source_file::{FileChange, SourceFile};
use crate::checker::{Reference, working_tools};
use crate::editor::settings::{ProgramChoice, ProgramKind, Settings, UnsavedCode};
use crate::error::Error;
use crate::formats::SourceText;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::Problem;
use crate::syntax::Token;

#[derive(Clone, Debug)]
pub(crate) enum CodeAction {
    Edit(String),
    Undo,
    Redo,
    /// Goes back to earlier code. The current code takes its place in the list.
    Restore(String),
    /// These two settle a file that was changed both here and elsewhere. The other version becomes earlier code.
    KeepMine,
    TakeFile,
}

pub(crate) struct CheckedProgram {
    pub form: ProgramForm,
    pub counterexamples_folder: Option<PathBuf>,
    /// The trusted solution. It is set only once the user has asked to solve or to check.
    pub reference: Option<Arc<Reference>>,
    problem: Option<Problem>,
    /// They are under the problem's key and the program's name.
    histories: HashMap<(String, String), CodeHistory>,
    /// Such a program stays chosen when the problem changes, since the user may have picked the two in that
    /// order.
    is_chosen_but_not_run: bool,
    file: SourceFile,
    /// A save runs a file again only once the user has asked to run it.
    run_file: Option<PathBuf>,
    colouring: Colouring,
    /// This task looks for a language's toolchains, and returns them with the language's id.
    finding_tools: TaskSlot<(&'static str, Vec<PathBuf>)>,
}

impl CheckedProgram {
    pub fn new(settings: &Settings, counterexamples_folder: Option<PathBuf>, waker: &Waker) -> Self {
        let Settings { edited_commands, toolchains, preferred_language, .. } = settings.clone();
        Self {
            form: ProgramForm { edited_commands, toolchains, preferred_language, ..ProgramForm::default() },
            counterexamples_folder,
            reference: None,
            problem: None,
            histories: HashMap::new(),
            is_chosen_but_not_run: false,
            file: SourceFile::new(waker),
            run_file: None,
            colouring: Colouring::new(waker),
            finding_tools: TaskSlot::new(waker),
        }
    }

    /// Returns the code that is shown and run. A command has none, nor has a file that is not read.
    pub fn code(&self) -> Option<&str> {
        let choice = &self.form.choice;
        match choice.kind {
            ProgramKind::Pasted => Some(&choice.code),
            _ => choice.unsaved().map(|unsaved| &*unsaved.code).or_else(|| Some(&self.on_disk()?.code)),
        }
    }

    fn on_disk(&self) -> Option<&SourceText> {
        self.file.text.as_ref().filter(|_| self.file.path == self.form.source_file())
    }

    pub fn tokens(&self) -> &[Token] {
        &self.colouring.tokens
    }

    pub fn file_error(&self) -> Option<&Error> {
        self.file.error.as_ref()
    }

    /// Whether the file was changed elsewhere while it had edits here.
    pub fn has_conflict(&self) -> bool {
        let both = self.form.choice.unsaved().zip(self.on_disk());
        both.is_some_and(|(unsaved, on_disk)| unsaved.base != on_disk.fingerprint)
    }

    pub fn edit(&mut self, form: ProgramForm, settings: &mut Settings) {
        self.is_chosen_but_not_run |= form.choice != self.form.choice;
        if form.choice.reference != self.form.choice.reference {
            self.reference = None;
        }
        let old = std::mem::replace(&mut self.form, form).choice.code;
        if old != self.form.choice.code {
            self.record(old, &self.form.choice.code.clone());
        }
        settings.edited_commands.clone_from(&self.form.edited_commands);
        settings.toolchains.clone_from(&self.form.toolchains);
        settings.preferred_language.clone_from(&self.form.preferred_language);
        self.remember(settings);
    }

    /// Returns where the change ends in the new code, which is the place for the cursor after an undo.
    pub fn apply(&mut self, action: CodeAction, settings: &mut Settings) -> Option<usize> {
        let old = self.code()?.to_owned();
        let mut new = old.clone();
        match action {
            CodeAction::Undo => self.history().undo(&mut new),
            CodeAction::Redo => self.history().redo(&mut new),
            CodeAction::Edit(code) => {
                self.record(old.clone(), &code);
                new = code;
            }
            CodeAction::Restore(code) => {
                self.history().record(&old, &code);
                self.set_code(code.clone());
                self.form.choice.keep_earlier(old.clone());
                new = code;
            }
            CodeAction::TakeFile => {
                return self.apply(CodeAction::Restore(self.on_disk()?.code.clone()), settings);
            }
            CodeAction::KeepMine => {
                let SourceText { code, fingerprint, .. } = self.on_disk()?.clone();
                self.form.choice.unsaved.as_mut()?.base = fingerprint;
                self.form.choice.keep_earlier(code);
            }
        }
        let end = (old != new).then(|| new.len() - SharedEnds::of(&old, &new).end);
        self.is_chosen_but_not_run |= old.trim().is_empty();
        self.set_code(new);
        self.remember(settings);
        end
    }

    fn record(&mut self, old: String, new: &str) {
        self.history().record(&old, new);
        let is_replaced = 2 * SharedEnds::of(&old, new).bytes() < old.len();
        if is_replaced && old.trim().contains('\n') {
            self.set_code(new.to_owned());
            self.form.choice.keep_earlier(old);
        }
    }

    fn set_code(&mut self, code: String) {
        if self.form.choice.kind != ProgramKind::File {
            return self.form.set_code(code);
        }
        let is_on_disk = self.on_disk().is_some_and(|on_disk| on_disk.code == code);
        let known = self.on_disk().map(|on_disk| on_disk.fingerprint);
        let choice = &mut self.form.choice;
        let Some(base) = choice.unsaved().map(|unsaved| unsaved.base).or(known) else { return };
        let source = choice.source.clone();
        if let Some(of_another_file) = choice.unsaved.take().filter(|unsaved| unsaved.source != source) {
            choice.keep_earlier(of_another_file.code);
        }
        choice.unsaved = (!is_on_disk).then_some(UnsavedCode { source, base, code });
    }

    fn history(&mut self) -> &mut CodeHistory {
        let problem = self.problem.map(Problem::key).unwrap_or_default();
        self.histories.entry((problem, self.form.name())).or_default()
    }

    pub fn save(&mut self) {
        if let Some(UnsavedCode { base, code, .. }) = self.form.choice.unsaved().cloned() {
            self.file.save(base, code);
        }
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
        let is_due =
            self.form.has_program() && self.form.found_tools().is_none() && !self.finding_tools.is_running();
        if is_due && let Some(language) = self.form.language() {
            self.finding_tools.start(move |task| Ok((language.id, working_tools(language, task)?)));
        }
    }

    /// It is called when the user runs the program.
    pub fn note_run(&mut self) {
        self.is_chosen_but_not_run = false;
        // Where no toolchain was found, look again: the user may have installed one since.
        self.form.working_tools.retain(|_, tools| !tools.is_empty());
        self.run_file = self.form.source_file();
        self.file.read_again();
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_working(&self) -> bool {
        self.file.is_working() || self.finding_tools.is_running() || self.colouring.task.is_running()
    }

    /// Takes in finished work, and follows the source file. Returns whether a file that the user has run was just saved.
    pub fn poll(&mut self, settings: &mut Settings) -> bool {
        if let Some(Ok((language, tools))) = self.finding_tools.poll() {
            self.form.working_tools.insert(language, tools);
        }
        self.colouring.poll();
        self.file.follow(self.form.source_file());
        let Some(change) = self.file.poll() else { return false };
        let Some(SourceText { code, fingerprint, .. }) = self.on_disk().cloned() else { return false };
        let is_edited = self.form.choice.unsaved().is_some();
        match (&change, &mut self.form.choice.unsaved) {
            (_, Some(unsaved)) if is_edited && unsaved.code == code => self.form.choice.unsaved = None,
            (FileChange::Saved(base), Some(unsaved)) if unsaved.base == *base => unsaved.base = fingerprint,
            (FileChange::Outside(old), _) if !is_edited => self.history().record(old, &code),
            _ => {}
        }
        self.remember(settings);
        !matches!(change, FileChange::FirstRead) && self.run_file == self.file.path && !self.has_conflict()
    }

    pub fn colour(&mut self) {
        let code = self.code().unwrap_or_default().to_owned();
        self.colouring.follow(&code, self.form.language().and_then(|language| language.grammar));
    }
}

impl Drop for CheckedProgram {
    /// A compiler that is being tried out must not leave its folder behind.
    fn drop(&mut self) {
        self.finding_tools.stop();
    }
}
