use std::collections::BTreeSet;

/// How far the user is with a maze that was handed out as a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PuzzleProgress {
    /// The puzzle is not finished. The set has the indices of the cases that are solved so far.
    Open(BTreeSet<usize>),
    Solved,
    GivenUp,
}

impl PuzzleProgress {
    pub fn solve_case(&mut self, case: usize, case_count: usize) {
        if let Self::Open(solved) = self {
            solved.insert(case);
            if solved.len() == case_count {
                *self = Self::Solved;
            }
        }
    }
}
