//! Lets a test decide when each task runs, so that no result depends on the timing of threads.

use std::cell::RefCell;

type Job = Box<dyn FnOnce()>;

thread_local! {
    /// `None` unless this thread's test has called `hold_all`.
    static HELD: RefCell<Option<Vec<Job>>> = const { RefCell::new(None) };
}

pub(crate) fn hold_all() {
    HELD.set(Some(Vec::new()));
}

/// Gives the job back if it is to run on a thread as usual.
pub(super) fn hold<F: FnOnce() + 'static>(job: F) -> Option<F> {
    HELD.with_borrow_mut(|held| match held {
        Some(held) => {
            held.push(Box::new(job));
            None
        }
        None => Some(job),
    })
}

pub(crate) fn run_held(mut is_due: impl FnMut() -> bool) {
    let due: Vec<Job> = HELD.with_borrow_mut(|held| {
        held.iter_mut().flat_map(|held| held.extract_if(.., |_| is_due()).collect::<Vec<_>>()).collect()
    });
    due.into_iter().for_each(|job| job());
}

/// For a frame that waits a moment for the task that it has just started.
pub(super) fn run_newest_held() {
    if let Some(job) = HELD.with_borrow_mut(|held| held.as_mut()?.pop()) {
        job();
    }
}
