//! The list of counterexamples on a tab's Check page.

use std::path::PathBuf;

use super::counterexamples::{self, KeptMaze};
use super::program::CheckedProgram;
use super::program_form::ProgramForm;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::Problem;

/// Each program has its own counterexamples for each problem.
#[derive(Clone, PartialEq)]
struct KeptFor {
    problem: Problem,
    program_name: String,
}

pub(crate) struct KeptList {
    pub mazes: Vec<KeptMaze>,
    kept_for: Option<KeptFor>,
    pub(super) loading: TaskSlot<Vec<KeptMaze>>,
}

impl KeptList {
    pub(super) fn new(waker: &Waker) -> Self {
        Self { mazes: Vec::new(), kept_for: None, loading: TaskSlot::new(waker) }
    }

    pub(super) fn is_for(&self, form: &ProgramForm, problem: Problem) -> bool {
        self.kept_for == Some(KeptFor { problem, program_name: form.name() })
    }

    /// Loads another list when the program or the problem has changed.
    pub fn follow(&mut self, program: &CheckedProgram, problem: Problem) {
        if !self.is_for(&program.form, problem) {
            self.kept_for = Some(KeptFor { problem, program_name: program.form.name() });
            self.mazes.clear();
            self.reload(program, problem);
        }
    }

    /// Reads the file again, since another tab may have run the program meanwhile.
    pub fn reload(&mut self, program: &CheckedProgram, problem: Problem) {
        match Self::file(program, problem) {
            Some(file) => self.loading.start(move |_| Ok(counterexamples::load(&file))),
            None => self.loading.cancel(),
        }
    }

    pub(super) fn file(program: &CheckedProgram, problem: Problem) -> Option<PathBuf> {
        if !program.form.has_program() {
            return None;
        }
        let folder = program.counterexamples_folder.as_ref()?;
        Some(counterexamples::path_in(folder, problem, &program.form.name()))
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.mazes.clone_from(&other.mazes);
        self.kept_for.clone_from(&other.kept_for);
    }

    pub(super) fn poll(&mut self) {
        if let Some(Ok(mazes)) = self.loading.poll() {
            self.mazes = mazes;
        }
    }
}
