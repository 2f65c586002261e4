//! The forms that make and change a problem of the user's own.

use crate::problems::Problem;
use crate::problems::defined::Sketch;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OwnProblemForm {
    Choices(ProblemChoices),
    Text(ProblemText),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProblemChoices {
    pub title: String,
    pub sketch: Sketch,
    /// The problem that is being duplicated, with its own sketch.
    pub original: Option<(Problem, Sketch)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProblemText {
    pub text: String,
    pub was_typed_in: bool,
    /// The problem whose file is overwritten when this text is saved.
    pub replaces: Option<Problem>,
}

impl ProblemChoices {
    /// Whether the rules now differ from the original's. The copy then loses the original's input form and
    /// limits.
    pub fn has_left_original(&self) -> bool {
        self.original.as_ref().is_some_and(|(_, sketch)| *sketch != self.sketch)
    }
}
