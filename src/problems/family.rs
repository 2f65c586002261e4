//! How every problem lists its hard cases.

use super::instance::Instance;
use crate::grid::Grid;
use crate::terrain::Rng;

/// Which half of a problem's hard cases is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// Small enough to read. These look for wrong answers.
    Small,
    /// Near the judge's limits. These look for slowness and overflow.
    Large,
}

/// A kind of hard case. `make` gets the problem, and its round: how many cases it has made before.
pub(super) struct Family<Problem = (), Made = Grid> {
    scale: Scale,
    make: fn(&Problem, &mut Rng, usize) -> Option<Made>,
}

impl<Problem, Made: Into<Instance>> Family<Problem, Made> {
    pub const fn small(make: fn(&Problem, &mut Rng, usize) -> Option<Made>) -> Self {
        Self { scale: Scale::Small, make }
    }

    pub const fn large(make: fn(&Problem, &mut Rng, usize) -> Option<Made>) -> Self {
        Self { scale: Scale::Large, make }
    }

    /// The families of one size take turns.
    pub fn case(
        families: &[Self],
        problem: &Problem,
        scale: Scale,
        nth: usize,
        rng: &mut Rng,
    ) -> Option<Instance> {
        let families: Vec<&Self> = families.iter().filter(|family| family.scale == scale).collect();
        (families[nth % families.len()].make)(problem, rng, nth / families.len()).map(Made::into)
    }
}

/// The one of `variants` whose turn it is in this round.
pub(super) fn in_turn<Variant: Copy>(round: usize, variants: &[Variant]) -> Variant {
    variants[round % variants.len()]
}
