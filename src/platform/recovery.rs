//! Recovery copies of unsaved work. Each document has a `.ron` file of its own and holds a lock on
//! the `.lock` file beside it, which holds a note. The system drops the lock when the process dies,
//! however it dies, so a copy whose lock can be taken has no editor.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::tasks::Waker;
use super::{files, safe_write};
use crate::error::{Error, Result, io_cause};
use crate::words::msg;

/// A copy is written this long after a change. Further changes in that time are written with it.
const DELAY: Duration = Duration::from_secs(1);

pub(crate) struct RecoveryContents {
    pub copy: String,
    pub note: String,
}

/// This is called on the writer's thread, and only for the changes that do get written.
type MakeContents = Box<dyn FnOnce() -> RecoveryContents + Send>;

/// A copy and its lock. No other editor offers the copy while this exists.
pub(crate) struct LockedCopy {
    lock: File,
    pub path: PathBuf,
}

impl LockedCopy {
    /// Claims the copies whose editor is gone, the oldest first.
    pub fn abandoned_in(folder: &Path) -> Vec<Self> {
        let mut copies = files::with_extension(folder, "ron");
        copies.sort_by_cached_key(|copy| fs::metadata(copy).and_then(|metadata| metadata.modified()).ok());
        copies.into_iter().filter_map(Self::claim).collect()
    }

    fn claim(path: PathBuf) -> Option<Self> {
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let lock = options.open(path.with_extension("lock")).ok()?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(Self { lock, path }),
        }
    }

    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("unsaved-").suffix(".lock").tempfile_in(folder)?.keep()?;
        // Where the file system has no locks, a copy is still better than none.
        let _ = lock.lock();
        Ok(Self { lock, path: path.with_extension("ron") })
    }

    pub fn read(&self) -> Option<String> {
        fs::read_to_string(&self.path).ok()
    }

    pub fn read_note(&mut self) -> String {
        let mut note = String::new();
        let _ = self.lock.read_to_string(&mut note);
        note
    }

    fn write(&mut self, contents: &RecoveryContents) -> Result<()> {
        // The note is emptied first, so that no kill can pair a new copy with an old note.
        let _ = self.lock.set_len(0).and_then(|()| self.lock.rewind());
        safe_write::write(&self.path, contents.copy.as_bytes())?;
        let _ = self.lock.write_all(contents.note.as_bytes());
        Ok(())
    }

    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

impl Drop for LockedCopy {
    /// Closing is not enough: a child process that is just starting shares the file, and would keep it locked.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}

enum Instruction {
    Write(MakeContents),
    Remove,
    Adopt(LockedCopy),
    Finish,
}

/// Keeps one recovery copy up to date, on a thread of its own.
pub(crate) struct RecoveryWriter {
    instructions: Sender<Instruction>,
    failures: Receiver<Error>,
    thread: Option<JoinHandle<()>>,
}

impl RecoveryWriter {
    pub fn start(folder: PathBuf, waker: Waker) -> Self {
        let (instructions, inbox) = mpsc::channel();
        let (outbox, failures) = mpsc::channel();
        let mut worker = Worker { folder, copy: None, is_failing: false, outbox: outbox.clone(), waker };
        let thread = thread::Builder::new().spawn(move || worker.run(&inbox));
        if let Err(error) = &thread {
            let _ = outbox.send(io_cause(error).into());
        }
        Self { instructions, failures, thread: thread.ok() }
    }

    pub fn write(&self, contents: impl FnOnce() -> RecoveryContents + Send + 'static) {
        let _ = self.instructions.send(Instruction::Write(Box::new(contents)));
    }

    pub fn remove(&self) {
        let _ = self.instructions.send(Instruction::Remove);
    }

    /// Goes on with an abandoned copy, so that restored work is never without one.
    pub fn adopt(&self, copy: LockedCopy) {
        let _ = self.instructions.send(Instruction::Adopt(copy));
    }

    pub fn failure(&self) -> Option<Error> {
        self.failures.try_recv().ok()
    }
}

impl Drop for RecoveryWriter {
    /// Whatever is still waiting is written first.
    fn drop(&mut self) {
        let _ = self.instructions.send(Instruction::Finish);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct Worker {
    folder: PathBuf,
    copy: Option<LockedCopy>,
    is_failing: bool,
    outbox: Sender<Error>,
    waker: Waker,
}

impl Worker {
    fn run(&mut self, inbox: &Receiver<Instruction>) {
        let mut waiting: Option<MakeContents> = None;
        let mut due = Instant::now();
        loop {
            let instruction = match waiting {
                Some(_) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            let is_last =
                matches!(instruction, Ok(Instruction::Finish) | Err(RecvTimeoutError::Disconnected));
            match instruction {
                Ok(Instruction::Write(contents)) => {
                    if waiting.is_none() {
                        due = Instant::now() + DELAY;
                    }
                    waiting = Some(contents);
                }
                Ok(Instruction::Remove) => {
                    waiting = None;
                    self.is_failing = false;
                    if let Some(copy) = self.copy.take() {
                        copy.remove();
                    }
                }
                Ok(Instruction::Adopt(copy)) => self.copy = Some(copy),
                Ok(Instruction::Finish) | Err(_) => {}
            }
            if let Some(contents) = waiting.take_if(|_| is_last || Instant::now() >= due) {
                self.write_or_report(&contents());
            }
            if is_last {
                return;
            }
        }
    }

    /// A failure is reported once, and not again on every stroke.
    fn write_or_report(&mut self, contents: &RecoveryContents) {
        let written = self.write(contents);
        if let Err(error) = &written
            && !self.is_failing
        {
            let _ = self.outbox.send(error.clone());
            (self.waker)();
        }
        self.is_failing = written.is_err();
    }

    fn write(&mut self, contents: &RecoveryContents) -> Result<()> {
        let copy = match self.copy.take() {
            Some(copy) => copy,
            None => LockedCopy::create(&self.folder)
                .map_err(|error| msg!("write-failed", path = &*self.folder, cause = io_cause(&error)))?,
        };
        self.copy.insert(copy).write(contents)
    }
}
