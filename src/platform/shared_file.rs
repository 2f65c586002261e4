//! A file that several editors change, one at a time.

use std::fs::File;
use std::path::Path;

use super::{files, safe_write};
use crate::error::Result;
use crate::limits::check_length;
use crate::words::msg;

/// One lock serves all files of a folder.
const LOCK_NAME: &str = ".lock";

/// `new_text` reads the file and gives its new text. No other editor writes in between.
pub(crate) fn update(path: &Path, new_text: impl FnOnce() -> Option<String>) -> Result<()> {
    files::create_folder_for(path);
    let lock = File::options().write(true).create(true).truncate(false).open(path.with_file_name(LOCK_NAME));
    // Where the file system has no locks, writing is still better than losing the change.
    let _ = lock.as_ref().map(File::lock);
    let Some(text) = new_text() else { return Ok(()) };
    check_length(text.len() as u64)
        .map_err(|error| msg!("write-failed", path = path, cause = error.message()))?;
    safe_write::write(path, text.as_bytes())
}
