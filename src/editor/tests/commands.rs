use proptest::prelude::*;

use super::*;
use crate::editor::command::{Entry, Reshape};
use crate::editor::settings::Tab;
use crate::grid::tests::seeded_cases;
use crate::grid::{Area, Pos};

const ROWS: &str = "S#P/..E";

fn reshaped(reshape: Reshape) -> &'static str {
    match reshape {
        Reshape::RowAbove => ".../S#P/..E",
        Reshape::RowBelow => "S#P/.../..E",
        Reshape::ColumnLeft => "S.#P/...E",
        Reshape::ColumnRight => "S#P./..E.",
        Reshape::DeleteRows => "..E",
        Reshape::DeleteColumns => "S/.",
        Reshape::Crop => "#P",
        Reshape::FlipLeftRight => "P#S/E..",
        Reshape::FlipUpDown => "..E/S#P",
        Reshape::RotateRight => ".S/.#/EP",
        Reshape::RotateLeft => "PE/#./S.",
        Reshape::Transpose => "S./#./PE",
        Reshape::Border => "#####/#S#P#/#..E#/#####",
        Reshape::Clear => ".../...",
        Reshape::WallsToFloor => "S.P/..E",
        Reshape::WallsToTrash => "STP/..E",
    }
}

/// The match has no catch-all, so a new command cannot go without a test.
#[test]
fn every_command_does_what_it_says() {
    let folder = tempfile::tempdir().unwrap();
    for Entry(command, ..) in Entry::all(Problem::Gifts) {
        let editor = &mut editor(Problem::Gifts, ROWS);
        editor.drawing.selection = Some(Area::between(Pos::new(0, 1), Pos::new(0, 2)));
        editor.drawing.brush = 2;
        editor.seek(2);
        match command {
            Command::Undo => editor.set_details("changed", ""),
            Command::Redo => {
                [Command::Delete, Command::Undo].into_iter().for_each(|command| editor.does(command))
            }
            Command::Solve => {
                [Command::LiveSolving, Command::Delete].into_iter().for_each(|command| editor.does(command))
            }
            _ => {}
        }
        let was_on = editor.is_on(command);
        editor.does(command);
        let written = |editor: &mut Editor, typed: &str, name: &str| {
            editor.type_path(&folder.path().join(typed));
            String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap()).into_owned()
        };
        let confirm = |editor: &mut Editor, change: fn(&mut Dialog)| {
            let mut dialog = editor.dialogs.pop().unwrap();
            change(&mut dialog);
            editor.accept(dialog, 4);
            editor.settle();
        };
        let is_right = match command {
            Command::New => {
                confirm(editor, |_| {});
                editor.rows() == "SE./..." && !editor.can(Command::Undo)
            }
            Command::Open => editor.asking() == Some("pick-open"),
            Command::Gallery => {
                confirm(editor, |_| {});
                editor.name() == "A wide berth"
            }
            Command::Save => written(editor, "a", "a.ron").contains("\"S#P\""),
            Command::SaveAs => written(editor, "b.txt", "b.txt.ron").contains("\"S#P\""),
            Command::ExportText => written(editor, "c.in", "c.in") == "2 3\nHXP\n..#\n",
            Command::ExportPicture(format) => written(editor, "d", &format!("d.{}", format.ending()))
                .to_lowercase()
                .find(format.ending())
                .is_some_and(|at| at < 4),
            Command::CopyPicture => {
                matches!(&editor.requests[0], Request::CopyPicture { size, rgba } if rgba.len() == 4 * size[0] * size[1])
            }
            Command::TestSet => {
                confirm(editor, |dialog| *dialog = Dialog::TestSet { count: 1, seed: 1 });
                Maze::read(written(editor, "set", "set/01.in").as_bytes(), None).is_ok()
            }
            Command::Quit => editor.requests == [Request::Close],
            Command::Undo => editor.maze().title.is_empty(),
            Command::Redo | Command::Delete => editor.rows() == "S../..E",
            Command::Cut => editor.rows() == "S../..E" && editor.copied().ends_with("\n#P\n"),
            Command::Copy => editor.rows() == ROWS && editor.copied().ends_with("\n#P\n"),
            Command::Paste => editor.requests == [Request::Paste],
            Command::SelectAll => editor.drawing.selection == Some(editor.maze().grid.size().area()),
            Command::FillSelection => editor.rows() == "S##/..E",
            Command::CopyInput => editor.copied() == "2 3\nHXP\n..#\n",
            Command::CopyOutput => editor.copied() == "1\n",
            Command::Details => {
                confirm(editor, |dialog| {
                    *dialog = Dialog::Details { title: " 제목 ".into(), notes: "n".into() }
                });
                editor.window_title() == "*제목 - Mazewright"
            }
            Command::Resize => matches!(editor.dialogs[..], [Dialog::Resize(_)]),
            Command::Generate => {
                let Some(Dialog::Generate(mut form)) = editor.dialogs.pop() else { panic!() };
                form.size.rows = 9;
                wait_until(|| {
                    editor.preview_generated(&mut form);
                    form.is_ready()
                });
                editor.accept(Dialog::Generate(form), 0);
                let is_generated =
                    editor.maze().grid.size().rows() == 9 && editor.maze().legal_answer().is_some();
                editor.does(Command::Undo);
                is_generated && editor.rows() == ROWS
            }
            Command::Reshape(reshape) => editor.rows() == reshaped(reshape),
            Command::Problem(problem) => editor.maze().problem == problem && editor.rows() == ROWS,
            Command::Tool(_)
            | Command::Tile(_)
            | Command::Tab(_)
            | Command::Theme(_)
            | Command::Language(_) => editor.is_on(command) == Some(true),
            Command::SolutionInPictures
            | Command::FilledRectangle
            | Command::LiveSolving
            | Command::Reasons
            | Command::Toolbox
            | Command::SidePanel => editor.is_on(command) != was_on,
            Command::OptimalCells => editor.solving.why().unwrap().optimal_cells.is_some(),
            Command::LargerBrush => editor.drawing.brush == 3,
            Command::SmallerBrush => editor.drawing.brush == 1,
            Command::Solve => editor.answer() == Some("0"),
            Command::Cancel => editor.tick().is_none(),
            Command::Play => {
                editor.advance(10.0);
                editor.tick() == Some(3) && !editor.playback.is_playing
            }
            Command::StepBack => editor.tick() == Some(1),
            Command::StepForward | Command::LastTick => editor.tick() == Some(3),
            Command::FirstTick => editor.tick() == Some(0),
            Command::ZoomIn => matches!(editor.requests[..], [Request::Zoom(factor)] if factor > 1.0),
            Command::ZoomOut => matches!(editor.requests[..], [Request::Zoom(factor)] if factor < 1.0),
            Command::Fit => editor.requests == [Request::Fit],
            Command::Help => matches!(editor.dialogs[..], [Dialog::Help]),
        };
        assert!(is_right, "{command:?} left {}", editor.rows());
    }
}

#[derive(Clone, Debug)]
enum Action {
    Run(Command),
    Press(isize, isize, bool),
    Move(isize, isize),
    Release,
    Paste(&'static str),
    Resize(usize, usize, [usize; 2]),
}

fn any_action() -> impl Strategy<Value = Action> {
    let commands: Vec<Command> = Entry::all(Problem::Gifts).into_iter().map(|entry| entry.0).collect();
    let commands: Vec<Command> = commands
        .into_iter()
        .filter(|command| !matches!(command, Command::CopyPicture | Command::Tab(Tab::Try)))
        .collect();
    let texts = ["Mazewright selection\nS#\nGT\n", "2 2\nND\nG#\n", "nonsense"];
    prop_oneof![
        6 => prop::sample::select(commands).prop_map(Action::Run),
        3 => (-1..7isize, -1..7isize, prop::bool::weighted(0.2)).prop_map(|(row, col, erases)| Action::Press(row, col, erases)),
        3 => (-1..7isize, -1..7isize).prop_map(|(row, col)| Action::Move(row, col)),
        2 => Just(Action::Release),
        1 => prop::sample::select(texts.to_vec()).prop_map(Action::Paste),
        1 => (0..8usize, 0..8usize, [0..3usize, 0..3usize]).prop_map(|(rows, cols, anchor)| Action::Resize(rows, cols, anchor)),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn undoing_everything_gives_the_original_back(actions in prop::collection::vec(any_action(), 1..50)) {
        let mut editor = editor(Problem::Gifts, "S#P.E/..T.G/#..../.P..E");
        let original = editor.maze().clone();
        for action in actions {
            match action {
                Action::Run(command) => editor.run(command),
                Action::Press(row, col, erases) => editor.press(SignedPos::new(row, col), Press { erases, ..Press::default() }),
                Action::Move(row, col) => editor.point_at(SignedPos::new(row, col)),
                Action::Release => editor.release(),
                Action::Paste(text) => {
                    editor.paste(text.into());
                    editor.settle();
                }
                Action::Resize(rows, cols, anchor) => editor.accept(Dialog::Resize(ResizeForm { size: SizeForm { rows, cols }, anchor }), 0),
            }
            editor.dialogs.clear();
        }
        editor.end_gesture();
        let (last, mut steps) = (editor.maze().clone(), 0);
        while editor.can(Command::Undo) {
            editor.run(Command::Undo);
            steps += 1;
        }
        prop_assert_eq!((editor.maze(), editor.document.is_unsaved()), (&original, false));
        (0..steps).for_each(|_| editor.run(Command::Redo));
        prop_assert_eq!(editor.maze(), &last);
    }
}
