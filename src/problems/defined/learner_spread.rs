//! Spreading from sources as a learner writes it, with its slips. It is for small mazes.

use std::collections::VecDeque;

use crate::grid::{Dir, Pos, Size};
use crate::problems::mistake::{Mistake, Model};
use crate::search::{Field, Layout, UNREACHED};

/// The variants of `Mistake::SOURCES_ONE_BY_ONE`: which tick a cell keeps that two sources reach.
const FIRST_STAYS: usize = 0;
const LAST_STAYS: usize = 1;

pub(super) fn one_by_one_models() -> Vec<Model> {
    Mistake::SOURCES_ONE_BY_ONE.models(LAST_STAYS + 1)
}

/// The tick at which each cell is reached. `one_by_one` is the variant of that mistake, if it is made.
pub(super) fn ticks(
    size: Size,
    sources: &[Pos],
    moves: &[Dir],
    is_open: impl Fn(Pos) -> bool,
    one_by_one: Option<usize>,
) -> Field {
    let layout = Layout::new(size);
    let mut sources = sources.to_vec();
    sources.sort();
    let mut ticks = Field::filled(layout, UNREACHED);
    for &source in &sources {
        ticks.values[layout.index(source)] = 0;
    }
    let spread = |ticks: &mut Field, from: &[Pos]| {
        let mut queue: VecDeque<Pos> = from.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            for next in moves.iter().map(|&dir| cell.step(dir)) {
                if size.contains(next) && is_open(next) && ticks.get(next).is_none() {
                    ticks.values[layout.index(next)] = ticks.raw(cell) + 1;
                    queue.push_back(next);
                }
            }
        }
    };

    match one_by_one {
        None => spread(&mut ticks, &sources),
        Some(FIRST_STAYS) => sources.iter().for_each(|&source| spread(&mut ticks, &[source])),
        Some(_) => sources.iter().rev().for_each(|&source| spread(&mut ticks, &[source])),
    }
    ticks
}
