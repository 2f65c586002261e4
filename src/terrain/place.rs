//! Random choices that generators and hard cases are made of.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::{Rng, Style};
use crate::grid::{Grid, Pos, Size, Tile};
use crate::search::{Board, Field};
use crate::task::TaskHandle;

pub(crate) fn any_size(rng: &mut Rng, sides: RangeInclusive<usize>) -> Size {
    Size::fixed(rng.random_range(sides.clone()), rng.random_range(sides))
}

/// One of `items`, which is not empty.
pub(crate) fn one_of<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.random_range(0..items.len())]
}

/// Scattered walls half of the time, since those vary most, and else any style.
pub(crate) fn any_terrain(rng: &mut Rng, size: Size) -> Grid {
    if rng.random() {
        Style::Scattered.build(size, Some(rng.random_range(5..45)), rng)
    } else {
        one_of(rng, &Style::ALL).build(size, None, rng)
    }
}

/// Any cell that `fits`, each as likely as another.
pub(crate) fn any_cell(size: Size, rng: &mut Rng, fits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let mut guesses = std::iter::repeat_with(|| {
        Pos::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols()))
    });
    if let Some(found) = guesses.by_ref().take(size.cells().min(4096)).find(|&pos| fits(pos)) {
        return Some(found);
    }
    let mut fitting = size.area().cells().filter(|&pos| fits(pos));
    let count = fitting.clone().count();
    fitting.nth(rng.random_range(0..count.max(1)))
}

/// Puts `tile` on any floor cell that `fits`.
pub(crate) fn put(grid: &mut Grid, tile: Tile, rng: &mut Rng, fits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let pos = any_cell(grid.size(), rng, |pos| grid.at(pos) == Tile::Floor && fits(pos))?;
    grid.set(pos, tile);
    Some(pos)
}

/// Like `put`, but it takes the place of terrain where no floor fits.
pub(crate) fn force(grid: &mut Grid, tile: Tile, rng: &mut Rng, fits: impl Fn(Pos) -> bool) -> Option<Pos> {
    put(grid, tile, rng, &fits).or_else(|| {
        let pos = any_cell(grid.size(), rng, |pos| !grid.at(pos).is_marker() && fits(pos))?;
        grid.set(pos, tile);
        Some(pos)
    })
}

/// Puts up to `count` of `tile` on floor cells that fit.
pub(crate) fn sprinkle(grid: &mut Grid, tile: Tile, count: usize, rng: &mut Rng, fits: impl Fn(Pos) -> bool) {
    for _ in 0..count {
        if put(grid, tile, rng, &fits).is_none() {
            break;
        }
    }
}

pub(crate) fn distances(grid: &Grid, from: Pos) -> Option<Field> {
    Board::new(grid).distances(from, &TaskHandle::default()).ok()
}

pub(crate) fn farthest(field: &Field) -> Option<Pos> {
    let max = field.max();
    field.size().area().cells().find(|&pos| field.raw(pos) == max)
}

/// Puts a start and an exit about as far apart as the terrain allows, with a way between them.
pub(crate) fn put_far_ends(grid: &mut Grid, rng: &mut Rng) -> Option<(Pos, Pos)> {
    let size = grid.size();
    // Of a few tries, the one in the widest open part.
    let tries: Vec<Pos> =
        (0..4).filter_map(|_| any_cell(size, rng, |pos| grid.at(pos) == Tile::Floor)).collect();
    let reach = tries.into_iter().filter_map(|from| distances(grid, from)).max_by_key(Field::max);
    let start = reach.and_then(|field| farthest(&field)).unwrap_or_default();
    grid.set(start, Tile::Start);
    let far = farthest(&distances(grid, start)?).filter(|&far| far != start);
    let exit = far.or_else(|| size.neighbours(start).next())?;
    grid.set(exit, Tile::Exit);
    Some((start, exit))
}

/// One of the eight turns and mirror images, so that no corner or direction is favoured.
pub(crate) fn any_way_round(grid: Grid, rng: &mut Rng) -> Grid {
    let changes: [fn(&Grid) -> Grid; 3] = [Grid::transposed, Grid::flipped_left_right, Grid::flipped_up_down];
    changes.into_iter().fold(grid, |grid, change| if rng.random() { change(&grid) } else { grid })
}
