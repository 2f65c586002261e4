use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::error::Result;
use crate::grid::{Area, Dir, Grid, Pos, Tile, Track};
use crate::problems::mistake::{Mistake, Mistaken, Model};
use crate::problems::rules::ends;
use crate::problems::{Score, TrashCount};

const DIAGONALS: Mistake = Mistake::new("mistake-diagonals", "mark-counted");
const COUNTS_FLOWER: Mistake = Mistake::new("mistake-counts-flower", "mark-counted");
const COUNTS_EACH_BAG: Mistake = Mistake::new("mistake-counts-each-bag", "mark-counted-again");

pub(super) fn models() -> Vec<Model> {
    [DIAGONALS, COUNTS_FLOWER, COUNTS_EACH_BAG].map(Mistake::model).into()
}

pub(super) fn mistaken(models: &[Model], grid: &Grid) -> Result<Vec<Mistaken>> {
    let (start, flower) = ends(grid)?;
    let mut came_by: BTreeMap<Pos, Option<Dir>> = BTreeMap::new();
    let mut waiting = BinaryHeap::from([Reverse((TrashCount::default(), 0, start, None))]);
    while let Some(Reverse((count, steps, cell, dir))) = waiting.pop() {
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
                output: Some(Score::Trash(count).to_string()),
                route: Some(route),
                culprit,
            }]);
        }
        for dir in Dir::ALL {
            let next = cell.step(dir);
            if grid.size().contains(next) {
                waiting.push(Reverse((count + price(grid, next, models), steps + 1, next, Some(dir))));
            }
        }
    }
    Ok(Vec::new())
}

fn price(grid: &Grid, cell: Pos, models: &[Model]) -> TrashCount {
    let has = |mistake: Mistake| mistake.is_among(models);
    let around = Area::cell(cell).grown(1, 1, grid.size()).cells();
    let touching = around.filter(|near| near.manhattan(cell) == 1 || has(DIAGONALS));
    let bags = touching.filter(|&near| grid.at(near) == Tile::TRASH).count() as u32;
    let beside = if has(COUNTS_EACH_BAG) { bags } else { bags.min(1) };
    match grid.at(cell) {
        Tile::TRASH => TrashCount { trash: 1, beside: 0 },
        Tile::FLOOR => TrashCount { trash: 0, beside },
        Tile::EXIT if has(COUNTS_FLOWER) => TrashCount { trash: 0, beside },
        _ => TrashCount::default(),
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
