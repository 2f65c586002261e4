//! What a search reads and marks.

use super::{Layout, Mask};
use crate::grid::{Dir, Grid, Pos, Size, Tile, Track};

/// A cell that can be entered for a step alone.
pub(crate) const OPEN: u8 = 0;
/// The marks between `OPEN` and this one are free for a search that has cells with costs.
pub(crate) const BLOCKED: u8 = 3;
/// `ENTERED + dir` is a cell that the search entered by a move in `dir`.
pub(crate) const ENTERED: u8 = 4;
pub(crate) const SOURCE: u8 = 8;

/// One byte a cell: what it costs before a search, and how it was entered afterwards.
#[derive(Clone)]
pub(crate) struct Board {
    pub layout: Layout,
    pub marks: Vec<u8>,
}

impl Board {
    /// Walls block, and all else is open.
    pub fn new(grid: &Grid) -> Self {
        let layout = Layout::new(grid.size());
        Self {
            layout,
            marks: layout.framed(grid, BLOCKED, |tile| if tile == Tile::WALL { BLOCKED } else { OPEN }),
        }
    }

    /// `push_row` appends the marks of one row.
    pub fn from_rows(size: Size, mut push_row: impl FnMut(usize, &mut Vec<u8>)) -> Self {
        let layout = Layout::new(size);
        let mut marks = Vec::with_capacity(layout.len());
        marks.resize(layout.stride, BLOCKED);
        for row in 0..size.rows() {
            push_row(row, &mut marks);
            marks.push(BLOCKED);
        }
        marks.resize(layout.len(), BLOCKED);
        Self { layout, marks }
    }

    /// Makes this a copy of `fresh` again, without allocating.
    pub fn reset(&mut self, fresh: &Self) {
        self.marks.copy_from_slice(&fresh.marks);
    }

    pub fn mark(&self, pos: Pos) -> u8 {
        self.marks[self.layout.index(pos)]
    }

    pub fn set_mark(&mut self, pos: Pos, mark: u8) {
        self.marks[self.layout.index(pos)] = mark;
    }

    pub fn cells_marked(&self, mark: u8) -> Mask {
        Mask::new(self.layout, self.marks.iter().map(|&other| other == mark).collect())
    }

    /// After a search: the index of the cell from which it entered `cell`, if it did.
    pub fn cell_before(&self, cell: usize) -> Option<usize> {
        let entered_by = Dir::ALL.get(usize::from(self.marks[cell].checked_sub(ENTERED)?))?;
        Some(self.layout.neighbours(cell)[entered_by.opposite() as usize])
    }

    /// After a search: the way from `from` back to the source, if the search got there.
    pub fn track_from(&self, from: Pos) -> Option<Track> {
        let stride = self.layout.stride as isize;
        let back = [stride, -stride, 1, -1];
        let (mut at, mut moves) = (self.layout.index(from), Vec::new());
        while self.marks[at] != SOURCE {
            let entered = usize::from(self.marks[at].checked_sub(ENTERED)? & 3);
            moves.push(Dir::ALL[entered].opposite());
            at = at.wrapping_add_signed(back[entered]);
        }
        Some(Track::new(from, moves))
    }

    /// After a search from `source`: its way to `goal`, if it got there.
    pub fn track_between(&self, source: Pos, goal: Pos) -> Option<Track> {
        let mut moves = self.track_from(goal)?.moves;
        moves.reverse();
        moves.iter_mut().for_each(|dir| *dir = dir.opposite());
        Some(Track::new(source, moves))
    }
}
