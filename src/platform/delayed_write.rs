//! A small file that is written a moment after it stops changing. A failure is not reported.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::tasks::{TaskSlot, Waker};
use super::{files, safe_write};
use crate::error::Result;

const PAUSE: Duration = Duration::from_millis(20);
const PAUSES: usize = 20;

pub(crate) struct DelayedWrite {
    path: PathBuf,
    unwritten: Option<String>,
    task: TaskSlot<()>,
}

impl DelayedWrite {
    pub fn new(path: PathBuf) -> Self {
        let nobody: Waker = Arc::new(|| {});
        Self { path, unwritten: None, task: TaskSlot::new(&nobody) }
    }

    pub fn set(&mut self, text: String) {
        self.unwritten = Some(text.clone());
        let path = self.path.clone();
        self.task.start(move |task| {
            for _ in 0..PAUSES {
                std::thread::sleep(PAUSE);
                task.check()?;
            }
            write(&path, &text)
        });
    }
}

impl Drop for DelayedWrite {
    fn drop(&mut self) {
        let is_written = self.task.poll().is_some();
        self.task.stop();
        if !is_written && let Some(text) = &self.unwritten {
            let _ = write(&self.path, text);
        }
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    files::create_folder_for(path);
    safe_write::write(path, text.as_bytes())
}
