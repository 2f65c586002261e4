//! Notices a lattice that is too fine, in which each step of the maze would count as several.

use super::layout::MazeLayout;
use crate::grid::{Grid, Pos, Tile};

/// A maze with wide corridors looks the same, so this is a doubt and no certain fault.
pub(super) fn is_too_fine(grid: &Grid, layout: &MazeLayout) -> bool {
    let is_wall = |pos: Pos| grid.get(pos) == Some(Tile::WALL);
    let cells = grid.size().area().cells();
    if layout.has_thin_walls() {
        let lone_posts = cells.filter(|&pos| is_wall(pos) && !grid.size().neighbours(pos).any(is_wall));
        let [down, across] = layout.pixels().map(|pixels| pixels.end - pixels.start);
        let stretch = (down / (grid.size().rows() - 1) as f64) / (across / (grid.size().cols() - 1) as f64);
        return has_idle_lines(grid) && (lone_posts.count() >= 2 || !(0.92..1.09).contains(&stretch));
    }
    let is_wide = |Pos { row, col }: Pos| {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .all(|(down, across)| grid.get(Pos::new(row + down, col + across)) == Some(Tile::FLOOR))
    };
    repeats_its_lines(grid) && cells.into_iter().any(is_wide)
}

/// Whether many rows or columns repeat the one before.
fn repeats_its_lines(grid: &Grid) -> bool {
    let size = grid.size();
    let rows = (1..size.rows()).filter(|&row| grid.row(row) == grid.row(row - 1)).count();
    let cols = (1..size.cols()).filter(|&col| grid.rows().all(|row| row[col] == row[col - 1])).count();
    [(rows, size.rows()), (cols, size.cols())]
        .into_iter()
        .any(|(repeated, all)| repeated >= 4 && 3 * repeated >= all)
}

/// Whether half of the lines between rooms have no wall at all.
fn has_idle_lines(grid: &Grid) -> bool {
    let (rows, cols) = (grid.size().rows(), grid.size().cols());
    let is_idle = |lines: usize, length: usize, at: &dyn Fn(usize, usize) -> Pos| {
        let inner = (2..lines.saturating_sub(1)).step_by(2);
        let is_bare =
            |&line: &usize| (1..length).step_by(2).all(|room| grid.at(at(line, room)) != Tile::WALL);
        let idle = inner.clone().filter(is_bare).count();
        idle >= 2 && 2 * idle + 1 >= inner.count()
    };
    is_idle(rows, cols, &Pos::new) || is_idle(cols, rows, &|col, row| Pos::new(row, col))
}
