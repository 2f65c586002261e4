use std::collections::VecDeque;

use super::{BATCH, BLOCKED, Board, ENTERED, SOURCE};
use crate::error::Result;
use crate::grid::Pos;
use crate::watch::Watch;

/// Major cells, minor cells and steps, compared in that order.
pub(crate) type Cost = [u32; 3];

/// A queue entry is the three parts of a cost and the cell's index, 32 bits each.
const STEP: u128 = 1 << 32;
const ENTRY_COSTS: [u128; 3] = [STEP, 1 << 64 | STEP, 1 << 96 | STEP];

impl Board {
    /// Dijkstra's algorithm: visits cells from the cheapest up, until it has visited `goal`.
    ///
    /// Entering a cell costs the same from every side, so the first way found into it is the best.
    /// And cells of one kind are found in order of cost, so a plain queue a kind replaces the heap.
    pub fn cheapest(
        &mut self,
        start: Pos,
        goal: Option<Pos>,
        watch: &Watch,
        mut visit: impl FnMut(usize, Cost),
    ) -> Result<()> {
        let (layout, marks) = (self.layout, &mut self.marks[..]);
        let goal = goal.map(|goal| layout.index(goal));
        let mut queues: [VecDeque<u128>; 3] = Default::default();
        marks[layout.index(start)] = SOURCE;
        queues[0].push_back(layout.index(start) as u128);
        for done in 0.. {
            if done % BATCH == 0 {
                watch.step(done, layout.len())?;
            }
            let next = queues.iter_mut().min_by_key(|queue| queue.front().copied().unwrap_or(u128::MAX));
            let Some(entry) = next.and_then(VecDeque::pop_front) else { break };
            let cell = entry as u32 as usize;
            visit(cell, [(entry >> 96) as u32, (entry >> 64) as u32, (entry >> 32) as u32]);
            if Some(cell) == goal {
                break;
            }
            for (dir, next) in layout.neighbours(cell).into_iter().enumerate() {
                let kind = marks[next];
                if kind < BLOCKED {
                    marks[next] = ENTERED + dir as u8;
                    let cost = entry - cell as u128 + ENTRY_COSTS[usize::from(kind)];
                    queues[usize::from(kind)].push_back(cost + next as u128);
                }
            }
        }
        Ok(())
    }
}
