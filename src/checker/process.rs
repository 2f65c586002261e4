//! One run of another program, which may never read, never end, flood, or start children.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::error::{Result, io_cause};
use crate::formats::decode;
use crate::words::{Message, msg};

const OUTPUT_LIMIT: usize = 1 << 20;
const START_KEPT: usize = 6000;
const END_KEPT: usize = 1500;
/// How long to wait for the pipes to close once the process tree is gone.
const DRAIN_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Stopped,
}

pub(super) struct Run {
    pub ending: Ending,
    pub output: String,
    /// A compiler's first error matters most, and a crash's last line.
    pub errors_start: String,
    pub errors_end: String,
}

/// Ends the whole tree when dropped, whichever way the run is left.
struct Tree(Box<dyn ChildWrapper>);

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// The start and the end of all that came through a pipe.
#[derive(Default)]
struct Captured {
    start: Vec<u8>,
    end: Vec<u8>,
    total: usize,
}

#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Captured>>);

impl Capture {
    /// Reads on a thread that nobody joins, since a stray process could hold the pipe open for
    /// ever. `while_open` is dropped when the pipe closes.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        kept: usize,
        while_open: Sender<()>,
    ) -> io::Result<Self> {
        let capture = Self::default();
        let (shared, mut pipe) = (capture.clone(), pipe.ok_or(io::ErrorKind::BrokenPipe)?);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 * 1024];
            while let Ok(count @ 1..) = pipe.read(&mut buffer)
                && Arc::strong_count(&shared.0) > 1
            {
                shared.with(|captured| {
                    captured.total += count;
                    captured.start.extend(buffer[..count].iter().take(kept - captured.start.len()));
                    captured.end.extend(&buffer[count.saturating_sub(END_KEPT)..count]);
                    captured.end.drain(..captured.end.len().saturating_sub(END_KEPT));
                });
            }
            drop(while_open);
        })?;
        Ok(capture)
    }

    fn with<T>(&self, act: impl FnOnce(&mut Captured) -> T) -> T {
        act(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn text_of(bytes: &[u8]) -> String {
    decode(bytes).text.into_owned()
}

pub(super) fn run(
    command: &[OsString],
    folder: Option<&Path>,
    input: &[u8],
    time_limit: Duration,
    stop: &dyn Fn() -> bool,
) -> Result<Run> {
    let (name, args) = command.split_first().ok_or(msg!("check-no-command"))?;
    let failed =
        |error: io::Error| msg!("check-cannot-run", name = Path::new(name), cause = io_cause(&error));
    // Input from a file cannot block on a program that never reads.
    let mut stdin = tempfile::tempfile().map_err(failed)?;
    stdin.write_all(input).and_then(|()| stdin.rewind()).map_err(failed)?;
    let mut wrapped = CommandWrap::with_new(name, |command| {
        command.args(args).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        folder.map(|folder| command.current_dir(folder));
    });
    contain(&mut wrapped);
    let tree = wrapped.spawn().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => msg!("check-not-found", name = Path::new(name)),
        _ => failed(error),
    })?;
    Ok(supervise(Tree(tree), time_limit, stop).map_err(failed)?)
}

#[cfg(unix)]
fn contain(command: &mut CommandWrap) {
    command.wrap(process_wrap::std::ProcessGroup::leader());
}

#[cfg(windows)]
fn contain(command: &mut CommandWrap) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.wrap(process_wrap::std::CreationFlags(CREATE_NO_WINDOW)).wrap(process_wrap::std::JobObject);
}

fn supervise(mut tree: Tree, time_limit: Duration, stop: &dyn Fn() -> bool) -> io::Result<Run> {
    let started = Instant::now();
    let (while_open, pipes) = mpsc::channel();
    let output = Capture::start(tree.0.stdout().take(), OUTPUT_LIMIT, while_open.clone())?;
    let errors = Capture::start(tree.0.stderr().take(), START_KEPT, while_open)?;
    let is_flooded = || output.with(|captured| captured.total > OUTPUT_LIMIT);
    let ending = loop {
        if let Some(status) = tree.0.try_wait()? {
            break Ending::Exited(status);
        } else if is_flooded() {
            break Ending::Flooded;
        } else if started.elapsed() > time_limit {
            break Ending::TimedOut;
        } else if stop() {
            break Ending::Stopped;
        }
        // The pipes close as it exits, which wakes this sooner than any polling would.
        let pause = Duration::from_millis(10);
        if pipes.recv_timeout(pause) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep((started.elapsed() / 20).min(pause));
        }
    };
    drop(tree);
    let _ = pipes.recv_timeout(DRAIN_TIME);
    Ok(Run {
        ending: if is_flooded() { Ending::Flooded } else { ending },
        output: output.with(|captured| text_of(&captured.start)),
        errors_start: errors.with(|captured| text_of(&captured.start)),
        errors_end: errors.with(|captured| text_of(&captured.end).trim().to_owned()),
    })
}

pub(super) fn describe(status: ExitStatus) -> Message {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let name = match signal {
            4 => "SIGILL".to_owned(),
            6 => "SIGABRT".to_owned(),
            8 => "SIGFPE".to_owned(),
            9 => "SIGKILL".to_owned(),
            11 => "SIGSEGV".to_owned(),
            other => other.to_string(),
        };
        return msg!("check-signal", signal = name);
    }
    // Windows reports a crash as a status such as 0xC0000005.
    let code = status.code().unwrap_or_default();
    msg!("check-status", status = if code < 0 { format!("{code:#X}") } else { code.to_string() })
}
