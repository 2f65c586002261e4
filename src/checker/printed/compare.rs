//! Compares each of a program's tables with the layer of ours that it is most like.

use std::cmp::Reverse;

use super::RunResult;
use super::horizon;
use super::our_tables::{OurTable, TableKind, our_tables};
use super::pairing::{ComparedTable, Horizon, Pairing, is_blank, is_the_maze};
use super::tables::{BlockReading, Table};
use crate::error::Result;
use crate::maze::{Maze, Solution};
use crate::task::TaskHandle;

/// Programs give the start a score of 0 or of 1, and all their other scores follow from it.
const START_SCORES: [i64; 2] = [0, 1];

/// Tables with a fault come first in the result.
pub(super) fn compare(
    blocks: &[Vec<BlockReading>],
    maze: &Maze,
    solution: &Solution,
    result: RunResult,
    task: &TaskHandle,
) -> Result<Vec<ComparedTable>> {
    if blocks.is_empty() {
        return Ok(Vec::new());
    }
    let our_tables = our_tables(maze, solution, task)?;
    let Some(main) = our_tables.first() else { return Ok(Vec::new()) };
    // A failed program that prints a single table probably keeps no table for each state, so its table is
    // taken to be about all states together.
    let is_single_table = blocks.len() == 1 && blocks[0][0].len() == 1;
    let preferred = if result.has_failed() && is_single_table { Some(TableKind::Score) } else { None };
    let (mut pairings, mut blanks): (Vec<Pairing<'_>>, Vec<&Table>) = (Vec::new(), Vec::new());
    for readings in blocks {
        task.check()?;
        let paired = readings.iter().map(|tables| {
            let pair = |table| best_pairing(maze, table, &our_tables, preferred);
            (tables, tables.iter().filter_map(pair).collect::<Vec<_>>())
        });
        let best =
            paired.min_by_key(|(_, pairings)| Reverse(pairings.iter().map(Pairing::similarity).sum::<i64>()));
        if let Some((tables, paired)) = best {
            pairings.extend(paired);
            blanks.extend(tables.iter().filter(|table| is_blank(table) && !is_the_maze(maze, table)));
        }
    }
    let route = solution.outcome.route.as_ref();
    let horizon = horizon::find(maze, &pairings, main, route, result);
    pairings.extend(pair_blanks(maze, &blanks, &pairings, &our_tables, horizon));
    let horizon = horizon::find(maze, &pairings, main, route, result);
    let mut tables: Vec<ComparedTable> =
        pairings.iter().map(|pairing| pairing.judged(horizon, result)).collect();
    tables.sort_by_key(|table| table.faults.is_empty());
    Ok(tables)
}

/// Pairs `table` with the most similar of ours. Returns `None` if it is like none of them, as the maze itself
/// or a table of visited flags is.
fn best_pairing<'a>(
    maze: &'a Maze,
    table: &'a Table,
    our_tables: &'a [OurTable],
    preferred: Option<TableKind>,
) -> Option<Pairing<'a>> {
    if is_blank(table) || is_the_maze(maze, table) {
        return None;
    }
    let pairings = our_tables
        .iter()
        .flat_map(|our_table| START_SCORES.map(|offset| Pairing::new(maze, table, our_table, offset)));
    let is_passed_over = |pairing: &Pairing<'_>| preferred.is_some_and(|kind| pairing.our_table.kind != kind);
    pairings
        .min_by_key(|pairing| (Reverse(pairing.similarity()), is_passed_over(pairing), pairing.unfilled()))
        .filter(|pairing| pairing.similarity() > 0)
}

/// A blank table is similar to none of ours, so it is paired with one that the program has not printed
/// otherwise. Those of ours that may rightly be blank are taken first.
fn pair_blanks<'a>(
    maze: &'a Maze,
    blanks: &[&'a Table],
    filled: &[Pairing<'a>],
    our_tables: &'a [OurTable],
    horizon: Horizon,
) -> Vec<Pairing<'a>> {
    let Some(first) = blanks.first() else { return Vec::new() };
    let is_printed = |our_table: &'a OurTable| filled.iter().any(|pairing| pairing.fits_as_well(our_table));
    let has_walker = filled.iter().any(|pairing| pairing.our_table.kind.is_walkers());
    let has_layers =
        our_tables.iter().any(|our_table| our_table.kind == TableKind::State && is_printed(our_table));
    let is_missing = |our_table: &&'a OurTable| match our_table.kind {
        TableKind::Score => !has_walker,
        TableKind::State => has_layers && !is_printed(our_table),
        TableKind::Other => !is_printed(our_table),
        TableKind::WallsOnly | TableKind::FromExit => false,
    };
    let offset = filled.first().map_or(0, |pairing| pairing.offset);
    let mut missing: Vec<&OurTable> = our_tables.iter().filter(is_missing).collect();
    missing.sort_by_cached_key(|our_table| {
        has_walker && !Pairing::new(maze, first, our_table, offset).faults(horizon).is_empty()
    });
    blanks
        .iter()
        .zip(missing)
        .map(|(table, our_table)| Pairing::new(maze, table, our_table, offset))
        .collect()
}
