//! Makes a failing maze smaller for as long as it stays legal and fails in the same way.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::limits::Limits;
use super::memory_pool::usable_megabytes;
use super::plan::Check;
use super::trial::{Trial, Verdict, try_case};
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
const MOST_OTHER_CASES: usize = 160;
const MOST_FRESH_STARTS: usize = 4;
const MOST_MOVED_TOGETHER: usize = 5;
const CLEARLY_OVER: f64 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Rows,
    Cols,
    /// The same rows and columns, so that a square stays one.
    Both,
}

impl Axis {
    fn length(self, grid: &Grid) -> usize {
        if self == Self::Cols { grid.size().cols() } else { grid.size().rows() }
    }

    /// The grid without `lines`. A start or last exit on them steps aside, since it cannot go.
    fn without(self, grid: &Grid, lines: Range<usize>) -> Option<Grid> {
        let cut = match self {
            Self::Rows => grid.with_rows_replaced(lines.clone(), 0),
            Self::Cols => grid.with_cols_replaced(lines.clone(), 0),
            Self::Both => return Self::Cols.without(&Self::Rows.without(grid, lines.clone())?, lines),
        };
        let mut cut = cut.ok()?;
        for tile in [Tile::START, Tile::EXIT] {
            if cut.count(tile) == 0 && grid.count(tile) > 0 {
                let Pos { row, col } = grid.find(tile).next()?;
                let (row, col) = if self == Self::Rows { (lines.start, col) } else { (row, lines.start) };
                cut.set(cut.size().nearest(row as isize, col as isize), tile);
            }
        }
        Some(cut)
    }
}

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
    let mut fresh_starts = MOST_FRESH_STARTS;
    for nth in 0..MOST_OTHER_CASES {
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
    let is_costly = |trial: &Trial| trial.verdict.is_some_and(Verdict::is_about_resources);
    let limits =
        if is_costly(known) { check.program.limits.widened(CLEARLY_OVER) } else { check.program.limits };
    let limits = Limits {
        megabytes: limits.megabytes.min(usable_megabytes().max(check.program.limits.megabytes)),
        ..limits
    };
    let trial = try_case(check.program, case, limits, &|| check.is_over())?;
    Ok(trial.filter(|trial| trial.verdict == known.verdict || (is_costly(trial) && is_costly(known))))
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
            let mut cases = self.maze().puzzles();
            cases.remove(index);
            self.adopt_mazes(self.maze().with_cases(cases, 0))?;
        }
        Ok(())
    }

    fn axes(&self) -> &'static [Axis] {
        if self.maze().problem.spec().is_square() { &[Axis::Both] } else { &[Axis::Rows, Axis::Cols] }
    }

    fn grid(&self) -> &Grid {
        &self.best.case.maze.grid
    }

    /// Takes the first of `candidates` that still fails, once its problem has mended it.
    fn adopt(&mut self, candidates: impl IntoIterator<Item = Grid>) -> Result<bool> {
        let maze = self.maze().clone();
        let mended = candidates
            .into_iter()
            .flat_map(|grid| maze.problem.rules().mended(maze.with_grid(grid).puzzle()));
        self.adopt_mazes(mended.map(|puzzle| maze.with_puzzle(puzzle)))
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

    /// Tries corners of a large maze, the smallest first. A run that fails may take the whole time
    /// limit, so one bold cut is quicker than many halvings.
    fn crop(&mut self) -> Result<()> {
        let grid = self.grid().clone();
        let sides = [16, 24, 32, 64, 128].into_iter().filter(|side| 4 * side * side <= grid.size().cells());
        let corner = |side: usize| {
            let cut = |grid: Grid, axis: Axis| {
                axis.without(&grid, side.min(axis.length(&grid))..axis.length(&grid))
            };
            [Axis::Rows, Axis::Cols].into_iter().try_fold(grid.clone(), cut)
        };
        self.adopt(sides.filter_map(corner)).map(drop)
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
        let markers = markers(&grid);
        if grid.count(Tile::EXIT) == 0 {
            return self.adopt(without_a_line(grid).flat_map(without_a_line));
        }
        let moved = closer_to_exit(&grid, &markers).chain(around_exit(&grid, &markers));
        let tighter = moved.filter(|moved| spread(&self::markers(moved)) < spread(&markers));
        Ok(self.adopt(tighter)? || self.adopt(without_a_line(grid.clone()).flat_map(without_a_line))?)
    }
}

/// Terrain first, and exits last.
fn removable(grid: &Grid) -> Vec<Tile> {
    let first = [Tile::WALL, Tile::TRASH, Tile::GHOST, Tile::PERSON];
    first.into_iter().chain(grid.kinds().filter(|&tile| tile > Tile::START)).chain([Tile::EXIT]).collect()
}

fn without_a_line(grid: Grid) -> impl Iterator<Item = Grid> {
    let lines = [Axis::Rows, Axis::Cols].map(|axis| (0..axis.length(&grid)).map(move |line| (axis, line)));
    lines.into_iter().flatten().filter_map(move |(axis, line)| axis.without(&grid, line..line + 1))
}

/// The first exit, then the other markers.
fn markers(grid: &Grid) -> Vec<Pos> {
    let first = [Tile::EXIT, Tile::START, Tile::GHOST, Tile::PERSON];
    first
        .into_iter()
        .chain(grid.kinds().filter(|tile| tile.is_hazard()))
        .flat_map(|tile| grid.find(tile))
        .collect()
}

/// Rearranging only ever lowers this, so it ends.
fn spread(markers: &[Pos]) -> usize {
    markers.iter().flat_map(|a| markers.iter().map(|b| a.manhattan(*b).pow(2))).sum()
}

/// `None` unless every move ends on floor, once the movers have left.
fn with_moves(grid: &Grid, moves: &[(Pos, Pos)]) -> Option<Grid> {
    let mut moved = grid.clone();
    moves.iter().for_each(|&(from, _)| moved.set(from, Tile::FLOOR));
    for &(from, to) in moves {
        (moved.at(to) == Tile::FLOOR).then(|| moved.set(to, grid.at(from)))?;
    }
    Some(moved)
}

/// Every way for some markers to step towards the exit, with all stepping first.
fn closer_to_exit<'a>(grid: &'a Grid, markers: &'a [Pos]) -> impl Iterator<Item = Grid> + 'a {
    let movers = &markers[1..markers.len().min(MOST_MOVED_TOGETHER + 1)];
    let nearer = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
    (0..3usize.pow(movers.len() as u32)).filter_map(move |choice| {
        let step = |(index, &from): (usize, &Pos)| match choice / 3usize.pow(index as u32) % 3 {
            0 => (from, Pos::new(nearer(from.row, markers[0].row), from.col)),
            1 => (from, Pos::new(from.row, nearer(from.col, markers[0].col))),
            _ => (from, from),
        };
        with_moves(grid, &movers.iter().enumerate().map(step).collect::<Vec<_>>())
    })
}

/// Every way for one marker to move and stay as far from the exit.
fn around_exit<'a>(grid: &'a Grid, markers: &'a [Pos]) -> impl Iterator<Item = Grid> + 'a {
    markers[1..].iter().take(2 * MOST_MOVED_TOGETHER).flat_map(move |&from| {
        let ring = grid
            .size()
            .area()
            .cells()
            .filter(move |to| to.manhattan(markers[0]) == from.manhattan(markers[0]));
        ring.filter_map(move |to| with_moves(grid, &[(from, to)]))
    })
}
