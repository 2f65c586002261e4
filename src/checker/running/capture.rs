//! Reads a pipe that may flood, or never close.

use std::io::{self, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use crate::formats::decode;

pub(super) const END_KEPT: usize = 1500;

/// Only the start and the end of a pipe's bytes are kept, so that endless output cannot fill the memory.
#[derive(Default)]
struct Captured {
    start: Vec<u8>,
    end: Vec<u8>,
    total: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Capture(Arc<Mutex<Captured>>);

impl Capture {
    /// Reads on a thread that nobody joins, since a stray process could hold the pipe open for
    /// ever. `while_open` is dropped when the pipe closes.
    pub fn start(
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

    pub fn total(&self) -> usize {
        self.with(|captured| captured.total)
    }

    pub fn start_text(&self) -> String {
        self.with(|captured| decode(&captured.start).text.into_owned())
    }

    pub fn end_text(&self) -> String {
        self.with(|captured| {
            decode(&captured.end).text.trim_start_matches(char::REPLACEMENT_CHARACTER).to_owned()
        })
    }
}
