//! Where the maze is in a picture: its lattice, its cells and its wall shade.

use std::ops::Range;

use super::border;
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
    /// False if the picture is as good a maze with the other shade as its walls.
    pub is_wall_certain: bool,
}

impl MazeLayout {
    /// Finds a small maze by its border. `wall` is the user's choice, if they have made one.
    pub fn within_border(levels: &Levels, wall: Option<Shade>, task: &TaskHandle) -> Result<Option<Self>> {
        let mut found = Vec::new();
        for wall in
            [Shade::Dark, Shade::Light].into_iter().filter(|&shade| wall.is_none_or(|wall| wall == shade))
        {
            let Some(lattice) = border::lattice(levels, wall) else { continue };
            let cells = Cells::sample(levels, &lattice, task)?;
            let area = cells.size.area();
            if outline::has_border(&cells, area, wall) && !has_grid_lines(&lattice, &cells, area) {
                found.push(Self { lattice, cells, area, wall, has_border: true, is_wall_certain: true });
            }
        }
        // A margin looks like a border too, and so does a passage that runs all around. The inner one is tried first.
        found.sort_by_key(|layout| layout.pixels()[0].end as usize - layout.pixels()[0].start as usize);
        let chosen = found
            .iter()
            .position(|layout| layout.has_thin_walls() || is_maze(&layout.cells, layout.area, layout.wall));
        let has_outer = chosen == Some(0) && found.len() > 1;
        Ok(chosen.map(|index| found.swap_remove(index)).map(|layout| {
            let is_marked =
                |pos: Pos| layout.cells.at(pos).mark.is_some() && !layout.cells.is(pos, layout.wall);
            let marks_in_border = layout
                .area
                .sides()
                .iter()
                .flat_map(|side| side.cells())
                .filter(|&pos| is_marked(pos))
                .count();
            Self {
                is_wall_certain: !has_outer || marks_in_border < 2 || layout.wall == Shade::Dark,
                ..layout
            }
        }))
    }

    /// Whether the other shade would make a maze too: this one's border would be its margin, and the passage that
    /// runs all around would be its border.
    pub fn may_be_inside_out(&self) -> bool {
        let Area { top, left, bottom, right } = self.area;
        let inner = Area { top: top + 1, left: left + 1, bottom: bottom - 1, right: right - 1 };
        let floor = if self.wall == Shade::Dark { Shade::Light } else { Shade::Dark };
        self.has_border
            && !self.has_thin_walls()
            && (has_marked_corner(&self.cells, self.area)
                || (self.area.rows().min(self.area.cols()) >= 7
                    && outline::gaps(&self.cells, self.area, self.wall) == 0
                    && is_maze(&self.cells, inner, floor)))
    }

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
        Ok(Self { lattice, cells, area, wall, has_border: enclosed.is_some(), is_wall_certain: true })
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

/// Dark is wall, unless light makes a maze and dark does not make one inside it.
fn wall_of_blocks(cells: &Cells, dark: Option<Enclosed>, light: Option<Enclosed>) -> Shade {
    let makes_maze = |enclosed: Option<Enclosed>, wall: Shade| {
        let areas = enclosed.into_iter().flat_map(|enclosed| [enclosed.area, enclosed.with_thick_border]);
        areas.into_iter().find(|&area| is_maze(cells, area, wall))
    };
    match (makes_maze(dark, Shade::Dark), makes_maze(light, Shade::Light)) {
        (Some(dark), Some(light)) if dark.covers(light) && dark != light => Shade::Light,
        // A light margin looks like a border too, but it has no way in and out.
        (None, Some(light))
            if dark.is_none_or(|dark| dark.area.covers(light))
                || outline::gaps(cells, light, Shade::Light) == 2 =>
        {
            Shade::Light
        }
        _ => Shade::Dark,
    }
}

/// Whether these walls leave no more than two ways through the border, and a floor that hangs together. A word
/// or an icon may cut it in two.
fn is_maze(cells: &Cells, area: Area, wall: Shade) -> bool {
    let sides = area.sides();
    let is_gap = |pos: Pos| sides.iter().any(|side| side.contains(pos)) && !cells.is(pos, wall);
    if !outline::has_border(cells, area, wall)
        || outline::pieces(area, is_gap).len() > 2
        || corners(area).any(is_gap)
    {
        return false;
    }
    let mut pieces = outline::pieces(area, |pos: Pos| !cells.is(pos, wall));
    pieces.sort_unstable();
    let (two_largest, all) = (pieces.iter().rev().take(2).sum::<usize>(), pieces.iter().sum::<usize>());
    all >= 4 && 10 * two_largest >= 9 * all
}

/// Marks stand on floor, and nobody can walk into a corner of the border.
fn has_marked_corner(cells: &Cells, area: Area) -> bool {
    corners(area).any(|pos| cells.at(pos).shade.is_none())
}

fn corners(area: Area) -> impl Iterator<Item = Pos> {
    [area.top, area.bottom - 1]
        .into_iter()
        .flat_map(move |row| [area.left, area.right - 1].map(|col| Pos::new(row, col)))
}
