//! Work on another thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::error::{Result, io_cause};
use crate::task::TaskHandle;
use crate::words::msg;

/// Asks the window to look at the editor again.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

/// A slot for one piece of work. Starting another cancels the last and waits for its thread, so
/// that their memory never adds up.
pub(super) struct Job<T> {
    running: Option<(TaskHandle, Receiver<Result<T>>)>,
    thread: Option<JoinHandle<()>>,
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { running: None, thread: None }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        &mut self,
        waker: &Waker,
        work: impl FnOnce(&TaskHandle) -> Result<T> + Send + 'static,
    ) -> TaskHandle {
        self.cancel();
        let (task, (sender, receiver)) = (TaskHandle::default(), mpsc::channel());
        let (previous, waker, own_task, own_sender) =
            (self.thread.take(), waker.clone(), task.clone(), sender.clone());
        let spawned = thread::Builder::new().spawn(move || {
            let _ = previous.map(JoinHandle::join);
            let result = own_task.check().and_then(|()| without_panic(|| work(&own_task)));
            if own_sender.send(result).is_ok() {
                waker();
            }
        });
        self.thread = spawned.map_err(|error| sender.send(Err(io_cause(&error).into()))).ok();
        self.running = Some((task.clone(), receiver));
        task
    }
}

impl<T> Job<T> {
    pub fn poll(&mut self) -> Option<Result<T>> {
        self.wait(Duration::ZERO)
    }

    pub fn wait(&mut self, longest: Duration) -> Option<Result<T>> {
        let result = self.running.as_ref()?.1.recv_timeout(longest).ok()?;
        self.running = None;
        Some(result)
    }

    /// `None` unless it is running.
    pub fn progress(&self) -> Option<f32> {
        self.running.as_ref().map(|(task, _)| task.progress())
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn cancel(&mut self) {
        if let Some((task, _)) = self.running.take() {
            task.cancel();
        }
    }

    /// Cancels it, and waits until it has tidied up.
    pub fn stop(&mut self) {
        self.cancel();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

pub(crate) fn without_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let said =
            panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        Err(msg!("job-panicked", cause = said.unwrap_or("?")).into())
    })
}
