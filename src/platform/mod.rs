//! What talks to the system: files, threads and dialogs. Nothing here knows what a maze is.

pub(crate) mod delayed_write;
pub(crate) mod file_dialog;
pub(crate) mod file_watch;
pub(crate) mod files;
pub(crate) mod folders;
pub(crate) mod interrupt;
pub(crate) mod parallel;
pub(crate) mod process_tree;
pub(crate) mod recovery;
pub(crate) mod safe_write;
pub(crate) mod shared_file;
pub(crate) mod tasks;
#[cfg(windows)]
pub(crate) mod work_area;
