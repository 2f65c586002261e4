//! Notices when a file is saved.

use std::path::Path;
use std::time::Duration;

use notify::{Config, Event, PollWatcher, RecursiveMode, Watcher};

const INTERVAL: Duration = Duration::from_millis(200);

/// Watches a file until it is dropped. It polls, since the system's own watch ends silently when the file's
/// folder is deleted and made again.
pub(crate) struct FileWatch {
    _watcher: PollWatcher,
}

impl FileWatch {
    /// `on_change` is called on another thread, and perhaps several times for one save.
    pub fn new(path: &Path, on_change: impl Fn() + Send + 'static) -> Option<Self> {
        let on_event = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| event.kind.is_create() || event.kind.is_modify()) {
                on_change();
            }
        };
        let config = Config::default().with_poll_interval(INTERVAL).with_compare_contents(true);
        let mut watcher = PollWatcher::new(on_event, config).ok()?;
        watcher.watch(&path.canonicalize().ok()?, RecursiveMode::NonRecursive).ok()?;
        Some(Self { _watcher: watcher })
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, sync::mpsc, thread};

    use super::*;

    #[test]
    fn a_save_is_seen_after_its_folder_was_deleted_and_made_again() {
        let root = tempfile::tempdir().unwrap();
        let (folder, (sender, saves)) = (root.path().join("src"), mpsc::channel());
        let save = |text| {
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("a.py"), text).unwrap();
        };
        save("1");
        let _watch = FileWatch::new(&folder.join("a.py"), move || sender.send(()).unwrap_or(())).unwrap();
        fs::remove_dir_all(&folder).unwrap();
        for text in ["2", "3"] {
            thread::sleep(2 * INTERVAL);
            saves.try_iter().count();
            save(text);
            saves.recv_timeout(Duration::from_secs(20)).unwrap();
        }
    }
}
