//! What the editor needs of the machine. Tests bring their own.

use std::path::PathBuf;

use crate::platform::file_dialog::FileDialogs;
use crate::platform::tasks::Waker;
use crate::words::Language;

pub(crate) struct Host {
    pub waker: Waker,
    pub settings_file: Option<PathBuf>,
    pub recovery_folder: Option<PathBuf>,
    pub problems_folder: Option<PathBuf>,
    pub counterexamples_folder: Option<PathBuf>,
    /// Where the system has no file dialogs, paths are typed into a field.
    pub file_dialogs: Option<FileDialogs>,
    pub language: Language,
}
