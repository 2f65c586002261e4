//! The user's own problems, from a file or from the folder beside the settings.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::formats::{decode, problem_file};
use crate::platform::files;
use crate::problems::Problem;
use crate::words::msg;

#[derive(Default)]
pub(crate) struct OwnProblems {
    pub problems: Vec<Problem>,
    /// Of the files that have a mistake.
    pub failures: Vec<Error>,
}

pub(crate) fn load(path: &Path) -> Result<Problem> {
    let read = files::load(path).and_then(|bytes| problem_file::read(&decode(&bytes).text));
    read.map(|example| example.problem).map_err(|error| error.in_file(path))
}

pub(crate) fn in_folder(folder: Option<&Path>) -> OwnProblems {
    let mut own = OwnProblems::default();
    for path in folder.map(|folder| files::with_extension(folder, "ron")).unwrap_or_default() {
        match load(&path) {
            Ok(problem) if Problem::all().contains(&problem) || own.problems.contains(&problem) => {}
            Ok(problem)
                if Problem::all()
                    .iter()
                    .chain(&own.problems)
                    .any(|other| other.is_called(problem.spec().id)) =>
            {
                let cause = msg!("problem-id-taken", id = problem.spec().id);
                own.failures.push(Error::from(cause).in_file(&path));
            }
            Ok(problem) => own.problems.push(problem),
            Err(error) => own.failures.push(error),
        }
    }
    own
}

/// Those of the folder, and then those of the files that were `opened`, which come newest first.
pub(crate) fn with_opened(folder: Option<&Path>, opened: &[PathBuf]) -> OwnProblems {
    let mut own = in_folder(folder);
    let is_elsewhere = |path: &&PathBuf| path.parent() != folder && path.is_file();
    for path in opened.iter().filter(is_elsewhere).rev() {
        match load(path) {
            Ok(problem) if Problem::all().contains(&problem) => {}
            Ok(problem) => {
                own.problems.retain(|known| known.spec().id != problem.spec().id);
                own.problems.push(problem);
            }
            Err(error) => own.failures.push(error),
        }
    }
    own
}
