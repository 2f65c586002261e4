//! How a program ended, in words.

use std::process::ExitStatus;

use crate::words::{Message, msg};

/// Each entry is a signal, its name, and the key of the message that says what it usually means.
#[cfg(unix)]
const SIGNALS: [(i32, &str, &str); 6] = [
    (libc::SIGSEGV, "SIGSEGV", "crash-memory-or-stack"),
    (libc::SIGBUS, "SIGBUS", "crash-memory-or-stack"),
    (libc::SIGABRT, "SIGABRT", "crash-abort"),
    (libc::SIGFPE, "SIGFPE", "crash-division"),
    (libc::SIGILL, "SIGILL", "crash-illegal"),
    (libc::SIGTRAP, "SIGTRAP", "crash-illegal"),
];

const WINDOWS_STATUSES: [(u32, &str); 9] = [
    (0xC000_0005, "crash-memory"),
    (0xC000_001D, "crash-illegal"),
    (0xC000_0094, "crash-division"),
    (0xC000_00FD, "crash-stack"),
    (0xC000_0135, "crash-library"),
    (0xC000_0139, "crash-library"),
    (0xC000_0374, "crash-heap"),
    (0xC000_0409, "crash-abort"),
    (STORE_STUB_STATUS as u32, "crash-store-stub"),
];

/// The Microsoft Store's stand-in for `python` ends with this status when no Python is installed.
pub(crate) const STORE_STUB_STATUS: i32 = 9009;

pub(crate) fn describe(status: ExitStatus) -> Message {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return match SIGNALS.into_iter().find(|&(known, ..)| known == signal) {
            Some((_, name, meaning)) => msg!("crash-known", name = name, meaning = msg!(meaning)),
            None => msg!("check-signal", signal = signal.to_string()),
        };
    }
    describe_code(status.code().unwrap_or_default())
}

pub(crate) fn describe_code(code: i32) -> Message {
    let name = if code < 0 { format!("{code:#X}") } else { code.to_string() };
    match WINDOWS_STATUSES.into_iter().find(|&(known, _)| known == code as u32) {
        Some((_, meaning)) => msg!("crash-known", name = name, meaning = msg!(meaning)),
        None => msg!("check-status", status = name),
    }
}
