use super::*;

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
    assert!(editor.tab().solving.solved.is_none() && editor.tab().solving.explained.is_none());
    editor.does(Command::Solve);
    assert_eq!(editor.answer(), Some("No"));
}

#[test]
fn an_old_result_is_marked_stale_and_a_solve_can_be_cancelled() {
    let mut editor = Editor::holding(slow_maze(), host(None));
    editor.press(SignedPos::new(1, 1), Press { erases: true, ..Press::default() });
    editor.update();
    assert!(
        editor.tab().solving.looks_stale()
            && editor.answer().is_none()
            && !editor.is_enabled(Command::CopyOutput)
    );
    editor.release();
    editor.act(Action::Run(Command::Cancel));
    editor.settle();
    assert!(editor.tab().solving.solved.is_none() && editor.tab().solving.failure.is_some());
    editor.does(Command::Solve);
    assert!(
        editor.answer().is_some()
            && !editor.tab().solving.looks_stale()
            && editor.tab().solving.why().is_some()
    );
}

#[test]
fn a_panic_in_the_background_becomes_a_message_and_the_maze_stays() {
    let mut editor = editor(Problem::Ghosts, "S.E");
    editor.tab_mut().tasks.start(TaskKind::BulkEdit, |_| panic!("boom"));
    editor.settle();
    let Some(Dialog::Question(UserQuestion::Error(message))) = editor.dialog() else {
        panic!("nothing was said")
    };
    assert!(message.english().contains("boom") && editor.rows() == "S.E" && editor.is_enabled(Command::Save));
}

#[test]
fn clicking_an_exit_shows_its_route_and_paints_nothing() {
    let mut editor = editor(Problem::Gifts, "E.S...EP");
    editor.drag(&[(0, 0)]);
    let why = editor.tab().solving.why().unwrap();
    assert_eq!(why.route.as_ref().unwrap().letters(), "LL");
    assert_eq!(why.lines[2].english(), "(0, 7) is 7 steps away, and late by 5.");
    assert!(!editor.tab().document.is_unsaved());
    editor.tab_mut().layers.heat = Some(1);
    editor.acts(PanelAction::CopyHeatMap);
    assert_eq!(editor.copied(), "0 1 2 3 4 5 6 7\n");
}

#[test]
fn text_and_drawing_follow_each_other_and_a_slip_harms_nothing() {
    let mut editor = editor(Problem::Ghosts, "S.T/..E");
    editor.drag(&[(1, 0)]);
    editor.does(Command::Page(Page::Text));
    assert_eq!(editor.tab().text_panel.text.as_deref(), Some("2 3\nN..\n#.D\n"));
    editor.acts(PanelAction::EditText("2 3\nN.\n#.D\n".into()));
    assert_eq!(
        (&*editor.rows(), editor.tab().text_panel.error.as_ref().unwrap().line_and_column()),
        ("S.T/#.E", Some((2, 3)))
    );
    editor.acts(PanelAction::EditText("2 3\nNG.\n#.D\n".into()));
    assert_eq!((&*editor.rows(), &editor.tab().text_panel.error), ("SGT/#.E", &None));
    editor.paste(format!("N{}", ".".repeat(600)));
    assert_eq!(editor.tab().text_panel.text, None);
}

#[test]
fn judge_text_of_trash_offers_to_change_the_walls() {
    let mut editor = editor(Problem::Trash, "S#E");
    editor.does(Command::Copy);
    editor.press_button(Answer::WallsTo(crate::grid::Tile::TRASH));
    assert_eq!((&*editor.copied(), &*editor.rows()), ("1 3\nSgF\n", "STE"));
}

#[test]
fn generating_and_pasting_judge_text_keep_the_users_title_and_notes() {
    let titled =
        Maze { title: "Mine".into(), notes: "Hard".into(), ..maze(Problem::Ghosts, "S.../..../...E") };
    let mut editor = Editor::holding(titled, host(None));
    editor.does(Command::Generate);
    editor.reply(DialogAction::Submit);
    assert_ne!(editor.rows(), "S.../..../...E");
    editor.paste("N.D".into());
    assert_eq!((&*editor.rows(), &*editor.maze().title, &*editor.maze().notes), ("S.E", "Mine", "Hard"));
    editor.acts(Action::OpenExample(0));
    editor.paste("N.D\nNo".into());
    assert_eq!((&*editor.maze().notes, editor.tab().warnings.len()), ("", 1));
}
