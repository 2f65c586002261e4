//! The open maze. Every change is a preview first, and then committed as one undo step or abandoned.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::history::History;
use crate::maze::Maze;
use crate::problems::{Notice, Severity};

/// Names one state of one document. Undoing returns to the earlier name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(super) fn next() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        Self(LAST.fetch_add(1, Relaxed))
    }
}

/// Where a document came from. It is stored beside a recovery copy, so fields may only be added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Origin {
    /// The file that was opened or last saved, maze file or not.
    pub path: Option<PathBuf>,
    /// Of the bytes of a maze file. Without one, the file is never saved over.
    pub fingerprint: Option<u64>,
}

pub(crate) struct Document {
    /// The revision that it was opened with, which tells it from other documents.
    pub id: Revision,
    pub origin: Origin,
    pub(super) saved: Option<Revision>,
    pub(super) history: History,
    maze: Maze,
    revision: Revision,
    /// The state under the preview, while there is one.
    before: Option<(Maze, Revision)>,
    notices: Vec<Notice>,
}

impl Document {
    pub(super) fn new(maze: Maze, origin: Origin) -> Self {
        let (revision, notices, history) = (Revision::next(), maze.notices(), History::default());
        Self { id: revision, origin, saved: Some(revision), history, maze, revision, before: None, notices }
    }

    /// With the preview, if there is one.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Without the preview.
    pub(super) fn settled(&self) -> &Maze {
        self.before.as_ref().map_or(&self.maze, |(maze, _)| maze)
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision)
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn has_notice(&self, severity: Severity) -> bool {
        self.notices.iter().any(|notice| notice.severity == severity)
    }

    pub(super) fn preview(&mut self, maze: Maze) {
        let old = &self.maze;
        if maze.grid.is_snapshot_of(&old.grid)
            && (maze.problem, &maze.title, &maze.notes) == (old.problem, &old.title, &old.notes)
        {
            return;
        }
        let before = (
            std::mem::replace(&mut self.maze, maze),
            std::mem::replace(&mut self.revision, Revision::next()),
        );
        self.before.get_or_insert(before);
        self.notices = self.maze.notices();
    }

    pub(super) fn commit(&mut self) {
        if let Some((before, revision)) = self.before.take()
            && !self.history.record(before, revision, &self.maze)
        {
            self.revision = revision;
        }
    }

    pub(super) fn abandon(&mut self) {
        if let Some(before) = self.before.take() {
            (self.maze, self.revision) = before;
            self.notices = self.maze.notices();
        }
    }

    /// One whole undo step.
    pub(super) fn change(&mut self, maze: Maze) {
        self.preview(maze);
        self.commit();
    }

    pub(super) fn undo(&mut self) {
        self.history.undo(&mut self.maze, &mut self.revision);
        self.notices = self.maze.notices();
    }

    pub(super) fn redo(&mut self) {
        self.history.redo(&mut self.maze, &mut self.revision);
        self.notices = self.maze.notices();
    }
}
