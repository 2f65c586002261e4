//! The recovery copy of a document, and the copies that earlier launches left.

use std::path::{Path, PathBuf};

use crate::editor::document::{Document, Origin, Revision};
use crate::error::Error;
use crate::formats::maze_file;
use crate::maze::Maze;

use crate::platform::recovery::{LockedCopy, RecoveryContents, RecoveryWriter};
use crate::platform::tasks::Waker;

/// A recovery copy that no running editor owns, such as one that a crash left behind.
pub(crate) struct Orphan {
    pub maze: Maze,
    pub origin: Origin,
    pub copy: LockedCopy,
}

impl Orphan {
    /// Returns the orphans in `folder`, the oldest first.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let read = |mut copy: LockedCopy| {
            let maze = maze_file::read_recovery_copy(&copy.read()?).ok()?;
            let origin = ron::from_str(&copy.read_note()).unwrap_or_default();
            Some(Self { maze, origin, copy })
        };
        LockedCopy::abandoned_in(folder).into_iter().filter_map(read).collect()
    }
}

pub(crate) struct RecoveryCopy {
    pub folder: Option<PathBuf>,
    waker: Waker,
    /// The writer is not started until there is an unsaved change.
    writer: Option<RecoveryWriter>,
    /// What the copy holds, or is about to hold.
    kept: Option<(Revision, Origin)>,
}

impl RecoveryCopy {
    pub fn new(folder: Option<PathBuf>, waker: &Waker) -> Self {
        Self { folder, waker: waker.clone(), writer: None, kept: None }
    }

    fn writer(&mut self) -> Option<&RecoveryWriter> {
        let folder = self.folder.as_ref()?;
        Some(self.writer.get_or_insert_with(|| RecoveryWriter::start(folder.clone(), self.waker.clone())))
    }

    pub fn follow(&mut self, document: &Document) {
        if !document.is_unsaved() {
            return self.remove();
        }
        let state = Some((document.revision(), document.origin.clone()));
        if self.kept == state {
            return;
        }
        self.kept = state;
        let maze = document.maze().clone();
        let note = ron::to_string(&document.origin).unwrap_or_default();
        if let Some(writer) = self.writer() {
            writer.write(move || RecoveryContents { copy: maze_file::write(&maze), note });
        }
    }

    pub fn adopt(&mut self, copy: LockedCopy, document: &Document) {
        self.kept = Some((document.revision(), document.origin.clone()));
        if let Some(writer) = self.writer() {
            writer.adopt(copy);
        }
    }

    pub fn remove(&mut self) {
        if self.kept.take().is_some()
            && let Some(writer) = &self.writer
        {
            writer.remove();
        }
    }

    pub fn failure(&self) -> Option<Error> {
        self.writer.as_ref()?.failure()
    }
}
