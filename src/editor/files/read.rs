use std::path::Path;

use crate::editor::document::Origin;
use crate::error::Result;
use crate::formats::{self, ReadOptions, Reading, TextKind, clip, fingerprint};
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
    Clip(Box<Grid>),
    Whole(Reading),
}

/// `-` is standard input.
pub(crate) fn read_file(path: &Path, options: &ReadOptions, task: &TaskHandle) -> Result<OpenedFile> {
    let read = || -> Result<OpenedFile> {
        let bytes = files::load(path)?;
        let reading = formats::read_bytes(&bytes, options, task)?.preferring(options.chosen);
        let mut origin = Origin::default();
        if path != Path::new("-") {
            origin.path = Some(files::absolute(path));
            origin.fingerprint = (reading.kind == TextKind::MazeFile).then(|| fingerprint(&bytes));
            origin.is_lossy = reading.is_lossy;
        }
        Ok(OpenedFile { reading, origin })
    };
    read().map_err(|error| msg!("open-failed", path = path, cause = error.message()).into())
}

pub(crate) fn read_pasted(text: &str, options: &ReadOptions, task: &TaskHandle) -> Result<Pasted> {
    let pasted = check_length(text.len() as u64).and_then(|()| match clip::read(text) {
        Some(clip) => clip.map(|tiles| Pasted::Clip(Box::new(tiles))),
        None => Ok(Pasted::Whole(formats::read_text(text, options, task)?.preferring(options.chosen))),
    });
    pasted.map_err(|error| msg!("paste-failed", cause = error.message()).into())
}
