//! Runs small cases in a process that stays, since starting a runtime takes far longer than such a case.
//!
//! A runner in `assets/judge/warm` reads a line with an input's length, and then the input. It runs the program
//! with fresh state, and replies with a line of three numbers: the exit status, and the lengths of the output and
//! of the errors, which follow. Whatever else happens, the case goes to a new process.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempPath;

use super::limits::RunLimits;
use super::memory_pool::Reservation;
use super::process::{Ending, LONGEST_CPU_CAP, ProcessRun};
use crate::error::Result;
use crate::formats::decode;
use crate::platform::process_tree::{Caps, ProcessTree, Usage};

/// More than this could fill a pipe, and block the writer.
const LONGEST_INPUT: usize = 16 << 10;
const LONGEST_REPLY: usize = 256 << 10;
/// A case that computes for longer than this, or than a quarter of its limit, is timed in a new process.
const LONGEST_WORK: Duration = Duration::from_millis(400);
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const TIME_TO_START: Duration = Duration::from_secs(1);
const PAUSE: Duration = Duration::from_millis(10);
/// After this many slow cases, starting the runner again costs more than it saves.
const MOST_SLOW_CASES: usize = 3;

/// How to start one runner.
pub(crate) struct Runner {
    pub command: Command,
    /// The file that a function's values are written to.
    pub result: Option<TempPath>,
}

/// The idle runners of one program. They end when it is dropped.
#[derive(Default)]
pub(crate) struct WarmPool {
    idle: Mutex<Vec<WarmProcess>>,
    slow_cases: AtomicUsize,
}

struct WarmProcess {
    tree: ProcessTree,
    requests: ChildStdin,
    replies: Receiver<ProcessRun>,
    result: Option<TempPath>,
    /// The CPU time that is not the next case's.
    spent: Duration,
}

enum Mishap {
    /// The runner has ended or broken the protocol, as when the program exits it.
    Unfit,
    Slow,
    Stopped,
}

impl WarmPool {
    pub fn is_usable(&self) -> bool {
        self.slow_cases.load(Relaxed) < MOST_SLOW_CASES
    }

    /// Sends all further cases to new processes.
    pub fn give_up(&self) {
        self.slow_cases.store(MOST_SLOW_CASES, Relaxed);
        self.idle().clear();
    }

    fn idle(&self) -> std::sync::MutexGuard<'_, Vec<WarmProcess>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns `None` if the case needs a new process. A warm run has no usage.
    pub fn run(
        &self,
        runner: impl FnOnce() -> Result<Runner>,
        input: &[u8],
        limits: RunLimits,
        stop: &dyn Fn() -> bool,
    ) -> Option<ProcessRun> {
        if !self.is_usable() || input.len() > LONGEST_INPUT {
            return None;
        }
        let _memory = Reservation::new(limits.bytes(), stop)?;
        let idle = self.idle().pop();
        let process = idle.or_else(|| WarmProcess::start(runner().ok()?, limits).ok());
        match process
            .ok_or(Mishap::Unfit)
            .and_then(|mut process| Ok((process.run(input, limits, stop)?, process)))
        {
            Ok((run, process)) => {
                self.idle().push(process);
                return Some(run);
            }
            Err(Mishap::Unfit) => self.give_up(),
            Err(Mishap::Slow) => drop(self.slow_cases.fetch_add(1, Relaxed)),
            Err(Mishap::Stopped) => {}
        }
        None
    }
}

impl WarmProcess {
    fn start(Runner { mut command, result }: Runner, limits: RunLimits) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut tree =
            ProcessTree::spawn(&mut command, Caps { cpu: LONGEST_CPU_CAP, bytes: Some(limits.bytes()) })?;
        let (requests, pipe) =
            tree.child.stdin.take().zip(tree.child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let ((sender, replies), mut pipe) = (mpsc::sync_channel(0), BufReader::new(pipe));
        thread::Builder::new().spawn(move || {
            std::iter::from_fn(|| read_reply(&mut pipe)).try_for_each(|reply| sender.send(reply).ok())
        })?;
        Ok(Self { tree, requests, replies, result, spent: TIME_TO_START })
    }

    fn run(
        &mut self,
        input: &[u8],
        limits: RunLimits,
        stop: &dyn Fn() -> bool,
    ) -> Result<ProcessRun, Mishap> {
        self.result.iter().try_for_each(|result| std::fs::write(result, "")).map_err(|_| Mishap::Unfit)?;
        let request = [format!("{}\n", input.len()).as_bytes(), input].concat();
        self.requests.write_all(&request).map_err(|_| Mishap::Unfit)?;
        let (started, longest) = (Instant::now(), LONGEST_WORK.min(limits.time / 4));
        loop {
            let reply = self.replies.recv_timeout(PAUSE);
            let usage = self.tree.usage();
            // A runtime's own threads compile in the background, so its CPU time alone says too much.
            let work = usage.cpu.saturating_sub(self.spent).min(started.elapsed());
            match reply {
                _ if usage.peak_bytes > limits.bytes() || work > longest => return Err(Mishap::Slow),
                Ok(run) => {
                    self.spent = usage.cpu;
                    return run.with_values_from(self.result.as_deref()).map_err(|_| Mishap::Unfit);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Mishap::Unfit),
                Err(_) if stop() => return Err(Mishap::Stopped),
                // It may be waiting on our own pipe, as descriptor 0.
                Err(_) if started.elapsed() > LONGEST_WAIT => {
                    return Err(if work < longest / 4 { Mishap::Unfit } else { Mishap::Slow });
                }
                Err(_) => {}
            }
        }
    }
}

fn read_reply(pipe: &mut impl BufRead) -> Option<ProcessRun> {
    let mut line = String::new();
    pipe.take(40).read_line(&mut line).ok()?;
    let numbers: Vec<i32> =
        line.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [status, output, errors] = numbers[..] else { return None };
    let mut text = |length: i32| {
        let mut bytes = vec![0; usize::try_from(length).ok().filter(|&length| length <= LONGEST_REPLY)?];
        pipe.read_exact(&mut bytes).ok()?;
        Some(decode(&bytes).text.into_owned())
    };
    let (output, errors) = (text(output)?, text(errors)?);
    let errors_end = errors
        [errors.ceil_char_boundary(errors.len().saturating_sub(super::capture::END_KEPT))..]
        .trim()
        .to_owned();
    Some(ProcessRun {
        ending: Ending::Returned(status),
        usage: Usage::default(),
        output,
        errors_start: errors,
        errors_end,
    })
}
