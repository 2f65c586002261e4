//! Hard cases of a defined problem. Each ingredient supplies its own.

mod large;
mod shrunk;
mod small;

pub(super) use large::large;
pub(super) use shrunk::repaired;
pub(super) use small::small;

use super::problem::Defined;
use crate::problems::spec::Bounds;

/// The fewest rows or columns that `bounds` allow. A walled border needs a cell inside it.
fn shortest_side(problem: &Defined, bounds: Option<Bounds>) -> usize {
    let least = bounds.map_or(1, |bounds| bounds.least as usize);
    if problem.limits.walled_border { least.max(3) } else { least }
}
