//! Recovery copies of unsaved work. Each editor has a `.ron` file of its own and holds a lock on the
//! `.lock` file beside it. The system drops the lock when the process dies, however it dies, so a
//! copy whose lock can be taken has no editor.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::document::{Document, Origin, Revision};
use super::job::Waker;
use crate::error::{Error, Result, io_cause};
use crate::formats::maze_file;
use crate::maze::Maze;
use crate::platform::{files, safe_write};
use crate::words::msg;

/// From a change to its copy. Further changes in this time are written with it.
const DELAY: Duration = Duration::from_secs(1);

/// A locked `.lock` file, which holds the document's `Origin`.
struct Slot {
    lock: File,
    copy: PathBuf,
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("unsaved-").suffix(".lock").tempfile_in(folder)?.keep()?;
        // Where the file system has no locks, a copy is still better than none.
        let _ = lock.lock();
        Ok(Self { lock, copy: path.with_extension("ron") })
    }

    fn write(&mut self, maze: &Maze, origin: &Origin) -> Result<()> {
        // Without an origin first, so that no kill can pair one document's tiles with another's file.
        let _ = self.lock.set_len(0).and_then(|()| self.lock.rewind());
        safe_write::write(&self.copy, maze_file::write(maze).as_bytes())?;
        let _ = self.lock.write_all(ron::to_string(origin).unwrap_or_default().as_bytes());
        Ok(())
    }

    fn remove(self) {
        let _ = fs::remove_file(&self.copy);
        let _ = fs::remove_file(self.copy.with_extension("lock"));
    }
}

/// A copy whose editor is gone. No other editor offers it while this exists.
pub(super) struct Orphan {
    slot: Slot,
    pub maze: Maze,
    pub origin: Origin,
}

impl Orphan {
    fn claim(copy: PathBuf) -> Option<Self> {
        let mut lock = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(copy.with_extension("lock"))
            .ok()?;
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return None;
        }
        let maze = Maze::read(&files::load(&copy).ok()?, None).ok()?;
        let mut origin = String::new();
        let origin = lock
            .read_to_string(&mut origin)
            .ok()
            .and_then(|_| ron::from_str(&origin).ok())
            .unwrap_or_default();
        Some(Self { slot: Slot { lock, copy }, maze, origin })
    }

    /// The oldest first.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut copies: Vec<PathBuf> =
            paths.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect();
        copies.sort_by_cached_key(|copy| fs::metadata(copy).and_then(|metadata| metadata.modified()).ok());
        copies.into_iter().filter_map(Self::claim).collect()
    }
}

enum Order {
    Keep(Maze, Origin),
    Discard,
    /// Removes an orphan, but only once what was to be kept is safely written.
    Retire(Orphan),
}

pub(super) struct Recovery {
    orders: Option<Sender<Order>>,
    failures: Receiver<Error>,
    thread: Option<JoinHandle<()>>,
    followed: Option<(Revision, bool)>,
}

impl Recovery {
    pub fn start(folder: Option<PathBuf>, waker: Waker) -> Self {
        let ((orders, inbox), (outbox, failures)) = (mpsc::channel(), mpsc::channel());
        let report = move |error: Error| {
            let _ = outbox.send(error);
            waker();
        };
        let thread = folder.and_then(|folder| {
            thread::Builder::new().spawn(move || keep_copies(&folder, &inbox, &report)).ok()
        });
        Self { orders: Some(orders), failures, thread, followed: None }
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send(order);
        }
    }

    pub fn follow(&mut self, document: &Document) {
        let state = Some((document.revision(), document.is_unsaved()));
        if std::mem::replace(&mut self.followed, state) != state {
            self.send(if document.is_unsaved() {
                Order::Keep(document.maze().clone(), document.origin.clone())
            } else {
                Order::Discard
            });
        }
    }

    /// The user has chosen to lose the document as it stands.
    pub fn discard(&mut self, document: &Document) {
        self.follow(document);
        self.send(Order::Discard);
    }

    pub fn retire(&self, orphan: Orphan) {
        self.send(Order::Retire(orphan));
    }

    pub fn failure(&self) -> Option<Error> {
        self.failures.try_recv().ok()
    }
}

impl Drop for Recovery {
    /// Whatever is still waiting is written first.
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn keep_copies(folder: &Path, inbox: &Receiver<Order>, report: &dyn Fn(Error)) {
    let (mut slot, mut waiting, mut due) = (None::<Slot>, None::<(Maze, Origin)>, Instant::now());
    let mut is_failing = false;
    loop {
        let order = match waiting {
            Some(_) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
            None => inbox.recv().map_err(|_| RecvTimeoutError::Disconnected),
        };
        let is_last = matches!(order, Err(RecvTimeoutError::Disconnected));
        let mut retired = None;
        match order {
            Ok(Order::Keep(maze, origin)) => {
                if waiting.replace((maze, origin)).is_none() {
                    due = Instant::now() + DELAY;
                }
                if Instant::now() < due {
                    continue;
                }
            }
            Ok(Order::Discard) => {
                (waiting, is_failing) = (None, false);
                slot.take().into_iter().for_each(Slot::remove);
            }
            Ok(Order::Retire(orphan)) => retired = Some(orphan),
            Err(_) => {}
        }
        if let Some((maze, origin)) = waiting.take() {
            let ready = slot.take().map_or_else(|| Slot::create(folder), Ok);
            let ready = ready
                .map_err(|error| Error::from(msg!("write-failed", path = folder, cause = io_cause(&error))));
            let failure = ready.and_then(|ready| slot.insert(ready).write(&maze, &origin)).err();
            // Said once, and not again on every stroke.
            let was_failing = std::mem::replace(&mut is_failing, failure.is_some());
            failure.filter(|_| !was_failing).into_iter().for_each(report);
        }
        retired.filter(|_| !is_failing).into_iter().for_each(|orphan| orphan.slot.remove());
        if is_last {
            return;
        }
    }
}
