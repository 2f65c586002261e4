//! Editors that are open at the same time share their settings and counterexamples.

use super::*;
use crate::editor::check::counterexamples::{self, KeptMaze};
use crate::editor::settings::Theme;

fn launch(home: &Path) -> Editor {
    let mut editor = Editor::new(host(Some(home)), stored_settings(home), None, Some(Problem::Ghosts));
    editor.settle();
    editor
}

#[test]
fn one_editors_change_keeps_the_code_that_another_has_stored() {
    let home = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (launch(home.path()), launch(home.path()));
    let choice = ProgramChoice { kind: ProgramKind::Pasted, code: "print(1)".into(), ..Default::default() };
    second.acts(Action::EditProgram(ProgramForm { choice: choice.clone(), ..Default::default() }));
    drop(second);
    first.does(Command::Theme(Theme::Dark));
    first.acts(Action::EditProgram(ProgramForm { preferred_language: "pypy".into(), ..Default::default() }));
    drop(first);
    let stored = stored_settings(home.path());
    assert_eq!((&stored.programs["ghosts"], stored.theme), (&choice, Theme::Dark));
    assert_eq!(stored.preferred_language, "pypy");
}

const FIRST: &str = "def f():\n    return len(input())\nprint(f())";
const SECOND: &str = "#include <iostream>\nint main() { std::cout << 1; return 0; }";

#[test]
fn two_editors_on_one_problem_both_keep_their_code() {
    let home = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (launch(home.path()), launch(home.path()));
    first.paste(FIRST.into());
    drop(first);
    second.paste(SECOND.into());
    drop(second);
    let choice = launch(home.path()).program().choice.clone();
    assert_eq!((&*choice.code, choice.earlier_code), (SECOND, vec![FIRST.to_owned()]));
}

#[test]
fn undo_brings_back_the_latest_edit_of_replaced_code_and_only_that_problems() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = launch(home.path());
    editor.paste(FIRST.into());
    let mut edited = editor.program().clone();
    edited.choice.code += "#";
    editor.acts(Action::EditProgram(edited.clone()));
    editor.paste(SECOND.into());
    editor.does(Command::Undo);
    assert_eq!(
        (&editor.program().choice.code, &*editor.program().choice.code_language),
        (&edited.choice.code, "python")
    );
    editor.does(Command::Redo);
    editor.does(Command::Check(crate::editor::check::CheckMode::Once));
    editor.does(Command::Problem(Problem::Trash));
    editor.acts(CodeAction::Undo);
    assert_eq!(editor.program().choice.code, "");
    drop(editor);
    assert_eq!(launch(home.path()).program().choice.earlier_code, [edited.choice.code]);
}

#[test]
fn the_files_of_both_editors_come_back() {
    let home = tempfile::tempdir().unwrap();
    let [shared, left, right] = ["shared", "left", "right"].map(|name| {
        let path = home.path().join(name).with_extension("ron");
        std::fs::write(&path, maze(Problem::Ghosts, "S.E").to_ron()).unwrap();
        path
    });
    launch(home.path()).open(&shared);
    let (mut first, mut second) = (launch(home.path()), launch(home.path()));
    first.acts(Action::Open(vec![shared.clone(), left.clone()]));
    second.open(&shared);
    second.does(Command::CloseTab);
    second.open(&right);
    drop(second);
    drop(first);
    let stored = stored_settings(home.path());
    assert_eq!(stored.open_files, [shared.clone(), left.clone(), right.clone()]);
    assert_eq!(stored.recent, [left, right, shared]);
}

#[test]
fn a_counterexample_is_added_to_those_that_another_editor_has_kept() {
    let home = tempfile::tempdir().unwrap();
    let file = counterexamples::path_in(home.path(), Problem::Ghosts, "main.py");
    let [theirs, ours] =
        ["S.E", "SEG"].map(|rows| KeptMaze { maze: maze(Problem::Ghosts, rows), passes: false });
    let huge = crate::grid::Grid::filled(Size::fixed(2001, 2000), crate::grid::Tile::FLOOR);
    let huge = KeptMaze { maze: Maze::new(Problem::Ghosts, huge), passes: false };
    counterexamples::save(&file, std::slice::from_ref(&theirs)).unwrap();
    counterexamples::save(&file, &[ours.clone(), huge]).unwrap();
    assert_eq!(counterexamples::load(&file), [theirs, ours]);
}
