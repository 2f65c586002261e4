use crate::grid::Pos;
use crate::words::Message;

/// What only the window can do.
#[derive(Debug, PartialEq)]
pub(crate) enum Request {
    CopyText(String),
    CopyPicture {
        size: [usize; 2],
        rgba: Vec<u8>,
    },
    Paste,
    Toast(Message),
    Zoom(f64),
    Fit,
    ShowCell(Pos),
    FocusCode,
    /// Puts the cursor of the code before this byte.
    ShowOffset(usize),
    ShowLine(usize),
    Celebrate,
    CloseWindow,
}
