//! The ends, the budget and the bounds on a number, as a problem file writes them.

use std::ops::RangeInclusive;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Budget {
    pub spent_on: Spending,
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Spending {
    Walls,
    Jumps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bounds {
    pub least: u32,
    pub most: u32,
}

impl Goal {
    /// Whether any cell of the border will do, so that there is no exit.
    pub fn is_border(self) -> bool {
        matches!(self, Self::Border | Self::Outside)
    }
}

impl Bounds {
    pub fn range(self) -> RangeInclusive<u32> {
        self.least..=self.most
    }

    pub fn clamp(self, value: u32) -> u32 {
        value.clamp(self.least, self.most)
    }
}

impl Budget {
    pub fn bounds(self) -> Bounds {
        Bounds { least: self.least, most: self.most }
    }
}
