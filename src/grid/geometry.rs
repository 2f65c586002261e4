//! Cells, steps, sizes and rectangles.

use std::fmt;

use crate::error::Result;
use crate::words::{Arg, msg};

pub(crate) const MAX_CELLS: usize = 4096 * 4096;
pub(crate) const MAX_SIDE: usize = 1_000_000;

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

    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The step or the jump that leads to `other`.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::WITH_JUMPS.into_iter().find(|&dir| self.step(dir) == other)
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

/// The direction of one move: a step, or a knight's jump. Each is next to its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dir {
    Up,
    Down,
    Left,
    Right,
    UpUpLeft,
    DownDownRight,
    UpUpRight,
    DownDownLeft,
    LeftLeftUp,
    RightRightDown,
    LeftLeftDown,
    RightRightUp,
}

impl Dir {
    /// The four steps.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const WITH_JUMPS: [Self; 12] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpUpLeft,
        Self::DownDownRight,
        Self::UpUpRight,
        Self::DownDownLeft,
        Self::LeftLeftUp,
        Self::RightRightDown,
        Self::LeftLeftDown,
        Self::RightRightUp,
    ];

    pub fn offset(self) -> (isize, isize) {
        const OFFSETS: [(isize, isize); 12] = [
            (-1, 0),
            (1, 0),
            (0, -1),
            (0, 1),
            (-2, -1),
            (2, 1),
            (-2, 1),
            (2, -1),
            (-1, -2),
            (1, 2),
            (1, -2),
            (-1, 2),
        ];
        OFFSETS[self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::WITH_JUMPS[self as usize ^ 1]
    }

    pub fn is_jump(self) -> bool {
        self as usize >= Self::ALL.len()
    }

    /// A jump is its three steps in brackets.
    pub fn letters(self) -> &'static str {
        ["U", "D", "L", "R", "[UUL]", "[DDR]", "[UUR]", "[DDL]", "[LLU]", "[RRD]", "[LLD]", "[RRU]"]
            [self as usize]
    }

    /// The moves that `letters` wrote, or the offset of what is none. A jump's steps may be in any order.
    pub fn parse_all(text: &str, with_jumps: bool) -> Result<Vec<Self>, usize> {
        let step = |letter: u8| Self::ALL.into_iter().find(|dir| dir.letters().as_bytes() == [letter]);
        let mut moves = Vec::new();
        let mut rest = text.as_bytes();
        while !rest.is_empty() {
            let (dir, length) = match *rest {
                [b'[', first, second, third, b']', ..] if with_jumps => {
                    let landing = [first, second, third]
                        .into_iter()
                        .try_fold(Pos::default(), |at, letter| Some(at.step(step(letter)?)));
                    (
                        landing
                            .and_then(|landing| Pos::default().dir_to(landing))
                            .filter(|dir| dir.is_jump()),
                        5,
                    )
                }
                _ => (step(rest[0]), 1),
            };
            moves.push(dir.ok_or(text.len() - rest.len())?);
            rest = &rest[length..];
        }
        Ok(moves)
    }
}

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

    /// For sizes that the program itself picks.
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

    /// What lies inside `bounds` of a rectangle whose corner may lie outside.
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
