//! Seeded mazes: one in a style, the stream of hard cases, and a setter's test set.

pub(crate) mod markers;
pub(crate) mod telling;

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use crate::error::{Result, io_cause};
use crate::formats::{fingerprint, judge_text};
use crate::grid::{Grid, Pos, Size};
use crate::maze::{Maze, Solution};
use crate::platform::safe_write;
use crate::problems::{Goal, Problem};
use crate::task::TaskHandle;
use crate::terrain::{Rng, Style, border, seeded};
use crate::words::msg;

const MOST_CASES_GENERATED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub problem: Problem,
    pub size: Size,
    pub style: Style,
    /// In percent; `None` is the style's usual one.
    pub density: Option<u32>,
    pub seed: u64,
}

impl Recipe {
    pub fn generate(self, task: &TaskHandle) -> Result<Maze> {
        if self.problem.spec().is_square() && self.size.rows() != self.size.cols() {
            return Err(msg!("defined-limit-square").into());
        }
        let mut rng = seeded(self.seed, 0);
        rng.task = task.clone();
        let terrain = self.terrain(&mut rng);
        task.check()?;
        let puzzle = self.problem.rules().furnish(terrain, &mut rng);
        task.check()?;
        Ok(Maze::new(self.problem, puzzle.ok_or(msg!("generate-too-small", size = self.size.to_string()))?))
    }

    fn terrain(self, rng: &mut Rng) -> Grid {
        let build = |size: Size, rng: &mut Rng| self.style.build(size, self.density, rng);
        if !self.style.has_corridors() || !border::is_needed(self.size) {
            return build(self.size, rng);
        }
        let (mut grid, spec) = (border::around(self.size, rng, build), self.problem.spec());
        let mut openings: Vec<Pos> = spec.corner_ends(self.size).map(|(_, corner)| corner).collect();
        if matches!(spec.goal, Goal::Border | Goal::Outside) {
            let last = self.size.last();
            openings.extend([Pos::new(0, 1), Pos::new(last.row, last.col - 1)]);
        }
        openings.into_iter().for_each(|outer| border::open_at(&mut grid, outer));
        grid
    }
}

/// A legal judge input with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub maze: Maze,
    pub input: String,
    pub expected: String,
    solutions: Vec<Solution>,
}

impl Case {
    /// `None` if the judge could not give this maze as input.
    pub fn legal(maze: Maze) -> Option<Self> {
        maze.is_within_limits().then(|| Self::of(maze).ok())?
    }

    /// For any maze that has an answer and judge text, within the judge's limits or not.
    pub fn of(mut maze: Maze) -> Result<Self> {
        if maze.problem.rules().most_cases() == 1 {
            maze.other_cases = Default::default();
        }
        let solutions = maze.solve_each_case(&TaskHandle::default())?;
        let answers: Vec<&str> = solutions.iter().map(Solution::answer_or_reason).collect::<Result<_>>()?;
        Ok(Self { expected: answers.join("\n"), input: judge_text::write(&maze)?, maze, solutions })
    }

    /// Whether the judge takes this output.
    pub fn accepts(&self, output: &str) -> bool {
        let cases: Vec<_> = self.maze.puzzles().into_iter().zip(&self.solutions).collect();
        Maze::accepts(self.maze.problem, &cases, 1, output)
    }
}

/// Case `nth` of the small or the large families, which take turns. Where an input can hold
/// several cases, every third small one and every large one does, and some hold as many as they may.
/// Every fifth small one is chosen so that a known mistake shows.
pub(crate) fn family_case(problem: Problem, large: bool, nth: usize, seed: u64) -> Result<Case> {
    let rules = problem.rules();
    let mut rng = seeded(seed, 2 * nth as u64 + u64::from(large));
    if !large
        && nth % 5 == 4
        && let Some(case) = telling::telling_case(problem, nth / 5, seeded(!seed, nth as u64))
    {
        return Ok(case);
    }
    let mut legal = |large: bool, nth: usize| {
        // A family that cannot be legal under this problem's limits gives way to the next.
        let tries = if problem.is_tuned() {
            1000
        } else if large {
            4
        } else {
            40
        };
        let mut made =
            (0..1000).filter_map(|attempt| rules.hard_case(large, nth + attempt / tries, &mut rng));
        made.find_map(|puzzle| Case::legal(Maze::new(problem, puzzle))).ok_or(msg!("generate-gave-up"))
    };
    let first = legal(large, nth)?;
    let count = match (large, nth % 3) {
        (true, 2) => rules.most_cases().min(MOST_CASES_GENERATED),
        (true, _) | (false, 2) => rules.most_cases().min(2 + nth % 4),
        _ => 1,
    };
    if count == 1 {
        return Ok(first);
    }
    // Small ones come after a large one, to meet whatever it has left behind.
    let mut cases = first.maze.puzzles();
    for index in 1..count {
        cases.extend(legal(false, nth + index)?.maze.puzzles());
    }
    Case::of(Maze::of_cases(problem, cases).ok_or(msg!("generate-gave-up"))?)
}

/// Case `index` of the endless stream that a program is checked on. Small ones come first,
/// as they shrink fastest; then every fourth is large, and later, since those are slow, fewer.
pub(crate) fn hard_case(problem: Problem, seed: u64, index: usize) -> Result<Case> {
    const WARM_UP: usize = 40;
    const EARLY: usize = 96;
    let large_before = |index: usize| {
        let index = index.saturating_sub(WARM_UP);
        index.min(EARLY) / 4 + index.saturating_sub(EARLY) / 24
    };
    let large = large_before(index + 1) > large_before(index);
    family_case(problem, large, if large { large_before(index) } else { index - large_before(index) }, seed)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TestSet {
    pub problem: Problem,
    pub count: usize,
    pub seed: u64,
}

impl TestSet {
    /// Small cases, then a third of large ones. Of a few tries at each, the rarest answer is kept.
    fn cases(self) -> impl Iterator<Item = Result<Case>> {
        let small = self.count - (self.count + 1) / 3;
        let (mut answers, mut inputs) = (HashMap::<String, usize>::new(), HashSet::<u64>::new());
        (0..self.count).map(move |index| {
            let (large, nth) = if index < small { (false, index) } else { (true, index - small) };
            let mut best: Option<((bool, usize), Case)> = None;
            for attempt in 0..if large { 2 } else { 8 } {
                let case = family_case(self.problem, large, nth, self.seed ^ attempt << 56)?;
                let is_repeat = inputs.contains(&fingerprint(case.input.as_bytes()));
                let staleness = (is_repeat, answers.get(&case.expected).copied().unwrap_or(0));
                best = best.into_iter().chain([(staleness, case)]).min_by_key(|(staleness, _)| *staleness);
            }
            let (_, case) = best.ok_or(msg!("generate-gave-up"))?;
            *answers.entry(case.expected.clone()).or_default() += 1;
            inputs.insert(fingerprint(case.input.as_bytes()));
            Ok(case)
        })
    }

    /// Writes `01.in`, `01.out` and so on. Unless told to `replace`, it first makes sure that no
    /// file of those names holds something else.
    pub fn write(self, folder: &Path, replace: bool, task: &TaskHandle) -> Result<()> {
        let digits = self.count.to_string().len().max(2);
        let paths = |index: usize| {
            ["in", "out"].map(|ending| folder.join(format!("{:0digits$}.{ending}", index + 1)))
        };
        let each_file = |act: &dyn Fn(&Path, &[u8]) -> Result<()>| {
            self.cases().enumerate().try_for_each(|(index, case)| {
                task.step(index, self.count)?;
                let (Case { input, expected, .. }, [input_path, output_path]) = (case?, paths(index));
                act(&input_path, input.as_bytes())?;
                act(&output_path, format!("{expected}\n").as_bytes())
            })
        };
        fs::create_dir_all(folder)
            .map_err(|error| msg!("write-failed", path = folder, cause = io_cause(&error)))?;
        if !replace && (0..self.count).flat_map(paths).any(|path| path.exists()) {
            each_file(&|path, bytes| match fs::read(path) {
                Ok(old) if old != bytes => Err(msg!("tests-exists", path = path).into()),
                _ => Ok(()),
            })?;
        }
        each_file(&safe_write::write)
    }
}

#[cfg(test)]
mod tests;
