//! The smaller or tighter grids that shrinking tries.

use std::cmp::Ordering;

use super::axis::Axis;
use crate::grid::{Grid, Pos, Tile};

const MAX_MOVED_TOGETHER: usize = 5;

/// Lists the tiles that shrinking may clear, in the order to try them: terrain first, and exits last.
pub(super) fn removable(grid: &Grid) -> Vec<Tile> {
    let first = [Tile::WALL, Tile::TRASH, Tile::GHOST, Tile::PERSON];
    first.into_iter().chain(grid.kinds().filter(|&tile| tile > Tile::START)).chain([Tile::EXIT]).collect()
}

/// Cuts squares from the top left corner of a large maze, the smallest first.
pub(super) fn corners(grid: &Grid) -> impl Iterator<Item = Grid> {
    let sides = [16, 24, 32, 64, 128].into_iter().filter(|side| 4 * side * side <= grid.size().cells());
    sides.filter_map(|side: usize| {
        let cut =
            |grid: &Grid, axis: Axis| axis.without(grid, side.min(axis.length(grid))..axis.length(grid));
        cut(&cut(grid, Axis::Rows)?, Axis::Cols)
    })
}

pub(super) fn without_two_lines(grid: Grid) -> impl Iterator<Item = Grid> {
    without_a_line(grid).flat_map(without_a_line)
}

fn without_a_line(grid: Grid) -> impl Iterator<Item = Grid> {
    let lines = [Axis::Rows, Axis::Cols].map(|axis| (0..axis.length(&grid)).map(move |line| (axis, line)));
    lines.into_iter().flatten().filter_map(move |(axis, line)| axis.without(&grid, line..line + 1))
}

/// Lists the cells of the markers. Exits come first, so that the others can be moved towards the first of
/// them.
pub(super) fn markers(grid: &Grid) -> Vec<Pos> {
    let first = [Tile::EXIT, Tile::START, Tile::GHOST, Tile::PERSON];
    first
        .into_iter()
        .chain(grid.kinds().filter(|tile| tile.is_hazard()))
        .flat_map(|tile| grid.find(tile))
        .collect()
}

/// Measures how far apart the markers are. A rearrangement must lower this, so rearranging cannot go on for
/// ever.
pub(super) fn spread(markers: &[Pos]) -> usize {
    markers.iter().flat_map(|a| markers.iter().map(|b| a.manhattan(*b).pow(2))).sum()
}

/// Moves tiles, each from one cell to another. Returns `None` unless every tile lands on floor once all have
/// left their cells.
fn with_moves(grid: &Grid, moves: &[(Pos, Pos)]) -> Option<Grid> {
    let mut moved = grid.clone();
    for &(from, _) in moves {
        moved.set(from, Tile::FLOOR);
    }
    for &(from, to) in moves {
        if moved.at(to) != Tile::FLOOR {
            return None;
        }
        moved.set(to, grid.at(from));
    }
    Some(moved)
}

/// Lists every way for some of the markers to take one step towards the exit. Those in which all of them step
/// tend to come first.
pub(super) fn closer_to_exit<'a>(grid: &'a Grid, markers: &'a [Pos]) -> impl Iterator<Item = Grid> + 'a {
    let exit = markers[0];
    let movers = &markers[1..markers.len().min(MAX_MOVED_TOGETHER + 1)];
    let nearer = |from: usize, to: usize| match from.cmp(&to) {
        Ordering::Less => from + 1,
        Ordering::Equal => from,
        Ordering::Greater => from - 1,
    };
    // Each digit of `choice` in base 3 is one marker's step.
    (0..3usize.pow(movers.len() as u32)).filter_map(move |choice| {
        let step = |(index, &from): (usize, &Pos)| match choice / 3usize.pow(index as u32) % 3 {
            0 => (from, Pos::new(nearer(from.row, exit.row), from.col)),
            1 => (from, Pos::new(from.row, nearer(from.col, exit.col))),
            _ => (from, from),
        };
        with_moves(grid, &movers.iter().enumerate().map(step).collect::<Vec<_>>())
    })
}

/// Lists every way for one marker to move while it stays as far from the exit.
pub(super) fn around_exit<'a>(grid: &'a Grid, markers: &'a [Pos]) -> impl Iterator<Item = Grid> + 'a {
    let exit = markers[0];
    markers[1..].iter().take(2 * MAX_MOVED_TOGETHER).flat_map(move |&from| {
        let ring = grid.size().area().cells().filter(move |to| to.manhattan(exit) == from.manhattan(exit));
        ring.filter_map(move |to| with_moves(grid, &[(from, to)]))
    })
}
