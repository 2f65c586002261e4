//! What macOS says of a running process and of the machine.
#![allow(unsafe_code)]

use std::os::fd::RawFd;
use std::time::Duration;

use super::Usage;

pub(super) const MAXRSS_UNIT: u64 = 1;

/// macOS cannot kill a group when a pipe closes. The cap on CPU time ends an endless loop that is left
/// behind.
pub(super) fn end_group_when_closed(_pipe: RawFd) {}

/// Measures the first process alone. On Arm the time reads too low, so the cap on CPU time ends a slow run
/// there.
pub(super) fn usage(id: libc::pid_t) -> Usage {
    // SAFETY: all zeros is a valid value, and it is the struct that this flavour fills.
    let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
    unsafe { libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) };
    Usage {
        cpu: Duration::from_nanos(info.ri_user_time + info.ri_system_time),
        peak_bytes: info.ri_phys_footprint,
    }
}

/// Returns half of the physical memory, since macOS keeps little of it free.
pub(crate) fn available_memory() -> Option<u64> {
    // SAFETY: `sysconf` has no preconditions.
    let bytes = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE) };
    u64::try_from(bytes / 2).ok()
}
