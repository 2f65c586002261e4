//! Takes the answer out of a maze that is handed to a pupil.

use super::examples::EXAMPLES;
use crate::cases::family_case;
use crate::error::Result;
use crate::formats::{new_problem, problem_file};
use crate::maze::Maze;
use crate::problems::{Kind, Scale};
use crate::words::{Language, msg};

const MAX_TRIES: usize = 100;

/// A maze file carries the user's own problem, whose example is often this very maze with its output.
pub(crate) fn without_answers(maze: &Maze) -> Result<Maze> {
    let (problem, maze) = (maze.problem, without_telling_notes(maze));
    let own_cases = maze.instances();
    // The drawing may have changed a little since it became the example.
    let resembles_puzzle = |other: &Maze| {
        other.instances().iter().any(|case| own_cases.iter().any(|own| own.grid.size() == case.grid.size()))
    };
    if problem.spec().kind != Kind::Own
        || !problem_file::examples(problem).iter().any(|example| resembles_puzzle(&example.maze))
    {
        return Ok(maze);
    }
    let others =
        || (0..MAX_TRIES).filter_map(|nth| Some(family_case(problem, Scale::Small, nth, 1).ok()?.maze));
    // Some problems allow only one size.
    let other = others()
        .find(|other| !resembles_puzzle(other))
        .or_else(|| others().find(|other| !other.is_same_input(&maze)))
        .ok_or(msg!("generate-gave-up"))?;
    Ok(maze.with_problem(new_problem::with_only_example(&other)?))
}

/// Removes the notes that Mazewright wrote itself, for an example or a counterexample. They give the answer.
pub(crate) fn without_telling_notes(maze: &Maze) -> Maze {
    let mut notes = maze.notes.clone();
    for language in [Language::English, Language::Korean] {
        let is_of_check = maze.title == language.translate("check-maze-title")
            && notes.contains(&language.translate("check-expected"));
        if is_of_check {
            notes.clear();
        }
        for example in EXAMPLES.iter() {
            notes = notes.replace(&language.translate(example.notes), "");
        }
    }
    Maze { notes: notes.trim().to_owned(), ..maze.clone() }
}
