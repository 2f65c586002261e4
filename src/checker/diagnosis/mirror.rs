//! Finds that a program is right wherever it does not matter which number is the row and which the column.

use rand::seq::SliceRandom;

use super::survey::SurveyRun;
use crate::cases::Case;
use crate::checker::judging::fault::Clue;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::error::Result;
use crate::grid::{Grid, Pos, Size, Tile};
use crate::maze::Maze;
use crate::platform::parallel;
use crate::terrain::seeded;
use crate::words::msg;

const SMALLEST_SIDE: usize = 3;
const PAIRS: usize = 48;
/// If no symmetric maze fails, chance gives this many failing partners about once in 4,000 times.
const LEAST_FAILING: usize = 12;

/// Two square mazes that are made from the same drawing.
struct MirrorPair {
    /// This one stays the same when rows and columns are swapped.
    symmetric: Case,
    partner: Case,
}

/// Mazes are cut to squares, and tried both as they are and made symmetric. They are taken whether they failed or
/// not: with failing ones alone, any rare fault would seem to vanish on their mirror images.
pub(super) fn clue(
    check: &Check<'_>,
    shown: &Trial,
    failing: &[&SurveyRun],
    right: &[&SurveyRun],
) -> Result<Option<Clue>> {
    let (grid, size) = (&shown.case.maze.grid, shown.case.maze.grid.size());
    if size.rows() == size.cols()
        && size.area().cells().all(|pos| grid.at(pos) == grid.at(Pos::new(pos.col, pos.row)))
    {
        return Ok(None);
    }
    let mut mazes: Vec<&Maze> = failing.iter().chain(right).map(|run| &run.trial.case.maze).collect();
    mazes.shuffle(&mut seeded(check.plan.seed, 0));
    let pairs: Vec<MirrorPair> = mazes.into_iter().filter_map(pair).take(PAIRS).collect();
    if pairs.len() < LEAST_FAILING {
        return Ok(None);
    }
    let passes = |case: &Case| -> Result<Option<bool>> {
        let trial = check.try_within_budget(case.clone())?;
        Ok(trial.map(|trial| trial.verdict.is_none()))
    };
    for pair in &pairs {
        if passes(&pair.symmetric)? != Some(true) {
            return Ok(None);
        }
    }
    let mut failed = 0usize;
    for partner in parallel::map(pairs.len(), |index| passes(&pairs[index].partner)) {
        if partner? == Some(false) {
            failed += 1;
        }
    }
    let text = msg!("clue-not-symmetric", count = pairs.len(), failed = failed);
    Ok((failed >= LEAST_FAILING).then_some(Clue { id: "not-symmetric", text }))
}

/// Makes the pair from the top left square of `maze`. A single exit stays where it is in both, since
/// mirroring would double it.
fn pair(maze: &Maze) -> Option<MirrorPair> {
    let (spec, size) = (maze.problem.spec(), maze.grid.size());
    let side = size.rows().min(size.cols());
    if side < SMALLEST_SIDE {
        return None;
    }
    let mut square = maze.grid.cropped(Size::fixed(side, side).area()).ok()?;
    let unique = |tile: Tile| if spec.is_unique(tile) { square.find(tile).next() } else { None };
    let (start, exit) = (unique(Tile::START), unique(Tile::EXIT));
    for end in start.into_iter().chain(exit) {
        square.set(end, Tile::FLOOR);
    }
    let mirrored =
        Grid::from_fn(square.size(), |Pos { row, col }| square.at(Pos::new(row.min(col), row.max(col))));
    let with_ends = |mut grid: Grid, start: Option<Pos>| {
        for (end, tile) in [(start, Tile::START), (exit, Tile::EXIT)] {
            if let Some(pos) = end {
                grid.set(pos, tile);
            }
        }
        Case::legal(maze.with_grid(grid))
    };
    let start_on_diagonal = start.map(|pos| Pos::new(pos.row, pos.row));
    Some(MirrorPair {
        symmetric: with_ends(mirrored, start_on_diagonal)?,
        partner: with_ends(square, start)?,
    })
}
