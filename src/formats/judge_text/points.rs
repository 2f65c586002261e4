//! A grid that is given as a list of its cells.

use super::tidy::Line;
use crate::error::Result;
use crate::grid::{Grid, Pos, Size, Tile};
use crate::problems::{Body, TextForm};
use crate::words::msg;

/// Returns a grid of floor with the form's tile on each listed cell, and whether the cells are all different.
pub(super) fn grid(lines: &[&Line<'_>], size: Size, form: &TextForm) -> Result<(Grid, bool)> {
    let mut grid = Grid::filled(size, Tile::FLOOR);
    let Body::Points { tile, is_column_first } = form.body else { return Ok((grid, true)) };
    for line in lines {
        let &[first, second] = &line.numbers()[..] else { return Err(line.error(0, msg!("read-point"))) };
        let (row, col) = if is_column_first { (second, first) } else { (first, second) };
        let pos = Pos::new(row.wrapping_sub(form.counts_from), col.wrapping_sub(form.counts_from));
        if !size.contains(pos) {
            let key = if is_column_first { "read-point-outside-column-first" } else { "read-point-outside" };
            return Err(line.error(0, msg!(key, first = form.counts_from)));
        }
        grid.set(pos, tile);
    }
    let are_distinct = grid.count(tile) == lines.len();
    Ok((grid, are_distinct))
}
