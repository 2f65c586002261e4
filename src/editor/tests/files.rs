use std::fs;

use super::*;
use crate::editor::document::Origin;
use crate::editor::settings::Theme;

/// An editor with `S#E` drawn over the file `maze.ron`, which holds `S.E`.
pub(super) fn with_edited_file() -> (tempfile::TempDir, PathBuf, Editor) {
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

pub(super) fn rows_in(path: &Path) -> String {
    letters(&Maze::read(&fs::read(path).unwrap(), None).unwrap().grid)
}

pub(super) fn copies(home: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(home.join("recovery")).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect()
}

fn launch(home: &Path) -> Editor {
    let mut editor = Editor::new(host(Some(home)), Settings::default(), None, Some(Problem::Gifts));
    editor.settle();
    editor
}

/// With the settings that the last launch left.
pub(super) fn relaunch(home: &Path) -> Editor {
    let mut editor = Editor::new(host(Some(home)), stored_settings(home), None, None);
    editor.settle();
    editor
}

#[test]
fn a_failed_open_or_paste_leaves_the_maze_alone() {
    let (folder, _, mut editor) = with_edited_file();
    for action in [Action::Open(vec![folder.path().to_owned()]), Action::Paste("2 2\nN..\n.D".into())] {
        editor.acts(action);
        assert_eq!(editor.asking(), Some("error-title"));
        editor.reply(DialogAction::Dismiss);
    }
    assert_eq!((editor.tabs().len(), &*editor.rows(), editor.tab().document.is_unsaved()), (1, "S#E", true));
}

#[test]
fn a_maze_file_that_is_not_utf8_warns_and_is_not_saved_over_unasked() {
    let (folder, _, mut editor) = with_edited_file();
    let path = folder.path().join("latin.ron");
    let bytes = b"(version: 1, problem: \"ghosts\", title: \"\xc4rger\", rows: [\"SE\"])";
    fs::write(&path, bytes).unwrap();
    editor.open(&path);
    assert!(editor.rows() == "SE" && editor.tab().warnings[0].english().contains("not UTF-8"));
    editor.does(Command::Save);
    assert_eq!((editor.asking(), &*fs::read(&path).unwrap()), (Some("replace-title"), &bytes[..]));
    editor.press_button(Answer::Overwrite);
    editor.does(Command::Save);
    assert!(editor.asking().is_none() && fs::read_to_string(&path).is_ok());
}

#[test]
fn letters_that_fit_other_problems_only_are_asked_about() {
    let mut editor = editor(Problem::Trash, "S.E");
    editor.paste("#.".into());
    editor.press_button(Answer::Problem(Problem::Gifts));
    assert_eq!((editor.maze().problem, &*editor.rows()), (Problem::Gifts, "E."));
}

#[test]
fn a_failed_save_keeps_the_maze_unsaved_and_the_window_open() {
    let (folder, _, mut editor) = with_edited_file();
    fs::remove_dir_all(folder.path().join("mazes")).unwrap();
    editor.does(Command::Quit);
    editor.press_button(Answer::Save);
    assert!(
        editor.asking() == Some("error-title")
            && editor.tab().document.is_unsaved()
            && !editor.requests().contains(&Request::CloseWindow)
    );
}

#[test]
fn closing_during_a_save_waits_for_it() {
    let (_folder, path, mut editor) = with_edited_file();
    editor.act(Action::Run(Command::Save));
    editor.does(Command::Quit);
    assert!(
        editor.requests().contains(&Request::CloseWindow)
            && editor.asking().is_none()
            && rows_in(&path) == "S#E"
    );
}

#[test]
fn an_outside_change_is_not_overwritten_unasked() {
    for (button, in_file, in_editor) in [(Answer::Overwrite, "S#E", "S#E"), (Answer::Reload, "SGE", "SGE")] {
        let (_folder, path, mut editor) = with_edited_file();
        fs::write(&path, maze(Problem::Ghosts, "SGE").to_ron()).unwrap();
        editor.does(Command::Save);
        assert_eq!((editor.asking(), &*rows_in(&path)), (Some("changed-title"), "SGE"));
        editor.press_button(button);
        assert_eq!(
            (&*rows_in(&path), &*editor.rows(), editor.tab().document.is_unsaved()),
            (in_file, in_editor, false)
        );
    }
}

#[test]
fn judge_text_is_never_saved_over_and_an_added_ending_replaces_nothing_unasked() {
    let (folder, path, mut editor) = with_edited_file();
    let text = folder.path().join("mazes/maze.txt");
    fs::write(&text, "1 3\nNGD\n").unwrap();
    editor.open(&text);
    editor.does(Command::Save);
    editor.type_path(&path.with_extension(""));
    assert_eq!((editor.asking(), &*rows_in(&path)), (Some("replace-title"), "S.E"));
    editor.press_button(Answer::Replace);
    assert_eq!((&*rows_in(&path), &*fs::read_to_string(&text).unwrap()), ("SGE", "1 3\nNGD\n"));
    assert_eq!(editor.settings().recent, [path, text]);
}

#[test]
fn unsaved_work_is_offered_only_once_its_editor_is_gone() {
    let (folder, path, editor) = with_edited_file();
    let home = folder.path();
    wait_until(|| copies(home).len() == 1);
    assert_eq!(rows_in(&copies(home)[0]), "S#E");
    let mut second = launch(home);
    assert_eq!(second.asking(), None);
    second.drag(&[(0, 1)]);
    wait_until(|| copies(home).len() == 2);
    second.does(Command::Quit);
    second.press_button(Answer::Discard);
    drop((second, editor));
    assert_eq!(copies(home).len(), 1);

    let mut third = launch(home);
    assert_eq!((third.asking(), launch(home).asking()), (Some("recovery-title"), None));
    third.press_button(Answer::Restore);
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
    (expected.page, expected.theme, expected.language) = (Page::Text, Theme::Dark, Some(Language::Korean));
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
    editor.press_button(Answer::Restore);
    assert_eq!(editor.rows(), "S.#P/T..E/G...");
    assert_eq!(
        editor.tab().document.origin,
        Origin { path: Some("미로/a.ron".into()), fingerprint: Some(42), is_lossy: false }
    );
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

fn million_cell_cases(count: usize) -> Maze {
    let problem: Problem = "boj-5427".parse().unwrap();
    let case = crate::problems::Instance::from(problem.rules().blank(Size::fixed(1000, 1000)));
    Maze::of_cases(problem, vec![case; count]).unwrap()
}

#[test]
fn an_input_that_just_fits_the_limit_saves_as_a_file_that_opens() {
    let maze = million_cell_cases(66);
    assert!(Maze::read(maze.to_ron().as_bytes(), None).unwrap() == maze);
}

#[test]
fn a_maze_too_large_to_open_is_not_saved_and_keeps_its_recovery_copy() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("large.ron");
    let mut editor = Editor::holding(million_cell_cases(68), host(Some(home.path())));
    editor.does(Command::LiveSolving);
    editor.drag(&[(0, 0)]);
    editor.does(Command::Save);
    editor.type_path(&path);
    assert_eq!((editor.asking(), path.exists()), (Some("error-title"), false));
    assert!(editor.tab().document.is_unsaved());
    let unsaved = editor.maze().clone();
    drop(editor);

    let mut editor = Editor::new(host(Some(home.path())), Settings::default(), None, None);
    editor.settle();
    editor.press_button(Answer::Restore);
    assert!(*editor.maze() == unsaved);
}
