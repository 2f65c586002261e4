//! A source file in Code, which another program may change at any time.

use std::fs;

use super::*;

fn showing(home: &Path) -> Editor {
    let mut editor = Editor::new(host(Some(home)), stored_settings(home), None, Some(Problem::Ghosts));
    editor.open(&home.join("a.py"));
    editor
}

fn code(editor: &Editor) -> &str {
    editor.checked_program().code().unwrap()
}

fn wait_for(editor: &mut Editor, is_done: impl Fn(&Editor) -> bool) {
    wait_until(|| {
        editor.update();
        is_done(editor)
    });
}

#[test]
fn a_save_keeps_the_code_page_and_the_line_ends() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("a.py");
    fs::write(&path, encoding_rs::EUC_KR.encode("# 너비 우선 탐색\r\na = 1\r\n").0).unwrap();
    let mut editor = showing(home.path());
    editor.acts(CodeAction::Edit(code(&editor).replace('1', "2\n# 끝")));
    editor.does(Command::SaveCode);
    assert_eq!(
        fs::read(&path).unwrap(),
        *encoding_rs::EUC_KR.encode("# 너비 우선 탐색\r\na = 2\r\n# 끝\r\n").0
    );
    assert!(editor.program().choice.unsaved.is_none());
}

#[test]
fn an_outside_change_is_followed_and_can_be_undone() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.py"), "a = 1").unwrap();
    let mut editor = showing(home.path());
    fs::write(home.path().join("b"), "a = 2").unwrap();
    fs::rename(home.path().join("b"), home.path().join("a.py")).unwrap();
    wait_for(&mut editor, |editor| code(editor) == "a = 2");
    editor.acts(CodeAction::Undo);
    assert_eq!(code(&editor), "a = 1");
}

#[test]
fn edits_on_both_sides_are_both_kept_even_across_a_launch() {
    for (choice, chosen, other) in
        [(CodeAction::KeepMine, "mine", "theirs"), (CodeAction::TakeFile, "theirs", "mine")]
    {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a.py");
        fs::write(&path, "first").unwrap();
        let mut editor = showing(home.path());
        editor.acts(CodeAction::Edit("mine".into()));
        fs::write(&path, "theirs").unwrap();
        editor.does(Command::SaveCode);
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
        drop(editor);

        let mut editor = showing(home.path());
        assert!(editor.checked_program().has_conflict() && code(&editor) == "mine");
        editor.acts(choice);
        editor.does(Command::SaveCode);
        assert_eq!((code(&editor), &*fs::read_to_string(&path).unwrap()), (chosen, chosen));
        assert_eq!(editor.program().choice.earlier_code, [other]);
    }
}
