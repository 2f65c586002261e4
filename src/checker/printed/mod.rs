//! What a program printed besides its answer, laid over the maze: its tables and its route.

mod compare;
mod horizon;
pub(super) mod our_tables;
mod pairing;
mod routes;
mod tables;

pub(crate) use pairing::ComparedTable;

use crate::error::Result;
use crate::grid::IndexedTrack;
use crate::maze::Maze;
use crate::problems::Grade;
use crate::task::TaskHandle;

/// Nobody reads the table of a larger maze.
const MAX_TABLE_CELLS: usize = 10_000;

/// How the run that printed the text was judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RunResult {
    Right,
    /// The program wrongly said that there is no route.
    NoRoute,
    Wrong,
    /// The text was pasted, so there is no verdict.
    Unknown,
}

impl RunResult {
    fn has_failed(self) -> bool {
        matches!(self, Self::NoRoute | Self::Wrong)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Printed {
    /// Tables with a fault come first.
    pub tables: Vec<ComparedTable>,
    pub route: Option<(IndexedTrack, Grade)>,
}

impl Printed {
    pub fn find(text: &str, maze: &Maze, result: RunResult, task: &TaskHandle) -> Result<Self> {
        if maze.grid.size().cells() > MAX_TABLE_CELLS {
            return Ok(Self::default());
        }

        if maze.problem.spec().score_layers == 0 {
            return Ok(Self::default());
        }

        let solution = maze.solve_in_task(task)?;
        let found = routes::find(text, maze);
        let rest = found.as_ref().map_or_else(|| text.to_owned(), |found| found.removed_from(text));
        let route = found.and_then(|routes::PrintedRoute { attempt, .. }| {
            let grade = maze.grade(&attempt, &solution, task).ok()?;
            Some((IndexedTrack::new(attempt.track), grade))
        });
        let blocks = tables::find(&rest, maze.grid.size());
        Ok(Self { tables: compare::compare(&blocks, maze, &solution, result, task)?, route })
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty() && self.route.is_none()
    }
}

#[cfg(test)]
mod tests;
