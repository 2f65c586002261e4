//! Keeps all running programs together, of every tab, within the memory that the machine has free.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::limits::MEGABYTE;
use crate::platform::process_tree::available_memory;

static POOL: Mutex<Pool> = Mutex::new(Pool { size: 0, reserved: 0 });

struct Pool {
    size: u64,
    reserved: u64,
}

impl Pool {
    /// A run that is alone always gets its memory. The free memory is measured only then, because our own
    /// running programs would distort it.
    fn try_reserve(&mut self, bytes: u64, measure: impl FnOnce() -> u64) -> bool {
        if self.reserved == 0 {
            self.size = measure();
        } else if self.reserved + bytes > self.size {
            return false;
        }
        self.reserved += bytes;
        true
    }
}

/// A quarter of the free memory is left for everything else.
fn usable_bytes() -> u64 {
    available_memory().map_or(u64::MAX, |bytes| bytes / 4 * 3)
}

/// Returns the highest memory limit that one run can be given.
pub(crate) fn usable_megabytes() -> u32 {
    u32::try_from(usable_bytes() / MEGABYTE).unwrap_or(u32::MAX)
}

pub(crate) struct Reservation(u64);

impl Reservation {
    /// Waits until the pool has room for `bytes`. Returns `None` if `stop` says to give up first.
    pub fn new(bytes: u64, stop: &dyn Fn() -> bool) -> Option<Self> {
        while !POOL.lock().unwrap_or_else(PoisonError::into_inner).try_reserve(bytes, usable_bytes) {
            if stop() {
                return None;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Some(Self(bytes))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        POOL.lock().unwrap_or_else(PoisonError::into_inner).reserved -= self.0;
    }
}

#[cfg(test)]
mod tests {
    use super::Pool;

    #[test]
    fn runs_start_only_while_their_limits_fit_together() {
        let mut pool = Pool { size: 0, reserved: 0 };
        assert_eq!(
            [400, 400, 400, 200].map(|bytes| pool.try_reserve(bytes, || 1000)),
            [true, true, false, true]
        );
        pool.reserved = 0;
        assert_eq!([5000, 1].map(|bytes| pool.try_reserve(bytes, || 1000)), [true, false]);
    }
}
