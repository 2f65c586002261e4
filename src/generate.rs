//! Seeded mazes: one in a style, and the stream of hard cases.

pub(crate) mod features;
pub(crate) mod markers;
pub(crate) mod telling;
pub(crate) mod test_set;

use crate::error::Result;
use crate::formats::judge_text;
use crate::grid::{Grid, Pos, Size};
use crate::maze::{Maze, Solution};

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

#[cfg(test)]
mod tests;
