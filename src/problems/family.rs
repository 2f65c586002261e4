//! How a tuned problem lists its hard cases.

use super::instance::Instance;
use crate::grid::Grid;
use crate::terrain::Rng;

/// A kind of hard case. `make` also gets the number of cases that it has made before, to take
/// its variants in turn.
pub(super) struct Family {
    large: bool,
    make: fn(&mut Rng, usize) -> Option<Grid>,
}

impl Family {
    pub const fn small(make: fn(&mut Rng, usize) -> Option<Grid>) -> Self {
        Self { large: false, make }
    }

    pub const fn large(make: fn(&mut Rng, usize) -> Option<Grid>) -> Self {
        Self { large: true, make }
    }

    /// The families of one size take turns.
    pub fn case(families: &[Self], large: bool, nth: usize, rng: &mut Rng) -> Option<Instance> {
        let families: Vec<&Self> = families.iter().filter(|family| family.large == large).collect();
        (families[nth % families.len()].make)(rng, nth / families.len()).map(Instance::from)
    }
}
