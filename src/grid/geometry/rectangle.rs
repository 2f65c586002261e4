//! The size of a grid, and a part of one.

use std::fmt;

use super::{Dir, Pos};
use crate::error::Result;
use crate::words::msg;

pub(crate) const MAX_CELLS: usize = 4096 * 4096;
pub(crate) const MAX_SIDE: usize = 1_000_000;

/// A size within the limits: holding one shows that they were checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            Err(msg!("size-empty").into())
        } else if rows.max(cols) > MAX_SIDE || rows.saturating_mul(cols) > MAX_CELLS {
            Err(msg!("size-limit", rows = rows.to_string(), cols = cols.to_string()).into())
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// Makes a size that the program itself picks. It panics outside the limits, so a user's size must go
    /// through `new`.
    pub const fn fixed(rows: usize, cols: usize) -> Self {
        assert!(rows > 0 && cols > 0 && rows * cols <= MAX_CELLS);
        Self { rows, cols }
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn cols(self) -> usize {
        self.cols
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }

    pub fn area(self) -> Area {
        Area { top: 0, left: 0, bottom: self.rows, right: self.cols }
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    pub fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    pub fn on_border(self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row + 1 == self.rows || pos.col + 1 == self.cols
    }

    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        Dir::ALL.into_iter().map(move |dir| pos.step(dir)).filter(move |&next| self.contains(next))
    }

    /// The cell nearest to a point that may lie outside.
    pub fn nearest(self, row: isize, col: isize) -> Pos {
        Pos::new((row.max(0) as usize).min(self.rows - 1), (col.max(0) as usize).min(self.cols - 1))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} × {}", self.rows, self.cols)
    }
}

/// A rectangle of cells, without its `bottom` row and `right` column. It may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Area {
    pub fn between(a: Pos, b: Pos) -> Self {
        Self {
            top: a.row.min(b.row),
            left: a.col.min(b.col),
            bottom: a.row.max(b.row) + 1,
            right: a.col.max(b.col) + 1,
        }
    }

    pub fn cell(pos: Pos) -> Self {
        Self::between(pos, pos)
    }

    /// Returns the part of a rectangle that lies inside `bounds`. Its corner may lie outside.
    pub fn clipped(top: isize, left: isize, size: Size, bounds: Size) -> Self {
        let clip = |at: isize, side: usize| (at.max(0) as usize).min(side);
        Self {
            top: clip(top, bounds.rows),
            left: clip(left, bounds.cols),
            bottom: clip(top + size.rows as isize, bounds.rows),
            right: clip(left + size.cols as isize, bounds.cols),
        }
    }

    pub fn rows(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub fn cols(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn is_empty(self) -> bool {
        self.rows() == 0 || self.cols() == 0
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.top..self.bottom).contains(&pos.row) && (self.left..self.right).contains(&pos.col)
    }

    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn touches(self, other: Self) -> bool {
        self.top < other.bottom
            && other.top < self.bottom
            && self.left < other.right
            && other.left < self.right
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    pub fn grown(self, rows: usize, cols: usize, bounds: Size) -> Self {
        Self {
            top: self.top.saturating_sub(rows),
            left: self.left.saturating_sub(cols),
            bottom: (self.bottom + rows).min(bounds.rows),
            right: (self.right + cols).min(bounds.cols),
        }
    }

    /// Its first and last row, and its first and last column. It must not be empty.
    pub fn sides(self) -> [Self; 4] {
        [
            Self { bottom: self.top + 1, ..self },
            Self { top: self.bottom - 1, ..self },
            Self { right: self.left + 1, ..self },
            Self { left: self.right - 1, ..self },
        ]
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |col| Pos::new(row, col)))
    }
}
