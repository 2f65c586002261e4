//! The place of a cell.

use std::fmt;

use super::Dir;
use crate::words::Arg;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pos {
    pub row: usize,
    pub col: usize,
}

impl Pos {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Above row 0 or left of column 0 this wraps, to a cell that no size contains.
    pub fn step(self, dir: Dir) -> Self {
        let (rows, cols) = dir.offset();
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    pub fn steps(self, dir: Dir, count: usize) -> Self {
        let (rows, cols) = dir.offset();
        Self::new(
            self.row.wrapping_add_signed(rows * count as isize),
            self.col.wrapping_add_signed(cols * count as isize),
        )
    }

    /// The step that leads straight towards `other`, if that is in its row or its column.
    pub fn dir_towards(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            self != other && self.steps(dir, self.manhattan(other).min(u32::MAX as usize)) == other
        })
    }

    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The one move that leads to `other`.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::EVERY.into_iter().find(|&dir| self.step(dir) == other)
    }

    /// The cells of a straight line, ends included. Each touches the last on a side, so that a
    /// line of floor can be walked.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (rows, cols) = (self.row.abs_diff(end.row) as u64, self.col.abs_diff(end.col) as u64);
        let vertical = if end.row < self.row { Dir::Up } else { Dir::Down };
        let horizontal = if end.col < self.col { Dir::Left } else { Dir::Right };
        std::iter::successors(Some(self), move |&at| {
            let (down, across) = (at.row.abs_diff(self.row) as u64, at.col.abs_diff(self.col) as u64);
            let row_is_behind = (2 * down + 1) * cols < (2 * across + 1) * rows;
            (at != end).then(|| at.step(if row_is_behind { vertical } else { horizontal }))
        })
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.col)
    }
}

impl From<Pos> for Arg {
    fn from(pos: Pos) -> Self {
        Self::Text(pos.to_string())
    }
}
