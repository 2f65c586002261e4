use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::maze::Maze;
use crate::words::Language;

/// Where a document came from. It is stored beside each recovery copy, so fields may be added but not
/// changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Origin {
    /// The file that was opened or last saved, maze file or not.
    pub path: Option<PathBuf>,
    /// A hash of the file's bytes, which tells whether it has changed on disk. Only a maze file has one, and
    /// a file without one is never saved over.
    pub fingerprint: Option<u64>,
    /// The file has bytes that are not UTF-8, which saving over it would lose.
    pub is_lossy: bool,
}

impl Origin {
    /// Returns the file's name, or else the maze's title.
    pub fn name(&self, maze: &Maze, language: Language) -> String {
        let name = match self.path.as_ref().and_then(|path| path.file_name()) {
            Some(name) => name.to_string_lossy().into_owned(),
            None if maze.title.is_empty() => language.translate("untitled"),
            None => maze.title.chars().take(80).collect(),
        };
        name.replace(char::is_control, " ")
    }
}
