//! Moves, cells, sizes and rectangles.

mod dir;
mod pos;
mod rectangle;

pub(crate) use dir::{Brackets, Dir};
pub(crate) use pos::Pos;
pub(crate) use rectangle::{Area, MAX_CELLS, MAX_SIDE, Size};
