use super::*;

const INPUT: &str = "2\n3 3\n#.#\n#@#\n###\n3 1\n*@.\n";

fn opened(folder: &Path) -> Editor {
    let path = folder.join("fire.txt");
    std::fs::write(&path, INPUT).unwrap();
    let mut editor = editor(Problem::Gifts, "SE");
    editor.open(&path);
    editor
}

#[test]
fn stepping_through_cases_solves_each_and_is_no_edit() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = opened(folder.path());
    assert_eq!((editor.answer(), editor.is_enabled(Command::PreviousCase)), (Some("2"), false));
    editor.does(Command::NextCase);
    assert_eq!((editor.answer(), editor.is_enabled(Command::NextCase)), (Some("1"), false));
    assert!(!editor.tab().document.was_edited());
    editor.does(Command::CopyInput);
    assert_eq!(editor.copied(), INPUT);
    editor.does(Command::CopyOutput);
    assert_eq!(editor.copied(), "2\n1\n");
}

#[test]
fn undo_goes_to_the_case_that_was_changed() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = opened(folder.path());
    editor.drag(&[(0, 1)]);
    editor.does(Command::NextCase);
    editor.drag(&[(0, 2)]);
    editor.does(Command::AddCase);
    editor.does(Command::PreviousCase);
    editor.does(Command::PreviousCase);
    editor.does(Command::DeleteCase);
    let last = editor.maze().instances();
    (0..3).for_each(|_| editor.does(Command::Undo));
    assert_eq!((editor.maze().case_index(), &*editor.rows()), (1, "*S."));
    editor.does(Command::Undo);
    assert_eq!((editor.maze().case_index(), editor.tab().document.is_unsaved()), (0, false));
    assert_eq!(editor.maze().to_judge_text().unwrap(), INPUT);
    (0..4).for_each(|_| editor.does(Command::Redo));
    assert_eq!(editor.maze().instances(), last);
}

#[test]
fn a_save_from_any_case_holds_them_all() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = opened(folder.path());
    editor.does(Command::NextCase);
    editor.drag(&[(0, 2)]);
    editor.does(Command::Save);
    editor.type_path(&folder.path().join("fire.ron"));
    editor.does(Command::PreviousCase);
    assert!(!editor.tab().document.is_unsaved());
    let saved = Maze::read(&std::fs::read(folder.path().join("fire.ron")).unwrap(), None).unwrap();
    assert_eq!(saved.to_judge_text().unwrap(), INPUT.replace("*@.", "*@#"));
}
