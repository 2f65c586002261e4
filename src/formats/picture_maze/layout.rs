//! Where the maze is in a picture: its lattice, its cells and its wall shade.

use std::ops::Range;

use super::cells::Cells;
use super::lattice::{Lattice, LatticeFit};
use super::levels::{Levels, Shade};
use super::outline::{self, Corners, Enclosed};
use crate::error::Result;
use crate::grid::{Area, Pos};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) struct MazeLayout {
    pub lattice: Lattice,
    pub cells: Cells,
    /// The cells that are the maze.
    pub area: Area,
    pub wall: Shade,
    pub has_border: bool,
}

impl MazeLayout {
    /// `wall` is the user's choice, if they have made one.
    pub fn find(
        levels: &Levels,
        mut lattice: Lattice,
        wall: Option<Shade>,
        task: &TaskHandle,
    ) -> Result<Self> {
        let mut cells = Cells::sample(levels, &lattice, task)?;
        let mut corners = Corners::of(&cells);
        if corners.middle().is_some_and(|middle| has_grid_lines(&lattice, &cells, middle)) {
            lattice = lattice.without_lines();
            cells = Cells::sample(levels, &lattice, task)?;
            corners = Corners::of(&cells);
        }
        if corners.count() == 0 {
            return Err(msg!("picture-no-lattice").into());
        }
        let [dark, light] =
            [Shade::Dark, Shade::Light].map(|shade| outline::enclosed(&cells, &corners, shade));
        let wall = wall.or(lattice.line_shade()).unwrap_or_else(|| wall_of_blocks(&cells, dark, light));
        let enclosed = if wall == Shade::Dark { dark } else { light };
        let area = match enclosed {
            Some(enclosed) if lattice.fit == LatticeFit::Measured => enclosed.area,
            // An exact picture keeps every wall, unless those outside the border shut its gaps.
            Some(Enclosed { area, with_thick_border, gaps }) => {
                if outline::gaps(&cells, with_thick_border, wall) < gaps { area } else { with_thick_border }
            }
            None => {
                let walls = outline::around_walls(&cells, wall).ok_or(msg!("picture-no-lattice"))?;
                let is_framed = walls.sides().iter().map(|&side| cells.share(side, wall)).sum::<f64>() >= 3.0;
                if is_framed && walls.rows().min(walls.cols()) >= 3 { walls } else { cells.size.area() }
            }
        };
        Ok(Self { lattice, cells, area, wall, has_border: enclosed.is_some() })
    }

    /// Returns the pixels that the maze covers: first down, and then across.
    pub fn pixels(&self) -> [Range<f64>; 2] {
        let ([rows, cols], area) = (&self.lattice.bands, self.area);
        [
            rows[area.top].pixels.start..rows[area.bottom - 1].pixels.end,
            cols[area.left].pixels.start..cols[area.right - 1].pixels.end,
        ]
    }

    pub fn is_coarser_than(&self, other: &Self) -> bool {
        let cells = |layout: &Self| layout.area.rows() * layout.area.cols();
        self.has_border && 3 * cells(self) < 2 * cells(other)
    }

    pub fn has_thin_walls(&self) -> bool {
        self.lattice.line_shade() == Some(self.wall)
    }
}

/// Whether the lines only set blocks apart, as on squared paper. They then run through everything, or many of the
/// rooms between them are filled.
fn has_grid_lines(lattice: &Lattice, cells: &Cells, middle: Area) -> bool {
    let Some(shade) = lattice.line_shade() else { return false };
    let [rows, cols] = &lattice.bands;
    let share_with_lines = |count: usize| {
        let lines_at = |pos: &Pos| [rows[pos.row].line, cols[pos.col].line].iter().flatten().count();
        let all = || middle.cells().filter(|pos| lines_at(pos) == count);
        all().filter(|&pos| cells.is(pos, shade)).count() as f64 / all().count().max(1) as f64
    };
    share_with_lines(1) >= 0.9 || share_with_lines(0) >= 0.2
}

/// Dark is wall, unless light makes a clear border around dark passages.
fn wall_of_blocks(cells: &Cells, dark: Option<Enclosed>, light: Option<Enclosed>) -> Shade {
    let Some(light) = light.filter(|light| light.gaps <= 2) else { return Shade::Dark };
    // A light margin looks like a border too, but it has no way in and out, and the dark border is inside it.
    if dark.is_some_and(|dark| (light.gaps < 2 && !dark.area.covers(light.area)) || dark.area == light.area) {
        return Shade::Dark;
    }
    let pieces = outline::pieces(light.area, |pos: Pos| !cells.is(pos, Shade::Light));
    let (largest, all) = (pieces.iter().max().unwrap_or(&0), pieces.iter().sum::<usize>());
    if all >= 8 && 10 * largest >= 9 * all { Shade::Light } else { Shade::Dark }
}
