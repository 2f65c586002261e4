//! What the caller knows about a text before it is read.

use crate::problems::Problem;

/// Which problems a text may be an input of.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReadOptions {
    /// This problem is taken wherever it fits as well as any other.
    pub chosen: Option<Problem>,
    /// The user has named `chosen` for this text, so its form comes first and its question is asked.
    pub is_asked: bool,
    /// The user's own problems.
    pub own: Vec<Problem>,
}

impl ReadOptions {
    pub fn asking(problem: Option<Problem>) -> Self {
        Self { chosen: problem, is_asked: problem.is_some(), own: Vec::new() }
    }

    pub(super) fn known(&self) -> impl Iterator<Item = Problem> + '_ {
        Problem::all().iter().chain(&self.own).copied()
    }
}
