//! What each tool does to a grid.

use super::signed_pos::SignedPos;
use crate::grid::{Area, Grid, Pos, Tile};
use crate::problems::Spec;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paint {
    /// Paints this tile, but not over the start or the only exit.
    Tile(Tile),
    /// Turns every tile into floor, even the start and the exit.
    Erase,
}

impl Paint {
    pub fn apply(self, grid: &mut Grid, spec: &Spec, draw: impl FnOnce(&mut Grid, Tile)) {
        match self {
            Self::Tile(tile) => preserving_ends(grid, spec, |grid| draw(grid, tile)),
            Self::Erase => draw(grid, Tile::FLOOR),
        }
    }
}

/// Makes a change, and then puts back the only start or the only exit if the change took it away. Where the
/// problem's start or exit is a corner, that corner stays open.
pub(crate) fn preserving_ends(grid: &mut Grid, spec: &Spec, change: impl FnOnce(&mut Grid)) {
    let only = |tile: Tile| {
        if grid.count(tile) == 1 && !spec.ignores(tile) {
            grid.find(tile).next().map(|pos| (tile, pos))
        } else {
            None
        }
    };
    let ends = [only(Tile::START), only(Tile::EXIT)];
    let corners: Vec<(Pos, Tile)> =
        spec.corner_ends(grid.size()).map(|(_, pos)| (pos, grid.at(pos))).collect();
    change(grid);
    for (pos, old) in corners {
        if blocks_an_end(grid.at(pos), spec) {
            grid.set(pos, old);
        }
    }
    // This is a loop because putting the start back may cover an exit that was moved there, and the other way
    // round.
    while let Some(&(tile, pos)) = ends.iter().flatten().find(|&&(tile, _)| grid.count(tile) == 0) {
        grid.set(pos, tile);
    }
}

fn blocks_an_end(tile: Tile, spec: &Spec) -> bool {
    (tile == Tile::WALL && !spec.ends.may_be_walls) || (tile.is_marker() && !spec.ignores(tile))
}

/// Clears walls from the corners that are the start or the exit. A change of size moves those corners.
pub(crate) fn open_corner_ends(grid: &mut Grid, spec: &Spec) {
    for (_, pos) in spec.corner_ends(grid.size()) {
        if grid.at(pos) == Tile::WALL && !spec.ends.may_be_walls {
            grid.set(pos, Tile::FLOOR);
        }
    }
}

/// Puts one tile on one cell. A tile that a maze has only one of is moved there.
pub(crate) fn put(grid: &mut Grid, cell: Pos, tile: Tile, spec: &Spec) {
    preserving_ends(grid, spec, |grid| {
        if spec.is_unique(tile) {
            remove_all(grid, tile);
        }
        grid.set(cell, tile);
    });
}

pub(super) fn line(grid: &mut Grid, from: SignedPos, to: SignedPos, brush: usize, tile: Tile) {
    // Dabs along one row are joined, since a fast stroke on a long maze has thousands.
    let mut run: Option<Area> = None;
    let size = grid.size();
    for dab in from.line_to(to).map(|pos| pos.footprint(brush, size)).filter(|dab| !dab.is_empty()) {
        match &mut run {
            Some(run) if (run.top, run.bottom) == (dab.top, dab.bottom) => *run = run.union(dab),
            Some(run) => grid.fill(std::mem::replace(run, dab), tile),
            None => run = Some(dab),
        }
    }
    if let Some(run) = run {
        grid.fill(run, tile);
    }
}

pub(super) fn outline(grid: &mut Grid, area: Area, tile: Tile) {
    for side in area.sides() {
        grid.fill(side, tile);
    }
}

/// Flood-fills the cells that are connected to `seed` and have its tile, one horizontal run at a time.
pub(crate) fn flood(grid: &mut Grid, seed: Pos, tile: Tile) {
    let old = grid.at(seed);
    let mut seeds = if old == tile { Vec::new() } else { vec![seed] };
    while let Some(Pos { row, col }) = seeds.pop() {
        let tiles = grid.row(row);
        if tiles[col] != old {
            continue;
        }
        let left = col - tiles[..col].iter().rev().take_while(|&&other| other == old).count();
        let right = col + tiles[col..].iter().take_while(|&&other| other == old).count();
        grid.fill(Area { top: row, left, bottom: row + 1, right }, tile);
        for next in [row.wrapping_sub(1), row + 1].into_iter().filter(|&next| next < grid.size().rows()) {
            let tiles = grid.row(next);
            let starts_run = |&col: &usize| tiles[col] == old && (col == left || tiles[col - 1] != old);
            seeds.extend((left..right).filter(starts_run).map(|col| Pos::new(next, col)));
        }
    }
}

/// Takes away every `tile`, so that the next one placed is the only one.
pub(super) fn remove_all(grid: &mut Grid, tile: Tile) {
    let old = grid.clone();
    for pos in old.find(tile) {
        grid.set(pos, Tile::FLOOR);
    }
}

/// Lays a pasted clip down. If it brings a tile that a maze has only one of, such as the start, the old one
/// is removed.
pub(super) fn stamp(grid: &mut Grid, clip: &Grid, corner: SignedPos, spec: &Spec) {
    for tile in Tile::ALL.into_iter().filter(|&tile| spec.is_unique(tile) && clip.count(tile) == 1) {
        let lands = |pos: Pos| {
            SignedPos::new(corner.row + pos.row as isize, corner.col + pos.col as isize).inside(grid.size())
        };
        if clip.find(tile).find_map(lands).is_some() {
            remove_all(grid, tile);
        }
    }
    grid.stamp(clip, corner.row, corner.col);
}
