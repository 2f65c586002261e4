use super::*;

#[test]
fn a_menu_that_resizes_the_maze_during_a_replay_is_no_crash() {
    let mut window = TestWindow::showing(crate::editor::EXAMPLES[8].maze(Language::English));
    let rows = window.editor().maze().grid.size().rows();
    window.keys(".");
    assert_eq!(window.editor().tab().tick(), Some(1));
    window.click("Maze");
    window.click("Add a border");
    assert_eq!((window.editor().maze().grid.size().rows(), window.editor().tab().tick()), (rows + 2, None));
}

#[test]
fn tabs_are_switched_and_closed_by_mouse_and_keys_and_each_keeps_its_view() {
    let mut window = TestWindow::new(Problem::Ghosts, "S..E");
    let zoom = |window: &TestWindow| window.0.state().canvas.viewport.view().cell_side();
    window.keys("Ctrl+Minus");
    let zoomed_out = zoom(&window);
    window.keys("Ctrl+E");
    window.click("At the same time");
    assert_eq!(window.0.state().title, "At the same time - Mazewright");
    assert_ne!(zoom(&window), zoomed_out);
    window.click("Untitled");
    assert_eq!((&*window.editor().rows(), zoom(&window)), ("S..E", zoomed_out));
    window.keys("Ctrl+Tab");
    window.click("Close Untitled");
    assert_eq!(window.editor().names(), ["At the same time"]);
}

#[test]
fn undo_in_the_text_field_never_brings_in_the_text_of_another_tab() {
    let mut window = TestWindow::new(Problem::Ghosts, "S..E");
    window.keys("F6");
    window.0.get_by_label("Judge input").focus();
    window.settle();
    window.0.state_mut().apply(Action::OpenExample(8));
    window.settle();
    window.0.get_by_label("Judge input").focus();
    window.settle();
    window.keys("Ctrl+Z Ctrl+Z");
    assert!(!window.editor().tab().document.is_unsaved());
}

#[test]
fn a_number_being_typed_does_not_reach_the_next_tab() {
    let problem = "boj-14442".parse().unwrap();
    let mut window = TestWindow::new(problem, ".#.");
    window.0.state_mut().editor.open_maze(maze(problem, "..."));
    window.settle();
    window.0.get_by_role_and_label(egui::Role::SpinButton, "Walls to break (K)").focus();
    window.settle();
    window.send(Event::Text("7".into()));
    window.keys("Ctrl+Tab Enter");
    assert_eq!((&*window.editor().rows(), window.editor().maze().parameters.budget), (".#.", None));
}

#[test]
fn keys_go_to_the_tab_that_was_in_front_when_they_were_pressed() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("late.ron");
    std::fs::write(&path, maze(Problem::Ghosts, "S.#E").to_ron()).unwrap();
    crate::platform::tasks::tests::hold_all();
    let mut window = TestWindow::new(Problem::Ghosts, "S..E");
    window.0.state_mut().apply(Action::Open(vec![path]));
    crate::platform::tasks::tests::run_held(|| true);
    window.frame(key_events("Shift+H"));
    window.settle();
    let rows = |tab: &crate::editor::Tab| crate::grid::tests::letters(&tab.maze().grid);
    assert_eq!(window.editor().tabs().iter().map(rows).collect::<Vec<_>>(), ["E..S", "S.#E"]);
}
