//! The mistakes of a program that counts regions.

use std::collections::HashSet;

use super::flood::flood;
use super::runs::Total;
use super::{Joining, Regions};
use crate::error::Result;
use crate::grid::{Dir, Grid, Pos};
use crate::problems::mistake::{Mistake, Mistaken, Model};
use crate::task::TaskHandle;

const CORNERS_JOIN: Mistake = Mistake::new("mistake-diagonals_regions", "mark-corner");
const CORNERS_APART: Mistake = Mistake::new("mistake-no-diagonals_regions", "mark-corner");
const UNSORTED: Mistake = Mistake::new("mistake-unsorted", "mark-overlooked");
/// A neighbour then enters the first cell again.
const FIRST_CELL_UNMARKED: Mistake = Mistake::new("mistake-first-cell-unmarked", "mark-not-marked");
/// As when cells are counted only where they are joined to another.
const LONE_CELL_UNCOUNTED: Mistake = Mistake::new("mistake-lone-cell-uncounted", "mark-not-counted");

pub(super) fn models(problem: &Regions) -> Vec<Model> {
    let prints_any = |placeholders: &[&str]| placeholders.iter().any(|name| problem.basics.prints(name));
    let about_corners = if problem.joining.corners_join { CORNERS_APART } else { CORNERS_JOIN };
    let mut models = vec![about_corners.model()];
    if prints_any(&["{sizes}", "{sums}"]) {
        models.push(UNSORTED.model());
    }
    if prints_any(&["{sizes}", "{sums}", "{largest}", "{largest_sum}", "{total}"]) {
        models.extend([FIRST_CELL_UNMARKED, LONE_CELL_UNCOUNTED].map(Mistake::model));
    }
    models.extend(Model::of_any_search(problem.joining.moves()));
    models
}

pub(super) fn mistaken(
    problem: &Regions,
    grid: &Grid,
    models: &[Model],
    task: &TaskHandle,
) -> Result<Mistaken> {
    let totals = |joining: Joining| {
        let regions = regions(grid, joining, models);
        Ok(regions.iter().map(|cells| total(problem, grid, cells, models)).collect())
    };
    let list = |numbers: Vec<u64>| {
        if UNSORTED.is_among(models) {
            problem.basics.list_as_given(&numbers)
        } else {
            problem.basics.list(numbers)
        }
    };
    let output = problem.basics.output_of(&problem.outcome(totals, list)?.parts, 1);
    let first_cells =
        |models: &[Model]| regions(grid, problem.joining, models).into_iter().map(|cells| cells[0]);
    let culprit = match models[0].mistake {
        CORNERS_JOIN | CORNERS_APART => touching_corner(problem, grid, task)?,
        UNSORTED => None,
        FIRST_CELL_UNMARKED | LONE_CELL_UNCOUNTED => {
            let is_about =
                |cells: &Vec<Pos>| (cells.len() == 1) == (models[0].mistake == LONE_CELL_UNCOUNTED);
            regions(grid, problem.joining, models).into_iter().find(is_about).map(|cells| cells[0])
        }
        // A region that the mistake has cut off begins here.
        _ => {
            let right: HashSet<Pos> = first_cells(&models[1..]).collect();
            first_cells(models).find(|cell| !right.contains(cell))
        }
    };
    Ok(Mistaken { output, route: None, culprit })
}

/// The cells of each region, as a program with these mistakes finds them.
pub(super) fn regions(grid: &Grid, joining: Joining, models: &[Model]) -> Vec<Vec<Pos>> {
    let has = |mistake: Mistake| mistake.is_among(models);
    let corners_join = (joining.corners_join || has(CORNERS_JOIN)) && !has(CORNERS_APART);
    let mut moves = Joining { corners_join, ..joining }.moves().to_vec();
    moves.retain(|&dir| !models.iter().any(|model| model.leaves_out(dir)));
    let group = |pos: Pos| grid.get(pos).map_or(0, |tile| joining.groups[tile.index()]);
    let is_shut_out = |pos: Pos| models.iter().any(|model| model.shuts_out(pos, grid.size().last()));
    let (mut visited, mut regions) = (HashSet::new(), Vec::new());
    for first in grid.size().area().cells() {
        if group(first) == 0 || !visited.insert(first) {
            continue;
        }
        let (mut cells, mut done) = (vec![first], 0);
        while let Some(&cell) = cells.get(done) {
            let neighbours = moves.iter().map(|&dir| cell.step(dir));
            cells.extend(
                neighbours.filter(|&next| {
                    group(next) == group(first) && !is_shut_out(next) && visited.insert(next)
                }),
            );
            done += 1;
        }
        regions.push(cells);
    }
    regions
}

fn total(problem: &Regions, grid: &Grid, cells: &[Pos], models: &[Model]) -> Total {
    let counted = match cells {
        [first, _, ..] if FIRST_CELL_UNMARKED.is_among(models) => [cells, &[*first]].concat(),
        [_] if LONE_CELL_UNCOUNTED.is_among(models) => Vec::new(),
        _ => cells.to_vec(),
    };
    let value = |&cell: &Pos| u64::from(problem.values[grid.at(cell).index()]);
    Total { size: counted.len() as u64, sum: counted.iter().map(value).sum() }
}

/// A cell that only a corner joins to another of its kind.
pub(super) fn touching_corner(problem: &Regions, grid: &Grid, task: &TaskHandle) -> Result<Option<Pos>> {
    let by_sides = flood(grid, Joining { corners_join: false, ..problem.joining }, |_| 1, task)?.numbers;
    let group = |pos: Pos| grid.get(pos).map(|tile| problem.joining.groups[tile.index()]);
    let touches_another = |&pos: &Pos| {
        let mut corners = [Dir::DownLeft, Dir::DownRight].map(|dir| pos.step(dir)).into_iter();
        corners.any(|corner| group(corner) == group(pos) && by_sides.get(corner) != by_sides.get(pos))
    };
    Ok(grid.size().area().cells().find(touches_another))
}
