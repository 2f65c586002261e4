//! The random numbers of one piece of generating.

use std::convert::Infallible;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng, TryRng};

use crate::task::TaskHandle;

/// A fixed algorithm, so that a seed gives the same maze on every platform. It carries its task to
/// every generator: once that is cancelled they stop early, and what they return means nothing.
pub(crate) struct Rng {
    numbers: Xoshiro256PlusPlus,
    pub task: TaskHandle,
}

/// `stream` gives one seed many unrelated sequences.
pub(crate) fn seeded(seed: u64, stream: u64) -> Rng {
    let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).random::<u64>();
    Rng { numbers: Xoshiro256PlusPlus::seed_from_u64(mixed ^ stream), task: TaskHandle::default() }
}

impl TryRng for Rng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.numbers.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.numbers.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.numbers.try_fill_bytes(bytes)
    }
}
