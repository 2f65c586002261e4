use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Identifies one state of one document, at one of its cases. Undoing brings the earlier revision back.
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
