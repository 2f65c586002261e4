//! The user's own problems, from a file or from the folder beside the settings.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::formats::{decode, problem_file};
use crate::platform::{files, safe_write};
use crate::problems::Problem;
use crate::words::msg;

#[derive(Default)]
pub(crate) struct OwnProblems {
    pub problems: Vec<Problem>,
    /// There is one error for each file that has a mistake.
    pub failures: Vec<Error>,
}

pub(crate) fn load(path: &Path) -> Result<Problem> {
    let read = files::load(path).and_then(|bytes| problem_file::read(&decode(&bytes).text));
    read.map(|example| example.problem).map_err(|error| error.in_file(path))
}

fn files_in(folder: Option<&Path>) -> Vec<PathBuf> {
    folder.map(|folder| files::with_extension(folder, "ron")).unwrap_or_default()
}

/// An exact copy of a known problem is skipped, but another problem with the same id is reported.
pub(crate) fn in_folder(folder: Option<&Path>) -> OwnProblems {
    let mut own = OwnProblems::default();
    for path in files_in(folder) {
        let problem = match load(&path) {
            Ok(problem) => problem,
            Err(error) => {
                own.failures.push(error);
                continue;
            }
        };
        if Problem::all().contains(&problem) || own.problems.contains(&problem) {
            continue;
        }
        let id = problem.spec().id;
        if Problem::all().iter().chain(&own.problems).any(|other| other.is_called(id)) {
            own.failures.push(Error::from(msg!("problem-id-taken", id = id)).in_file(&path));
        } else {
            own.problems.push(problem);
        }
    }
    own
}

/// Writes over the file that still holds the problem that it `replaces`, if the id is the same. Otherwise it
/// writes a new file in the folder.
pub(crate) fn save(
    text: &str,
    replaces: Option<Problem>,
    folder: Option<&Path>,
    opened: &[PathBuf],
) -> Result<Problem> {
    let problem = problem_file::read(text)?.problem;
    let id = problem.spec().id;
    let in_folder = files_in(folder);
    let known: Vec<(&PathBuf, Problem)> =
        in_folder.iter().chain(opened).filter_map(|path| Some((path, load(path).ok()?))).collect();
    let replaced = replaces.filter(|old| old.is_called(id));
    let own_file = known.iter().find(|(_, known)| Some(*known) == replaced).map(|&(path, _)| path.clone());
    let mut others = known.iter().map(|(_, known)| known).chain(Problem::all());
    if own_file.is_none() && others.any(|other| other.is_called(id)) {
        return Err(msg!("problem-id-taken", id = id).into());
    }
    let path = own_file.or_else(|| free_path(folder?, id)).ok_or(msg!("problem-no-folder"))?;
    files::create_folder_for(&path);
    safe_write::write(&path, text.as_bytes())?;
    Ok(problem)
}

/// Finds a file name that is not taken, since `id.ron` may hold another problem, or one with a mistake.
fn free_path(folder: &Path, id: &str) -> Option<PathBuf> {
    let names =
        std::iter::once(format!("{id}.ron")).chain((2..1000).map(|number| format!("{id}-{number}.ron")));
    names.map(|name| folder.join(name)).find(|path| !path.exists())
}

/// Loads the folder's problems, and then those of the `opened` files, which are listed newest first. Where
/// two have the same id, the file that was opened last wins.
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
