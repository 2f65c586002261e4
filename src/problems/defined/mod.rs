//! Problems as data. A [`Definition`] is a problem file as it is written, and a [`Defined`] is the
//! checked problem. One engine solves, explains and grades them all.

mod build;
mod cases;
mod definition;
mod engine;
mod explain;
mod grade;
mod handle;
mod learner_search;
mod limits;
mod mistakes;
mod output;
mod populate;
mod problem;
mod rules;
mod tiles;

pub(crate) use definition::{Definition, Flaw};
pub use handle::DefinedProblem;
pub(crate) use problem::Defined;

#[cfg(test)]
pub(crate) mod tests;
