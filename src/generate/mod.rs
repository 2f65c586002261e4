//! Seeded mazes: one in a style, the stream of hard cases, and test sets.

mod case;
pub(crate) mod features;
mod hard_cases;
pub(crate) mod markers;
pub(crate) mod mistakes;
mod recipe;
pub(crate) mod test_set;

pub(crate) use case::Case;
pub(crate) use hard_cases::{family_case, large_cases_among};
pub(crate) use recipe::Recipe;

#[cfg(test)]
mod tests;
