//! Giving a generated maze what the judge's limits require of every input.

use super::basics::Basics;
use crate::grid::{Grid, Pos, Tile};
use crate::terrain::Rng;
use crate::terrain::place::force;

impl Basics {
    pub fn add_required_border(&self, grid: &mut Grid) {
        if self.limits.walled_border {
            for side in grid.size().area().sides() {
                grid.fill(side, Tile::WALL);
            }
        }
    }

    pub fn place_required_tiles(&self, grid: &mut Grid, rng: &mut Rng, is_placeable: impl Fn(Pos) -> bool) {
        for &tile in &self.once {
            let spare: Vec<Pos> = grid.find(tile).skip(1).collect();
            for pos in spare {
                grid.set(pos, Tile::FLOOR);
            }
            if grid.count(tile) == 0 {
                force(grid, tile, rng, &is_placeable);
            }
        }
        for tiles in self.missing_groups(grid) {
            force(grid, tiles[0], rng, &is_placeable);
        }
    }
}
