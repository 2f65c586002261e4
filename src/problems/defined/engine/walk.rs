//! Playing out a given route.

use super::hazard::Hazard;
use super::mechanics::{Mechanics, Obstacle, State};
use crate::error::Result;
use crate::grid::{Pos, Track};
use crate::problems::grade::Attempt;
use crate::problems::spec::Spending;
use crate::search::{Field, Layout};
use crate::task::TaskHandle;
use crate::words::msg;

impl Mechanics<'_> {
    pub fn follow(&self, cells: impl Iterator<Item = Pos>) -> Attempt {
        let grid = &self.instance.grid;
        let can_jump = self.problem.spec.spends_on(Spending::Jumps);
        let mut state = self.first_state();
        Attempt::follow(grid, self.start, cells, |step, cell, dir| {
            let from = cell.step(dir.opposite());
            let Some(tile) = grid.get(cell) else {
                return (!self.leaves_grid() || dir.is_jump())
                    .then(|| msg!("grade-leaves-grid", step = step, from = from));
            };
            if dir.is_jump() && !can_jump {
                return Some(msg!("grade-jump", step = step, from = from, cell = cell));
            }
            let key = match self.enter(state, tile, dir.is_jump()) {
                Ok(after) => {
                    state = after;
                    return None;
                }
                Err(Obstacle::Wall) => "grade-wall",
                Err(Obstacle::Door) => "defined-grade-door",
                Err(Obstacle::Budget) if can_jump => "defined-grade-no-jump",
                Err(Obstacle::Budget) => "defined-grade-no-break",
            };
            Some(msg!(key, step = step, cell = cell))
        })
    }

    /// The state in each cell of a legal track.
    pub fn states(&self, track: &Track) -> Vec<State> {
        let mut state = self.first_state();
        let mut states = vec![state];
        for (cell, dir) in track.cells().skip(1).zip(&track.moves) {
            state = self.enter(state, self.instance.grid.at(cell), dir.is_jump()).unwrap_or(state);
            states.push(state);
        }
        states
    }

    pub fn has_arrived(&self, track: &Track) -> bool {
        if self.leaves_grid() { track.step_out.is_some() } else { self.is_goal(track.end()) }
    }

    /// The first tick and cell at which the hazard has the walker.
    pub fn first_catch(&self, track: &Track, task: &TaskHandle) -> Result<Option<(usize, Pos)>> {
        self.first_catch_from(track, 0, task)
    }

    /// For a track that begins at `first_tick`.
    pub(super) fn first_catch_from(
        &self,
        track: &Track,
        first_tick: u32,
        task: &TaskHandle,
    ) -> Result<Option<(usize, Pos)>> {
        let layout = Layout::new(self.instance.grid.size());
        let mut hazard = Hazard::new(self);
        for (tick, cell) in (first_tick as usize..).zip(track.cells()).skip(1) {
            task.check()?;
            hazard.spread_until(tick as u32);
            if !hazard.is_safe(layout.index(cell), tick as u32) {
                return Ok(Some((tick, cell)));
            }
        }
        Ok(None)
    }

    /// The tick at which the hazard reaches each cell.
    pub fn hazard_arrival(&self, task: &TaskHandle) -> Result<Field> {
        Hazard::new(self).into_field(task)
    }
}
