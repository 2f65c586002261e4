//! The source file that is shown, as it is on the disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::editor::MAX_CODE_BYTES;
use crate::error::{Error, Result};
use crate::formats::SourceText;
use crate::platform::file_watch::FileWatch;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::platform::{files, safe_write};
use crate::words::{Message, msg};

pub(super) struct SourceFile {
    pub path: Option<PathBuf>,
    pub text: Option<SourceText>,
    /// Why it could not be read or saved.
    pub error: Option<Error>,
    watch: Option<FileWatch>,
    is_due: Arc<AtomicBool>,
    /// A save that waits for the disk: the fingerprint that the file must still have, and the code.
    queued_save: Option<(u64, String)>,
    task: TaskSlot<Reading>,
    waker: Waker,
}

struct Reading {
    text: SourceText,
    watch: Option<FileWatch>,
    /// The fingerprint of what our own save has replaced.
    saved_over: Option<u64>,
}

pub(super) enum FileChange {
    /// We have saved over the file with this fingerprint.
    Saved(u64),
    /// Another program has replaced this code.
    Outside(String),
    FirstRead,
}

fn read(path: &Path) -> Result<SourceText> {
    let failed = |cause: Message| msg!("open-failed", path = path, cause = cause);
    let bytes = files::load(&files::absolute(path)).map_err(|error| failed(error.message()))?;
    if bytes.len() > MAX_CODE_BYTES {
        return Err(failed(msg!("code-too-long", kilobytes = MAX_CODE_BYTES >> 10)).into());
    }
    Ok(SourceText::of(&bytes))
}

/// A file that someone else has changed is left alone, and comes back as it is.
fn save(path: &Path, known: &SourceText, base: u64, code: &str) -> Result<Reading> {
    let text = if path.exists() { read(path)? } else { known.clone() };
    if text.fingerprint != base {
        return Ok(Reading { text, watch: None, saved_over: None });
    } else if text.is_lossy {
        return Err(msg!("code-lossy", path = path).into());
    }
    let bytes = text.bytes_of(code);
    safe_write::write(path, &bytes)?;
    Ok(Reading { text: SourceText::of(&bytes), watch: None, saved_over: Some(base) })
}

impl SourceFile {
    pub fn new(waker: &Waker) -> Self {
        Self {
            path: None,
            text: None,
            error: None,
            watch: None,
            is_due: Arc::default(),
            queued_save: None,
            task: TaskSlot::new(waker),
            waker: waker.clone(),
        }
    }

    pub fn follow(&mut self, path: Option<PathBuf>) {
        if self.path != path {
            *self = Self { path, ..Self::new(&self.waker) };
            self.read_again();
        }
    }

    pub fn read_again(&self) {
        self.is_due.store(self.path.is_some(), Relaxed);
    }

    pub fn save(&mut self, base: u64, code: String) {
        self.queued_save = Some((base, code));
    }

    #[cfg(any(test, feature = "bench"))]
    pub fn is_working(&self) -> bool {
        self.task.is_running() || self.is_due.load(Relaxed) || self.queued_save.is_some()
    }

    pub fn poll(&mut self) -> Option<FileChange> {
        let change = match self.task.poll() {
            Some(Ok(reading)) => self.receive(reading),
            Some(Err(error)) => {
                self.error = Some(error);
                None
            }
            None => None,
        };
        if !self.task.is_running() {
            self.start_what_is_due();
        }
        change
    }

    fn receive(&mut self, Reading { text, watch, saved_over }: Reading) -> Option<FileChange> {
        self.watch = watch.or(self.watch.take());
        self.error = None;
        if let Some((base, _)) = self.queued_save.as_mut().filter(|(base, _)| Some(*base) == saved_over) {
            *base = text.fingerprint;
        }
        let fingerprint = text.fingerprint;
        match (saved_over, self.text.replace(text)) {
            (Some(base), _) => Some(FileChange::Saved(base)),
            (None, Some(old)) => (old.fingerprint != fingerprint).then_some(FileChange::Outside(old.code)),
            (None, None) => Some(FileChange::FirstRead),
        }
    }

    fn start_what_is_due(&mut self) {
        let Some(path) = self.path.clone() else { return };
        if let Some((base, code)) = self.queued_save.take()
            && let Some(known) = self.text.clone()
        {
            self.task.start(move |_| save(&path, &known, base, &code));
        } else if self.is_due.swap(false, Relaxed) {
            let (is_due, waker, needs_watch) =
                (self.is_due.clone(), self.waker.clone(), self.watch.is_none());
            let on_change = move || {
                is_due.store(true, Relaxed);
                waker();
            };
            self.task.start(move |_| {
                // The watch begins first, so that no change falls between the two.
                let watch = needs_watch.then(|| FileWatch::new(&path, on_change)).flatten();
                Ok(Reading { text: read(&path)?, watch, saved_over: None })
            });
        }
    }
}
