//! The public, copyable name of a defined problem.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::problems::rules::Rules;

/// A problem that a problem file describes.
#[derive(Clone, Copy)]
pub struct DefinedProblem(&'static dyn Rules);

impl DefinedProblem {
    /// The rules stay in memory until the program ends.
    pub(super) fn new(rules: impl Rules + 'static) -> Self {
        Self(Box::leak(Box::new(rules)))
    }

    pub(crate) fn rules(self) -> &'static dyn Rules {
        self.0
    }
}

impl PartialEq for DefinedProblem {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self.0, other.0)
    }
}

impl Eq for DefinedProblem {}

impl Hash for DefinedProblem {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.spec().id.hash(hasher);
    }
}

impl fmt::Debug for DefinedProblem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.spec().id.fmt(out)
    }
}
