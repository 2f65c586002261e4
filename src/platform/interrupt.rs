//! Notices Ctrl+C in the terminal, or the system shutting down.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::tasks::Waker;

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub(crate) fn has_come() -> bool {
    HAS_COME.load(Relaxed)
}

/// The window gets a few seconds to close in good order: to end a checked program, and to write
/// its recovery copies.
pub(crate) fn listen(waker: Waker) {
    let _ = ctrlc::set_handler(move || {
        HAS_COME.store(true, Relaxed);
        waker();
        std::thread::sleep(Duration::from_secs(5));
        exit_at_once(2);
    });
}

/// Exits without running the exit handlers, because OpenGL's would wait for ever on a window that is stuck.
#[cfg(unix)]
#[allow(unsafe_code)]
fn exit_at_once(status: i32) -> ! {
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(status) }
}

#[cfg(not(unix))]
use std::process::exit as exit_at_once;
