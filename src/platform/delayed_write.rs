//! Writes a value a moment after it stops changing, on a thread of its own.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(400);

pub(crate) struct DelayedWrite<T> {
    values: Option<Sender<T>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> DelayedWrite<T> {
    pub fn new(mut write: impl FnMut(T) + Send + 'static) -> Self {
        let (values, inbox) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            while let Ok(mut newest) = inbox.recv() {
                while let Ok(newer) = inbox.recv_timeout(PAUSE) {
                    newest = newer;
                }
                write(newest);
            }
        });
        Self { values: Some(values), thread: thread.ok() }
    }

    pub fn set(&self, value: T) {
        if let Some(values) = &self.values {
            let _ = values.send(value);
        }
    }
}

impl<T> Drop for DelayedWrite<T> {
    /// A value that is still waiting is written first.
    fn drop(&mut self) {
        self.values = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
