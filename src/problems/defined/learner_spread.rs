//! Spreading from sources as a learner writes it, with its slips. It is for small mazes.

use std::collections::VecDeque;

use crate::grid::{Dir, Pos, Size};
use crate::problems::mistake::{Kept, Mistake, Model};
use crate::search::{Field, Layout, UNREACHED};

/// The tick at which each cell is reached, for a program with these mistakes.
pub(super) fn ticks(
    size: Size,
    sources: &[Pos],
    moves: &[Dir],
    is_open: impl Fn(Pos) -> bool,
    models: &[Model],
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

    // Where the sources spread one by one, a cell that two of them reach keeps the tick of one.
    match Mistake::SOURCES_ONE_BY_ONE.way_among(models, &Kept::ALL) {
        None => spread(&mut ticks, &sources),
        Some(Kept::First) => sources.iter().for_each(|&source| spread(&mut ticks, &[source])),
        Some(Kept::Last) => sources.iter().rev().for_each(|&source| spread(&mut ticks, &[source])),
    }
    ticks
}
