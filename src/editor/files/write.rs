use std::path::PathBuf;

use crate::editor::document::Origin;
use crate::error::Result;
use crate::formats::{fingerprint, maze_file};
use crate::maze::Maze;
use crate::platform::{files, safe_write};

pub(crate) struct SaveTarget {
    pub path: PathBuf,
    /// The fingerprint that the file should still have. If it has another, someone else has changed it, and
    /// it is left alone.
    pub expected: Option<u64>,
}

pub(crate) enum SaveOutcome {
    Saved(Origin),
    ChangedOnDisk(PathBuf),
}

pub(crate) fn save(maze: &Maze, target: &SaveTarget) -> Result<SaveOutcome> {
    let path = files::absolute(&target.path);
    if target.expected.is_some()
        && path.is_file()
        && files::load(&path).ok().map(|bytes| fingerprint(&bytes)) != target.expected
    {
        return Ok(SaveOutcome::ChangedOnDisk(path));
    }
    let text = maze_file::write_checked(maze)?;
    safe_write::write(&path, text.as_bytes())?;
    let fingerprint = Some(fingerprint(text.as_bytes()));
    Ok(SaveOutcome::Saved(Origin { path: Some(path), fingerprint, is_lossy: false }))
}
