use super::*;

#[test]
fn paste_solve_copy_is_three_keystrokes() {
    let mut window = TestWindow::new(Problem::Gifts, ".");
    window.keys("Ctrl+L");
    window.send(Event::Paste("3 3\nSgg\ngFg\n...\n".into()));
    assert!(window.shows("Press Solve") && window.editor().maze().problem == Problem::Trash);
    window.keys("Ctrl+Enter");
    assert!(window.0.query_by_label("1\u{a0}\u{a0} 0").is_some());
    window.0.event(Event::Copy);
    wait_until(|| {
        window.0.step();
        window
            .0
            .output()
            .platform_output
            .commands
            .contains(&egui::OutputCommand::CopyText("3 3\nSgg\ngFg\n...\n".into()))
    });
}

#[test]
fn a_maze_is_saved_and_opened_through_the_path_field_and_by_a_drop() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the editor reads it by its path".into())
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("내 미로.ron");
    let mut window = TestWindow::new(Problem::Ghosts, "S..E");
    window.drag((0, 1), (0, 1));
    window.keys("Ctrl+S");
    window.send(Event::Text(path.with_extension("").display().to_string()));
    window.keys("Enter");
    assert_eq!(window.0.state().title, "내 미로.ron - Mazewright");

    window.drag((0, 2), (0, 2));
    window.keys("Ctrl+O");
    window.send(Event::Text(path.display().to_string()));
    window.click("OK");
    assert_eq!((&*window.editor().rows(), window.editor().tabs().len()), ("S##E", 1));
    window.keys("Ctrl+W");
    window.click("Discard changes");
    window.keys("Ctrl+O");
    window.send(Event::Text(path.display().to_string()));
    window.click("OK");
    assert_eq!(window.editor().rows(), "S#.E");

    window.keys("Ctrl+N");
    window.send(Event::Text("99999999".into()));
    assert!(window.shows("past the size limit"));
    window.keys("Ctrl+A");
    window.send(Event::Text("2".into()));
    window.keys("Enter");
    assert_eq!(window.editor().rows(), "S.E./....");
    window.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    window.settle();
    assert_eq!(window.editor().rows(), "S#.E");
}

#[test]
fn numbers_typed_faster_than_the_frames_reach_the_right_fields() {
    let text = |digits: &str| vec![Event::Text(digits.into())];
    let key = |keys: &str| key_events(keys).to_vec();
    for typed in [
        vec![text("11"), key("Tab"), text("13"), key("Enter")],
        vec![key("Tab"), text("13"), key("Shift+Tab"), text("11"), key("Enter")],
    ] {
        let mut window = TestWindow::new(Problem::Ghosts, "S..E");
        window.keys("Ctrl+N");
        window.frame(typed.concat());
        window.0.run_steps(5);
        window.settle();
        assert_eq!(window.editor().maze().grid.size(), Size::fixed(11, 13));
    }
}

#[test]
fn an_edit_during_a_solve_ends_with_the_answer_of_the_edited_maze() {
    let mut window = TestWindow::showing(slow_maze());
    let exit = window.editor().maze().grid.find(Tile::EXIT).next().unwrap();
    let editor = &mut window.0.state_mut().editor;
    editor.act(Action::Run(Command::Solve));
    for wall in editor.maze().grid.size().neighbours(exit) {
        editor.press(wall.into(), Default::default());
        editor.release();
    }
    window.0.step();
    assert!(window.shows("Updating") || window.shows("No route"));
    window.settle();
    assert!(window.shows("No route leads to the exit") && !window.shows("Updating"));
}

#[test]
fn closing_asks_first_even_while_minimised() {
    let mut window = TestWindow::new(Problem::Ghosts, "S..E");
    window.drag((0, 1), (0, 1));
    let mut input = egui::RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    (viewport.minimized, viewport.events) = (Some(true), vec![ViewportEvent::Close]);
    let ctx = window.0.ctx.clone();
    let output = ctx.run_logic(&input, |ctx| {
        eframe::App::logic(window.0.state_mut(), ctx, &mut eframe::Frame::_new_kittest())
    });
    assert!(format!("{:?}", output.viewport_commands).contains("CancelClose"));
    window.settle();
    assert!(window.shows("Save your changes?") && !window.0.state().may_close);
    window.click("Discard changes");
    assert!(window.0.state().may_close);
}

#[test]
fn the_timeline_steps_scrubs_and_plays_to_the_answer() {
    let mut window = TestWindow::new(Problem::Trash, "STTTT/TTTET/TTTTT");
    assert!(!window.shows("Replay position"));
    window.keys(",");
    window.click("One tick forward");
    assert!(window.shows("Tick 1 of 4 · 1 on trash"));
    window.0.get_by_label("Replay position").set_value_accesskit(2.0);
    window.settle();
    assert!(window.shows("Tick 2 of 4 · 2 on trash"));
    window.click("Play or pause");
    window.0.run_steps(10);
    assert!(window.shows("Tick 4 of 4 · 3 on trash, 0 beside it") && window.editor().answer() == Some("3 0"));
    window.keys("Home Esc");
    assert!(!window.shows("Tick 0") && !window.shows("Replay position"));
}

#[test]
fn walking_hides_the_answer_and_grades_mouse_keys_and_text() {
    let mut window = TestWindow::new(Problem::Ghosts, "..S.E/...../G....");
    window.click("Play: solve it yourself");
    assert!(window.editor().tab().page == Page::Try && !window.shows("He escapes"));
    window.drag((0, 2), (0, 0));
    assert!(window.shows("Caught at tick 2"));
    window.click("Start again");
    window.keys("Right Right");
    assert!(window.shows("Escaped in 2 steps") && window.shows("Solved!") && window.shows("He escapes"));
    window.click("Start again");
    assert!(!window.shows("Solved!") && !window.shows("He escapes"));
    window.send(Event::Paste("RUR".into()));
    assert!(window.shows("Step 2 is not allowed: it leaves the grid"));
    window.0.get_by_label("Or type the answer").focus();
    window.settle();
    window.send(Event::Text("No".into()));
    assert!(!window.shows("not the answer"));
    window.keys("Enter");
    assert!(window.shows("not the answer"));
    window.click("Show the solution");
    assert!(window.shows("He escapes") && !window.editor().tab().document.is_unsaved());
}

#[test]
fn f8_puts_the_focus_in_the_programs_field_and_enter_runs() {
    let mut window = TestWindow::new(Problem::Ghosts, "S.E");
    let mut program = window.editor().program().clone();
    program.choose_source("".as_ref());
    window.0.state_mut().apply(Action::EditProgram(program));
    window.keys("F8");
    window.send(Event::Text("missing.py".into()));
    window.keys("Enter");
    assert!(window.shows("missing.py") && window.editor().tab().check.finding.is_some());
    window.0.state_mut().apply(Action::EditProgram(crate::editor::tests::always_wrong_program()));
    window.keys("F5 F8 Enter");
    assert!(window.shows("Wrong answer"));
}

#[test]
fn try_gives_nothing_away_and_keeps_no_answer_for_the_next_maze() {
    for (problem, rows, route) in [
        (Problem::plain(), "S.E/...", "DRRU"),
        (Problem::Trash, "ST./.E./...", "RD"),
        (Problem::Gifts, "ES..E/....P", "L"),
        (Problem::Gifts, "ES..E/....P", "DLU"),
    ] {
        let mut window = TestWindow::new(problem, rows);
        window.keys("F7 L 1 Ctrl+A F10 F10");
        window.send(Event::Paste(route.into()));
        assert!(window.editor().tab().hides_solution() && window.shows("You arrive, but"), "{rows}");
        assert!(!window.editor().is_enabled(Command::CopyOutput) && !window.shows("Brush"));
        window.0.state_mut().apply(crate::editor::PanelAction::EditOutput("7".into()).into());
        window.keys("Shift+H");
        assert_eq!(window.editor().rows(), rows);
        window.send(Event::Paste("1 3\nN.D\n".into()));
        assert_eq!(window.editor().tab().walk.typed_output, "");
    }
}

#[test]
fn a_long_table_goes_to_its_box_and_leaves_the_maze_alone() {
    let maze = Maze::new("boj-2178".parse().unwrap(), Grid::filled(Size::fixed(100, 100), Tile::FLOOR));
    let mut window = TestWindow::showing(maze.clone());
    let row = |row: usize| (0..100).map(|col| format!("{:5}", row + col)).collect::<String>() + "\n";
    window.keys("F8");
    window.0.get_by_label("Compare a table").click_accesskit();
    window.settle();
    window.0.get_by_label(&Language::English.translate("check-paste-table")).focus();
    window.settle();
    window.send(Event::Paste((0..100).map(row).collect()));
    assert!(window.shows("Your table agrees with ours.") && window.shows("50 kB of text"));
    assert!(*window.editor().maze() == maze && window.editor().dialog().is_none());
}

#[test]
fn a_long_path_shows_its_file_name_and_a_click_edits_it_at_its_end() {
    let mut window = TestWindow::new(Problem::Ghosts, "S.E");
    let path = format!("{}main.c", "a long folder/".repeat(10));
    let mut program = window.editor().program().clone();
    program.choose_source(path.as_ref());
    window.0.state_mut().apply(Action::EditProgram(program));
    window.keys("F8");
    let field = window.0.get_by_label(&Language::English.translate("field-source")).rect();
    let shown = window.0.get_all_by_label_contains("folder/main.c").next().unwrap();
    assert!(field.contains_rect(shown.rect()));
    shown.click();
    window.settle();
    window.send(Event::Text("pp".into()));
    assert_eq!(window.editor().program().choice.source, path + "pp");
}

#[test]
fn code_that_is_pasted_into_the_path_field_becomes_the_program() {
    let mut window = TestWindow::new(Problem::Ghosts, "S.E");
    let code = "import sys\nfor line in sys.stdin:\n    print(line)\n";
    let mut program = window.editor().program().clone();
    program.choose_source("".as_ref());
    window.0.state_mut().apply(Action::EditProgram(program));
    window.keys("F8");
    window.send(Event::Paste(code.into()));
    window.settle();
    assert_eq!(window.editor().program().choice.source, "");
    assert!(window.editor().program().has_program());
}

#[test]
fn a_click_on_ok_keeps_the_syllable_that_is_being_composed() {
    let preedit =
        |text: &str| Event::Ime(egui::ImeEvent::Preedit { text: text.into(), active_range_chars: None });
    let commit = |text: &str| Event::Ime(egui::ImeEvent::Commit(text.into()));
    // What input methods send before the button goes down, and before it goes up.
    for (before, after) in
        [(vec![], vec![preedit("")]), (vec![preedit("")], vec![]), (vec![], vec![preedit(""), commit("로")])]
    {
        let mut window = TestWindow::new(Problem::Gifts, "S.E");
        window.0.state_mut().editor.act(Action::Run(Command::Details));
        window.settle();
        window.frame([preedit("미"), commit("미"), preedit("로")]);
        let ok = window.0.get_by_label("OK").rect().center();
        window.frame([Event::PointerMoved(ok)]);
        window.frame(before.into_iter().chain([held(PointerButton::Primary, ok, true)]).chain(after));
        window.frame([held(PointerButton::Primary, ok, false)]);
        window.settle();
        assert_eq!(window.editor().tab().maze().title, "미로");
    }
}
