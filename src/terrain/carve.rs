//! The styles that are built passage by passage.

use rand::RngExt;

use super::Rng;
use crate::grid::{Area, Dir, Grid, Pos, Size, Tile};

fn to_grid(size: Size, tiles: &[Tile]) -> Grid {
    Grid::from_rows(size, |row, into| into.copy_from_slice(&tiles[row * size.cols()..][..size.cols()]))
}

/// A perfect maze, carved depth first between the cells with an even row and column. Of the
/// walls between two such cells, `kept` percent stay; each one that goes makes a loop.
pub(super) fn maze(size: Size, kept: u32, rng: &mut Rng) -> Grid {
    let index = |pos: Pos| pos.row * size.cols() + pos.col;
    let mut tiles = vec![Tile::WALL; size.cells()];
    let (mut at, mut way_back) = (Pos::default(), Vec::<Dir>::new());
    tiles[0] = Tile::FLOOR;
    while !rng.task.is_cancelled() {
        let mut fresh = Dir::ALL.into_iter().filter(|&dir| {
            let next = at.step(dir).step(dir);
            size.contains(next) && tiles[index(next)] == Tile::WALL
        });
        let choices = fresh.clone().count();
        if let Some(dir) = fresh.nth(rng.random_range(0..choices.max(1))) {
            for _ in 0..2 {
                at = at.step(dir);
                tiles[index(at)] = Tile::FLOOR;
            }
            way_back.push(dir.opposite());
        } else if let Some(dir) = way_back.pop() {
            at = at.step(dir).step(dir);
        } else {
            break;
        }
    }
    if kept < 100 {
        for pos in size.area().cells().filter(|pos| (pos.row + pos.col) % 2 == 1) {
            if rng.random_range(0..100) >= kept {
                tiles[index(pos)] = Tile::FLOOR;
            }
        }
    }
    to_grid(size, &tiles)
}

/// Divides the floor again and again by a wall with a door. Walls stand on odd lines and doors on
/// even ones, so no wall ever closes a door.
pub(super) fn rooms(size: Size, density: u32, rng: &mut Rng) -> Grid {
    let largest_room = 3 + (100 - density as usize) / 8;
    let mut tiles = vec![Tile::FLOOR; size.cells()];
    let mut rooms = vec![size.area()];
    while let Some(room) = rooms.pop() {
        let (long, short) = (room.rows().max(room.cols()), room.rows().min(room.cols()));
        if long <= largest_room {
            continue;
        }
        // A long room is not cut right beside its wall.
        let margin = if long >= 7 { 1 } else { 0 };
        let cut = 2 * rng.random_range(margin..(long - 1) / 2 - margin) + 1;
        let door = 2 * rng.random_range(0..short.div_ceil(2));
        let wall = if room.rows() >= room.cols() {
            let (top, bottom) = (room.top + cut, room.top + cut + 1);
            rooms.extend([Area { bottom: top, ..room }, Area { top: bottom, ..room }]);
            Area { top, bottom, ..room }
        } else {
            let (left, right) = (room.left + cut, room.left + cut + 1);
            rooms.extend([Area { right: left, ..room }, Area { left: right, ..room }]);
            Area { left, right, ..room }
        };
        for (_, pos) in wall.cells().enumerate().filter(|&(along, _)| along != door) {
            tiles[pos.row * size.cols() + pos.col] = Tile::WALL;
        }
    }
    to_grid(size, &tiles)
}
