//! Lets a case that nears its time limit have the machine to itself.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::trial::Trial;
use crate::error::Result;

/// When each running case began. Later cases give way to one that has used half its time.
#[derive(Default)]
pub(super) struct Running(Mutex<BTreeMap<usize, Instant>>);

impl Running {
    fn all(&self) -> MutexGuard<'_, BTreeMap<usize, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn must_give_way(&self, index: usize, limit: Duration) -> bool {
        self.all().range(..index).any(|(_, began)| began.elapsed() > limit / 2)
    }

    /// Calls `run` with a reason to stop, and again for as long as that reason has stopped it.
    pub fn in_turn(
        &self,
        index: usize,
        limit: Duration,
        stop: &dyn Fn() -> bool,
        run: impl Fn(&dyn Fn() -> bool) -> Result<Option<Trial>>,
    ) -> Result<Option<Trial>> {
        loop {
            self.all().insert(index, Instant::now());
            let result = run(&|| stop() || self.must_give_way(index, limit));
            self.all().remove(&index);
            while matches!(result, Ok(None)) && !stop() && self.must_give_way(index, limit) {
                thread::sleep(Duration::from_millis(5));
            }
            if !matches!(result, Ok(None)) || stop() {
                return result;
            }
        }
    }
}
