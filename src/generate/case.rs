//! An input to give a program, with the output to expect.

use crate::error::Result;
use crate::formats::judge_text;
use crate::maze::{Maze, Solution};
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

    /// Whether the judge takes this output.
    pub fn accepts(&self, output: &str) -> bool {
        let cases: Vec<_> = self.maze.instances().into_iter().zip(&self.solutions).collect();
        Maze::accepts(self.maze.problem, &cases, 1, output)
    }
}
