//! Searches over flat arrays. Nothing here knows a problem.

mod a_star;
mod board;
mod breadth_first;

mod field;
mod layout;
mod wavefront;

use std::ops::Range;

pub(crate) use board::{BLOCKED, Board, ENTERED, OPEN, SOURCE};
pub(crate) use breadth_first::Targets;
pub(crate) use field::{Field, Mask, UNREACHED};
pub(crate) use layout::Layout;
pub(crate) use wavefront::{Ground, Wavefront};

/// How many cells a search takes between two checks for cancellation.
pub(crate) const BATCH: usize = 2048;

/// Readies a queue for one batch, and returns how far its `waiting` entries were moved forward.
/// Dropping the spent front keeps it as small as the frontier, and so in the cache.
pub(crate) fn make_room<T: Copy + Default>(
    queue: &mut Vec<T>,
    waiting: Range<usize>,
    layout: Layout,
) -> usize {
    let dropped = if 4 * waiting.start > waiting.len() { waiting.start } else { 0 };
    if dropped > 0 {
        queue.copy_within(waiting.clone(), 0);
    }
    let needed = waiting.end - dropped + 4 * BATCH.min(layout.len()) + 4;
    queue.resize(queue.len().max(needed), T::default());
    dropped
}
