//! Pictures for a terminal or the clipboard.

use crate::grid::{Dir, Tile, Track};
use crate::maze::Maze;
use crate::problems::{Start, TileSpec};
use crate::search::Field;

/// Writes the maze in its judge's letters, with the route as arrows. Returns `None` if it is too large to
/// read.
pub(crate) fn route(maze: &Maze, route: Option<&Track>) -> Option<String> {
    let (spec, size) = (maze.problem.spec(), maze.grid.size());
    if size.rows().max(size.cols()) > 1000 {
        return None;
    }
    let letter = |&tile: &Tile| match spec.tile(if spec.ignores(tile) { Tile::FLOOR } else { tile }) {
        Some(&TileSpec { letter: Some(letter), .. }) if letter.is_ascii_graphic() => char::from(letter),
        _ => char::from(tile.letter()),
    };
    let mut rows: Vec<Vec<char>> = maze.grid.rows().map(|row| row.iter().map(letter).collect()).collect();
    let moves =
        route.into_iter().flat_map(|route| route.cells().zip(route.moves.iter().chain(&route.step_out)));
    // The start keeps its letter, if it has one.
    let kept_cells = if spec.start == Start::Corner { 0 } else { 1 };
    for (cell, &dir) in moves.skip(kept_cells) {
        rows[cell.row][cell.col] = arrow(dir);
    }
    Some(rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect())
}

/// A jump or a diagonal is marked where it takes off.
fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Up => '^',
        Dir::Down => 'v',
        Dir::Left => '<',
        Dir::Right => '>',
        Dir::UpLeft | Dir::DownRight => '\\',
        Dir::UpRight | Dir::DownLeft => '/',
        _ => 'j',
    }
}

/// Writes a field as a program would print its `dist` array, with -1 where there is no value.
pub(crate) fn field(field: &Field) -> String {
    use std::fmt::Write;
    let (size, mut text) = (field.size(), String::new());
    for pos in size.area().cells() {
        let end = if pos.col + 1 == size.cols() { '\n' } else { ' ' };
        let _ = write!(text, "{}{end}", field.get(pos).map_or(-1, i64::from));
    }
    text
}
