//! One-off background work, with what to do on the UI thread when it is done.

use super::Editor;
use super::job::Job;
use crate::error::Result;
use crate::task::TaskHandle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    /// Brings in a maze.
    Load,
    /// Changes a large maze. No other edit starts meanwhile.
    Rework,
    /// Never cancelled, and closing waits for it.
    Save,
    /// Closing waits for it.
    Export,
    Copy,
    /// Has no sign in the status bar.
    Quiet,
    /// Waits for the system's file dialog.
    Pick,
}

impl Errand {
    fn label(self) -> Option<&'static str> {
        match self {
            Self::Load => Some("busy-opening"),
            Self::Save => Some("busy-saving"),
            Self::Export => Some("busy-exporting"),
            Self::Rework | Self::Copy => Some("busy-working"),
            Self::Quiet | Self::Pick => None,
        }
    }
}

pub(super) struct Running {
    kind: Errand,
    task: TaskHandle,
    /// Returns true once the work is done and dealt with.
    poll: Box<dyn FnMut(&mut Editor) -> bool>,
}

impl Editor {
    /// A failure is shown to the user, and `then` is not called.
    pub(super) fn errand<T: Send + 'static>(
        &mut self,
        kind: Errand,
        work: impl FnOnce(&TaskHandle) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        if matches!(kind, Errand::Load | Errand::Copy | Errand::Rework | Errand::Pick) {
            self.cancel_errands(kind);
        }
        let (mut job, mut then) = (Job::default(), Some(then));
        let task = job.start(&self.host.waker, work);
        let poll = Box::new(move |editor: &mut Self| {
            match job.poll().map(|result| (result, then.take())) {
                None => return false,
                Some((Ok(value), Some(then))) => then(editor, value),
                Some((result, _)) => editor.report(result.map(drop)),
            }
            true
        });
        self.errands.push(Running { kind, task, poll });
    }

    pub(super) fn poll_errands(&mut self) {
        // Each is out of the list while it is polled, since finishing may start or cancel others.
        for _ in 0..self.errands.len() {
            if self.errands.is_empty() {
                break;
            }
            let mut errand = self.errands.remove(0);
            if !(errand.poll)(self) {
                self.errands.push(errand);
            }
        }
    }

    pub(super) fn cancel_errands(&mut self, kind: Errand) {
        self.errands.retain(|errand| errand.kind != kind);
    }

    pub(super) fn has_errand(&self, kind: Errand) -> bool {
        self.errands.iter().any(|errand| errand.kind == kind)
    }

    pub fn can_cancel_work(&self) -> bool {
        self.errands.iter().any(|errand| errand.kind != Errand::Save && errand.kind.label().is_some())
    }

    /// What is going on, and how far it is.
    pub fn busy_with(&self) -> Option<(&'static str, f32)> {
        self.errands.iter().find_map(|errand| Some((errand.kind.label()?, errand.task.progress())))
    }
}
