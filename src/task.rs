//! The link between slow work and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use crate::error::Result;
use crate::words::msg;

/// Carries a cancellation one way and progress the other. Clones share both.
#[derive(Clone, Debug, Default)]
pub(crate) struct TaskHandle {
    cancelled: Arc<AtomicBool>,
    progress: Arc<AtomicU32>,
}

impl TaskHandle {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(msg!("cancelled").into()) } else { Ok(()) }
    }

    /// Reports progress, and fails if the work is no longer wanted.
    pub fn step(&self, done: usize, total: usize) -> Result<()> {
        self.progress.store((done as f32 / total.max(1) as f32).min(1.0).to_bits(), Relaxed);
        self.check()
    }

    /// Returns the share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }

    /// Makes a handle for one part of the work. It is cancelled with the whole, but keeps its own progress.
    pub fn part(&self) -> Self {
        Self { cancelled: Arc::clone(&self.cancelled), progress: Arc::default() }
    }
}
