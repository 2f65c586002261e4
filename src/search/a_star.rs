use super::{BATCH, Board, ENTERED, OPEN, SOURCE};
use crate::error::Result;
use crate::grid::{Pos, Track};
use crate::task::TaskHandle;

impl Board {
    /// A shortest walk over open cells, by A* with the Manhattan distance.
    ///
    /// A step towards the goal keeps the estimate and a step away raises it by two, so two stacks
    /// do the work of a heap, and on open ground the search walks straight there.
    pub fn shortest(&mut self, start: Pos, goal: Pos, task: &TaskHandle) -> Result<Option<Track>> {
        let (layout, marks) = (self.layout, &mut self.marks[..]);
        let goal_cell = layout.index(goal);
        let goal_row = goal_cell - goal.col..goal_cell - goal.col + layout.stride;
        // An entry is a cell's index, then two bits for the move that enters it.
        let (mut now, mut later) = (Vec::<u32>::new(), Vec::<u32>::new());
        let (mut cell, mut done) = (layout.index(start), 0);
        marks[cell] = SOURCE;
        while cell != goal_cell {
            if done % BATCH == 0 {
                task.step(done, layout.len())?;
            }
            done += 1;
            let col = (cell as u32 % layout.stride as u32) as usize;
            let towards = [cell >= goal_row.end, cell < goal_row.start, col > goal.col, col < goal.col];
            for (dir, next) in layout.neighbours(cell).into_iter().enumerate() {
                if marks[next] == OPEN {
                    let stack = if towards[dir] { &mut now } else { &mut later };
                    stack.push((next << 2 | dir) as u32);
                }
            }
            loop {
                if now.is_empty() {
                    std::mem::swap(&mut now, &mut later);
                }
                let Some(entry) = now.pop() else { return Ok(None) };
                cell = entry as usize >> 2;
                if marks[cell] == OPEN {
                    marks[cell] = ENTERED + (entry & 3) as u8;
                    break;
                }
            }
        }
        Ok(self.track_between(start, goal))
    }
}
