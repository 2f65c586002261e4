//! Makes a failing maze smaller for as long as it stays legal and fails in the same way.

mod candidates;

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;

use self::candidates::{
    Axis, around_exit, closer_to_exit, corners, markers, removable, spread, without_two_lines,
};
use super::memory_pool::usable_megabytes;
use super::plan::Check;
use super::trial::{Trial, try_case};
use crate::error::Result;
use crate::formats::fingerprint;
use crate::generate::{Case, family_case};
use crate::grid::{Grid, Pos, Tile};
use crate::maze::Maze;

/// Up to this size, changes are also tried in combination.
const SMALL: usize = 400;
/// Small enough to take in at a glance.
const TINY: usize = 12;
/// Larger results are worth a fresh start from another case.
const GOOD_ENOUGH: usize = 16;
const MAX_OTHER_CASES: usize = 160;
const MAX_FRESH_STARTS: usize = 4;
/// The factor by which a time or a memory size must stay over its limit.
const CLEARLY_OVER: f64 = 1.5;

struct Shrinker<'a> {
    check: &'a Check<'a>,
    is_wanted: &'a dyn Fn(&Trial) -> bool,
    best: Trial,
    tried: HashSet<u64>,
}

/// Shrinking can get stuck, and is slow on a large maze. So unless the result is tiny, other small
/// cases that fail in the same way are shrunk too, and before a large one.
/// Every smaller failure must also be one that `is_wanted`.
pub(super) fn shrink(check: &Check<'_>, failure: Trial, is_wanted: &dyn Fn(&Trial) -> bool) -> Result<Trial> {
    let cells = |trial: &Trial| trial.case.maze.cell_count();
    let shrunk = |best: Trial| -> Result<Trial> {
        let mut shrinker = Shrinker { check, is_wanted, best, tried: HashSet::new() };
        shrinker.remove_cases()?;
        for index in (0..shrinker.maze().case_count()).rev() {
            shrinker.go_to_case(index);
            shrinker.crop()?;
            while !check.is_over() && (shrinker.remove_parts()? || shrinker.rearrange()?) {}
        }
        Ok(shrinker.best)
    };
    let mut best = if cells(&failure) <= SMALL { shrunk(failure)? } else { failure };
    let mut fresh_starts = MAX_FRESH_STARTS;
    for nth in 0..MAX_OTHER_CASES {
        if cells(&best) <= GOOD_ENOUGH || fresh_starts == 0 || check.is_over() {
            break;
        }
        let case = family_case(check.plan.problem, false, nth, !check.plan.seed)?;
        if let Some(trial) = fails_alike(check, case, &best)?.filter(is_wanted) {
            fresh_starts -= 1;
            best = std::cmp::min_by_key(best, shrunk(trial)?, cells);
        }
    }
    if cells(&best) > SMALL { shrunk(best) } else { Ok(best) }
}

/// A program that is too slow or too large must stay clearly so, or the user could not repeat it.
/// A queue that grows for ever may meet either limit first.
fn fails_alike(check: &Check<'_>, case: Case, known: &Trial) -> Result<Option<Trial>> {
    let given = check.program.limits;
    let mut limits = if known.exceeds_time_or_memory() { given.widened(CLEARLY_OVER) } else { given };
    limits.megabytes = limits.megabytes.min(usable_megabytes().max(given.megabytes));
    let is_alike = |trial: &Trial| {
        trial.verdict == known.verdict || (trial.exceeds_time_or_memory() && known.exceeds_time_or_memory())
    };
    Ok(try_case(check.program, case, limits, &|| check.is_over())?.filter(is_alike))
}

impl Shrinker<'_> {
    fn maze(&self) -> &Maze {
        &self.best.case.maze
    }

    fn go_to_case(&mut self, index: usize) {
        if let Some(maze) = self.maze().at_case(index) {
            self.best.case.maze = maze;
        }
    }

    /// Of an input with several cases, keeps only those that the failure needs.
    fn remove_cases(&mut self) -> Result<()> {
        for index in (0..self.maze().case_count()).rev() {
            let mut cases = self.maze().instances();
            cases.remove(index);
            self.adopt_mazes(self.maze().with_cases(cases, 0))?;
        }
        Ok(())
    }

    fn axes(&self) -> &'static [Axis] {
        if self.maze().problem.spec().is_square { &[Axis::Both] } else { &[Axis::Rows, Axis::Cols] }
    }

    fn grid(&self) -> &Grid {
        &self.best.case.maze.grid
    }

    /// Takes the first of `candidates` that still fails, once its problem has repaired it.
    fn adopt(&mut self, candidates: impl IntoIterator<Item = Grid>) -> Result<bool> {
        let maze = self.maze().clone();
        let repaired = candidates
            .into_iter()
            .flat_map(|grid| maze.problem.rules().repaired(maze.with_grid(grid).instance()));
        self.adopt_mazes(repaired.map(|instance| maze.with_instance(instance)))
    }

    fn adopt_mazes(&mut self, candidates: impl IntoIterator<Item = Maze>) -> Result<bool> {
        for maze in candidates {
            self.check.progress.cells.store(self.grid().size().cells(), Relaxed);
            self.check.report_progress(0)?;
            if self.check.is_over() {
                break;
            }
            let case = Case::legal(maze);
            let Some(case) = case.filter(|case| self.tried.insert(fingerprint(case.input.as_bytes()))) else {
                continue;
            };
            if let Some(trial) = fails_alike(self.check, case, &self.best)?.filter(self.is_wanted) {
                self.best = trial;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A run that fails may take the whole time limit, so one bold cut is quicker than many halvings.
    fn crop(&mut self) -> Result<()> {
        let grid = self.grid().clone();
        self.adopt(corners(&grid))?;
        Ok(())
    }

    /// Removes rows, columns and tiles: halves first, then quarters, down to single ones. The runs
    /// are powers of two, which keeps the parity that corridors depend on.
    fn remove_parts(&mut self) -> Result<bool> {
        let before = self.grid().clone();
        let run = |length: usize, halvings: u32| (length.next_power_of_two() >> halvings).max(1);
        for halvings in 0..=before.size().cells().next_power_of_two().ilog2() {
            for &axis in self.axes() {
                if axis.length(&before).next_power_of_two() >> halvings > 0 {
                    self.remove_lines(axis, run(axis.length(&before), halvings))?;
                }
            }
            for tile in removable(&before) {
                if before.count(tile).next_power_of_two() >> halvings > 0 {
                    self.remove_tiles(tile, run(before.count(tile), halvings))?;
                }
            }
        }
        // Mending alone may change the maze.
        self.adopt([self.grid().clone()])?;
        Ok(*self.grid() != before)
    }

    fn remove_lines(&mut self, axis: Axis, run: usize) -> Result<()> {
        let mut first = 0;
        while first < axis.length(self.grid()) && !self.check.is_over() {
            let lines = first..(first + run).min(axis.length(self.grid()));
            if !self.adopt(axis.without(self.grid(), lines))? {
                first += run;
            }
        }
        Ok(())
    }

    fn remove_tiles(&mut self, tile: Tile, run: usize) -> Result<()> {
        let cells: Vec<Pos> = self.grid().find(tile).collect();
        for cells in cells.chunks(run).take_while(|_| !self.check.is_over()) {
            let mut cleared = self.grid().clone();
            cells.iter().for_each(|&cell| cleared.set(cell, Tile::FLOOR));
            self.adopt([cleared])?;
        }
        Ok(())
    }

    /// A tie breaks when any one part goes. It may survive two lines going at once, or its markers
    /// moving closer together, after which more can go.
    fn rearrange(&mut self) -> Result<bool> {
        let grid = self.grid().clone();
        if !(TINY + 1..=SMALL).contains(&grid.size().cells()) {
            return Ok(false);
        }
        if grid.count(Tile::EXIT) > 0 {
            let before = markers(&grid);
            let moved = closer_to_exit(&grid, &before).chain(around_exit(&grid, &before));
            if self.adopt(moved.filter(|moved| spread(&markers(moved)) < spread(&before)))? {
                return Ok(true);
            }
        }
        self.adopt(without_two_lines(grid))
    }
}
