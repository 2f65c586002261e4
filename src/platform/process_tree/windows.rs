//! On Windows, a process tree is a job object, which ends its processes when its handle closes, even if
//! Mazewright was killed.
#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::Diagnostics::Debug::{GetErrorMode, SEM_FAILCRITICALERRORS, SetErrorMode};
use windows_sys::Win32::System::JobObjects as job;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::{Caps, Usage};

/// The cap on memory is raised by this much, because Windows counts an array before it is touched and judges
/// do not.
const UNTOUCHED_BYTES: u64 = 2 << 30;

// The standard library does not give out a new process's thread, which `ResumeThread` needs.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[repr(C)]
#[derive(Default)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

pub(crate) fn available_memory() -> Option<u64> {
    let mut status = MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: `status` is valid, and says how long it is.
    (unsafe { GlobalMemoryStatusEx(&mut status) } != 0).then_some(status.ullAvailPhys)
}

pub(crate) struct ProcessTree {
    pub child: Child,
    job: OwnedHandle,
    usage: Usage,
}

impl ProcessTree {
    pub fn spawn(command: &mut Command, caps: Caps) -> io::Result<Self> {
        // SAFETY: both arguments may be null.
        let job = owned(unsafe { job::CreateJobObjectW(null(), null()) })?;
        let mut limits = job::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let flags = &mut limits.BasicLimitInformation.LimitFlags;
        // Without the second flag, a crash would wait in an error dialog.
        *flags = job::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | job::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(bytes) = caps.bytes {
            *flags |= job::JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = usize::try_from(bytes + UNTOUCHED_BYTES).unwrap_or(usize::MAX);
        }
        let (class, length) = (job::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `limits` is the struct of this class.
        check(unsafe {
            job::SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), length)
        })?;
        // The child inherits this mode. Without it, a missing DLL would wait in a dialog.
        // SAFETY: neither call has preconditions.
        unsafe { SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS) };
        // The child is suspended until it is in the job, so that no child of its own escapes.
        let child = command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED).spawn()?;
        let tree = Self { child, job, usage: Usage::default() };
        // SAFETY: both handles are open.
        check(unsafe {
            job::AssignProcessToJobObject(tree.job.as_raw_handle(), tree.child.as_raw_handle())
        })?;
        check((unsafe { NtResumeProcess(tree.child.as_raw_handle()) } >= 0).into())?;
        Ok(tree)
    }

    /// Returns the exit status of the first process alone. The processes that it has started may go on.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    pub fn usage(&mut self) -> Usage {
        let list: ProcessIds = self.query(job::JobObjectBasicProcessIdList);
        let others =
            list.ids.into_iter().take(list.listed as usize).filter(|&id| id as u32 != self.child.id());
        // SAFETY: opening a process has no preconditions.
        let others = others.filter_map(|id| {
            owned(unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) }).ok()
        });
        let peak_bytes = others.map(|process| peak_of(process.as_raw_handle())).sum::<u64>()
            + peak_of(self.child.as_raw_handle());
        let times: job::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(job::JobObjectBasicAccountingInformation);
        let cpu = Duration::from_nanos(100 * (times.TotalUserTime + times.TotalKernelTime) as u64);
        self.usage = self.usage.max(Usage { cpu, peak_bytes });
        self.usage
    }

    /// `T` must be the struct of `class`. It is all zeros if the call fails.
    fn query<T: Default>(&self, class: job::JOBOBJECTINFOCLASS) -> T {
        let mut value = T::default();
        // SAFETY: the system writes at most the given length.
        unsafe {
            job::QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut value).cast(),
                size_of::<T>() as u32,
                null_mut(),
            )
        };
        value
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { job::TerminateJobObject(self.job.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn peak_of(process: RawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the system writes at most the given length.
    unsafe { K32GetProcessMemoryInfo(process, &mut counters, size_of_val(&counters) as u32) };
    counters.PeakWorkingSetSize as u64
}

fn owned(handle: RawHandle) -> io::Result<OwnedHandle> {
    // SAFETY: every caller passes a new handle that nothing else closes, or null.
    unsafe { HandleOrNull::from_raw_handle(handle) }.try_into().map_err(|_| io::Error::last_os_error())
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
