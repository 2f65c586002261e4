//! The public, copyable name of a defined problem.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::problem::Defined;

/// A problem that a problem file describes.
#[derive(Clone, Copy)]
pub struct DefinedProblem(&'static Defined);

impl DefinedProblem {
    pub(crate) fn new(defined: &'static Defined) -> Self {
        Self(defined)
    }

    pub(crate) fn rules(self) -> &'static Defined {
        self.0
    }
}

impl PartialEq for DefinedProblem {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for DefinedProblem {}

impl Hash for DefinedProblem {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.spec.id.hash(hasher);
    }
}

impl fmt::Debug for DefinedProblem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.spec.id.fmt(out)
    }
}
