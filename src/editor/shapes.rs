//! What each tool does to a grid.

use crate::grid::{Area, Grid, MAX_SIDE, Pos, Size, Tile};
use crate::problems::Spec;

/// A cell that may lie outside the maze, as the pointer may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SignedPos {
    pub row: isize,
    pub col: isize,
}

impl SignedPos {
    /// Spots are moved by this much to make cells of them.
    const BIAS: isize = 4 * MAX_SIDE as isize;

    pub fn new(row: isize, col: isize) -> Self {
        Self { row: row.clamp(-Self::BIAS, Self::BIAS), col: col.clamp(-Self::BIAS, Self::BIAS) }
    }

    pub fn inside(self, size: Size) -> Option<Pos> {
        Some(Pos::new(usize::try_from(self.row).ok()?, usize::try_from(self.col).ok()?))
            .filter(|&pos| size.contains(pos))
    }

    pub fn nearest(self, size: Size) -> Pos {
        size.nearest(self.row, self.col)
    }

    /// The cells under a square brush.
    pub fn footprint(self, brush: usize, size: Size) -> Area {
        let reach = (brush as isize - 1) / 2;
        Area::clipped(self.row - reach, self.col - reach, Size::fixed(brush, brush), size)
    }

    fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let biased =
            |spot: Self| Pos::new((spot.row + Self::BIAS) as usize, (spot.col + Self::BIAS) as usize);
        biased(self)
            .line_to(biased(end))
            .map(|pos| Self { row: pos.row as isize - Self::BIAS, col: pos.col as isize - Self::BIAS })
    }
}

impl From<Pos> for SignedPos {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as isize, col: pos.col as isize }
    }
}

pub(super) fn line(grid: &mut Grid, from: SignedPos, to: SignedPos, brush: usize, tile: Tile) {
    // Dabs along one row are joined, since a fast stroke on a long maze has thousands.
    let mut run: Option<Area> = None;
    let size = grid.size();
    for dab in from.line_to(to).map(|spot| spot.footprint(brush, size)).filter(|dab| !dab.is_empty()) {
        match &mut run {
            Some(run) if (run.top, run.bottom) == (dab.top, dab.bottom) => *run = run.union(dab),
            _ => run.replace(dab).into_iter().for_each(|run| grid.fill(run, tile)),
        }
    }
    run.into_iter().for_each(|run| grid.fill(run, tile));
}

pub(super) fn rectangle(grid: &mut Grid, area: Area, is_filled: bool, tile: Tile) {
    let Area { top, left, bottom, right } = area;
    let sides = [
        Area { bottom: top + 1, ..area },
        Area { top: bottom - 1, ..area },
        Area { right: left + 1, ..area },
        Area { left: right - 1, ..area },
    ];
    let parts = if is_filled { &[area][..] } else { &sides };
    parts.iter().for_each(|&part| grid.fill(part, tile));
}

/// Fills all that is joined to `seed` by its own tile, a run at a time.
pub(super) fn flood(grid: &mut Grid, seed: Pos, tile: Tile) {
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
    old.find(tile).for_each(|pos| grid.set(pos, Tile::Floor));
}

/// A piece that brings a start, or the single exit, moves it.
pub(super) fn stamp(grid: &mut Grid, piece: &Grid, corner: SignedPos, spec: &Spec) {
    for tile in Tile::ALL.into_iter().filter(|&tile| spec.is_unique(tile) && piece.count(tile) == 1) {
        let lands = |pos: Pos| {
            SignedPos::new(corner.row + pos.row as isize, corner.col + pos.col as isize).inside(grid.size())
        };
        if piece.find(tile).find_map(lands).is_some() {
            remove_all(grid, tile);
        }
    }
    grid.stamp(piece, corner.row, corner.col);
}
