//! An input to give a program, with the output to expect.

use crate::error::Result;
use crate::formats::judge_text;
use crate::maze::{Maze, Solution};
use crate::problems::{Circumstance, Outcome};
use crate::task::TaskHandle;

/// A legal judge input with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub maze: Maze,
    pub input: String,
    pub expected: String,
    pub(super) solutions: Vec<Solution>,
}

impl Case {
    /// `None` if the judge could not give this maze as input.
    pub fn legal(maze: Maze) -> Option<Self> {
        if maze.is_within_limits() { Self::of(maze).ok() } else { None }
    }

    /// For any maze that has an answer and judge text, within the judge's limits or not.
    pub fn of(mut maze: Maze) -> Result<Self> {
        if maze.problem.rules().max_cases() == 1 {
            maze.other_cases = Default::default();
        }
        let solutions = maze.solve_each_case(&TaskHandle::default())?;
        let answers: Vec<&str> = solutions.iter().map(Solution::answer_or_reason).collect::<Result<_>>()?;
        Ok(Self { expected: answers.join("\n"), input: judge_text::write(&maze)?, maze, solutions })
    }

    /// The expected output of each case.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        self.solutions.iter().filter_map(|solution| solution.answer_or_reason().ok())
    }

    /// Of its first case.
    pub fn outcome(&self) -> &Outcome {
        &self.solutions[0].outcome
    }

    /// The first case's length or cost, as the judge counts it. `None` if it has no route.
    pub fn score(&self) -> Option<u32> {
        let outcome = self.outcome();
        let steps = outcome.route.as_ref()?.steps() as u32;
        // The tally of a tuned problem does not grow with its route.
        if self.maze.problem.is_tuned() { Some(steps) } else { outcome.tally.map(|[score, _]| score) }
    }

    /// Nothing, for an input that is large or has several cases.
    pub fn circumstances(&self, task: &TaskHandle) -> Result<Vec<Circumstance>> {
        if !self.is_small_and_single() {
            return Ok(Vec::new());
        }
        let problem = self.maze.problem;
        let mut all =
            Circumstance::of_any_maze(problem.spec(), &self.maze.grid, self.outcome().route.as_ref());
        all.extend(problem.rules().circumstances(&self.maze.instance(), self.outcome(), task)?);
        Ok(all)
    }

    /// Mistakes and circumstances are not worked out for speed.
    pub fn is_small_and_single(&self) -> bool {
        const MAX_CELLS: usize = 2500;
        self.maze.case_count() == 1 && self.maze.cell_count() <= MAX_CELLS
    }

    /// Whether the judge takes this output.
    pub fn accepts(&self, output: &str) -> bool {
        let cases: Vec<_> = self.maze.instances().into_iter().zip(&self.solutions).collect();
        Maze::accepts(self.maze.problem, &cases, 1, output)
    }
}
