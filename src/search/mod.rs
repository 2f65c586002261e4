//! Searches over flat arrays. Nothing here knows a problem.

mod a_star;
mod breadth_first;
mod cheapest;
mod field;

use std::ops::Range;

pub(crate) use breadth_first::Targets;
pub(crate) use field::{Field, Mask, UNREACHED};

use crate::grid::{Dir, Grid, Pos, Size, Tile, Track};

/// How many cells a search takes between two checks for cancellation.
const BATCH: usize = 2048;

/// Readies a queue for one batch, and returns how far its `waiting` entries were moved forward.
/// Dropping the spent front keeps it as small as the frontier, and so in the cache.
fn make_room<T: Copy + Default>(queue: &mut Vec<T>, waiting: Range<usize>, layout: Layout) -> usize {
    let dropped = if 4 * waiting.start > waiting.len() { waiting.start } else { 0 };
    if dropped > 0 {
        queue.copy_within(waiting.clone(), 0);
    }
    let needed = waiting.end - dropped + 4 * BATCH.min(layout.len()) + 4;
    queue.resize(queue.len().max(needed), T::default());
    dropped
}

/// Numbers the cells row by row with a frame of blocked cells around them, so that no search
/// needs to test for the edge. One spare column is both the left and the right frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    size: Size,
    stride: usize,
    /// The index of the top left cell.
    first: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let stride = size.cols() + 1;
        Self { size, stride, first: stride }
    }

    /// With a frame that a knight cannot jump over.
    pub fn for_jumps(size: Size) -> Self {
        let stride = size.cols() + 2;
        Self { size, stride, first: 2 * stride + 1 }
    }

    pub fn len(self) -> usize {
        self.size.rows() * self.stride + 2 * self.first
    }

    pub fn index(self, pos: Pos) -> usize {
        self.first + pos.row * self.stride + pos.col
    }

    /// What a move adds to an index.
    pub fn offset(self, dir: Dir) -> isize {
        let (down, across) = dir.offset();
        down * self.stride as isize + across
    }

    /// A value for each cell of `grid`, and `frame` around them.
    pub fn framed<T: Copy>(self, grid: &Grid, frame: T, value_of: impl Fn(Tile) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.len());
        values.resize(self.first, frame);
        for row in grid.rows() {
            values.extend(row.iter().map(|&tile| value_of(tile)));
            values.resize(values.len() + self.stride - row.len(), frame);
        }
        values.resize(self.len(), frame);
        values
    }

    pub fn pos(self, index: usize) -> Pos {
        // A 32-bit division is the quicker one, and every index fits.
        let (index, stride) = ((index - self.first) as u32, self.stride as u32);
        Pos::new((index / stride) as usize, (index % stride) as usize)
    }

    /// In the order of `Dir::ALL`.
    pub fn neighbours(self, index: usize) -> [usize; 4] {
        [index - self.stride, index + self.stride, index - 1, index + 1]
    }
}

/// A cell that can be entered for a step alone.
pub(crate) const OPEN: u8 = 0;
/// Cells that `Board::cheapest` counts: any number of `MINOR` ones beats one more `MAJOR`.
pub(crate) const MINOR: u8 = 1;
pub(crate) const MAJOR: u8 = 2;
pub(crate) const BLOCKED: u8 = 3;
/// `ENTERED + dir` is a cell that the search entered by a move in `dir`.
const ENTERED: u8 = 4;
const SOURCE: u8 = 8;

/// One byte a cell: what it costs before a search, and how it was entered afterwards.
#[derive(Clone)]
pub(crate) struct Board {
    pub layout: Layout,
    marks: Vec<u8>,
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
