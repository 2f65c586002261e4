//! Compares each of a program's tables with the layer of ours that it is most like.

use std::cmp::Reverse;

use super::pairing::{ComparedTable, Pairing, best_pairing};
use super::references::{Reference, references};
use super::tables::Reading;
use crate::error::Result;
use crate::grid::Pos;
use crate::maze::{Maze, Solution};
use crate::task::TaskHandle;

pub(super) fn compare(
    blocks: &[Vec<Reading>],
    maze: &Maze,
    solution: &Solution,
    task: &TaskHandle,
) -> Result<Vec<ComparedTable>> {
    if blocks.is_empty() {
        return Ok(Vec::new());
    }
    let references = references(maze, solution, task)?;
    let Some(main) = references.first() else { return Ok(Vec::new()) };
    let mut pairings: Vec<Pairing<'_>> = Vec::new();
    for readings in blocks {
        task.check()?;
        let pair = |table| best_pairing(maze, table, &references);
        let paired = readings.iter().map(|tables| tables.iter().filter_map(pair).collect::<Vec<_>>());
        let best =
            paired.min_by_key(|pairings| Reverse(pairings.iter().map(Pairing::similarity).sum::<i64>()));
        pairings.extend(best.unwrap_or_default());
    }
    let horizon = horizon(&pairings, main, solution);
    let mut tables: Vec<ComparedTable> = pairings.iter().map(|pairing| pairing.judged(horizon)).collect();
    tables.sort_by_key(|table| table.faults.is_empty());
    Ok(tables)
}

/// A search that stops at the goal leaves the cells from about this score on unfinished.
fn horizon(pairings: &[Pairing<'_>], main: &Reference, solution: &Solution) -> i64 {
    let Some(route) = &solution.outcome.route else { return i64::MAX };
    let goal = route.end();
    let answer = i64::from(main.field.raw(goal));
    let last_cells: Vec<Pos> = main
        .field
        .size()
        .neighbours(goal)
        .chain(route.cells().skip(route.moves.len().saturating_sub(1)))
        .collect();
    let has_come_near =
        pairings.iter().any(|pairing| last_cells.iter().any(|&cell| pairing.theirs(cell).is_some()));
    let theirs = pairings.iter().filter_map(|pairing| Some(pairing.theirs(goal)? - pairing.offset));
    theirs.fold(answer + i64::from(!has_come_near), i64::min)
}
