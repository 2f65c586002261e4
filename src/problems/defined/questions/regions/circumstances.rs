//! What is true of the regions of a grid.

use super::mistakes::{regions, touching_corner};
use super::{Joining, Regions};
use crate::error::Result;
use crate::grid::{Dir, Grid, Pos};
use crate::problems::circumstance::Circumstance;
use crate::problems::mistake::{Mistake, Model};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) fn of(problem: &Regions, grid: &Grid, task: &TaskHandle) -> Result<Vec<Circumstance>> {
    let found = regions(grid, problem.joining, &[]);
    if found.is_empty() {
        return Ok(vec![Circumstance::corner_case("no-region", msg!("where-no-region"))]);
    }
    let is_on_border = |&cell: &Pos| grid.size().on_border(cell);
    let facts = [
        (found.len() > 1, "several-regions", "where-several-regions"),
        (found.iter().any(|cells| cells.len() == 1), "lone-cell", "where-lone-cell"),
        (found.iter().any(|cells| cells.len() > 1), "larger-region", "where-larger-region"),
        (found.iter().flatten().any(is_on_border), "touches-border", "where-region-on-border"),
        (touching_corner(problem, grid, task)?.is_some(), "corners-touch", "where-corners-touch"),
    ];
    let mut all = Circumstance::that_hold(&facts);
    let without = |dir: Dir| Model { mistake: Mistake::MISSING_MOVE, variant: dir as usize };
    let turns_back = |joining: Joining| {
        regions(grid, joining, &[without(Dir::Up), without(Dir::Left)]).len()
            > regions(grid, joining, &[]).len()
    };
    if turns_back(problem.joining) || problem.merged.is_some_and(turns_back) {
        all.push(Circumstance::new("needs-move", msg!("where-region-turns-back")));
    }
    Ok(all)
}
