//! What a tab's canvas shows.

use std::sync::Arc;

use super::Tab;
use crate::editor::settings::Page;
use crate::grid::IndexedTrack;
use crate::picture::{Overlay, Palette, Scene, Snapshot};
use crate::problems::Explanation;
use crate::words::Language;

impl Tab {
    /// A route and an explanation are shown together only if they are of the same revision.
    fn shown_solution(&self) -> (Option<&Arc<IndexedTrack>>, Option<&Arc<Explanation>>) {
        let Some(solved) = self.solving.solved.as_ref().filter(|_| !self.hides_solution()) else {
            return (None, None);
        };
        let explained =
            self.solving.explained.as_ref().filter(|explained| explained.revision == solved.revision);
        (solved.route.as_ref(), explained.map(|explained| &explained.why))
    }

    fn shown_walk(&self) -> Option<&IndexedTrack> {
        self.walk.track.as_ref().filter(|_| self.is_walking() && self.tick().is_none())
    }

    /// What the checked program did, while its page and its maze are in view.
    pub fn overlay(&self) -> Overlay<'_> {
        if self.page == Page::Check && self.tick().is_none() {
            self.check.overlay(self.maze())
        } else {
            Overlay::default()
        }
    }

    pub fn scene(&self, palette: &'static Palette, language: Language) -> Scene<'_> {
        let (route, why) = self.shown_solution();
        Scene {
            route: route.map(Arc::as_ref),
            why: why.map(Arc::as_ref),
            layers: self.layers,
            tick: self.tick(),
            overlay: self.overlay(),
            walk: self.shown_walk(),
            marks: if self.is_walking() && self.tick().is_none() { &self.walk.marks } else { &[] },
            ..Scene::bare(self.maze(), palette, language)
        }
    }

    pub(in crate::editor) fn snapshot(&self) -> Snapshot {
        let ((route, why), overlay) = (self.shown_solution(), self.overlay());
        Snapshot {
            maze: self.maze().clone(),
            route: route.cloned(),
            why: why.cloned(),
            layers: self.layers,
            tick: self.tick(),
            walk: self.shown_walk().cloned(),
            program_route: overlay.route.cloned(),
            mark: overlay.mark.map(|(pos, words)| (pos, words.cloned())),
            table: overlay.table.cloned(),
        }
    }
}
