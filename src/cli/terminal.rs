//! Output that never panics, not even into a closed pipe.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Result, io_cause};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(super) const STATUS_ERROR: u8 = 2;

/// If the reader has gone, as `head` does, the program ends without a word.
pub(super) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(STATUS_ERROR.into()),
        written => written.map_err(|error| msg!("print-failed", cause = io_cause(&error)).into()),
    }
}

pub(super) fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| note(&format!("warning: {warning}")));
}

/// On a terminal, shows a bar once `work` has taken long enough to wonder about.
pub(super) fn with_progress<T>(
    task: &TaskHandle,
    doing: &(dyn Fn() -> Message + Sync),
    work: impl FnOnce() -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (while_working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let is_working = |wait: u64| {
                finished.recv_timeout(Duration::from_millis(wait)) == Err(RecvTimeoutError::Timeout)
            };
            if !is_working(300) {
                return;
            }
            let style = ProgressStyle::with_template("{bar:30} {elapsed:>3}  {msg}");
            let bar =
                ProgressBar::new(1000).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            while is_working(80) {
                bar.set_position((1000.0 * task.progress()) as u64);
                bar.set_message(doing().english());
            }
            bar.finish_and_clear();
        });
        // The sender is dropped when `work` ends, even by a panic, and that ends the bar's thread.
        let _while_working = while_working;
        work()
    })
}
