//! The user's own problems: those of the folder, and those that came with a file.

use std::path::PathBuf;

use crate::error::Error;
use crate::own_problems::{self, OwnProblems};
use crate::platform::tasks::{TaskSlot, Waker};
use crate::problems::{Kind, Problem};

pub(crate) struct ProblemLibrary {
    pub folder: Option<PathBuf>,
    /// The list has only the newest version of each problem.
    pub problems: Vec<Problem>,
    /// There is one error for each problem file that has a mistake.
    pub failures: Vec<Error>,
    loading: TaskSlot<OwnProblems>,
}

impl ProblemLibrary {
    pub(super) fn new(folder: Option<PathBuf>, opened: &[PathBuf], waker: &Waker) -> Self {
        let mut library =
            Self { folder, problems: Vec::new(), failures: Vec::new(), loading: TaskSlot::new(waker) };
        library.reload(opened);
        library
    }

    pub(super) fn reload(&mut self, opened: &[PathBuf]) {
        let folder = self.folder.clone();
        let opened = opened.to_vec();
        self.loading.start(move |_| Ok(own_problems::with_opened(folder.as_deref(), &opened)));
    }

    #[cfg(any(test, feature = "bench"))]
    pub(super) fn is_loading(&self) -> bool {
        self.loading.is_running()
    }

    pub(super) fn poll(&mut self) {
        if let Some(Ok(loaded)) = self.loading.poll() {
            self.failures = loaded.failures;
            loaded.problems.into_iter().for_each(|problem| self.add(problem));
        }
    }

    /// Adds a problem, or replaces its older version. A built-in problem is ignored.
    pub(super) fn add(&mut self, problem: Problem) {
        if problem.spec().kind == Kind::Own {
            self.problems.retain(|known| known.spec().id != problem.spec().id);
            self.problems.push(problem);
            self.problems.sort_by_key(|known| known.spec().id);
        }
    }
}
