//! The mistakes of a program that counts regions.

use super::flood::flood;
use super::{Joining, Regions};
use crate::error::Result;
use crate::grid::{Dir, Grid, Pos};
use crate::problems::mistake::{Mistake, Mistaken, Model};
use crate::task::TaskHandle;

const CORNERS_JOIN: Mistake = Mistake::new("mistake-diagonals_regions", "mark-corner");
const CORNERS_APART: Mistake = Mistake::new("mistake-no-diagonals_regions", "mark-corner");

pub(super) fn models(problem: &Regions) -> Vec<Model> {
    (if problem.joining.corners_join { CORNERS_APART } else { CORNERS_JOIN }).models(1)
}

pub(super) fn with_other_corners(problem: &Regions, grid: &Grid, task: &TaskHandle) -> Result<Mistaken> {
    let outcome = problem.outcome(grid, !problem.joining.corners_join, task)?;
    let by_sides = flood(grid, Joining { corners_join: false, ..problem.joining }, |_| 1, task)?.numbers;
    let group = |pos: Pos| grid.get(pos).map(|tile| problem.joining.groups[tile.index()]);
    let touches_another = |&pos: &Pos| {
        let mut corners = [Dir::DownLeft, Dir::DownRight].map(|dir| pos.step(dir)).into_iter();
        corners.any(|corner| group(corner) == group(pos) && by_sides.get(corner) != by_sides.get(pos))
    };
    let culprit = grid.size().area().cells().find(touches_another);
    Ok(Mistaken { output: problem.basics.output_of(&outcome.parts, 1), route: None, culprit })
}
