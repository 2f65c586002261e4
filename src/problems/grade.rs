//! Grading a route that the user walked or pasted.

use super::{Outcome, Problem, Tally, ends};
use crate::error::Result;
use crate::grid::{Grid, Pos, Tile, Track};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Optimal,
    Unfinished,
    Worse,
    Illegal,
}

#[derive(Clone, Debug)]
pub(crate) struct Grade {
    pub standing: Standing,
    /// What the route itself scores, if it counts at all.
    pub tally: Option<Tally>,
    pub message: Message,
    /// Where it goes wrong.
    pub fault: Option<Pos>,
}

impl Grade {
    pub(super) fn new(standing: Standing, tally: Option<Tally>, message: Message) -> Self {
        Self { standing, tally, message, fault: None }
    }

    pub(super) fn at(self, fault: Option<Pos>) -> Self {
        Self { fault, ..self }
    }
}

/// The legal part of a list of cells, and what is wrong with the step after it.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub track: Track,
    pub illegal: Option<Grade>,
}

impl Attempt {
    pub fn follow(grid: &Grid, cells: impl IntoIterator<Item = Pos>) -> Result<Self> {
        let (start, _) = ends(grid)?;
        let mut track = Track::standing(start);
        let mut at = start;
        for (step, cell) in cells.into_iter().enumerate() {
            let fault = match (grid.get(cell), at.dir_to(cell)) {
                _ if step == 0 && cell == start => continue,
                _ if step == 0 => msg!("grade-wrong-start", cell = cell, start = start),
                (None, _) => msg!("grade-leaves-grid", step = step, from = at),
                (_, None) => msg!("grade-jump", step = step, from = at, cell = cell),
                (Some(Tile::Wall), _) => msg!("grade-wall", step = step, cell = cell),
                (_, Some(dir)) => {
                    track.moves.push(dir);
                    at = cell;
                    continue;
                }
            };
            let place = if grid.size().contains(cell) { cell } else { at };
            return Ok(Self {
                track,
                illegal: Some(Grade::new(Standing::Illegal, None, fault).at(Some(place))),
            });
        }
        Ok(Self { track, illegal: None })
    }

    pub fn grade(
        &self,
        problem: Problem,
        grid: &Grid,
        outcome: &Outcome,
        task: &TaskHandle,
    ) -> Result<Grade> {
        match &self.illegal {
            Some(grade) => Ok(grade.clone()),
            None => problem.rules().grade(grid, outcome, &self.track, task),
        }
    }
}
