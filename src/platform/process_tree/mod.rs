//! Runs another program so that it and all the processes that it starts are measured together and ended
//! together.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub(crate) use unix::{ProcessTree, available_memory};
#[cfg(windows)]
pub(crate) use windows::{ProcessTree, available_memory};

/// What the system is to enforce even if Mazewright is not there to watch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Caps {
    #[cfg_attr(windows, expect(dead_code, reason = "a job ends with its owner"))]
    pub cpu: Duration,
    /// Unix takes the stack's size from this, and Windows a cap on the memory that is committed.
    pub bytes: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// This is resident memory, as judges count it: a large array that is never touched costs nothing.
    pub peak_bytes: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }
}
