//! How far a check has got.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::trial::Trial;
use crate::words::{Message, msg};

/// A running check writes this, and the window or the terminal reads it. Clones share their counts.
#[derive(Clone, Debug, Default)]
pub(crate) struct CheckProgress {
    /// The number of cases that have passed in the search for a first failure.
    pub(crate) cases: Arc<AtomicUsize>,
    /// The number of cells in the maze that is being shrunk. It is zero until shrinking begins.
    pub(crate) cells: Arc<AtomicUsize>,
    /// The number of mazes that have been tried since the first failure.
    pub(crate) surveyed: Arc<AtomicUsize>,
    /// The first failure waits here, so that the window can show it while the diagnosis goes on.
    first_failure: Arc<Mutex<Option<Trial>>>,
}

impl CheckProgress {
    /// Describes the latest stage that has begun.
    pub fn message(&self) -> Message {
        let cases = self.cases.load(Relaxed);
        let surveyed = self.surveyed.load(Relaxed);
        let cells = self.cells.load(Relaxed);
        if cells > 0 {
            msg!("check-shrinking", cells = cells)
        } else if surveyed > 0 {
            msg!("check-surveying", mazes = surveyed)
        } else if cases > 0 {
            msg!("check-searching", cases = cases)
        } else {
            msg!("check-starting")
        }
    }

    pub fn take_first_failure(&self) -> Option<Trial> {
        self.first_failure.lock().ok()?.take()
    }

    pub(crate) fn announce(&self, failure: &Trial) {
        self.surveyed.store(1, Relaxed);
        if let Ok(mut first) = self.first_failure.lock() {
            *first = Some(failure.clone());
        }
    }
}
