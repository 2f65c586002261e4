//! The ends of a route, as a problem file writes them.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Start {
    Letter,
    /// The top left cell.
    Corner,
    Header,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Goal {
    /// The one exit.
    Letter,
    /// One or more exits.
    AnyLetter,
    /// The bottom right cell.
    Corner,
    Header,
    /// Standing on a border cell is enough.
    Border,
    /// The step off the grid counts.
    Outside,
}

impl Goal {
    /// Whether any cell of the border will do, so that there is no exit.
    pub fn is_border(self) -> bool {
        matches!(self, Self::Border | Self::Outside)
    }
}
