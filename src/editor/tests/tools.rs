use super::*;
use crate::grid::{Dir, Grid, Tile};

const BLANK: &str = "...../...../.....";
const ERASING: Press = Press { erases: true, shift: false, alt: false };

fn with_tool(tool: Tool, rows: &str) -> Editor {
    let mut editor = editor(Problem::Ghosts, rows);
    editor.does(Command::Tool(tool));
    editor
}

#[test]
fn each_tool_previews_commits_as_one_step_and_can_be_abandoned() {
    for (tool, before, after) in [
        (Tool::Brush, BLANK, "##.../.###./...##"),
        (Tool::Eraser, "#####/#####/#####", "..###/#...#/###.."),
        (Tool::Line, BLANK, "##.../.###./...##"),
        (Tool::Rectangle, BLANK, "#####/#...#/#####"),
        (Tool::Fill, "..G../.G.../G....", "##G../#G.../G...."),
    ] {
        let mut editor = with_tool(tool, before);
        editor.press(SignedPos::new(0, 0), Press::default());
        editor.point_at(SignedPos::new(2, 4));
        assert_eq!(editor.rows(), after, "{tool:?}");
        editor.does(Command::Cancel);
        editor.release();
        assert_eq!(
            (&*editor.rows(), editor.can(Command::Undo), editor.document.is_unsaved()),
            (before, false, false)
        );
        editor.drag(&[(0, 0), (2, 4)]);
        assert_eq!((&*editor.rows(), editor.document.is_unsaved()), (after, true));
        editor.does(Command::Undo);
        assert_eq!((&*editor.rows(), editor.document.is_unsaved()), (before, false));
        editor.does(Command::Redo);
        assert_eq!(editor.rows(), after);
    }
}

#[test]
fn brushes_have_sizes_modifiers_and_no_effect_outside_the_maze() {
    let mut editor = with_tool(Tool::Brush, BLANK);
    editor.drag(&[(-3, 0), (-1, 9)]);
    assert!(!editor.document.is_unsaved());
    editor.drawing.brush = 3;
    editor.drag(&[(0, 0)]);
    editor.drawing.brush = 1;
    editor.drag_with(Press { shift: true, ..Press::default() }, &[(0, 4)]);
    editor.drag_with(ERASING, &[(0, 1), (1, 1)]);
    assert_eq!(editor.rows(), "#.###/#..../.....");
    editor.does(Command::Tool(Tool::Rectangle));
    editor.does(Command::FilledRectangle);
    editor.drag(&[(0, 1), (9, 3)]);
    assert_eq!(editor.rows(), "#####/####./.###.");
}

#[test]
fn pick_takes_the_tile_and_returns_to_the_brush() {
    let mut editor = with_tool(Tool::Pick, "G.E");
    editor.drag(&[(0, 0)]);
    assert_eq!((editor.drawing.tile, editor.drawing.tool), (Tile::Ghost, Tool::Brush));
    editor.drag_with(Press { alt: true, ..Press::default() }, &[(0, 2)]);
    assert_eq!((editor.drawing.tile, &*editor.rows()), (Tile::Exit, "G.E"));
}

#[test]
fn the_start_is_moved_not_copied_and_markers_drag_without_a_trace() {
    let mut editor = with_tool(Tool::Brush, "S#.G./....E");
    editor.does(Command::Tile(2));
    editor.drag(&[(1, 0), (0, 1), (0, 2)]);
    assert_eq!(editor.rows(), ".#SG./....E");
    editor.drag(&[(0, 3), (0, 1), (1, 1), (1, 4)]);
    assert_eq!(editor.rows(), ".#S../.G..E");
    editor.does(Command::Problem(Problem::Gifts));
    editor.does(Command::Tile(3));
    editor.drag(&[(0, 0)]);
    assert_eq!(editor.rows(), "E#S../.G..E");
}

#[test]
fn a_selection_moves_and_a_pasted_piece_floats_until_placed() {
    let mut editor = with_tool(Tool::Select, "S#.../G..../....E");
    editor.drag(&[(0, 0), (1, 1)]);
    editor.drag(&[(0, 0), (1, 3), (0, 2)]);
    assert_eq!(editor.rows(), "..S#./..G../....E");
    editor.does(Command::Copy);
    let piece = editor.copied();
    for places in [false, true] {
        editor.paste(piece.clone());
        editor.settle();
        editor.point_at(SignedPos::new(2, 0));
        editor.release();
        assert_eq!((&*editor.rows(), editor.drawing.is_floating()), ("...#./S#G../G...E", true));
        if places {
            editor.drag(&[(2, 0)])
        } else {
            editor.does(Command::Cancel)
        }
        assert_eq!(editor.rows(), if places { "...#./S#G../G...E" } else { "..S#./..G../....E" });
    }
    editor.does(Command::Undo);
    assert_eq!(editor.rows(), "..S#./..G../....E");
}

#[test]
fn the_keyboard_alone_paints_and_draws_shapes() {
    let mut editor = with_tool(Tool::Brush, BLANK);
    editor.arrow(Dir::Down, 1);
    editor.enter(Press::default());
    editor.does(Command::Tool(Tool::Line));
    editor.arrow(Dir::Down, 10);
    editor.enter(Press::default());
    editor.arrow(Dir::Right, 3);
    editor.enter(Press::default());
    editor.arrow(Dir::Left, 1);
    editor.does(Command::Delete);
    assert_eq!(editor.rows(), "#..../...../##.#.");
}

#[test]
fn a_large_fill_runs_in_the_background_as_one_step() {
    let mut editor =
        Editor::holding(Maze::new(Problem::Ghosts, Grid::filled(Size::fixed(600, 600), Tile::Floor)), None);
    editor.run(Command::Tool(Tool::Fill));
    editor.press(SignedPos::new(5, 5), Press::default());
    editor.release();
    assert_eq!(editor.maze().grid.count(Tile::Wall), 0);
    editor.settle();
    assert_eq!(editor.maze().grid.count(Tile::Wall), 360_000);
    editor.does(Command::Undo);
    assert!(!editor.document.is_unsaved() && editor.maze().grid.count(Tile::Wall) == 0);
}

#[test]
fn history_forgets_its_oldest_steps_to_stay_within_its_budget() {
    let mut editor = with_tool(Tool::Brush, &".".repeat(40));
    editor.document.history.budget = 2000;
    (0..40).for_each(|col| editor.drag(&[(0, col)]));
    while editor.can(Command::Undo) {
        editor.run(Command::Undo);
    }
    assert!((20..39).contains(&editor.maze().grid.count(Tile::Wall)) && editor.document.is_unsaved());
}

#[test]
fn resizing_keeps_the_anchor_and_counts_what_it_drops() {
    let mut editor = editor(Problem::Ghosts, "S../.#./..E");
    let form = |rows, cols, anchor| ResizeForm { size: SizeForm { rows, cols }, anchor };
    assert_eq!(form(2, 2, [2, 2]).dropped_tiles(&editor.maze().grid), Ok((5, 1)));
    editor.accept(Dialog::Resize(form(2, 5, [2, 1])), 0);
    assert_eq!(editor.rows(), "..#../...E.");
    editor.accept(Dialog::Resize(form(5000, 5000, [0, 0])), 0);
    assert_eq!((&*editor.rows(), editor.asking()), ("..#../...E.", Some("error-title")));
}
