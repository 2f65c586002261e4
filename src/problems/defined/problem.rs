//! A checked problem file.

use super::definition::{Costs, Hazard, Limits, Output};
use crate::grid::Tile;
use crate::problems::spec::Spec;

pub(crate) struct Defined {
    pub(super) spec: Spec,
    pub(super) hazard: Hazard,
    pub(super) costs: Option<Costs>,
    /// What it costs to enter each tile. All are zero without `costs`.
    pub(super) tile_costs: [u32; Tile::COUNT],
    pub(super) output: Output,
    pub(super) limits: Limits,
    /// Tiles that every input has exactly once.
    pub(super) once: Vec<Tile>,
}

impl Defined {
    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        self.spec.tiles.iter().map(|spec| spec.tile)
    }

    pub(super) fn hazard_tile(&self) -> Option<Tile> {
        self.tiles().find(|tile| tile.is_hazard())
    }

    /// Whether a wall can be entered by paying for it.
    pub(super) fn walls_have_a_cost(&self) -> bool {
        self.costs.is_some_and(|costs| costs.wall.is_some())
    }
}
