//! How every problem lists its hard cases.

use super::instance::Instance;
use crate::grid::Grid;
use crate::terrain::Rng;

/// A kind of hard case. `make` gets the problem, and the number of cases that it has made before, to take
/// its variants in turn.
pub(super) struct Family<Problem = (), Made = Grid> {
    large: bool,
    make: fn(&Problem, &mut Rng, usize) -> Option<Made>,
}

impl<Problem, Made: Into<Instance>> Family<Problem, Made> {
    pub const fn small(make: fn(&Problem, &mut Rng, usize) -> Option<Made>) -> Self {
        Self { large: false, make }
    }

    pub const fn large(make: fn(&Problem, &mut Rng, usize) -> Option<Made>) -> Self {
        Self { large: true, make }
    }

    /// The families of one size take turns.
    pub fn case(
        families: &[Self],
        problem: &Problem,
        large: bool,
        nth: usize,
        rng: &mut Rng,
    ) -> Option<Instance> {
        let families: Vec<&Self> = families.iter().filter(|family| family.large == large).collect();
        (families[nth % families.len()].make)(problem, rng, nth / families.len()).map(Made::into)
    }
}
