//! Dialogs with fields. The window edits a copy, and sends that back.

use super::export_form::ExportForm;
use super::generate_form::GenerateForm;
use super::own_problem::OwnProblemForm;
use super::path::PathForm;
use super::problem_form::ProblemForm;
use super::resize_form::ResizeForm;
use super::size_form::SizeForm;
use super::worksheet_plan::OpenMaze;
use crate::cases::test_set::TestSet;
use crate::error::Result;
use crate::grid::{Pos, Size};
use crate::problems::Problem;
use crate::words::Language;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    New(ProblemForm, SizeForm),
    Problem(ProblemForm),
    OwnProblem(OwnProblemForm),
    Resize(ResizeForm),
    Generate(GenerateForm),
    Details(DetailsForm),
    GoTo(GoToForm),
    Export(ExportForm),
    TestSet(TestSetForm),
    Path(PathForm),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GoToForm {
    pub typed: String,
}

impl GoToForm {
    /// Reads a row and a column, which may have spaces, commas or brackets around them.
    pub fn cell(&self, size: Size) -> Option<Pos> {
        let parts = self.typed.split(|letter: char| letter.is_whitespace() || ",()[]".contains(letter));
        let numbers: Vec<usize> =
            parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let [row, col] = numbers[..] else { return None };
        Some(Pos::new(row, col)).filter(|&cell| size.contains(cell))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DetailsForm {
    pub title: String,
    pub notes: String,
    pub is_puzzle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TestSetForm {
    pub count: usize,
    pub seed: u64,
    pub largest: Option<SizeForm>,
    pub has_open_mazes: bool,
}

impl TestSetForm {
    pub const DEFAULT: Self = Self { count: 20, seed: 1, largest: None, has_open_mazes: false };

    /// A maze whose answer is hidden is left out, since its `.out` file would give the answer away.
    pub fn can_include(open: &OpenMaze, problem: Problem) -> bool {
        open.maze.problem == problem && !open.hides_answer
    }

    pub fn test_set(self, problem: Problem, open: &[OpenMaze], language: Language) -> Result<TestSet> {
        let included = open.iter().filter(|open| self.has_open_mazes && Self::can_include(open, problem));
        Ok(TestSet {
            largest: self.largest.map(SizeForm::size).transpose()?,
            included: included.map(|open| (open.name.clone(), open.maze.clone())).collect(),
            language,
            list_file: Some("cases.txt"),
            ..TestSet::new(problem, self.count, self.seed)
        })
    }
}
