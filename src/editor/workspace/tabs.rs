//! The row of tabs: which is in front, and where a new one goes.

use std::path::Path;

use crate::editor::TabId;
use crate::editor::check::OwnMaze;
use crate::editor::dialogs::OpenMaze;
use crate::editor::document::Document;
use crate::editor::puzzle;
use crate::editor::results::PuzzleProgress;
use crate::editor::settings::{Settings, can_be_stored};
use crate::editor::tab::{Tab, TabKind, TaskKind};
use crate::platform::tasks::BackgroundDrop;
use crate::words::Language;

pub(super) struct Tabs {
    /// There is always at least one tab.
    all: Vec<Tab>,
    front: usize,
    /// Closed tabs are dropped on another thread, since one may have to wait for its program to end, or have
    /// much memory to free.
    closed: BackgroundDrop,
}

impl Tabs {
    pub fn new(first: Tab) -> Self {
        Self { all: vec![first], front: 0, closed: BackgroundDrop::default() }
    }

    pub fn all(&self) -> &[Tab] {
        &self.all
    }

    pub fn all_mut(&mut self) -> &mut [Tab] {
        &mut self.all
    }

    pub fn front(&self) -> &Tab {
        &self.all[self.front]
    }

    pub fn front_mut(&mut self) -> &mut Tab {
        &mut self.all[self.front]
    }

    pub fn get_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.all.iter_mut().find(|tab| tab.id == id)
    }

    fn position(&self, id: TabId) -> Option<usize> {
        self.all.iter().position(|tab| tab.id == id)
    }

    pub fn show(&mut self, id: TabId) {
        if let Some(index) = self.position(id) {
            self.show_at(index);
        }
    }

    fn show_at(&mut self, index: usize) {
        if let Ok([old, new]) = self.all.get_disjoint_mut([self.front, index]) {
            old.finish_gesture();
            old.playback.is_playing = false;
            new.tools.take_choice_from(&old.tools);

            self.front = index;
        }
    }

    fn show_unless_busy(&mut self, index: usize) {
        if !self.front().is_user_busy() {
            self.show_at(index);
        }
    }

    pub fn move_to(&mut self, id: TabId, place: usize) {
        let (Some(index), front) = (self.position(id), self.front().id) else { return };
        let moved = self.all.remove(index);
        self.all.insert(place.min(self.all.len()), moved);
        self.front = self.position(front).unwrap_or(0);
    }

    pub fn show_next(&mut self) {
        self.show_at((self.front + 1) % self.all.len());
    }

    pub fn show_previous(&mut self) {
        self.show_at(self.front.checked_sub(1).unwrap_or(self.all.len() - 1));
    }

    pub fn show_file(&mut self, path: &Path) {
        if let Some(index) = self.all.iter().position(|tab| tab.document.origin.path.as_deref() == Some(path))
        {
            self.show_unless_busy(index);
        }
    }

    /// A dialog in the background comes forward as soon as the user is free to see it.
    pub fn show_waiting_dialog(&mut self) {
        if let Some(index) = self.all.iter().position(|tab| !tab.dialogs.is_empty()) {
            self.show_unless_busy(index);
        }
    }

    /// Gives the front tab a copy of every tab's maze. Other tabs that are still blank are left out.
    pub fn share_mazes(&mut self, language: Language) {
        let front = self.front().id;
        let tabs = self
            .all
            .iter()
            .filter(|tab| tab.id == front || tab.kind != TabKind::Blank || tab.document.was_edited());
        let open = |tab: &Tab| OpenMaze {
            key: tab.id.0,
            name: tab.name(language),
            maze: puzzle::without_telling_notes(tab.maze()),
            hides_answer: tab.is_open_puzzle() || (tab.id == front && tab.hides_solution()),
        };
        self.front_mut().open_mazes = tabs.map(open).collect();
    }

    /// Returns the next puzzle that waits in another tab, once the front one has no further case.
    pub fn next_puzzle(&self) -> Option<TabId> {
        let (front, maze) = (self.front(), self.front().maze());
        if front.puzzle.is_none() || maze.case_index() + 1 < maze.case_count() {
            return None;
        }
        let mut in_turn = self.all[self.front + 1..].iter().chain(&self.all[..self.front]);
        in_turn.find(|tab| tab.is_open_puzzle()).map(|tab| tab.id)
    }

    /// Lists the mazes of the front tab's problem that the user drew or opened. A puzzle would give its answer away.
    pub fn own_mazes(&self, language: Language) -> Vec<OwnMaze> {
        let is_own = |tab: &&Tab| {
            let is_users = tab.kind == TabKind::Other || tab.document.was_edited();
            is_users && !tab.is_open_puzzle() && tab.maze().problem == self.front().maze().problem
        };
        let own = |tab: &Tab| OwnMaze {
            tab: tab.id,
            revision: tab.document.revision(),
            name: tab.name(language),
            maze: tab.maze().clone(),
        };
        self.all.iter().filter(is_own).map(own).collect()
    }

    /// The verdict is the program's, so it follows the user from one maze of its problem to the next.
    pub fn bring_check_from(&mut self, id: TabId) {
        if let Some(index) = self.position(id)
            && let Ok([last, front]) = self.all.get_disjoint_mut([index, self.front])
            && last.maze().problem == front.maze().problem
            && front.check.progress().is_none()
            && front.check.started < last.check.started
        {
            front.check.take_over(&mut last.check, None);
        }
    }

    /// Records the open files and the front tab, so that the next launch can bring them back.
    pub fn remember_in(&self, settings: &mut Settings) {
        let front = self.front();
        settings.page = front.page;
        settings.problem = front.maze().problem.key();
        // Until the last launch's files are back, the list of them must stay.
        if self.all.iter().any(|tab| tab.tasks.has(TaskKind::Launch)) {
            return;
        }
        let file = |tab: &Tab| tab.document.origin.path.clone().filter(|path| can_be_stored(path));
        settings.open_files = self.all.iter().filter_map(file).collect();
        settings.front_file = file(front);
        let solved = self.all.iter().filter(|tab| tab.puzzle == Some(PuzzleProgress::Solved));
        settings.solved_files = solved.filter_map(file).collect();
        let with_problem = |tab: &Tab| Some((file(tab)?, tab.maze().problem.key()));
        settings.file_problems = self.all.iter().filter_map(with_problem).collect();
    }

    pub fn add(&mut self, new: Tab) {
        let same_file = self.all.iter().position(|tab| is_same_file(&tab.document, &new.document));
        let front = self.front();
        let gives_way = match front.kind {
            TabKind::Blank | TabKind::Example(_) => true,
            TabKind::ListedCase | TabKind::Round => new.kind == front.kind,
            TabKind::Other => false,
        };
        let is_spare = gives_way && front.is_spare();
        let index = match same_file {
            Some(same_file) if !new.document.is_unsaved() => same_file,
            Some(same_file) if self.all[same_file].is_untouched() => self.replace(same_file, new),
            _ if is_spare => self.replace(self.front, new),
            _ => {
                self.all.push(new);
                self.all.len() - 1
            }
        };
        self.show_unless_busy(index);
    }

    /// Puts `new` in the place of the tab `id`, if that is a case or a round which the user would not miss. Otherwise it gives
    /// `new` back.
    pub fn replace_passing(&mut self, id: TabId, mut new: Tab) -> Option<Tab> {
        let is_spare = |&index: &usize| match &self.all[index] {
            old if old.kind == TabKind::Round => {
                old.document.origin.path.is_none() && !old.document.was_edited()
            }
            old => old.kind == TabKind::ListedCase && old.is_spare(),
        };
        let Some(index) = self.position(id).filter(is_spare) else { return Some(new) };
        new.closing = self.all[index].closing;
        self.replace(index, new);
        None
    }

    fn replace(&mut self, index: usize, mut new: Tab) -> usize {
        new.tools.take_choice_from(&self.front().tools);
        self.closed.add(std::mem::replace(&mut self.all[index], new));
        index
    }

    /// Closes a tab and deletes its recovery copy. A blank maze takes the place of the last tab.
    pub fn remove(&mut self, id: TabId) {
        let Some(index) = self.position(id) else { return };
        if self.all.len() == 1 {
            let last = &self.all[0];
            self.all.push(
                last.sibling(Document::blank(last.maze().problem, Document::USUAL_SIZE), TabKind::Blank),
            );
        }
        if index == self.front {
            self.show_at(if index + 1 < self.all.len() { index + 1 } else { index - 1 });
        }
        let mut removed = self.all.remove(index);
        if self.front > index {
            self.front -= 1;
        }
        removed.recovery.remove();
        self.closed.add(removed);
    }
}

/// Whether `new` was read from the very file that `open` came from, unchanged since.
fn is_same_file(open: &Document, new: &Document) -> bool {
    let has_same_contents = new.origin.fingerprint.is_some() || open.maze() == new.maze();
    new.origin.path.is_some() && open.origin == new.origin && has_same_contents
}
