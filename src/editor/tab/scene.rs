//! What a tab's canvas shows.

use std::sync::Arc;

use super::Tab;
use crate::editor::settings::Page;
use crate::grid::IndexedTrack;
use crate::picture::{Layers, Overlay, Palette, Scene, Snapshot};
use crate::problems::Explanation;
use crate::words::Language;

impl Tab {
    /// A route and an explanation are shown together only if they are of the same revision.
    fn shown_solution(&self) -> (Option<&Arc<IndexedTrack>>, Option<&Arc<Explanation>>) {
        // Our route would be in the way of the program's search.
        let is_watching = self.visits().is_some() && self.tick().is_some();
        let Some(solved) = self.solving.solved.as_ref().filter(|_| !self.hides_solution() && !is_watching)
        else {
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
        let at_rest = match (self.page, self.tick()) {
            (Page::Check, None) => self.check.overlay(self.maze()),
            _ => Overlay::default(),
        };
        Overlay { visits: self.visits(), step: self.tick(), ..at_rest }
    }

    /// What is drawn over the maze, with which layers and at which tick: the solution, or else the game after the
    /// user's own moves.
    fn shown_moment(&self) -> (Option<&Arc<Explanation>>, Layers, Option<usize>) {
        match self.walk.played.as_ref().filter(|_| self.hides_solution()) {
            Some(played) => (Some(&played.scene), Layers::default(), Some(played.tick)),
            None => (self.shown_solution().1, self.layers, self.tick().filter(|_| self.visits().is_none())),
        }
    }

    pub fn scene(&self, palette: &'static Palette, language: Language) -> Scene<'_> {
        let ((route, _), (why, layers, tick)) = (self.shown_solution(), self.shown_moment());
        Scene {
            route: route.map(Arc::as_ref),
            why: why.map(Arc::as_ref),
            layers,
            tick,
            overlay: self.overlay(),
            walk: self.shown_walk(),
            marks: if self.is_walking() && self.tick().is_none() { &self.walk.marks } else { &[] },
            ..Scene::bare(self.maze(), palette, language)
        }
    }

    pub(in crate::editor) fn snapshot(&self) -> Snapshot {
        let ((route, _), overlay) = (self.shown_solution(), self.overlay());
        let (why, layers, tick) = self.shown_moment();
        Snapshot {
            maze: self.maze().clone(),
            route: route.cloned(),
            why: why.cloned(),
            layers,
            tick,
            walk: self.shown_walk().cloned(),
            program_route: overlay.route.cloned(),
            mark: overlay.mark.map(|(pos, words)| (pos, words.cloned())),
            table: overlay.table.cloned(),
            visits: overlay.visits.cloned(),
            step: overlay.step,
        }
    }
}
