//! A drawing together with the question asked of it.

mod grading;
mod notices;
mod solution;
mod solving;

use std::sync::Arc;

pub use solution::Solution;

use crate::error::Result;
use crate::grid::Grid;
use crate::problems::{Parameters, Problem, Puzzle};

/// The most cases that one input may hold.
pub(crate) const MAX_CASES: usize = 10_000;

/// A rectangle of tiles, its problem, and its title and notes. It need not be solvable.
/// Where an input has several cases, it holds them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub(crate) problem: Problem,
    pub(crate) title: String,
    pub(crate) notes: String,
    /// It is handed out: the editor opens it with the answer hidden.
    pub(crate) is_puzzle: bool,
    /// These two are of the current case, which is the one that is drawn, solved and edited.
    pub(crate) grid: Grid,
    pub(crate) parameters: Parameters,
    pub(crate) other_cases: Arc<OtherCases>,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct OtherCases {
    before: Vec<Puzzle>,
    after: Vec<Puzzle>,
}

impl Maze {
    pub(crate) fn new(problem: Problem, puzzle: impl Into<Puzzle>) -> Self {
        let Puzzle { grid, parameters } = puzzle.into();
        Self {
            problem,
            title: String::new(),
            notes: String::new(),
            is_puzzle: false,
            grid,
            parameters,
            other_cases: Arc::default(),
        }
    }

    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, ..self.clone() }
    }

    pub(crate) fn with_puzzle(&self, Puzzle { grid, parameters }: Puzzle) -> Self {
        Self { grid, parameters, ..self.clone() }
    }

    /// A copy to hand out, which begins at the first case. Nobody could finish one that cannot be solved.
    pub(crate) fn as_puzzle(&self) -> Result<Self> {
        for case in self.cases() {
            case.check_solvable()?;
        }
        Ok(Self { is_puzzle: true, ..self.at_first_case() })
    }

    /// With these cases in place of its own, at the one with index `current`. `None` if there is none such.
    pub(crate) fn with_cases(&self, mut cases: Vec<Puzzle>, current: usize) -> Option<Self> {
        if current >= cases.len() {
            return None;
        }
        let after = cases.split_off(current + 1);
        let Puzzle { grid, parameters } = cases.remove(current);
        Some(Self {
            grid,
            parameters,
            other_cases: Arc::new(OtherCases { before: cases, after }),
            ..self.clone()
        })
    }

    /// The same input at another of its cases. `None` if there is none such.
    pub(crate) fn at_case(&self, index: usize) -> Option<Self> {
        self.with_cases(self.puzzles(), index)
    }

    pub(crate) fn at_first_case(&self) -> Self {
        self.at_case(0).unwrap_or_else(|| self.clone())
    }

    /// Of all its cases.
    pub(crate) fn cell_count(&self) -> usize {
        let others = self.other_cases.before.iter().chain(&self.other_cases.after);
        self.grid.size().cells() + others.map(|case| case.grid.size().cells()).sum::<usize>()
    }

    pub(crate) fn of_cases(problem: Problem, cases: Vec<Puzzle>) -> Option<Self> {
        Self::new(problem, cases.first()?.clone()).with_cases(cases, 0)
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle { grid: self.grid.clone(), parameters: self.parameters }
    }

    pub(crate) fn puzzles(&self) -> Vec<Puzzle> {
        [&self.other_cases.before[..], &[self.puzzle()], &self.other_cases.after].concat()
    }

    /// Whatever their titles, and whichever of their cases is current.
    pub(crate) fn is_same_input(&self, other: &Self) -> bool {
        self.problem == other.problem
            && self.case_count() == other.case_count()
            && self.puzzles() == other.puzzles()
    }

    /// From 0.
    pub(crate) fn case_index(&self) -> usize {
        self.other_cases.before.len()
    }

    pub(crate) fn case_count(&self) -> usize {
        self.case_index() + 1 + self.other_cases.after.len()
    }

    /// Each case of the input as a maze of its own. Most inputs have one.
    pub fn cases(&self) -> Vec<Self> {
        self.puzzles()
            .into_iter()
            .map(|puzzle| Self { other_cases: Arc::default(), ..self.with_puzzle(puzzle) })
            .collect()
    }

    /// The problem that [`Maze::solve`] answers.
    pub fn problem(&self) -> Problem {
        self.problem
    }
}
