//! What only tests and benchmarks need of the editor.

use super::Editor;
use super::closing::Phase;
use crate::editor::document::{Document, Origin};

use crate::editor::tab::{Tab, TabKind};
use crate::maze::Maze;

impl Editor {
    /// Whether any result is still on its way.
    pub fn is_working(&self) -> bool {
        let is_busy = |tab: &Tab| {
            !tab.tasks.is_empty()
                || tab.solving.progress().is_some()
                || tab.check.is_working()
                || tab.walk.is_grading()
                || tab.generated.is_running()
                || tab.export_preview.is_running()
                || tab.problem_preview.is_running()
        };
        self.phase != Phase::Ended
            && (self.shared.library.is_loading()
                || self.shared.program.is_working()
                || self.tabs().iter().any(is_busy))
    }

    /// Opens `maze` as if it were a file without a name.
    pub fn open_maze(&mut self, maze: Maze) {
        self.tabs.add(self.tab().sibling(Document::new(maze, Origin::default()), TabKind::Other));
    }

    #[cfg(test)]
    pub(in crate::editor) fn tab_mut(&mut self) -> &mut Tab {
        self.tabs.front_mut()
    }
}
