//! On Unix, a process tree is a process group.
#![allow(unsafe_code)]

use std::io::{self, PipeWriter};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::macos as system;
use super::{Caps, Usage};
pub(crate) use system::available_memory;

/// The stack is capped, because some runtimes reserve as much for each thread as for the main stack.
const LARGEST_STACK: u64 = 1 << 30;

pub(crate) struct ProcessTree {
    pub child: Child,
    has_ended: bool,
    usage: Usage,
    /// On Linux, the whole group is killed when this closes, even if Mazewright was killed.
    _lifeline: PipeWriter,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, caps: Caps) -> io::Result<Self> {
        let (reader, lifeline) = io::pipe()?;
        let watched = reader.as_raw_fd();
        let set_up = move || {
            let limits = [
                (libc::RLIMIT_CORE, Some(0)),
                (libc::RLIMIT_CPU, Some(caps.cpu.as_secs() + 1)),
                (libc::RLIMIT_STACK, caps.bytes.map(|bytes| bytes.min(LARGEST_STACK))),
            ];
            for (resource, wanted) in limits {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                // SAFETY: `limit` is valid for both calls.
                if let Some(wanted) = wanted
                    && unsafe { libc::getrlimit(resource, &mut limit) } == 0
                {
                    limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                    unsafe { libc::setrlimit(resource, &limit) };
                }
            }
            system::end_group_when_closed(watched);
            Ok(())
        };
        // SAFETY: `set_up` makes only system calls that are safe between fork and exec.
        let child = unsafe { command.process_group(0).pre_exec(set_up) }.spawn()?;
        Ok(Self { child, has_ended: false, usage: Usage::default(), _lifeline: lifeline })
    }

    fn id(&self) -> libc::pid_t {
        self.child.id() as libc::pid_t
    }

    /// Returns the exit status of the first process alone. The processes that it has started may go on.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        // SAFETY: all zeros is a valid `rusage`, and the pointers are valid for the calls.
        let (mut status, mut used, mut own) =
            (0, unsafe { std::mem::zeroed() }, unsafe { std::mem::zeroed() });
        match unsafe { libc::wait4(self.id(), &mut status, libc::WNOHANG, &mut used) } {
            0 => return Ok(None),
            -1 => return Err(io::Error::last_os_error()),
            _ => self.has_ended = true,
        }
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut own) };
        let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        // A child's peak begins at its parent's size, so only a greater one is its own.
        let peak = if used.ru_maxrss > own.ru_maxrss { used.ru_maxrss as u64 } else { 0 };
        let cpu = time(used.ru_utime) + time(used.ru_stime);
        self.usage = self.usage.max(Usage { cpu, peak_bytes: peak * system::MAXRSS_UNIT });
        Ok(Some(ExitStatus::from_raw(status)))
    }

    pub fn usage(&mut self) -> Usage {
        if !self.has_ended {
            self.usage = self.usage.max(system::usage(self.id()));
        }
        self.usage
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: sending a signal has no preconditions.
        unsafe { libc::killpg(self.id(), libc::SIGKILL) };
        if !self.has_ended {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
