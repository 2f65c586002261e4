use std::fs;

use super::*;
use crate::editor::settings::{Tab, Theme};

/// An editor with `S#E` drawn over the file `maze.ron`, which holds `S.E`.
fn with_edited_file() -> (tempfile::TempDir, PathBuf, Editor) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mazes/maze.ron");
    fs::create_dir(folder.path().join("mazes")).unwrap();
    fs::write(&path, maze(Problem::Ghosts, "S.E").to_ron()).unwrap();
    let mut editor = Editor::new(host(Some(folder.path())), Settings::default(), Some(path.clone()), None);
    editor.settle();
    editor.drag(&[(0, 1)]);
    assert_eq!(editor.window_title(), "*maze.ron - Mazewright");
    (folder, path, editor)
}

fn rows_in(path: &Path) -> String {
    letters(&Maze::read(&fs::read(path).unwrap(), None).unwrap().grid)
}

fn copies(home: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(home.join("recovery")).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect()
}

fn launch(home: &Path) -> Editor {
    Editor::holding(maze(Problem::Gifts, "."), Some(home))
}

#[test]
fn a_failed_open_or_paste_leaves_the_maze_alone() {
    let (folder, _, mut editor) = with_edited_file();
    editor.open(folder.path().to_owned());
    editor.press_button("button-discard");
    assert_eq!(editor.asking(), Some("error-title"));
    editor.paste("2 2\nN?\n.D".into());
    editor.settle();
    assert_eq!((editor.dialogs.len(), &*editor.rows(), editor.document.is_unsaved()), (2, "S#E", true));
}

#[test]
fn letters_that_fit_other_problems_only_are_asked_about() {
    let mut editor = editor(Problem::Trash, "S.E");
    editor.paste("#.".into());
    editor.settle();
    editor.press_button("gifts-name");
    assert_eq!((editor.maze().problem, &*editor.rows()), (Problem::Gifts, "E."));
}

#[test]
fn a_failed_save_keeps_the_maze_unsaved_and_the_window_open() {
    let (folder, _, mut editor) = with_edited_file();
    fs::remove_dir_all(folder.path().join("mazes")).unwrap();
    editor.request_close();
    editor.press_button("button-save");
    assert!(
        editor.asking() == Some("error-title")
            && editor.document.is_unsaved()
            && !editor.requests.contains(&Request::Close)
    );
}

#[test]
fn closing_during_a_save_asks_and_waits_for_it() {
    let (_folder, path, mut editor) = with_edited_file();
    editor.run(Command::Save);
    editor.request_close();
    assert_eq!(editor.asking(), Some("unsaved-title"));
    editor.press_button("button-save");
    assert!(
        editor.requests.contains(&Request::Close) && editor.dialogs.is_empty() && rows_in(&path) == "S#E"
    );
}

#[test]
fn an_outside_change_is_not_overwritten_unasked() {
    for (button, in_file, in_editor) in [("button-overwrite", "S#E", "S#E"), ("button-reload", "SGE", "SGE")]
    {
        let (_folder, path, mut editor) = with_edited_file();
        fs::write(&path, maze(Problem::Ghosts, "SGE").to_ron()).unwrap();
        editor.does(Command::Save);
        assert_eq!((editor.asking(), &*rows_in(&path)), (Some("changed-title"), "SGE"));
        editor.press_button(button);
        assert_eq!(
            (&*rows_in(&path), &*editor.rows(), editor.document.is_unsaved()),
            (in_file, in_editor, false)
        );
    }
}

#[test]
fn judge_text_is_never_saved_over_and_an_added_ending_replaces_nothing_unasked() {
    let (folder, path, mut editor) = with_edited_file();
    let text = folder.path().join("mazes/maze.txt");
    fs::write(&text, "1 3\nNGD\n").unwrap();
    editor.load(text.clone(), None);
    editor.settle();
    editor.does(Command::Save);
    editor.type_path(&path.with_extension(""));
    assert_eq!((editor.asking(), &*rows_in(&path)), (Some("replace-title"), "S.E"));
    editor.press_button("button-replace");
    assert_eq!((&*rows_in(&path), &*fs::read_to_string(&text).unwrap()), ("SGE", "1 3\nNGD\n"));
    assert_eq!(editor.settings.recent, [path, text]);
}

#[test]
fn unsaved_work_is_offered_only_once_its_editor_is_gone() {
    let (folder, path, editor) = with_edited_file();
    let home = folder.path();
    wait_until(|| copies(home).len() == 1);
    assert_eq!(rows_in(&copies(home)[0]), "S#E");
    let mut second = launch(home);
    assert_eq!(second.asking(), None);
    second.drag(&[(0, 0)]);
    wait_until(|| copies(home).len() == 2);
    second.request_close();
    second.press_button("button-discard");
    drop((second, editor));
    assert_eq!(copies(home).len(), 1);

    let mut third = launch(home);
    assert_eq!((third.asking(), launch(home).asking()), (Some("recovery-title"), None));
    third.press_button("button-restore");
    assert_eq!((&*third.rows(), &*third.window_title()), ("S#E", "*maze.ron - Mazewright"));
    third.does(Command::Save);
    drop(third);
    assert_eq!((&*rows_in(&path), fs::read_dir(home.join("recovery")).unwrap().count()), ("S#E", 0));
}

#[test]
fn stored_files_of_the_first_version_open_whole() {
    let (home, fixtures) =
        (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let mut expected = Settings::default();
    (expected.window, expected.maximized, expected.toolbox, expected.side_panel_width) =
        ([1000.0, 700.0], true, false, 320.0);
    (expected.tab, expected.theme, expected.language) = (Tab::Text, Theme::Dark, Some(Language::Korean));
    (expected.live_solving, expected.solution_in_pictures) = (false, false);
    (expected.problem, expected.recent) = ("trash".into(), vec!["미로/a.ron".into()]);
    assert_eq!(Settings::load(Some(&fixtures.join("settings-v1.ron"))), expected);

    fs::create_dir(home.path().join("recovery")).unwrap();
    for (fixture, name) in
        [("maze-v1.ron", "recovery/unsaved-a.ron"), ("recovery-v1.lock", "recovery/unsaved-a.lock")]
    {
        fs::write(home.path().join(name), fs::read(fixtures.join(fixture)).unwrap()).unwrap();
    }
    let mut editor = launch(home.path());
    editor.press_button("button-restore");
    assert_eq!(editor.rows(), "S.#P/T..E/G...");
    assert_eq!(editor.document.origin, Origin { path: Some("미로/a.ron".into()), fingerprint: Some(42) });
}

#[test]
fn settings_are_remembered_and_damage_gives_the_defaults() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("settings.ron");
    launch(home.path()).does(Command::Theme(Theme::Dark));
    assert_eq!(Settings::load(Some(&path)).theme, Theme::Dark);
    for damage in ["(theme: Da", "\0\0\0", "(window: (NaN, -5), side_panel_width: inf)"] {
        fs::write(&path, damage).unwrap();
        assert_eq!(Settings::load(Some(&path)), Settings::default());
    }
}
