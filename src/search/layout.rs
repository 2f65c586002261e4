//! The place of each cell in a flat array.

use crate::grid::{Dir, Grid, Pos, Size, Tile};

/// Numbers the cells row by row with a frame of blocked cells around them, so that no search
/// needs to test for the edge. One spare column is both the left and the right frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub(super) size: Size,
    pub(super) stride: usize,
    /// The index of the top left cell.
    first: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let stride = size.cols() + 1;
        Self { size, stride, first: stride }
    }

    /// With a frame that none of `moves` gets past.
    pub fn for_moves(size: Size, moves: &[Dir]) -> Self {
        if moves.iter().all(|dir| dir.is_step()) {
            return Self::new(size);
        }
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
