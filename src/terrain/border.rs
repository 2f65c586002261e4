//! Puts a wall around a maze with an even side. Corridors need an odd number of rows and columns, and would
//! otherwise leave a wall along two sides only.

use rand::RngExt;

use super::Rng;
use crate::grid::{Grid, Pos, Size, Tile};

const MIN_SIDE: usize = 5;

pub(crate) fn is_needed(size: Size) -> bool {
    size.cells().is_multiple_of(2) && size.rows().min(size.cols()) >= MIN_SIDE
}

/// `build` gets the largest odd size inside the border. One row or column of walls is doubled to fill the rest.
pub(crate) fn around(size: Size, rng: &mut Rng, build: impl FnOnce(Size, &mut Rng) -> Grid) -> Grid {
    let odd = |side: usize| (side - 3) | 1;
    let inner = build(Size::fixed(odd(size.rows()), odd(size.cols())), rng);
    let mut doubled =
        |side: usize| if side % 2 == 1 { side } else { 2 * rng.random_range(0..odd(side) / 2) + 1 };
    let (doubled_row, doubled_col) = (doubled(size.rows()), doubled(size.cols()));
    let inner_line = |line: usize, doubled: usize| if line - 1 > doubled { line - 2 } else { line - 1 };
    Grid::from_fn(size, |pos| {
        if size.on_border(pos) {
            return Tile::WALL;
        }
        inner.at(Pos::new(inner_line(pos.row, doubled_row), inner_line(pos.col, doubled_col)))
    })
}

/// Opens the cells from an outer one to the floor that is next to it, or diagonally so in a corner.
pub(crate) fn open_at(grid: &mut Grid, outer: Pos) {
    let last = grid.size().last();
    let inner = Pos::new(outer.row.clamp(1, last.row - 1), outer.col.clamp(1, last.col - 1));
    for pos in outer.line_to(inner) {
        grid.set(pos, Tile::FLOOR);
    }
}
