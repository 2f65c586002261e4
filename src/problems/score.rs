//! What a route scores.

use std::fmt;
use std::ops::{Add, Sub};

/// It is displayed as the judge writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    /// A length, a cost or a number of gifts.
    Number(u32),
    Trash(TrashCount),
    Escaped,
    Caught,
}

/// The cells of a route that count in `trash`. Less trash is better, however many cells are beside trash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TrashCount {
    pub trash: u32,
    pub beside: u32,
}

impl Score {
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Trash(_) | Self::Escaped | Self::Caught => None,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Trash(TrashCount { trash, beside }) => write!(out, "{trash} {beside}"),
            Self::Escaped => out.write_str("Yes"),
            Self::Caught => out.write_str("No"),
        }
    }
}

impl Add for TrashCount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { trash: self.trash + other.trash, beside: self.beside + other.beside }
    }
}

impl Sub for TrashCount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { trash: self.trash - other.trash, beside: self.beside - other.beside }
    }
}
