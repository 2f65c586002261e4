//! Notices when a file is saved.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::files;

const INTERVAL: Duration = Duration::from_millis(200);

/// Watches a file until it is dropped. It polls, since the system's own watch ends silently when the file's
/// folder is deleted and made again.
pub(crate) struct FileWatch {
    _while_wanted: Sender<()>,
}

impl FileWatch {
    /// `on_change` is called on another thread, and perhaps several times for one save.
    pub fn new(path: &Path, on_change: impl Fn() + Send + 'static) -> Option<Self> {
        let path = path.canonicalize().ok()?;
        let state = move || Some((path.metadata().ok()?.modified().ok(), files::load(&path).ok()?));
        let ((while_wanted, wanted), mut known) = (mpsc::channel(), state());
        let watch = move || {
            while wanted.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let now = state();
                if now.is_some() && now != known {
                    known = now;
                    on_change();
                }
            }
        };
        thread::Builder::new().spawn(watch).ok().map(|_| Self { _while_wanted: while_wanted })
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
