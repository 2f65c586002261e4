use super::*;
use crate::editor::settings::Tab;
use crate::grid::{Dir, Pos};
use crate::problems::Standing;

pub(crate) fn slow_maze() -> Maze {
    let (size, style) = (Size::fixed(1501, 1501), crate::terrain::Style::Perfect);
    crate::generate::Recipe { problem: Problem::Ghosts, size, style, density: None, seed: 1 }
        .generate(&Default::default())
        .unwrap()
}

#[test]
fn without_live_solving_an_edit_takes_the_result_away() {
    let mut editor = editor(Problem::Ghosts, "S.E");
    editor.does(Command::LiveSolving);
    assert_eq!(editor.answer(), Some("Yes"));
    editor.drag(&[(0, 1)]);
    assert!(editor.solving.solved.is_none() && editor.solving.explained.is_none());
    editor.does(Command::Solve);
    assert_eq!(editor.answer(), Some("No"));
}

#[test]
fn an_old_result_is_marked_stale_and_a_solve_can_be_cancelled() {
    let mut editor = Editor::holding(slow_maze(), None);
    editor.press(SignedPos::new(1, 1), Press { erases: true, ..Press::default() });
    editor.update();
    assert!(editor.solving.looks_stale() && editor.answer().is_none() && !editor.can(Command::CopyOutput));
    editor.release();
    editor.run(Command::Cancel);
    editor.settle();
    assert!(editor.solving.solved.is_none() && editor.solving.failure.is_some());
    editor.does(Command::Solve);
    assert!(editor.answer().is_some() && !editor.solving.looks_stale() && editor.solving.why().is_some());
}

#[test]
fn a_panic_in_the_background_becomes_a_message_and_the_maze_stays() {
    let mut editor = editor(Problem::Ghosts, "S.E");
    editor.errand(Errand::Rework, |_| -> crate::error::Result<()> { panic!("boom") }, |_, ()| {});
    editor.settle();
    let Some(Dialog::Question(question)) = editor.dialogs.last() else { panic!("nothing was said") };
    assert!(question.text.english().contains("boom") && editor.rows() == "S.E" && editor.can(Command::Save));
}

#[test]
fn clicking_an_exit_shows_its_route_and_paints_nothing() {
    let mut editor = editor(Problem::Gifts, "E.S...EP");
    editor.drag(&[(0, 0)]);
    let why = editor.solving.why().unwrap();
    assert_eq!(why.route.as_ref().unwrap().track.letters(), "LL");
    assert_eq!(why.lines[1].english(), "(0, 7) needs 7: 5 too late.");
    assert!(!editor.document.is_unsaved());
    editor.layers.heat = Some(1);
    editor.copy_heat_map();
    editor.settle();
    assert_eq!(editor.copied(), "0 1 2 3 4 5 6 7\n");
}

#[test]
fn text_and_drawing_follow_each_other_and_a_slip_harms_nothing() {
    let mut editor = editor(Problem::Ghosts, "S.T/..E");
    editor.drag(&[(1, 0)]);
    assert!(editor.refresh_text());
    assert_eq!(editor.text_panel.text, "2 3\nN..\n#.D\n");
    editor.text_panel.text = "2 3\nN.\n#.D\n".into();
    editor.text_was_edited();
    assert_eq!(
        (&*editor.rows(), editor.text_panel.error.as_ref().unwrap().line_and_column()),
        ("S.T/#.E", Some((2, 3)))
    );
    editor.text_panel.text = "2 3\nNG.\n#.D\n".into();
    editor.text_was_edited();
    assert_eq!((&*editor.rows(), &editor.text_panel.error), ("SGT/#.E", &None));
    assert!(!super::editor(Problem::Ghosts, &".".repeat(600)).refresh_text());
}

#[test]
fn judge_text_of_trash_offers_to_change_the_walls() {
    let mut editor = editor(Problem::Trash, "S#E");
    editor.does(Command::Copy);
    editor.press_button("do-walls-to-trash");
    assert_eq!((&*editor.copied(), &*editor.rows()), ("1 3\nSgF\n", "STE"));
}

#[test]
fn a_walk_is_graded_as_it_goes() {
    let mut editor = editor(Problem::Trash, ".S./.T./.E./...");
    editor.does(Command::Tab(Tab::Try));
    let standing = |editor: &mut Editor| {
        editor.settle();
        (editor.walking.grade.as_ref().unwrap().standing, editor.walking.steps())
    };
    editor.drag(&[(2, 1)]);
    assert_eq!(standing(&mut editor), (Standing::Worse, 2));
    assert_eq!(editor.walking.grade.as_ref().unwrap().fault, Some(Pos::new(1, 1)));
    editor.arrow(Dir::Up, 1);
    editor.run(Command::Delete);
    editor.arrow(Dir::Up, 1);
    assert_eq!(standing(&mut editor), (Standing::Illegal, 0));
    editor.paste("LDDR".into());
    assert_eq!(standing(&mut editor), (Standing::Optimal, 4));
    assert!(editor.hides_solution() && !editor.document.is_unsaved());
    editor.walking.typed_output = " 0  1\n".into();
    assert_eq!(editor.typed_output_matches(), Some(true));
}

#[test]
fn a_counterexample_opens_after_asking_and_the_mended_program_runs_on_it() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("my program.rs");
    let program =
        |answer: &str| std::fs::write(&source, format!("fn main() {{ println!(\"{answer}\"); }}")).unwrap();
    let verdict = |editor: &Editor| {
        editor.checking.finding.as_ref().unwrap().as_ref().unwrap().trial.as_ref().unwrap().verdict
    };
    let mut editor = editor(Problem::Ghosts, "S.../...E");
    editor.drag(&[(0, 3)]);
    program("Yes");
    editor.open(source.clone());
    editor.settle();
    assert!(editor.checking.toolchain.build.starts_with("rustc") && editor.checking.finding.is_none());
    editor.start_check(true);
    editor.settle();
    assert_eq!((editor.asking(), &*editor.rows()), (Some("unsaved-title"), "S..#/...E"));
    editor.press_button("button-discard");
    assert!(
        verdict(&editor).is_some() && editor.answer() == Some("No") && editor.maze().grid.size().cells() <= 4
    );
    program("No");
    editor.start_check(false);
    editor.settle();
    assert_eq!(verdict(&editor), None);
}
