//! Whole-grid changes: each gives a new grid.

use std::ops::Range;

use super::{Area, Grid, Pos, Size, Tile};
use crate::error::Result;

impl Grid {
    /// A grid of `size` with this one's corner at (`top`, `left`), and `around` everywhere else.
    pub fn reframed(&self, size: Size, top: isize, left: isize, around: Tile) -> Self {
        let mut framed = Self::filled(size, around);
        framed.stamp(self, top, left);
        framed
    }

    /// Lays `clip` on this grid with its corner at (`top`, `left`); what sticks out is dropped.
    pub fn stamp(&mut self, clip: &Self, top: isize, left: isize) {
        let area = Area::clipped(top, left, clip.size, self.size);
        if area.is_empty() {
            return;
        }
        let first_col = (area.left as isize - left) as usize;
        for row in area.top..area.bottom {
            let tiles = &clip.row((row as isize - top) as usize)[first_col..first_col + area.cols()];
            self.write(Pos::new(row, area.left), tiles);
        }
    }

    pub fn cropped(&self, area: Area) -> Result<Self> {
        Ok(Self::from_rows(Size::new(area.rows(), area.cols())?, |row, tiles| {
            tiles.copy_from_slice(&self.row(area.top + row)[area.left..area.right]);
        }))
    }

    /// Puts `added` rows of floor in the place of `rows`.
    pub fn with_rows_replaced(&self, rows: Range<usize>, added: usize) -> Result<Self> {
        let size = Size::new(self.size.rows() - rows.len() + added, self.size.cols())?;
        Ok(Self::from_rows(size, |row, tiles| {
            if row < rows.start {
                tiles.copy_from_slice(self.row(row));
            } else if row >= rows.start + added {
                tiles.copy_from_slice(self.row(row - added + rows.len()));
            }
        }))
    }

    /// Puts `added` columns of floor in the place of `cols`.
    pub fn with_cols_replaced(&self, cols: Range<usize>, added: usize) -> Result<Self> {
        let size = Size::new(self.size.rows(), self.size.cols() - cols.len() + added)?;
        Ok(Self::from_rows(size, |row, tiles| {
            tiles[..cols.start].copy_from_slice(&self.row(row)[..cols.start]);
            tiles[cols.start + added..].copy_from_slice(&self.row(row)[cols.end..]);
        }))
    }

    pub fn flipped_left_right(&self) -> Self {
        Self::from_rows(self.size, |row, tiles| {
            tiles.copy_from_slice(self.row(row));
            tiles.reverse();
        })
    }

    pub fn flipped_up_down(&self) -> Self {
        Self::from_rows(self.size, |row, tiles| tiles.copy_from_slice(self.row(self.size.rows() - 1 - row)))
    }

    pub fn transposed(&self) -> Self {
        let rows: Vec<&[Tile]> = self.rows().collect();
        Self::from_fn(self.size.transposed(), |pos| rows[pos.col][pos.row])
    }

    /// Each tile becomes the one at its index in `new`.
    pub fn retiled(&self, new: &[Tile; Tile::COUNT]) -> Self {
        if self.kinds().all(|tile| new[tile.index()] == tile) {
            return self.clone();
        }
        Self::from_rows(self.size, |row, tiles| {
            for (tile, was) in tiles.iter_mut().zip(self.row(row)) {
                *tile = new[was.index()];
            }
        })
    }

    pub fn with_replaced(&self, old: Tile, new: Tile) -> Self {
        Self::from_rows(self.size, |row, tiles| {
            for (tile, &was) in tiles.iter_mut().zip(self.row(row)) {
                *tile = if was == old { new } else { was };
            }
        })
    }
}
