//! The system's dialog for choosing a file or a folder.

#[cfg(all(unix, not(target_os = "macos")))]
mod linux;

use std::future::Future;
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use crate::task::TaskHandle;

/// rfd answers a missing dialog just as it answers Cancel, but nobody cancels this quickly.
const TOO_QUICK: Duration = Duration::from_millis(150);

#[derive(Clone, Debug)]
pub(crate) struct FileRequest {
    pub title: String,
    pub mode: Mode,
    pub folder: PathBuf,
    pub filters: Vec<Filter>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mode {
    Open,
    OpenSeveral,
    Save { name: String },
    Folder,
}

#[derive(Clone, Debug)]
pub(crate) struct Filter {
    pub name: String,
    /// `*` stands for any file.
    pub extensions: &'static [&'static str],
}

#[derive(Debug)]
pub(crate) enum DialogOutcome {
    Picked(PathBuf),
    /// Only `Mode::OpenSeveral` gives this.
    PickedSeveral(Vec<PathBuf>),
    Cancelled,
    /// This system has no such dialog.
    Unavailable,
}

/// Blocks until the user has chosen. Cancelling the task closes the dialog where the system allows that.
pub(crate) type PendingChoice = Box<dyn FnOnce(&TaskHandle) -> DialogOutcome + Send>;

/// Shows a dialog. It must be called on the UI thread, as macOS requires.
pub(crate) type FileDialogs = Box<dyn Fn(FileRequest) -> PendingChoice>;

pub(crate) trait ParentWindow: HasWindowHandle + HasDisplayHandle + Send + Sync {}

impl<T: HasWindowHandle + HasDisplayHandle + Send + Sync> ParentWindow for T {}

#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) fn of_system(parent: Arc<dyn ParentWindow>) -> FileDialogs {
    Box::new(move |request| {
        let parent = parent.clone();
        Box::new(move |task| linux::choose(request, &*parent, task))
    })
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(crate) fn of_system(parent: Arc<dyn ParentWindow>) -> FileDialogs {
    Box::new(move |request| with_rfd(&request, &*parent))
}

fn with_rfd(request: &FileRequest, parent: &dyn ParentWindow) -> PendingChoice {
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(&request.title)
        .set_parent(parent)
        .set_directory(&request.folder);
    for filter in &request.filters {
        dialog = dialog.add_filter(&filter.name, filter.extensions);
    }
    let choice: Pin<Box<dyn Future<Output = Option<DialogOutcome>> + Send>> = match &request.mode {
        Mode::Open => Box::pin(one_path(dialog.pick_file())),
        Mode::OpenSeveral => {
            let files = dialog.pick_files();
            Box::pin(async move {
                Some(DialogOutcome::PickedSeveral(
                    files.await?.iter().map(|file| file.path().to_owned()).collect(),
                ))
            })
        }
        Mode::Save { name } => Box::pin(one_path(dialog.set_file_name(name).save_file())),
        Mode::Folder => Box::pin(one_path(dialog.pick_folder())),
    };
    let opened = Instant::now();
    Box::new(move |_| match pollster::block_on(choice) {
        Some(choice) => choice,
        None if opened.elapsed() < TOO_QUICK => DialogOutcome::Unavailable,
        None => DialogOutcome::Cancelled,
    })
}

async fn one_path(file: impl Future<Output = Option<rfd::FileHandle>>) -> Option<DialogOutcome> {
    Some(DialogOutcome::Picked(file.await?.path().to_owned()))
}
