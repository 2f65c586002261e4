use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::error::Result;
use crate::grid::{Area, Dir, Grid, Pos, Tile, Track};
use crate::problems::Tally;
use crate::problems::mistake::{Mistake, Mistaken, Model};
use crate::problems::rules::ends;

const DIAGONALS: Mistake = Mistake::new("mistake-diagonals", "mark-counted");
const COUNTS_FLOWER: Mistake = Mistake::new("mistake-counts-flower", "mark-counted");
const COUNTS_EACH_BAG: Mistake = Mistake::new("mistake-counts-each-bag", "mark-counted-again");

pub(super) fn models() -> Vec<Model> {
    [DIAGONALS, COUNTS_FLOWER, COUNTS_EACH_BAG].into_iter().flat_map(|mistake| mistake.models(1)).collect()
}

pub(super) fn mistaken(models: &[Model], grid: &Grid) -> Result<Vec<Mistaken>> {
    let (start, flower) = ends(grid)?;
    let mut came_by: BTreeMap<Pos, Option<Dir>> = BTreeMap::new();
    let mut waiting = BinaryHeap::from([Reverse(([0, 0], 0, start, None))]);
    while let Some(Reverse(([trash, beside], steps, cell, dir))) = waiting.pop() {
        if came_by.contains_key(&cell) {
            continue;
        }
        came_by.insert(cell, dir);
        if cell == flower {
            let route = trace_back(start, flower, &came_by);
            let culprit = route
                .cells()
                .skip(1)
                .find(|&cell| price(grid, cell, models) != price(grid, cell, &models[1..]));
            return Ok(vec![Mistaken {
                output: Some(format!("{trash} {beside}")),
                route: Some(route),
                culprit,
            }]);
        }
        for dir in Dir::ALL {
            let next = cell.step(dir);
            if grid.size().contains(next) {
                let [more_trash, more_beside] = price(grid, next, models);
                waiting.push(Reverse((
                    [trash + more_trash, beside + more_beside],
                    steps + 1,
                    next,
                    Some(dir),
                )));
            }
        }
    }
    Ok(Vec::new())
}

fn price(grid: &Grid, cell: Pos, models: &[Model]) -> Tally {
    let has = |mistake: Mistake| mistake.among(models).is_some();
    let around = Area::cell(cell).grown(1, 1, grid.size()).cells();
    let touching = around.filter(|near| near.manhattan(cell) == 1 || has(DIAGONALS));
    let bags = touching.filter(|&near| grid.at(near) == Tile::TRASH).count() as u32;
    let beside = if has(COUNTS_EACH_BAG) { bags } else { bags.min(1) };
    match grid.at(cell) {
        Tile::TRASH => [1, 0],
        Tile::FLOOR => [0, beside],
        Tile::EXIT if has(COUNTS_FLOWER) => [0, beside],
        _ => [0, 0],
    }
}

fn trace_back(start: Pos, mut cell: Pos, came_by: &BTreeMap<Pos, Option<Dir>>) -> Track {
    let mut moves = Vec::new();
    while let Some(&Some(dir)) = came_by.get(&cell) {
        moves.push(dir);
        cell = cell.step(dir.opposite());
    }
    moves.reverse();
    Track::new(start, moves)
}
