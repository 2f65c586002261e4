//! Everything that the window can tell the editor.

use std::path::PathBuf;

use crate::editor::check::ProgramForm;
use crate::editor::command::Command;
use crate::editor::dialogs::{Answer, DialogId, Form, PathPurpose};
use crate::editor::tools::{Press, SignedPos};
use crate::formats::picture_maze::Corrections;
use crate::grid::{Area, Dir, Pos, Tile};
use crate::problems::HeaderField;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Run(Command),
    Canvas(CanvasAction),
    Panel(PanelAction),
    Check(CheckAction),
    Dialog(DialogId, DialogAction),
    Paste(String),
    /// `rgba` has its colours multiplied by their alpha.
    PastePicture {
        size: [usize; 2],
        rgba: Vec<u8>,
    },
    /// It was too long for the field that has the focus.
    RefusePaste,
    /// Recent or dropped files. A program's source goes to the checker.
    Open(Vec<PathBuf>),
    OpenExample(usize),
    /// The one that the command line has named.
    RememberProblemFile(PathBuf),
    /// Brings the tab to the front.
    Show,
    /// Moves the tab to this place in the row.
    MoveTab(usize),
    DismissWelcome,
    EditProgram(ProgramForm),
    SidePanelWidth(f32),
    Window {
        size: [f32; 2],
        is_maximized: bool,
        is_dark: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum CanvasAction {
    Press(SignedPos, Press),
    Move(SignedPos),
    /// The button is up, or the window has lost the pointer.
    Release,
    Leave,
    /// An arrow key moves the cell cursor by so many cells, or the walker by one.
    Arrow(Dir, usize),
    /// The canvas has got the keyboard's focus, so the cell cursor must show.
    ShowCursor,
    /// Paints at the cell cursor, or begins or ends a shape there.
    Enter(Press),
}

#[derive(Clone, Debug)]
pub(crate) enum PanelAction {
    BrushSize(usize),
    /// K or T.
    Number(HeaderField, u32),
    DismissWarnings,
    ToggleChoice(Pos),
    GoTo(Pos),
    /// The canvas now shows these cells.
    Visible(Area),
    HeatMap(Option<usize>),
    /// For one of the explanation's state choices: the value that the heat map shows, or any.
    HeatState(usize, Option<u32>),
    CopyHeatMap,
    Seek(usize),
    Speed(f32),
    /// So many seconds have passed.
    Advance(f64),
    StopReplay,
    EditText(String),
    RevertText,
    RestartWalk,
    RevealSolution(bool),
    EditRoute(String),
    EditOutput(String),
    SubmitOutput,
}

#[derive(Clone, Debug)]
pub(crate) enum CheckAction {
    Browse(PathPurpose),
    Cancel,
    OpenMaze,
    /// By its place among the faults that were found.
    ShowFault(usize),
    /// These two run the program in a tab of their own.
    RunTwin,
    RunCaseAlone,
    /// By its place among the counterexamples that were kept.
    OpenKept(usize),
    ShowTable(Option<usize>),
    /// A table or a route.
    EditPasted(String),
    Copy(String),
}

#[derive(Clone, Debug)]
pub(crate) enum DialogAction {
    Edit(Form),
    Submit,
    Answer(Answer),
    ChooseExample(usize),
    /// By the letter's place in the dialog.
    SetLetter(usize, Tile),
    Correct(Corrections),
    TypePathInstead,
    Dismiss,
}

impl From<PanelAction> for Action {
    fn from(action: PanelAction) -> Self {
        Self::Panel(action)
    }
}

impl From<CheckAction> for Action {
    fn from(action: CheckAction) -> Self {
        Self::Check(action)
    }
}
