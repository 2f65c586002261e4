//! What a tab's timeline plays: our solution, or the search that the checked program has printed.

use super::Tab;
use crate::checker::printed::Visits;
use crate::editor::settings::Page;
use crate::problems::Replay;

impl Tab {
    pub fn replay(&self) -> Option<&Replay> {
        if self.hides_solution() || self.visits().is_some() {
            return None;
        }
        self.solving.why()?.replay.as_ref()
    }

    /// Returns the cells that the checked program says it visited, while the timeline plays those instead of
    /// our solution.
    pub fn visits(&self) -> Option<&Visits> {
        if self.page != Page::Check || self.solving.options.search {
            return None;
        }
        self.check.printed(self.maze())?.visits.as_ref().filter(|visits| !visits.cells.is_empty())
    }

    pub fn last_tick(&self) -> Option<usize> {
        match self.visits() {
            Some(visits) => Some(visits.cells.len() - 1),
            None => Some(self.replay()?.last_tick),
        }
    }

    pub fn tick(&self) -> Option<usize> {
        self.playback.tick(self.last_tick()?)
    }

    pub(in crate::editor) fn seek(&mut self, tick: usize) {
        if let Some(last) = self.last_tick() {
            self.playback.seek(tick, last);
        }
    }
}
