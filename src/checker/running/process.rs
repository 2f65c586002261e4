//! One run of another program, which may never read, never end, flood, grow, or start children.

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::limits::RunLimits;
use super::memory_pool::Reservation;
use crate::error::{Error, Result, io_cause};
use crate::formats::decode;
use crate::platform::files;
use crate::platform::process_tree::{Caps, ProcessTree, Usage};
use crate::words::msg;

/// This is more than twice the longest route that any problem prints.
const OUTPUT_LIMIT: usize = 4 << 20;
/// The limit grows by this for each byte of input, since an output may have a number for every cell.
const OUTPUT_FOR_EACH_BYTE: usize = 8;
/// A judge runs Python in UTF-8. On Windows it would otherwise write in the system's code page, or fail on Hangul.
pub(crate) const PYTHON_IN_UTF8: (&str, &str) = ("PYTHONUTF8", "1");
const ERRORS_KEPT: usize = 64 << 10;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// Once the process tree is gone, its pipes get this long to close.
const DRAIN_TIME: Duration = Duration::from_secs(1);
/// This is longer than any run, and short enough for the system to count in nanoseconds.
pub(super) const LONGEST_CPU_CAP: Duration = Duration::from_secs(u32::MAX as u64);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    /// A warm run has ended with this status, and its process goes on.
    Returned(i32),
    TimedOut,
    /// The program used little CPU time but did not end, as when it waits for more input.
    Stalled,
    OutOfMemory,
    /// The program printed more than the output limit.
    Flooded,
    /// We ended the run because its result was no longer wanted.
    Stopped,
}

pub(crate) struct ProcessRun {
    pub ending: Ending,
    pub usage: Usage,
    pub output: String,
    /// Both ends of standard error are kept: a compiler's first error matters most, and so does a crash's
    /// last line.
    pub errors_start: String,
    pub errors_end: String,
}

impl ProcessRun {
    fn stopped() -> Self {
        Self {
            ending: Ending::Stopped,
            usage: Usage::default(),
            output: String::new(),
            errors_start: String::new(),
            errors_end: String::new(),
        }
    }

    /// For a function, the values in `result` become the output, and what it has printed joins its errors.
    pub fn with_values_from(self, result: Option<&Path>) -> Result<Self> {
        let Some(result) = result else { return Ok(self) };
        let errors_start = if self.output.is_empty() {
            self.errors_start
        } else {
            format!("{}\n{}", self.output, self.errors_start)
        };
        Ok(Self { output: decode(&files::load(result)?).text.into_owned(), errors_start, ..self })
    }

    /// Returns standard error, without its middle if it is very long.
    pub fn whole_errors(&self) -> String {
        let start = self.errors_start.trim_end();
        if start.ends_with(&self.errors_end) {
            start.to_owned()
        } else {
            format!("{start}\n…\n{}", self.errors_end)
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RunKind {
    /// A whole program. As on a judge, its stack may be as large as its memory limit.
    Judged,
    /// A function with our caller around it. It gets the same stack, and may print any amount, since its
    /// prints are not its answer.
    Called,
    /// A compiler or another tool, which keeps the system's usual stack.
    Tool,
}

pub(crate) fn run(
    mut command: Command,
    kind: RunKind,
    input: &[u8],
    limits: RunLimits,
    stop: &dyn Fn() -> bool,
) -> Result<ProcessRun> {
    let name = Path::new(command.get_program()).to_owned();
    let failed = |error: io::Error| not_started(&name, &error);
    let unwritten =
        |error: io::Error| msg!("write-failed", path = &*std::env::temp_dir(), cause = io_cause(&error));
    // Input from a file cannot block on a program that never reads.
    let mut stdin = tempfile::tempfile().map_err(unwritten)?;
    stdin.write_all(input).and_then(|()| stdin.rewind()).map_err(unwritten)?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let Some(_memory) = Reservation::new(limits.bytes(), stop) else {
        return Ok(ProcessRun::stopped());
    };
    let caps = Caps {
        cpu: limits.time.min(LONGEST_CPU_CAP) + Duration::from_secs(1),
        bytes: (kind != RunKind::Tool).then(|| limits.bytes()),
    };
    let tree = ProcessTree::spawn(&mut command, caps).map_err(failed)?;
    let output_limit = (kind != RunKind::Called).then_some(OUTPUT_LIMIT + OUTPUT_FOR_EACH_BYTE * input.len());
    supervise(tree, limits, output_limit, stop).map_err(failed)
}

pub(crate) fn not_started(name: &Path, error: &io::Error) -> Error {
    /// Windows' codes for a program that a policy, Smart App Control or the virus scanner has blocked.
    const BLOCKED: [i32; 3] = [1260, 4551, 225];
    if error.kind() == io::ErrorKind::NotFound {
        Error::missing_program(msg!("check-not-found", name = name))
    } else if error.raw_os_error().is_some_and(|code| BLOCKED.contains(&code)) {
        msg!("check-blocked", name = name).into()
    } else {
        msg!("check-cannot-run", name = name, cause = io_cause(error)).into()
    }
}

fn supervise(
    mut tree: ProcessTree,
    limits: RunLimits,
    output_limit: Option<usize>,
    stop: &dyn Fn() -> bool,
) -> io::Result<ProcessRun> {
    let mut watchdog = Watchdog::new(limits);
    let (while_open, pipes) = mpsc::channel();
    let output =
        Capture::start(tree.child.stdout.take(), output_limit.unwrap_or(ERRORS_KEPT), while_open.clone())?;
    let errors = Capture::start(tree.child.stderr.take(), ERRORS_KEPT, while_open)?;
    let is_flooded = || output_limit.is_some_and(|limit| output.total() > limit);
    let ending = loop {
        // A short run is looked at more often, so that its memory is seen at all.
        let pause = (watchdog.started.elapsed() / 10).clamp(Duration::from_micros(300), LONGEST_PAUSE);
        if pipes.recv_timeout(pause) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(pause / 3);
        }
        let status = tree.try_wait()?;
        if let Some(ending) = watchdog.broken_limit(tree.usage()).or(status.map(Ending::Exited)) {
            break ending;
        } else if is_flooded() {
            break Ending::Flooded;
        } else if watchdog.has_stalled() {
            break Ending::Stalled;
        } else if stop() {
            break Ending::Stopped;
        }
    };
    let usage = tree.usage();
    drop(tree);
    let _ = pipes.recv_timeout(DRAIN_TIME);
    Ok(ProcessRun {
        ending: if is_flooded() { Ending::Flooded } else { ending },
        usage,
        output: output.start_text(),
        errors_start: errors.start_text(),
        errors_end: errors.end_text().trim().to_owned(),
    })
}

/// Compares a run with its limits.
struct Watchdog {
    limits: RunLimits,
    started: Instant,
    cpu: Duration,
    last_progress: Instant,
}

impl Watchdog {
    fn new(limits: RunLimits) -> Self {
        let started = Instant::now();
        Self { limits, started, cpu: Duration::ZERO, last_progress: started }
    }

    fn broken_limit(&mut self, usage: Usage) -> Option<Ending> {
        // An idle runtime still wakes now and then, so a little CPU time does not count as progress.
        if usage.cpu > self.cpu + Duration::from_millis(25) {
            (self.cpu, self.last_progress) = (usage.cpu, Instant::now());
        }
        if usage.peak_bytes > self.limits.bytes() {
            return Some(Ending::OutOfMemory);
        }
        (usage.cpu > self.limits.time).then_some(Ending::TimedOut)
    }

    /// A program that waits for ever uses no CPU time, so the wall clock must end it. One that a busy machine
    /// merely slows down still makes progress, and is spared.
    fn has_stalled(&self) -> bool {
        let is_idle = self.last_progress.elapsed() > Duration::from_secs(2);
        let longest_wait = self.limits.time.saturating_mul(3).saturating_add(Duration::from_secs(1));
        is_idle && self.started.elapsed() > longest_wait
    }
}
