//! Notices when a file is saved.

use std::path::Path;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// It watches until it is dropped.
pub(crate) struct FileWatch {
    _watcher: RecommendedWatcher,
}

impl FileWatch {
    /// `on_change` is called on another thread, and perhaps several times for one save.
    pub fn new(path: &Path, on_change: impl Fn() + Send + 'static) -> Option<Self> {
        let path = path.canonicalize().ok()?;
        let name = path.file_name()?.to_owned();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_change = |event: &Event| {
                !event.kind.is_access() && event.paths.iter().any(|path| path.file_name() == Some(&name))
            };
            if event.as_ref().is_ok_and(is_change) {
                on_change();
            }
        })
        .ok()?;
        // Many editors save by replacing the file, which only its folder sees.
        watcher.watch(path.parent()?, RecursiveMode::NonRecursive).ok()?;
        Some(Self { _watcher: watcher })
    }
}
