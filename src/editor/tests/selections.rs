use super::*;

const ROWS: &str = "S..T./.#PG./..T../....E";

fn with_selection(from: (isize, isize), to: (isize, isize)) -> Editor {
    let mut editor = editor(Problem::Gifts, ROWS);
    editor.does(Command::Tool(Tool::Select));
    editor.drag(&[from, to]);
    editor
}

#[test]
fn maze_commands_change_only_the_selection_in_one_undo_step() {
    for (reshape, rows) in [
        (Reshape::FlipLeftRight, "S..T./.GP#./..T../....E"),
        (Reshape::FlipUpDown, ROWS),
        (Reshape::RotateRight, "S.#T./..P../..G../....E"),
        (Reshape::RotateLeft, "S.GT./..P../..#../....E"),
        (Reshape::Clear, "S..T./...../..T../....E"),
        (Reshape::WallsToTrash, "S..T./.TPG./..T../....E"),
        (Reshape::Border, "S####/##PG#/#####/....E"),
    ] {
        let mut editor = with_selection((1, 1), (1, 3));
        editor.does(Command::Reshape(reshape));
        assert_eq!(editor.rows(), rows, "{reshape:?}");
        editor.does(Command::Undo);
        assert_eq!(editor.rows(), ROWS);
    }
}

#[test]
fn what_a_turn_or_a_move_covered_comes_back() {
    let mut editor = with_selection((1, 1), (1, 3));
    (0..2).for_each(|_| editor.does(Command::Reshape(Reshape::RotateRight)));
    assert_eq!(editor.rows(), "S..T./.GP#./..T../....E");
    editor.drag(&[(1, 1), (2, 1)]);
    editor.drag(&[(2, 1), (3, 1)]);
    assert_eq!(editor.rows(), "S..T./...../..T../.GP#E");
}

#[test]
fn a_turn_that_does_not_fit_is_refused_unless_all_is_selected() {
    let mut editor = with_selection((1, 0), (1, 4));
    editor.does(Command::Reshape(Reshape::RotateRight));
    assert_eq!((editor.asking(), &*editor.rows()), (Some("error-title"), ROWS));
    editor.reply(DialogAction::Dismiss);
    editor.does(Command::SelectAll);
    editor.does(Command::Reshape(Reshape::RotateRight));
    assert_eq!(editor.maze().grid.size(), Size::fixed(5, 4));
}

#[test]
fn a_pasted_clip_is_turned_filled_and_dropped_while_it_floats() {
    let mut editor = editor(Problem::Gifts, "S../.../..E");
    editor.point_at(SignedPos::new(0, 1));
    editor.paste("Mazewright selection\n#P\n".into());
    editor.does(Command::Reshape(Reshape::RotateLeft));
    assert_eq!(editor.rows(), "SP./.#./..E");
    editor.does(Command::FillSelection);
    editor.point_at(SignedPos::new(1, 0));
    assert_eq!(editor.rows(), "S../#../#.E");
    editor.does(Command::Delete);
    assert_eq!((&*editor.rows(), editor.tab().document.was_edited()), ("S../.../..E", false));
}

#[test]
fn a_drag_with_ctrl_leaves_a_copy_of_all_but_the_start() {
    let with_ctrl = Press { duplicates: true, ..Press::default() };
    let mut editor = with_selection((0, 0), (1, 2));
    editor.drag_with(with_ctrl, &[(0, 0), (2, 0)]);
    assert_eq!(editor.rows(), "S..T./.#PG./...../.#P.E");
    editor.does(Command::Tool(Tool::Brush));
    editor.drag_with(with_ctrl, &[(3, 4), (2, 4)]);
    editor.drag_with(with_ctrl, &[(0, 0), (2, 0)]);
    assert_eq!(editor.rows(), "...T./.#PG./S...E/.#P.E");
}

#[test]
fn one_of_several_exits_comes_back_from_under_a_selection() {
    let mut editor = editor(Problem::Gifts, "S.PE/..../.#E.");
    editor.does(Command::Tool(Tool::Select));
    editor.drag(&[(1, 1), (1, 2)]);
    editor.drag(&[(1, 1), (2, 1)]);
    assert_eq!(editor.rows(), "S.PE/..../....");
    editor.drag(&[(2, 1), (1, 1)]);
    assert_eq!(editor.rows(), "S.PE/..../.#E.");
}

#[test]
fn arrows_nudge_a_selection_over_other_tiles_and_undo_takes_its_outline_back() {
    let mut editor = editor(Problem::Gifts, "#P../S..E");
    let column = |editor: &Editor| editor.tab().tools.selection.map(|area| area.left);
    editor.does(Command::Tool(Tool::Select));
    editor.drag(&[(0, 0)]);
    for (steps, rows, left) in [(1, ".#../S..E", 1), (1, ".P#./S..E", 2), (10, ".P.#/S..E", 3)] {
        editor.acts(Action::Canvas(CanvasAction::Arrow(crate::grid::Dir::Right, steps)));
        assert_eq!((&*editor.rows(), column(&editor)), (rows, Some(left)));
    }
    for (command, left) in [(Command::Undo, 2), (Command::Undo, 1), (Command::Undo, 0), (Command::Redo, 1)] {
        editor.does(command);
        assert_eq!(column(&editor), Some(left));
    }
}
