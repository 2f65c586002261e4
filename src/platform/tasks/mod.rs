//! Work on other threads.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::error::{Result, io_cause};
use crate::task::TaskHandle;
use crate::words::msg;

/// Asks the window for another frame.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// Runs one task at a time. Starting another cancels the last and waits for its thread, so that
/// their memory never adds up. Dropping the slot cancels its task.
pub(crate) struct TaskSlot<T> {
    waker: Waker,
    running: Option<(TaskHandle, Receiver<Result<T>>)>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> TaskSlot<T> {
    pub fn new(waker: &Waker) -> Self {
        Self { waker: waker.clone(), running: None, thread: None }
    }

    pub fn start(&mut self, work: impl FnOnce(&TaskHandle) -> Result<T> + Send + 'static) {
        self.cancel();
        let task = TaskHandle::default();
        let (sender, receiver) = mpsc::channel();
        self.running = Some((task.clone(), receiver));
        let previous = self.thread.take();
        let waker = self.waker.clone();
        let result_sender = sender.clone();
        let job = move || {
            let still_wanted = previous.map_or(Ok(()), |previous| {
                let _ = previous.join();
                task.check()
            });
            let result = still_wanted.and_then(|()| without_panic(|| work(&task)));
            if result_sender.send(result).is_ok() {
                waker();
            }
        };
        #[cfg(test)]
        let Some(job) = tests::hold(job) else { return };
        match thread::Builder::new().spawn(job) {
            Ok(thread) => self.thread = Some(thread),
            Err(error) => drop(sender.send(Err(io_cause(&error).into()))),
        }
    }
}

impl<T> TaskSlot<T> {
    pub fn poll(&mut self) -> Option<Result<T>> {
        self.wait(Duration::ZERO)
    }

    pub fn wait(&mut self, longest: Duration) -> Option<Result<T>> {
        let (_, receiver) = self.running.as_ref()?;
        #[cfg(test)]
        if !longest.is_zero() {
            tests::run_newest_held();
        }
        let result = receiver.recv_timeout(longest).ok()?;
        self.running = None;
        Some(result)
    }

    /// Returns `None` unless a task is running.
    pub fn progress(&self) -> Option<f32> {
        self.running.as_ref().map(|(task, _)| task.progress())
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Asks the task to stop, but still takes its result.
    pub fn interrupt(&self) {
        if let Some((task, _)) = &self.running {
            task.cancel();
        }
    }

    pub fn cancel(&mut self) {
        self.interrupt();
        self.running = None;
    }

    /// Cancels the task, and waits until it has cleaned up.
    pub fn stop(&mut self) {
        self.cancel();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl<T> Drop for TaskSlot<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Drops values that are slow to drop on other threads, and waits for those when it is dropped itself.
#[derive(Default)]
pub(crate) struct BackgroundDrop {
    threads: Vec<JoinHandle<()>>,
}

impl BackgroundDrop {
    pub fn add(&mut self, value: impl Send + 'static) {
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.extend(thread::Builder::new().spawn(move || drop(value)));
    }
}

impl Drop for BackgroundDrop {
    fn drop(&mut self) {
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

pub(crate) fn without_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let literal = panic.downcast_ref::<&str>().copied();
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        Err(msg!("internal-error", cause = literal.or(formatted).unwrap_or("?")).into())
    })
}

#[cfg(test)]
pub(crate) mod tests;
