use std::path::{Path, PathBuf};

use super::check::{CheckMode, ProgramForm};
use super::dialogs::*;
use super::settings::{Page, ProgramChoice, ProgramKind, Settings};
use super::tab::{TaskKind, TaskResult};
use super::tools::{Press, Reshape, SignedPos, Tool};
use super::*;
use crate::grid::Size;
use crate::grid::tests::letters;
use crate::maze::Maze;
use crate::problems::Problem;
use crate::problems::tests::maze;
use crate::words::Language;

mod cases;
mod checking;
mod commands;
mod driver;
mod exporting;
mod files;
mod generating;
mod importing;
mod own_problem;
mod problems;
mod puzzles;
pub(crate) mod results;
mod selections;
mod tabs;
mod tools;
mod two_editors;
mod walking;

pub(crate) use driver::{host, wait_until};

fn editor(problem: Problem, rows: &str) -> Editor {
    Editor::holding(maze(problem, rows), host(None))
}

fn stored_settings(home: &Path) -> Settings {
    Settings::load(host(Some(home)).settings_file.as_deref())
}

/// This very test program, which only says that it has no such test.
pub(crate) fn always_wrong_program() -> ProgramForm {
    let command = format!("\"{}\" --list no_such_test", std::env::current_exe().unwrap().display());
    ProgramForm {
        choice: ProgramChoice { kind: ProgramKind::Command, command, ..Default::default() },
        ..Default::default()
    }
}

#[test]
fn every_saved_maze_is_built_in_legal_and_solved() {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("saved_mazes")).unwrap();
    let mut files: Vec<String> =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut built_in: Vec<String> =
        EXAMPLES.iter().map(|example| example.maze(Language::English).to_ron()).collect();
    files.sort();
    built_in.sort();
    assert_eq!(files, built_in);
    let of_edition = |edition: u32| -> Vec<String> {
        let examples = EXAMPLES.iter().filter(|example| example.saved.problem.spec().edition == edition);
        examples
            .map(|example| {
                example.saved.legal_answer().unwrap().replace('\n', " ").chars().take(24).collect()
            })
            .collect()
    };
    assert_eq!(
        of_edition(2).join(", "),
        "13, 23, 6, 4 16, 6 2 3 3 3 4 5, 5, 10 5, 4, 6, 12, [7,9,10,13,26], 7, 3 4 5 4 0 8 9 10 2 0 0 3, 4, [[0,1,2,3,4,3,2,3],[1,2,, -1, 4, 14, 3, 20, 4, 4800, 38"
    );
    let answers = of_edition(1);
    assert_eq!(answers[..12], ["6", "2", "3", "4", "0 0", "0 16", "0 2", "1 2", "Yes", "No", "No", "No"]);
    assert_eq!(
        answers[12..].join(", "),
        "10, 41, YES 16 RRRDDRRRRRDDRRDD, 18, 11, 22, 29, 9, 12, 11 IMPOSSIBLE 8, YES 7 LDDLLLL, 2, 3, Problem 1: 21, 39, 19"
    );
    assert!(
        Problem::all().iter().all(|&problem| EXAMPLES.iter().any(|example| example.saved.problem == problem))
    );
}

#[test]
fn the_first_launch_shows_a_solved_example_that_follows_the_language() {
    let mut editor = Editor::new(host(None), Settings::default(), None, None);
    editor.settle();
    assert_eq!((&*editor.window_title(), editor.answer()), ("The long way pays - Mazewright", Some("6")));
    editor.does(Command::Language(Some(Language::Korean)));
    assert_eq!(editor.window_title(), "먼 길이 이득 - Mazewright");
}
