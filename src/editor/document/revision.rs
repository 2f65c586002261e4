use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Names one state of one document, seen at one of its cases. Undoing returns to the earlier name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Revision {
    edit: u64,
    case: usize,
}

impl Revision {
    pub(super) fn next() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        Self { edit: LAST.fetch_add(1, Relaxed), case: 0 }
    }

    pub(super) fn at_case(self, case: usize) -> Self {
        Self { case, ..self }
    }
}
