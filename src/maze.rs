//! A drawing together with the question asked of it.

use crate::error::Result;
use crate::grid::{Grid, Track};
use crate::problems::{ExplainOptions, Explanation, Notice, Outcome, Problem, Severity};
use crate::task::TaskHandle;

/// A rectangle of tiles, its problem, and its title and notes. It need not be solvable.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub(crate) problem: Problem,
    pub(crate) title: String,
    pub(crate) notes: String,
    pub(crate) grid: Grid,
}

/// The judge's answer for a maze, and the route that gives it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) answer: Option<String>,
    pub(crate) outcome: Outcome,
}

impl Maze {
    pub(crate) fn new(problem: Problem, grid: Grid) -> Self {
        Self { problem, title: String::new(), notes: String::new(), grid }
    }

    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, ..self.clone() }
    }

    /// The problem that [`Maze::solve`] answers.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// Finds the judge's answer and the optimal route.
    ///
    /// # Errors
    /// If a start or an exit is missing or one too many, or the maze is past the solver's limit.
    pub fn solve(&self) -> Result<Solution> {
        self.solve_in_task(&TaskHandle::default())
    }

    pub(crate) fn solve_in_task(&self, task: &TaskHandle) -> Result<Solution> {
        if let Some(notice) =
            self.notices().into_iter().find(|notice| notice.severity == Severity::StopsSolving)
        {
            return Err(notice.message.into());
        }
        let rules = self.problem.rules();
        let outcome = rules.solve(&self.grid, task)?;
        Ok(Solution { answer: outcome.tally.map(|tally| rules.answer(tally)), outcome })
    }

    pub(crate) fn explain(
        &self,
        solution: &Solution,
        options: ExplainOptions,
        task: &TaskHandle,
    ) -> Result<Explanation> {
        self.problem.rules().explain(&self.grid, &solution.outcome, options, task)
    }

    pub(crate) fn notices(&self) -> Vec<Notice> {
        self.problem.notices(&self.grid)
    }

    /// The answer, if the judge itself could have given this maze as input.
    pub(crate) fn legal_answer(&self) -> Option<String> {
        let within_limits = self.notices().iter().all(|notice| notice.severity == Severity::Remark);
        within_limits.then(|| self.solve().ok()?.answer).flatten()
    }
}

impl Solution {
    /// Exactly what the judge expects, or `None` where it has no answer: no exit can be reached in
    /// `gifts` or `trash`.
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// The route from the start as letters of `UDLR`, or `None` if no exit can be reached.
    pub fn moves(&self) -> Option<String> {
        self.outcome.route.as_ref().map(Track::letters)
    }

    pub(crate) fn answer_or_reason(&self) -> Result<&str> {
        self.answer().ok_or_else(|| self.outcome.summary.clone().into())
    }
}
