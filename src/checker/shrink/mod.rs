//! Makes a failing maze smaller for as long as it stays legal and fails in the same way.

pub(super) mod axis;
mod candidates;

use std::collections::HashSet;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use self::axis::Axis;
use self::candidates::{around_exit, closer_to_exit, corners, markers, removable, spread, without_two_lines};
use crate::cases::Case;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::checker::running::memory_pool::usable_megabytes;
use crate::error::Result;
use crate::formats::fingerprint;
use crate::grid::{Grid, Pos, Tile};
use crate::maze::Maze;
use crate::words::msg;

/// Up to this many cells, changes are also tried in combination.
const SMALL: usize = 400;
/// A maze of this many cells can be taken in at a glance, so it is not rearranged.
const TINY: usize = 12;
/// A result with more cells than this is worth a fresh start from another failure.
const GOOD_ENOUGH: usize = 16;
const MAX_STARTS: usize = 5;
/// Shrinking one fault may take this many runs on small mazes. Counting runs, and not seconds, keeps the
/// result the same on every machine. A large maze counts as several runs, and a time-out as many.
const EFFORT: usize = 600;
const CELLS_FOR_ONE_MORE: usize = 4000;
const EFFORT_OF_TIME_OUT: usize = 300;
/// A shrunk maze must keep the time or the memory over its limit by this factor.
const CLEARLY_OVER: f64 = 1.5;

/// Says which smaller failures count as the same fault.
pub(crate) struct Wanted<'a> {
    /// If this returns false, the case is not run at all.
    pub may_fail: &'a dyn Fn(&Case) -> bool,
    pub is_alike: &'a dyn Fn(&Trial) -> bool,
    /// This smaller input is likely to fail too, so it is tried first.
    pub first_try: Option<Case>,
}

impl Wanted<'_> {
    pub const ANY: Self = Self { may_fail: &|_| true, is_alike: &|_| true, first_try: None };
}

struct Shrinker<'a> {
    check: &'a Check<'a>,
    wanted: &'a Wanted<'a>,
    best: Trial,
    tried: HashSet<u64>,
    effort: usize,
}

/// `failures` all show one fault, the smallest first. Shrinking can get stuck, so unless the result is small
/// enough it starts again from the next failure. The current case of the result is the one whose output
/// differs.
pub(crate) fn shrink(check: &Check<'_>, failures: Vec<Trial>, wanted: &Wanted<'_>) -> Result<Trial> {
    let cells = |trial: &Trial| trial.case.maze.cell_count();
    let mut starts = failures.into_iter().take(MAX_STARTS);
    let best = starts.next().ok_or(msg!("cancelled"))?;
    let mut shrinker = Shrinker { check, wanted, best, tried: HashSet::new(), effort: 0 };
    let first_try = wanted.first_try.as_ref().filter(|case| case.maze.cell_count() < cells(&shrinker.best));
    shrinker.adopt_mazes(first_try.map(|case| case.maze.clone()))?;
    shrinker.shrink_each_case()?;
    for start in starts {
        if cells(&shrinker.best) <= GOOD_ENOUGH || shrinker.is_spent() {
            break;
        }
        let before = std::mem::replace(&mut shrinker.best, start);
        shrinker.shrink_each_case()?;
        if cells(&before) <= cells(&shrinker.best) {
            shrinker.best = before;
        }
    }
    Ok(shrinker.best.at_differing_case())
}

/// A program that is too slow or too large must stay clearly so, or the user could not repeat it.
fn run_for_shrinking(check: &Check<'_>, case: Case, known: &Trial) -> Result<Option<Trial>> {
    let given = check.program.limits;
    let mut limits = if known.exceeds_time_or_memory() { given.widened(CLEARLY_OVER) } else { given };
    limits.megabytes = limits.megabytes.min(usable_megabytes().max(given.megabytes));
    if known.exceeds_time_or_memory() {
        check.time_case(case, limits, &|| check.is_over())
    } else {
        check.try_case(case, limits, &|| check.is_over())
    }
}

/// A run that takes a quarter of the time limit or more costs extra effort, in proportion to its time.
fn effort_of_slow_run(cpu: Duration, limit: Duration) -> usize {
    if cpu < limit / 4 {
        return 0;
    }
    (EFFORT_OF_TIME_OUT as f64 * cpu.div_duration_f64(limit).min(1.0)) as usize
}

/// A queue that grows for ever may meet either limit first.
fn fails_alike(trial: &Trial, known: &Trial) -> bool {
    trial.verdict == known.verdict || (trial.exceeds_time_or_memory() && known.exceeds_time_or_memory())
}

impl Shrinker<'_> {
    fn maze(&self) -> &Maze {
        &self.best.case.maze
    }

    fn is_spent(&self) -> bool {
        self.effort >= EFFORT || self.check.is_over()
    }

    /// A smaller case may let another one shrink further, so it goes round until nothing changes.
    fn shrink_each_case(&mut self) -> Result<()> {
        loop {
            let before = self.maze().cell_count();
            self.remove_cases()?;
            for index in (0..self.maze().case_count()).rev() {
                self.go_to_case(index);
                self.crop()?;
                while !self.is_spent() && (self.remove_parts()? || self.rearrange()?) {}
            }
            if self.maze().case_count() == 1 || self.maze().cell_count() == before {
                return Ok(());
            }
        }
    }

    fn go_to_case(&mut self, index: usize) {
        if let Some(maze) = self.maze().at_case(index) {
            self.best.case.maze = maze;
        }
    }

    /// Keeps only those cases of an input that the failure needs.
    fn remove_cases(&mut self) -> Result<()> {
        let mut at_once = self.maze().case_count().next_power_of_two();
        while at_once > 1 {
            at_once /= 2;
            for first in (0..self.maze().case_count()).step_by(at_once).rev() {
                let mut cases = self.maze().instances();
                cases.drain(first..(first + at_once).min(cases.len()));
                self.adopt_mazes(self.maze().with_cases(cases, 0))?;
            }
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
    fn adopt_grids(&mut self, candidates: impl IntoIterator<Item = Grid>) -> Result<bool> {
        let maze = self.maze().clone();
        let repaired = candidates
            .into_iter()
            .flat_map(|grid| maze.problem.rules().repaired(maze.with_grid(grid).instance()));
        self.adopt_mazes(repaired.map(|instance| maze.with_instance(instance)))
    }

    fn adopt_mazes(&mut self, candidates: impl IntoIterator<Item = Maze>) -> Result<bool> {
        for maze in candidates {
            self.check.progress.cells.store(self.grid().size().cells(), Relaxed);
            self.check.task.check()?;
            if self.is_spent() {
                break;
            }
            let case = Case::legal(maze).filter(self.wanted.may_fail);
            let Some(case) = case.filter(|case| self.tried.insert(fingerprint(case.input.as_bytes()))) else {
                continue;
            };
            self.effort += 1 + case.maze.cell_count() / CELLS_FOR_ONE_MORE;
            let Some(trial) = run_for_shrinking(self.check, case, &self.best)? else { continue };
            self.effort += effort_of_slow_run(trial.usage.cpu, self.check.program.limits.time);
            if fails_alike(&trial, &self.best) && (self.wanted.is_alike)(&trial) {
                self.best = trial;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A run that fails may take the whole time limit, so one bold cut is quicker than many halvings.
    fn crop(&mut self) -> Result<()> {
        let grid = self.grid().clone();
        self.adopt_grids(corners(&grid))?;
        Ok(())
    }

    /// Removes rows, columns and tiles: halves first, then quarters, down to single ones. The pieces are
    /// powers of two, which keeps the parity that corridors depend on.
    fn remove_parts(&mut self) -> Result<bool> {
        let before = self.grid().clone();
        // The result is 0 once the pieces would be smaller than a single line or tile.
        let piece_length = |whole: usize, halvings: u32| whole.next_power_of_two() >> halvings;
        for halvings in 0..=before.size().cells().next_power_of_two().ilog2() {
            for &axis in self.axes() {
                let lines = piece_length(axis.length(&before), halvings);
                if lines > 0 {
                    self.remove_lines(axis, lines)?;
                }
            }
            for tile in removable(&before) {
                let tiles = piece_length(before.count(tile), halvings);
                if tiles > 0 {
                    self.remove_tiles(tile, tiles)?;
                }
            }
        }
        // The problem's repair may change the maze even when nothing was removed.
        self.adopt_grids([self.grid().clone()])?;
        Ok(*self.grid() != before)
    }

    fn remove_lines(&mut self, axis: Axis, at_once: usize) -> Result<()> {
        let mut first = 0;
        while first < axis.length(self.grid()) && !self.is_spent() {
            let lines = first..(first + at_once).min(axis.length(self.grid()));
            if !self.adopt_grids(axis.without(self.grid(), lines))? {
                first += at_once;
            }
        }
        Ok(())
    }

    fn remove_tiles(&mut self, tile: Tile, at_once: usize) -> Result<()> {
        let cells: Vec<Pos> = self.grid().find(tile).collect();
        for cells in cells.chunks(at_once) {
            if self.is_spent() {
                break;
            }
            let mut cleared = self.grid().clone();
            cells.iter().for_each(|&cell| cleared.set(cell, Tile::FLOOR));
            self.adopt_grids([cleared])?;
        }
        Ok(())
    }

    /// A failure that depends on a tie vanishes when any one part is removed. It may survive two lines going
    /// at once, or its markers moving closer together, after which more can be removed.
    fn rearrange(&mut self) -> Result<bool> {
        let grid = self.grid().clone();
        if !(TINY + 1..=SMALL).contains(&grid.size().cells()) {
            return Ok(false);
        }
        if grid.count(Tile::EXIT) > 0 {
            let before = markers(&grid);
            let moved = closer_to_exit(&grid, &before).chain(around_exit(&grid, &before));
            if self.adopt_grids(moved.filter(|moved| spread(&markers(moved)) < spread(&before)))? {
                return Ok(true);
            }
        }
        self.adopt_grids(without_two_lines(grid))
    }
}
