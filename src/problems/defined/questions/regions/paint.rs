//! Turns bare wall and floor into a problem's regions.

use rand::RngExt;

use super::Regions;
use crate::grid::{Grid, Tile};
use crate::terrain::Rng;
use crate::terrain::place::one_of;

/// The cells that hold `filled` get tiles of regions, and the others tiles that are in none.
pub(super) fn regions_on(problem: &Regions, terrain: &Grid, filled: Tile, rng: &mut Rng) -> Grid {
    let group = |tile: Tile| problem.joining.groups[tile.index()];
    let (mut inside, mut outside): (Vec<Tile>, Vec<Tile>) =
        problem.basics.tiles().partition(|&tile| group(tile) > 0);
    if outside.is_empty() {
        // Every cell is in some region, so one kind of region takes the place of the gaps.
        let gaps = group(one_of(rng, &inside));
        outside = inside.iter().copied().filter(|&tile| group(tile) == gaps).collect();
        if outside.len() < inside.len() {
            inside.retain(|&tile| group(tile) != gaps);
        }
    }
    // One tile alone keeps the terrain's shapes whole. With the last one, sums are the highest.
    if rng.random_ratio(1, 3) {
        inside.drain(..inside.len() - 1);
    }
    let mut above = vec![inside[0]; terrain.size().cols()];
    Grid::from_rows(terrain.size(), |row, tiles| {
        for (col, tile) in tiles.iter_mut().enumerate() {
            // Taking after a neighbour makes patches, and not noise.
            let roll = if inside.len() > 1 { rng.random_range(0..8) } else { 0 };
            above[col] = match roll {
                0..3 => above[col],
                3..6 => above[col.saturating_sub(1)],
                _ => one_of(rng, &inside),
            };
            *tile = if terrain.row(row)[col] == filled {
                above[col]
            } else {
                outside[(row + col) % outside.len()]
            };
        }
    })
}
