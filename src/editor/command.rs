//! Everything that the user can ask for, with its name and its keys. Menus, buttons, shortcuts and
//! the help all come from [`MENUS`].

use super::drawing::Tool;
use super::settings::{Tab, Theme};
use crate::picture::export::Format;
use crate::problems::Problem;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    New,
    Open,
    Gallery,
    Save,
    SaveAs,
    ExportText,
    ExportPicture(Format),
    CopyPicture,
    SolutionInPictures,
    TestSet,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Delete,
    FillSelection,
    CopyInput,
    CopyOutput,
    Details,
    Resize,
    Generate,
    Reshape(Reshape),
    Problem(Problem),
    Tool(Tool),
    /// By its place in the palette.
    Tile(usize),
    LargerBrush,
    SmallerBrush,
    FilledRectangle,
    Solve,
    Cancel,
    LiveSolving,
    Play,
    StepBack,
    StepForward,
    FirstTick,
    LastTick,
    Tab(Tab),
    ZoomIn,
    ZoomOut,
    Fit,
    Reasons,
    OptimalCells,
    Toolbox,
    SidePanel,
    Theme(Theme),
    /// `None` follows the system.
    Language(Option<Language>),
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reshape {
    RowAbove,
    RowBelow,
    ColumnLeft,
    ColumnRight,
    DeleteRows,
    DeleteColumns,
    Crop,
    FlipLeftRight,
    FlipUpDown,
    RotateRight,
    RotateLeft,
    Transpose,
    Border,
    Clear,
    WallsToFloor,
    WallsToTrash,
}

/// A command, the key of its name, and its shortcuts, as in `Ctrl+Shift+S`. The first is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry(pub Command, pub &'static str, pub &'static [&'static str]);

#[derive(Clone, Copy)]
pub(crate) enum Item {
    Do(Entry),
    Separator,
    Menu(&'static str, &'static [Item]),
    Problems,
    Tiles,
    RecentFiles,
    Examples,
}

const fn does(command: Command, name: &'static str, keys: &'static [&'static str]) -> Item {
    Item::Do(Entry(command, name, keys))
}

const fn reshapes(reshape: Reshape, name: &'static str) -> Item {
    does(Command::Reshape(reshape), name, &[])
}

pub(crate) const MENUS: &[(&str, &[Item])] = &[
    ("menu-file", FILE),
    ("menu-edit", EDIT),
    ("menu-maze", MAZE),
    ("menu-tools", TOOLS),
    ("menu-solve", SOLVE),
    ("menu-view", VIEW),
    ("menu-examples", &[does(Command::Gallery, "do-gallery", &["Ctrl+E"]), Item::Separator, Item::Examples]),
    ("menu-help", &[does(Command::Help, "do-help", &["F1"])]),
];

const FILE: &[Item] = &[
    does(Command::New, "do-new", &["Ctrl+N"]),
    does(Command::Open, "do-open", &["Ctrl+O"]),
    Item::RecentFiles,
    Item::Separator,
    does(Command::Save, "do-save", &["Ctrl+S"]),
    does(Command::SaveAs, "do-save-as", &["Ctrl+Shift+S"]),
    Item::Separator,
    does(Command::ExportPicture(Format::Png), "do-export-png", &[]),
    does(Command::ExportPicture(Format::Svg), "do-export-svg", &[]),
    does(Command::CopyPicture, "do-copy-picture", &[]),
    does(Command::SolutionInPictures, "do-solution-in-pictures", &[]),
    Item::Separator,
    does(Command::ExportText, "do-export-text", &[]),
    does(Command::TestSet, "do-test-set", &[]),
    Item::Separator,
    does(Command::Quit, "do-quit", &["Ctrl+Q"]),
];

const EDIT: &[Item] = &[
    does(Command::Undo, "do-undo", &["Ctrl+Z"]),
    does(Command::Redo, "do-redo", &["Ctrl+Y", "Ctrl+Shift+Z"]),
    Item::Separator,
    does(Command::Cut, "do-cut", &["Ctrl+X"]),
    does(Command::Copy, "do-copy", &["Ctrl+C"]),
    does(Command::Paste, "do-paste", &["Ctrl+V"]),
    Item::Separator,
    does(Command::SelectAll, "do-select-all", &["Ctrl+A"]),
    does(Command::Delete, "do-delete", &["Delete", "Backspace"]),
    does(Command::FillSelection, "do-fill-selection", &["Shift+F"]),
    Item::Separator,
    does(Command::CopyInput, "do-copy-input", &[]),
    does(Command::CopyOutput, "do-copy-output", &["Ctrl+Shift+C"]),
];

const MAZE: &[Item] = &[
    Item::Problems,
    Item::Separator,
    does(Command::Details, "do-details", &["F2"]),
    does(Command::Generate, "do-generate", &["Ctrl+G"]),
    does(Command::Resize, "do-resize", &["Ctrl+R"]),
    Item::Separator,
    Item::Menu(
        "menu-lines",
        &[
            reshapes(Reshape::RowAbove, "do-row-above"),
            reshapes(Reshape::RowBelow, "do-row-below"),
            reshapes(Reshape::ColumnLeft, "do-column-left"),
            reshapes(Reshape::ColumnRight, "do-column-right"),
            reshapes(Reshape::DeleteRows, "do-delete-rows"),
            reshapes(Reshape::DeleteColumns, "do-delete-columns"),
        ],
    ),
    Item::Menu(
        "menu-turn",
        &[
            reshapes(Reshape::FlipLeftRight, "do-flip-left-right"),
            reshapes(Reshape::FlipUpDown, "do-flip-up-down"),
            reshapes(Reshape::RotateRight, "do-rotate-right"),
            reshapes(Reshape::RotateLeft, "do-rotate-left"),
            reshapes(Reshape::Transpose, "do-transpose"),
        ],
    ),
    reshapes(Reshape::Crop, "do-crop"),
    reshapes(Reshape::Border, "do-border"),
    reshapes(Reshape::WallsToFloor, "do-walls-to-floor"),
    reshapes(Reshape::WallsToTrash, "do-walls-to-trash"),
    reshapes(Reshape::Clear, "do-clear"),
];

const TOOLS: &[Item] = &[
    does(Command::Tool(Tool::Brush), "tool-brush", &["B"]),
    does(Command::Tool(Tool::Eraser), "tool-eraser", &["E"]),
    does(Command::Tool(Tool::Line), "tool-line", &["L"]),
    does(Command::Tool(Tool::Rectangle), "tool-rectangle", &["U"]),
    does(Command::Tool(Tool::Fill), "tool-fill", &["F", "G"]),
    does(Command::Tool(Tool::Select), "tool-select", &["M"]),
    does(Command::Tool(Tool::Pick), "tool-pick", &["I"]),
    Item::Separator,
    does(Command::LargerBrush, "do-larger-brush", &["]"]),
    does(Command::SmallerBrush, "do-smaller-brush", &["["]),
    does(Command::FilledRectangle, "do-filled-rectangle", &["Shift+U"]),
    Item::Separator,
    Item::Tiles,
];

const SOLVE: &[Item] = &[
    does(Command::Solve, "do-solve", &["Ctrl+Enter"]),
    does(Command::Cancel, "do-cancel", &["Esc"]),
    does(Command::LiveSolving, "do-live", &["Ctrl+L"]),
    Item::Separator,
    does(Command::Play, "do-play", &["P"]),
    does(Command::StepBack, "do-step-back", &[","]),
    does(Command::StepForward, "do-step-forward", &["."]),
    does(Command::FirstTick, "do-first-tick", &["Home"]),
    does(Command::LastTick, "do-last-tick", &["End"]),
    Item::Separator,
    does(Command::Tab(Tab::Why), "do-tab-why", &["F5"]),
    does(Command::Tab(Tab::Text), "do-tab-text", &["F6"]),
    does(Command::Tab(Tab::Try), "do-tab-try", &["F7"]),
    does(Command::Tab(Tab::Check), "do-tab-check", &["F8"]),
];

const VIEW: &[Item] = &[
    does(Command::ZoomIn, "do-zoom-in", &["Ctrl+Plus", "Ctrl+=", "Ctrl+Shift+Plus", "Ctrl+Shift+="]),
    does(Command::ZoomOut, "do-zoom-out", &["Ctrl+Minus"]),
    does(Command::Fit, "do-fit", &["Ctrl+0"]),
    Item::Separator,
    does(Command::Reasons, "do-reasons", &["R"]),
    does(Command::OptimalCells, "do-optimal-cells", &["O"]),
    Item::Separator,
    does(Command::Toolbox, "do-toolbox", &["F9"]),
    does(Command::SidePanel, "do-side-panel", &["F10"]),
    Item::Separator,
    Item::Menu(
        "menu-theme",
        &[
            does(Command::Theme(Theme::System), "theme-system", &[]),
            does(Command::Theme(Theme::Light), "theme-light", &[]),
            does(Command::Theme(Theme::Dark), "theme-dark", &[]),
        ],
    ),
    Item::Menu(
        "menu-language",
        &[
            does(Command::Language(None), "language-system", &[]),
            does(Command::Language(Some(Language::English)), "language-english", &[]),
            does(Command::Language(Some(Language::Korean)), "language-korean", &[]),
        ],
    ),
];

impl Item {
    /// The commands in it, at any depth. The palette's depend on the problem.
    pub fn entries(self, problem: Problem) -> Vec<Entry> {
        const DIGITS: [&[&str]; 9] = [&["1"], &["2"], &["3"], &["4"], &["5"], &["6"], &["7"], &["8"], &["9"]];
        const CTRL_DIGITS: [&[&str]; 6] =
            [&["Ctrl+1"], &["Ctrl+2"], &["Ctrl+3"], &["Ctrl+4"], &["Ctrl+5"], &["Ctrl+6"]];
        match self {
            Self::Do(entry) => vec![entry],
            Self::Menu(_, items) => items.iter().flat_map(|item| item.entries(problem)).collect(),
            Self::Problems => {
                let problems = Problem::ALL.into_iter().zip(CTRL_DIGITS);
                problems
                    .map(|(problem, keys)| Entry(Command::Problem(problem), problem.spec().name, keys))
                    .collect()
            }
            Self::Tiles => {
                let pieces = problem.spec().tiles.iter().zip(DIGITS).enumerate();
                pieces.map(|(index, (piece, keys))| Entry(Command::Tile(index), piece.name, keys)).collect()
            }
            Self::Separator | Self::RecentFiles | Self::Examples => Vec::new(),
        }
    }
}

impl Entry {
    pub fn all(problem: Problem) -> Vec<Self> {
        MENUS.iter().flat_map(|&(name, items)| Item::Menu(name, items).entries(problem)).collect()
    }
}

impl Command {
    /// Whether a text field with the focus keeps this command's keys for itself.
    pub fn yields_to_text_field(self, shortcut: &str) -> bool {
        let is_function_key = shortcut.len() > 1 && shortcut.starts_with('F');
        let is_editing =
            matches!(self, Self::Undo | Self::Redo | Self::Cut | Self::Copy | Self::Paste | Self::SelectAll);
        is_editing || !(shortcut.starts_with("Ctrl+") || is_function_key)
    }
}
