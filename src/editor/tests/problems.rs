use super::*;
use crate::editor::dialogs::{Form, ProblemForm, SizeForm};
use crate::problems::defined::tests::problem;

fn searching(search: &str) -> ProblemForm {
    ProblemForm { search: search.into(), marked: Problem::Gifts }
}

#[test]
fn the_search_takes_numbers_and_titles_in_either_language() {
    let found = |search| Problem::list(searching(search).matches(&[]));
    assert_eq!(found("2206"), "boj-2206");
    assert_eq!(found("CSES 1194"), "cses-1194");
    assert_eq!(found("벽부수고 2206"), "boj-2206");
    assert_eq!(found("labyr"), "cses-1193");
    assert_eq!(found("27314"), "gifts");
    assert_eq!(found("no such words"), "");
    assert_eq!(searching("").matches(&[]), Problem::all());
}

#[test]
fn new_asks_for_the_problem_and_leaves_the_open_maze_alone() {
    let mut editor = editor(Problem::Gifts, "S#P/..E");
    for &problem in Problem::all() {
        editor.does(Command::New);
        editor.submit(Form::New(ProblemForm::new(problem), SizeForm { rows: 6, cols: 6 }));
        assert_eq!(editor.maze().problem, problem);
        assert!(editor.answer().is_some(), "{problem}");
        assert!(problem.is_tuned() || editor.maze().is_within_limits(), "{problem}");
    }
    assert_eq!(*editor.tabs()[0].maze(), maze(Problem::Gifts, "S#P/..E"));
}

#[test]
fn switching_through_every_problem_and_back_loses_nothing() {
    let mut editor = editor(Problem::Gifts, "SE");
    editor.paste("3 3 7\n0 1 2\n0 0 0\n1 1 0\n".into());
    let original = editor.maze().clone();
    for &problem in Problem::all().iter().chain([&original.problem]) {
        editor.does(Command::ChooseProblem);
        editor.submit(Form::Problem(ProblemForm::new(problem)));
    }
    assert_eq!((editor.maze(), original.parameters.deadline), (&original, Some(7)));
}

#[test]
fn recent_problems_are_remembered_for_the_next_launch() {
    let home = tempfile::tempdir().unwrap();
    let mut editor = Editor::holding(maze(Problem::Gifts, "SE"), host(Some(home.path())));
    for search in ["2206", "4179", "2206"] {
        editor.does(Command::ChooseProblem);
        editor.submit(Form::Problem(searching(search)));
    }
    drop(editor);
    let settings = Settings::load(Some(&home.path().join("settings.ron")));
    let editor = Editor::new(host(None), settings, None, None);
    assert_eq!(editor.recent_problems(), [problem("boj-2206"), problem("boj-4179")]);
}
