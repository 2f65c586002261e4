//! Judge inputs with their answers: the hard cases that programs are checked on, and test sets.

mod case;
pub(crate) mod features;
mod hard_cases;
pub(crate) mod mistakes;
pub(crate) mod test_set;

pub(crate) use case::Case;
pub(crate) use hard_cases::{family_case, large_cases_among};

#[cfg(test)]
mod tests;
