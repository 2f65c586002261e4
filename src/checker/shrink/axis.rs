//! Cuts rows or columns out of a grid, for shrinking, ladders and twins.

use std::ops::Range;

use crate::grid::{Grid, Pos, Tile};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Axis {
    Rows,
    Cols,
    /// Cuts the same rows and columns, so that a square maze stays square.
    Both,
}

impl Axis {
    pub fn length(self, grid: &Grid) -> usize {
        if self == Self::Cols { grid.size().cols() } else { grid.size().rows() }
    }

    /// Returns the grid without `lines`. A maze needs its start and an exit, so if the cut would take the
    /// last one, that moves to the nearest line that is left.
    pub fn without(self, grid: &Grid, lines: Range<usize>) -> Option<Grid> {
        let cut = match self {
            Self::Rows => grid.with_rows_replaced(lines.clone(), 0),
            Self::Cols => grid.with_cols_replaced(lines.clone(), 0),
            Self::Both => return Self::Cols.without(&Self::Rows.without(grid, lines.clone())?, lines),
        };
        let mut cut = cut.ok()?;
        for tile in [Tile::START, Tile::EXIT] {
            if cut.count(tile) == 0 && grid.count(tile) > 0 {
                let Pos { row, col } = grid.find(tile).next()?;
                let (row, col) = if self == Self::Rows { (lines.start, col) } else { (row, lines.start) };
                cut.set(cut.size().nearest(row as isize, col as isize), tile);
            }
        }
        Some(cut)
    }
}
