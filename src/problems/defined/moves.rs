//! The moves of a problem file.

use serde::Deserialize;

use crate::grid::Dir;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub(crate) enum Moves {
    #[default]
    Four,
    /// A diagonal may pass between two walls.
    Eight,
    Knight,
    /// Up, down, left or right, for as far as it goes.
    Slide,
}

impl Moves {
    pub fn directions(self) -> &'static [Dir] {
        match self {
            Self::Four | Self::Slide => &Dir::ALL,
            Self::Eight => &Dir::WITH_DIAGONALS,
            Self::Knight => &Dir::JUMPS,
        }
    }
}
