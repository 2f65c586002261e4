use std::path::Path;

use crate::editor::document::Origin;
use crate::error::Result;
use crate::formats::{self, Reading, clip, fingerprint};
use crate::grid::Grid;
use crate::limits::check_length;
use crate::platform::files;
use crate::task::TaskHandle;
use crate::words::msg;

pub(crate) struct OpenedFile {
    pub reading: Reading,
    pub origin: Origin,
}

pub(crate) enum Pasted {
    Clip(Grid),
    Whole(Reading),
}

/// `-` is standard input.
pub(crate) fn read_file(path: &Path, task: &TaskHandle) -> Result<OpenedFile> {
    let read = || -> Result<OpenedFile> {
        let bytes = files::load(path)?;
        let reading = formats::read_bytes(&bytes, task)?;
        let mut origin = Origin::default();
        if path != Path::new("-") {
            origin.path = Some(files::absolute(path));
            origin.fingerprint = reading.is_maze_file.then(|| fingerprint(&bytes));
            origin.is_lossy = reading.is_lossy;
        }
        Ok(OpenedFile { reading, origin })
    };
    read().map_err(|error| msg!("open-failed", path = path, cause = error.message()).into())
}

pub(crate) fn read_pasted(text: &str, task: &TaskHandle) -> Result<Pasted> {
    let pasted = check_length(text.len() as u64).and_then(|()| match clip::read(text) {
        Some(clip) => clip.map(Pasted::Clip),
        None => formats::read_text(text, task).map(Pasted::Whole),
    });
    pasted.map_err(|error| msg!("paste-failed", cause = error.message()).into())
}
