use std::hint::select_unpredictable;

use super::{BATCH, BLOCKED, Board, ENTERED, Field, MAJOR, MINOR, SOURCE, UNREACHED, make_room};
use crate::error::Result;
use crate::grid::Pos;
use crate::task::TaskHandle;

/// Major cells, minor cells and steps, compared in that order.
type Cost = [u32; 3];

/// A queue entry is the three parts of a cost and the cell's index, 32 bits each.
const STEP: u128 = 1 << 32;
const ENTRY_COSTS: [u128; 4] = [STEP, 1 << 64 | STEP, 1 << 96 | STEP, 0];
const NOTHING: u128 = u128::MAX;

impl Board {
    /// What it costs to enter the cell with this index.
    pub fn entry_cost(&self, cell: usize) -> Cost {
        [u32::from(self.marks[cell] == MAJOR), u32::from(self.marks[cell] == MINOR), 1]
    }

    /// Each part of the least cost from `start` to every cell. They are added up along the ways
    /// that the search left, so that they and its queues never take memory at the same time.
    pub fn costs(&self, start: Pos, task: &TaskHandle) -> Result<[Field; 3]> {
        let mut searched = self.clone();
        searched.cheapest(start, None, task, |_, _| {})?;
        let mut fields = [(); 3].map(|()| Field::filled(self.layout, UNREACHED));
        fields.iter_mut().for_each(|field| field.values[self.layout.index(start)] = 0);
        let mut unknown = Vec::new();
        for mut at in 0..self.layout.len() {
            task.check()?;
            while let Some(entered) =
                searched.marks[at].checked_sub(ENTERED).filter(|_| fields[2].values[at] == UNREACHED)
            {
                unknown.push(at as u32);
                at = self.layout.neighbours(at)[usize::from(entered ^ 1)];
            }
            while let Some(next) = unknown.pop().map(|next| next as usize) {
                for (field, part) in fields.iter_mut().zip(self.entry_cost(next)) {
                    field.values[next] = field.values[at] + part;
                }
                at = next;
            }
        }
        Ok(fields)
    }

    /// Dijkstra's algorithm: visits cells from the cheapest up, until it has visited `goal`.
    ///
    /// Entering a cell costs the same from every side, so the first way found into it is the best.
    /// And cells of one kind are found in order of cost, so a plain queue a kind replaces the heap.
    /// Blocked and known cells go to a fourth queue that never grows, which spares a branch that
    /// could not be predicted.
    pub fn cheapest(
        &mut self,
        start: Pos,
        goal: Option<Pos>,
        task: &TaskHandle,
        mut visit: impl FnMut(usize, Cost),
    ) -> Result<()> {
        let (layout, marks) = (self.layout, &mut self.marks[..]);
        let goal = goal.map(|goal| layout.index(goal));
        marks[layout.index(start)] = SOURCE;
        let mut queues = [vec![layout.index(start) as u128], Vec::new(), Vec::new(), Vec::new()];
        let (mut heads, mut tails, mut done) = ([0; 4], [1, 0, 0, 0], 0);
        loop {
            task.step(done, layout.len())?;
            done += BATCH;
            for (kind, queue) in queues.iter_mut().enumerate() {
                let dropped = make_room(queue, heads[kind]..tails[kind], layout);
                heads[kind] -= dropped;
                tails[kind] -= dropped;
            }
            let queues = queues.each_mut().map(Vec::as_mut_slice);
            for _ in 0..BATCH {
                let (mut entry, mut from) = (NOTHING, 0);
                for kind in 0..3 {
                    let front =
                        select_unpredictable(heads[kind] < tails[kind], queues[kind][heads[kind]], NOTHING);
                    (entry, from) = select_unpredictable(front < entry, (front, kind), (entry, from));
                }
                if entry == NOTHING {
                    return Ok(());
                }
                heads[from] += 1;
                let cell = entry as u32 as usize;
                visit(cell, [(entry >> 96) as u32, (entry >> 64) as u32, (entry >> 32) as u32]);
                if Some(cell) == goal {
                    return Ok(());
                }
                for (dir, next) in layout.neighbours(cell).into_iter().enumerate() {
                    let mark = marks[next];
                    let (is_new, kind) = (mark < BLOCKED, usize::from(mark.min(BLOCKED)));
                    marks[next] = select_unpredictable(is_new, ENTERED + dir as u8, mark);
                    queues[kind][tails[kind]] = (entry >> 32 << 32 | next as u128) + ENTRY_COSTS[kind];
                    tails[kind] += usize::from(is_new);
                }
            }
        }
    }
}
