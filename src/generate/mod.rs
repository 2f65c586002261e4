//! Makes one maze from a style, a size and a seed.

pub(crate) mod markers;
mod recipe;
pub(crate) mod round;

pub(crate) use recipe::Recipe;

#[cfg(test)]
mod tests;
