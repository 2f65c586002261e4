use super::*;
use crate::editor::menus::MenuEntry;
use crate::editor::results::PuzzleProgress;

fn handed_out(folder: &Path, name: &str, maze: &Maze) -> PathBuf {
    let path = folder.join(name);
    std::fs::write(&path, maze.as_puzzle().unwrap().to_ron()).unwrap();
    path
}

fn progress(editor: &Editor) -> Vec<Option<PuzzleProgress>> {
    editor.tabs().iter().map(|tab| tab.puzzle.clone()).collect()
}

#[test]
fn no_command_paste_or_field_changes_an_open_puzzle_or_shows_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = editor(Problem::Gifts, ".");
    editor.open(&handed_out(folder.path(), "a.ron", &maze(Problem::Gifts, "S#P/..E")));
    let (id, puzzle) = (editor.tab().id, editor.maze().clone());
    let commands = MenuEntry::all(Problem::Gifts).map(|entry| entry.command);
    let commands =
        commands.filter(|command| !matches!(command, Command::CloseTab | Command::Quit)).map(Action::Run);
    let others = [
        Action::Paste("1 3\nHP#\n".into()),
        Action::Open(vec!["main.cpp".into()]),
        PanelAction::EditText("1 3\nHP#\n".into()).into(),
    ];
    for action in commands.chain(others) {
        editor.apply(id, Action::Show);
        editor.acts(action.clone());
        editor.tab_mut().dialogs = DialogStack::default();
        editor.apply(id, Action::Show);
        editor.drag(&[(1, 0)]);
        let tab = editor.tab();
        assert!(
            tab.hides_solution() && matches!(tab.page, Page::Try | Page::Text) && *tab.maze() == puzzle,
            "{action:?}"
        );
        assert!(!editor.requests().contains(&Request::CopyText("1\n".into())), "{action:?}");
    }
}

#[test]
fn each_puzzle_has_a_tab_that_is_marked_when_solved_even_after_a_launch() {
    let home = tempfile::tempdir().unwrap();
    let launch = |files: Vec<PathBuf>| {
        let mut editor = Editor::new(host(Some(home.path())), stored_settings(home.path()), files, None);
        editor.settle();
        editor
    };

    let files =
        ["a.ron", "b.ron", "c.ron"].map(|name| handed_out(home.path(), name, &maze(Problem::plain(), "S.E")));
    let mut editor = launch(files.into());
    editor.drag(&[(0, 0), (0, 2)]);
    editor.does(Command::PreviousTab);
    editor.acts(PanelAction::RevealSolution);
    editor.drag(&[(0, 0), (0, 2)]);
    let [open, given_up, solved] =
        [PuzzleProgress::Open([].into()), PuzzleProgress::GivenUp, PuzzleProgress::Solved].map(Some);
    assert_eq!(progress(&editor), [open.clone(), given_up, solved.clone()]);
    editor.does(Command::Page(Page::Why));
    assert!(!editor.tab().hides_solution());
    drop(editor);
    assert_eq!(progress(&launch(Vec::new())), [open.clone(), open, solved]);
}

#[test]
fn a_puzzle_of_several_cases_is_solved_with_the_last_of_them() {
    let cases = Maze::read(b"2\n1 1\n@\n3 3\n###\n#@#\n###\n", "boj-5427".parse().ok()).unwrap();
    let mut editor = editor(Problem::Gifts, ".");
    editor.paste(cases.as_puzzle().unwrap().to_ron());
    for answer in ["1", "IMPOSSIBLE"] {
        assert!(editor.tab().is_open_puzzle() && editor.tab().hides_solution());
        editor.acts(PanelAction::EditOutput(answer.into()));
        editor.acts(PanelAction::SubmitOutput);
        if answer == "1" {
            assert!(!editor.is_enabled(Command::CopyOutput));
            editor.does(Command::NextCase);
            editor.does(Command::PreviousCase);
            assert!(editor.tab().walk.is_solved);
        }
        editor.does(Command::NextCase);
    }
    assert_eq!(progress(&editor), [None, Some(PuzzleProgress::Solved)]);
}

#[test]
fn next_makes_a_new_maze_of_every_problem_with_its_answer_hidden() {
    for &problem in Problem::all() {
        let mut editor = Editor::new(host(None), Settings::default(), None, Some(problem));
        editor.does(Command::Page(Page::Try));
        let mut seen = vec![editor.rows()];
        for _ in 0..2 {
            editor.acts(PanelAction::RevealSolution);
            editor.act(Action::Run(Command::NextMaze));
            wait_until(|| {
                editor.update();
                assert!(seen.contains(&editor.rows()) || editor.tab().hides_solution(), "{problem}");
                !editor.is_working()
            });
            assert!(!seen.contains(&editor.rows()) && editor.tabs().len() == 1, "{problem}");
            assert!(
                editor.maze().problem == problem && editor.tab().solving.solution().is_some(),
                "{problem}"
            );
            seen.push(editor.rows());
        }
    }
}
