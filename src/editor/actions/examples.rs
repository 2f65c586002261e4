//! Tabs that show a built-in example.

use crate::editor::document::{Document, Origin};
use crate::editor::examples::EXAMPLES;
use crate::editor::tab::{Tab, TabKind};
use crate::maze::Maze;
use crate::words::Language;

pub(crate) fn open_example(tab: &mut Tab, index: usize, language: Language) {
    let document = Document::new(EXAMPLES[index].maze(language), Origin::default());
    tab.open_tab(tab.sibling(document, TabKind::Example(index)));
}

/// An example that was never edited changes its title and notes along with the rest of the window.
pub(crate) fn translate_example(tab: &mut Tab, language: Language) {
    if let TabKind::Example(index) = tab.kind
        && !tab.document.was_edited()
        && tab.document.origin.path.is_none()
    {
        let Maze { title, notes, .. } = EXAMPLES[index].maze(language);
        tab.document.translate(title, notes);
    }
}

/// Whether the tab still has its example's title and notes. They describe the example's maze, so they must go
/// when that is replaced.
pub(super) fn has_example_title_and_notes(tab: &Tab, language: Language) -> bool {
    let TabKind::Example(index) = tab.kind else { return false };
    let own = tab.maze();
    let example = EXAMPLES[index].maze(language);
    example.title == own.title && example.notes == own.notes
}
