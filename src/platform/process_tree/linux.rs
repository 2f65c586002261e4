//! What `/proc` says of running processes and of the machine.
#![allow(unsafe_code)]

use std::fs;
use std::os::fd::RawFd;
use std::time::Duration;

use super::Usage;

pub(super) const MAXRSS_UNIT: u64 = 1024;
/// `/proc` counts CPU time in ticks of this length on every common architecture.
const TICK: Duration = Duration::from_millis(10);
const F_SETSIG: libc::c_int = 10;

/// Has the kernel kill this process group when the other end of `pipe` closes. The new group leader calls it
/// before exec. Unlike a parent-death signal, this reaches its children too.
pub(super) fn end_group_when_closed(pipe: RawFd) {
    // SAFETY: these only set flags of a descriptor that is open.
    unsafe {
        libc::fcntl(pipe, libc::F_SETOWN, -libc::getpid());
        libc::fcntl(pipe, F_SETSIG, libc::SIGKILL);
        libc::fcntl(pipe, libc::F_SETFL, libc::O_ASYNC);
        libc::fcntl(pipe, libc::F_SETFD, 0);
    }
}

/// Adds up the usage of a process and of all its descendants.
pub(super) fn usage(root: libc::pid_t) -> Usage {
    let (mut total, mut waiting) = (Usage::default(), vec![root.to_string()]);
    while let Some(id) = waiting.pop() {
        let stat = read(&format!("/proc/{id}/stat"));
        // In `stat`, the name is followed by the state and ten more fields, and then by the user and system
        // times of the process and of its ended children.
        let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(4);
        total.cpu += TICK * times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum();
        total.peak_bytes += bytes_in(&format!("/proc/{id}/status"), "VmHWM:").unwrap_or(0);
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            waiting.extend(children.split_whitespace().map(str::to_owned));
        }
    }
    total
}

/// A container may be allowed less memory than the machine has free.
pub(crate) fn available_memory() -> Option<u64> {
    let of_container = read("/sys/fs/cgroup/memory.max").trim().parse().unwrap_or(u64::MAX);
    Some(bytes_in("/proc/meminfo", "MemAvailable:")?.min(of_container))
}

fn read(path: &str) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

fn bytes_in(path: &str, field: &str) -> Option<u64> {
    Some(1024 * read(path).split(field).nth(1)?.split_whitespace().next()?.parse::<u64>().ok()?)
}
