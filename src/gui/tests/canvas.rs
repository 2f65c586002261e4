use super::*;

const BLANK: &str = "S..../...../....E";

#[test]
fn a_stroke_within_one_frame_has_no_gap_and_undoes_as_one() {
    let mut window = TestWindow::new(Problem::Ghosts, BLANK);
    window.drag((1, 0), (1, 4));
    assert_eq!(window.editor().rows(), "S..../#####/....E");
    assert!(window.shows("No route leads to the exit") && window.shows("(1, 4) Wall"));
    window.drag_with(PointerButton::Secondary, window.cell(1, 1), window.cell(1, 2));
    assert_eq!((&*window.editor().rows(), window.editor().answer()), ("S..../#..##/....E", Some("Yes")));
    window.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(window.editor().rows(), BLANK);
    window.keys("Ctrl+Shift+Z");
    assert_eq!(window.editor().rows(), "S..../#####/....E");
}

#[test]
fn the_canvas_takes_no_input_behind_a_menu_or_a_dialog() {
    let mut window = TestWindow::new(Problem::Ghosts, BLANK);
    window.click("Help");
    window.drag((2, 0), (2, 0));
    window.keys("Ctrl+N");
    window.drag((2, 0), (2, 0));
    window.keys("U");
    assert_eq!((&*window.editor().rows(), window.editor().tab().tools.tool), (BLANK, Tool::Brush));
}

#[test]
fn a_stroke_ends_when_it_leaves_the_canvas_or_the_focus_goes() {
    for ending in [Event::PointerMoved(Pos2::new(5.0, 300.0)), Event::WindowFocused(false)] {
        let mut window = TestWindow::new(Problem::Ghosts, BLANK);
        let (from, back) = (window.cell(1, 0), window.cell(1, 3));
        window.frame([held(PointerButton::Primary, from, true), ending, Event::PointerMoved(back)]);
        assert_eq!(
            (&*window.editor().rows(), window.editor().tab().tools.is_busy()),
            ("S..../#..../....E", false)
        );
    }
}

#[test]
fn the_keyboard_paints_but_not_while_typing_in_a_field() {
    let mut window = TestWindow::new(Problem::Ghosts, BLANK);
    window.keys("5 Down Down Right Enter F6");
    assert_eq!(window.editor().rows(), "S..../.G.../....E");
    window.0.get_by_label("Judge input").focus();
    window.settle();
    window.keys("U Ctrl+A");
    window.send(Event::Text("1 3\nN#D".into()));
    assert_eq!((&*window.editor().rows(), window.editor().tab().tools.tool), ("S#E", Tool::Brush));
    window.send(Event::Text("?".into()));
    assert!(window.shows("Line 2, column 4") && window.editor().rows() == "S#E");
}

#[test]
fn long_mazes_zoom_about_the_pointer_pan_and_paint_the_right_cell() {
    for size in [Size::fixed(1, 100_000), Size::fixed(1_000_000, 1), Size::fixed(1000, 1000)] {
        let mut window = TestWindow::showing(Maze::new(Problem::Ghosts, Grid::filled(size, Tile::FLOOR)));
        assert!(!window.shows("Overview map"));
        let pointer = window.cell(size.rows() * 6 / 10, size.cols() * 9 / 10);
        window.send(Event::PointerMoved(pointer));
        let under_pointer = |window: &TestWindow| {
            let app = window.0.state();
            app.canvas.viewport.view().cell_coordinates((pointer - app.canvas.viewport.rect.min).into())
        };
        let (before, slack) =
            (under_pointer(&window), 1.0 / window.0.state().canvas.viewport.view().cell_side() as f64);
        (0..30).for_each(|_| window.frame([Event::Zoom(2.0)]));
        let after = under_pointer(&window);
        assert!(
            (0..2).all(|axis| (before[axis] - after[axis]).abs() <= slack) && window.shows("Overview map")
        );
        let cell = Pos::new(after[1] as usize, after[0] as usize);
        window.drag_with(PointerButton::Middle, pointer, pointer - Vec2::splat(20.0));
        window.drag_with(PointerButton::Primary, pointer - Vec2::splat(20.0), pointer - Vec2::splat(20.0));
        assert_eq!(window.editor().maze().grid.find(Tile::WALL).collect::<Vec<_>>(), [cell]);
        window.keys("Ctrl+0");
        assert_eq!(window.0.state().canvas.viewport.view().area(0.0), size.area());
    }
}

#[test]
fn a_drag_shows_its_size_and_scrolls_to_the_end_of_the_maze() {
    let mut window =
        TestWindow::showing(Maze::new(Problem::Ghosts, Grid::filled(Size::fixed(60, 60), Tile::FLOOR)));
    window.0.state_mut().canvas.zoom_about_middle(6.0);
    window.keys("M");
    let from = window.cell(30, 30);
    window.frame([held(PointerButton::Primary, from, true), Event::PointerMoved(window.cell(31, 32))]);
    assert!(window.0.query_by_label("2 × 3").is_some());
    let beyond = Pos2::new(window.0.state().canvas.viewport.rect.right() + 60.0, from.y);
    window.frame([Event::PointerMoved(beyond)]);
    window.0.run_steps(60);
    assert!(window.0.query_by_label("1 × 30").is_some());
    assert_eq!(window.0.state().canvas.viewport.view().area(0.0).right, 60);
}

#[test]
fn a_marker_is_grabbed_wherever_it_is_drawn() {
    let mut grid = Grid::filled(Size::fixed(150, 150), Tile::FLOOR);
    grid.set(Pos::new(50, 50), Tile::START);
    let mut window = TestWindow::showing(Maze::new(Problem::Ghosts, grid));
    window.drag((53, 53), (83, 63));
    let grid = &window.editor().maze().grid;
    assert_eq!((grid.find(Tile::START).next(), grid.count(Tile::WALL)), (Some(Pos::new(80, 60)), 0));
    window.drag((95, 60), (95, 60));
    assert_eq!(window.editor().maze().grid.count(Tile::WALL), 1);
}

fn large_window() -> TestWindow {
    let mut grid = Grid::filled(Size::fixed(300, 300), Tile::FLOOR);
    for (tile, row, col) in
        [(Tile::START, 20, 20), (Tile::EXIT, 20, 290), (Tile::EXIT, 280, 5), (Tile::PERSON, 150, 40)]
    {
        grid.set(Pos::new(row, col), tile);
    }
    TestWindow::showing(Maze::new(Problem::Gifts, grid))
}

fn is_close_up(window: &TestWindow, row: usize, col: usize) -> bool {
    let view = window.0.state().canvas.viewport.view();
    view.has_art() && view.area(0.0).contains(Pos::new(row, col))
}

#[test]
fn the_view_goes_to_a_cell_the_start_and_each_exit() {
    let mut window = large_window();
    window.keys("Ctrl+J");
    window.send(Event::Text("200 100".into()));
    window.keys("Enter");
    assert!(is_close_up(&window, 200, 100) && window.shows("(200, 100) Floor"));
    for (keys, row, col) in
        [("Ctrl+Home", 20, 20), ("Ctrl+End", 20, 290), ("Ctrl+End", 280, 5), ("Ctrl+End", 20, 290)]
    {
        window.keys(keys);
        assert!(is_close_up(&window, row, col), "{keys} {row} {col}");
    }
}

#[test]
fn a_cell_that_a_text_names_is_a_link() {
    let mut window = large_window();
    window.keys("F5");
    window.click("(150, 40)");
    assert!(is_close_up(&window, 150, 40));
    let notes = "빈칸 (7,8), not (7, 300) or (x, 1)".into();
    let mut window = TestWindow::showing(Maze { notes, ..window.editor().maze().clone() });
    assert!(window.0.query_by_label("(7, 300)").is_none());
    window.click("(7, 8)");
    assert!(is_close_up(&window, 7, 8));
}

#[test]
fn a_zoomed_replay_keeps_the_way_ahead_in_view() {
    let mut window = large_window();
    window.keys("Ctrl+Home");
    for tick in [0, 10, 11, 100, 200] {
        window.0.state_mut().apply(crate::editor::PanelAction::Seek(tick).into());
        window.settle();
        let route = window.editor().tab().solving.current().unwrap().route.as_ref().unwrap();
        for cell in [tick, tick + 7].map(|tick| route.at(tick)) {
            assert!(is_close_up(&window, cell.row, cell.col), "{tick}");
        }
    }
}

#[test]
fn a_toast_covers_no_cell() {
    let mut window = TestWindow::new(Problem::Ghosts, BLANK);
    window.send(Event::Paste("1 3\nN.D\n".into()));
    let toast = window.0.get_by_label_contains("Pasted a").rect();
    assert!(!toast.intersects(window.0.state().canvas.viewport.rect));
}

#[test]
fn the_status_bar_has_the_new_zoom_once_a_resized_window_is_at_rest() {
    let mut window = TestWindow::new(Problem::Ghosts, &format!("S{}E", ".".repeat(18)));
    let percent = |window: &TestWindow| {
        format!("{:.0}%", window.0.state().canvas.viewport.view().cell_side() / 32.0 * 100.0)
    };
    window.0.run();
    let before = percent(&window);
    window.0.set_size(Vec2::new(1400.0, 600.0));
    window.0.run();
    assert_ne!(percent(&window), before);
    assert!(window.shows(&percent(&window)));
}
