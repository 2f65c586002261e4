//! What a program printed besides its answer, laid over the maze: its tables and its route.

mod compare;
mod tables;

pub(crate) use compare::ComparedTable;

use crate::error::Result;
use crate::formats::route;
use crate::grid::{IndexedTrack, Track};
use crate::maze::{Maze, Solution};
use crate::problems::Grade;
use crate::task::TaskHandle;

/// Nobody reads the table of a larger maze.
const MOST_CELLS: usize = 10_000;
const MOST_LINES_TRIED: usize = 50;

#[derive(Debug, Default)]
pub(crate) struct Printed {
    /// The one most worth a look comes first.
    pub tables: Vec<ComparedTable>,
    pub route: Option<(IndexedTrack, Grade)>,
}

impl Printed {
    pub fn find(text: &str, maze: &Maze, task: &TaskHandle) -> Result<Self> {
        if maze.grid.size().cells() > MOST_CELLS {
            return Ok(Self::default());
        }
        let solution = maze.solve_in_task(task)?;
        let route =
            find_route(text, maze, &solution, task).map(|(track, grade)| (IndexedTrack::new(track), grade));
        Ok(Self {
            tables: compare::compare(&tables::find(text, maze.grid.size()), maze, &solution, task)?,
            route,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.tables.is_empty() && self.route.is_none()
    }
}

/// A word of `UDLR`, a line of cells, or lines of one cell each. The one that goes furthest is taken.
fn find_route(text: &str, maze: &Maze, solution: &Solution, task: &TaskHandle) -> Option<(Track, Grade)> {
    let lines: Vec<&str> =
        text.lines().map(|line| line.rsplit([':', '=']).next().unwrap_or(line).trim()).collect();
    let is_moves = |line: &str| {
        line.contains(['U', 'D', 'L', 'R']) && line.chars().all(|letter| "UDLR[], '\"".contains(letter))
    };
    let numbers = |line: &str| {
        line.split(|next: char| !next.is_ascii_digit()).filter(|number| !number.is_empty()).count()
    };
    let single = lines
        .iter()
        .filter(|line| is_moves(line) || numbers(line) >= 4 && line.contains(['(', '[']))
        .map(|line| line.replace(['\'', '"'], ""));
    let runs =
        lines.chunk_by(|above, below| numbers(above) == 2 && numbers(below) == 2).filter(|run| run.len() > 2);
    let read = |candidate: String| {
        let is_letters = is_moves(&candidate);
        let letters = candidate.replace([',', ' '], "");
        let list = if candidate.contains(',') { letters.trim_matches(['[', ']']) } else { &letters };
        let (attempt, _) = route::read(if is_letters { list } else { &candidate }, maze).ok()?;
        // Numbers are a route only if they walk like one.
        (is_letters || attempt.track.steps() > 1).then_some(attempt)
    };
    let attempts = single.chain(runs.map(|run| run.join("\n"))).take(MOST_LINES_TRIED).filter_map(read);
    let attempt = attempts.max_by_key(|attempt| attempt.track.steps())?;
    let grade = maze.grade(&attempt, solution, task).ok()?;
    Some((attempt.track, grade))
}

#[cfg(test)]
mod tests;
