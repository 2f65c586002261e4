//! Changing the selected part of a maze in its place.

use super::reshape::Reshape;
use super::shapes;
use crate::error::Result;
use crate::grid::{Area, Dir, Grid, Tile};
use crate::problems::Spec;
use crate::words::msg;

/// A selection that was just laid down. What it covers comes back if it is moved or turned again.
#[derive(Clone)]
pub(crate) struct Placed {
    pub area: Area,
    covered: Option<Grid>,
}

/// A changed grid, with the new place of the selection if that has moved.
pub(crate) struct GridEdit {
    pub grid: Grid,
    pub placed: Option<Placed>,
}

impl From<Grid> for GridEdit {
    fn from(grid: Grid) -> Self {
        Self { grid, placed: None }
    }
}

impl Placed {
    /// Makes a selection of tiles that were drawn where they are, and so cover nothing.
    pub(super) fn in_place(area: Area) -> Self {
        Self { area, covered: None }
    }

    /// Remembers what a selection at `area` covers. The only start or exit is left out, since it is kept or
    /// moved elsewhere and must not come back a second time.
    pub(super) fn on(background: &Grid, area: Area) -> Self {
        let mut covered = background.cropped(area).ok();
        if let Some(covered) = &mut covered {
            for end in [Tile::START, Tile::EXIT].into_iter().filter(|&end| background.count(end) == 1) {
                shapes::remove_all(covered, end);
            }
        }
        Self { area, covered }
    }

    /// Returns `grid` with the selection lifted off it.
    pub(super) fn background(&self, grid: &Grid) -> Grid {
        let mut background = grid.clone();
        match &self.covered {
            Some(covered) => background.stamp(covered, self.area.top as isize, self.area.left as isize),
            None => background.fill(self.area, Tile::FLOOR),
        }
        background
    }

    /// Flips, turns or otherwise changes the selection around its middle, as far as the maze has room. Only a
    /// border may stick out.
    pub fn reshaped(&self, grid: &Grid, reshape: Reshape, spec: &Spec) -> Result<GridEdit> {
        let tiles = reshape.apply(&grid.cropped(self.area)?, None, spec.terrain())?;
        let old = self.area;
        let new = tiles.size();
        let room = grid.size();
        let centred =
            |first: usize, old: usize, new: usize| first as isize + (old as isize - new as isize) / 2;
        let mut top = centred(old.top, old.rows(), new.rows());
        let mut left = centred(old.left, old.cols(), new.cols());
        if reshape != Reshape::Border {
            let spare = room.rows().checked_sub(new.rows()).zip(room.cols().checked_sub(new.cols()));
            let (rows, cols) = spare.ok_or_else(|| msg!("selection-no-room", size = new.to_string()))?;
            top = top.clamp(0, rows as isize);
            left = left.clamp(0, cols as isize);
        }
        Ok(self.laid_down(grid, &tiles, top, left, spec))
    }

    /// Moves the selection by `steps` cells, but not past the edge of the maze.
    pub fn nudged(&self, grid: &Grid, dir: Dir, steps: usize, spec: &Spec) -> Result<GridEdit> {
        let ((down, across), area, room) = (dir.offset(), self.area, grid.size());
        let top = (area.top as isize + down * steps as isize).clamp(0, (room.rows() - area.rows()) as isize);
        let left =
            (area.left as isize + across * steps as isize).clamp(0, (room.cols() - area.cols()) as isize);
        Ok(self.laid_down(grid, &grid.cropped(area)?, top, left, spec))
    }

    /// Lifts the selection off, and lays `tiles` down with their top left cell at this row and column.
    fn laid_down(&self, grid: &Grid, tiles: &Grid, top: isize, left: isize, spec: &Spec) -> GridEdit {
        let mut grid = self.background(grid);
        let placed = Self::on(&grid, Area::clipped(top, left, tiles.size(), grid.size()));
        shapes::preserving_ends(&mut grid, spec, |grid| grid.stamp(tiles, top, left));
        GridEdit { grid, placed: Some(placed) }
    }
}
