//! A scene that owns its parts, so that it can be drawn on another thread.

use std::sync::Arc;

use super::{Layers, NumberTable, Overlay, Palette, Scene, Watch};
use crate::grid::{IndexedTrack, Pos};
use crate::maze::Maze;
use crate::problems::Explanation;
use crate::recording::Recording;
use crate::search::Field;
use crate::words::{Language, Message};

/// The fields are those of [`Scene`] and its [`Overlay`].
pub(crate) struct Snapshot {
    pub maze: Maze,
    pub route: Option<Arc<IndexedTrack>>,
    pub why: Option<Arc<Explanation>>,
    pub layers: Layers,
    pub tick: Option<usize>,
    pub walk: Option<IndexedTrack>,
    pub program_route: Option<IndexedTrack>,
    pub mark: Option<(Pos, Option<Message>)>,
    pub table: Option<(Field, Vec<Pos>)>,
    /// The recording, with its step and its sheet.
    pub watch: Option<(Arc<Recording>, usize, usize)>,
}

impl Snapshot {
    pub fn bare(maze: Maze) -> Self {
        let layers = Layers::default();
        Self {
            maze,
            route: None,
            why: None,
            layers,
            tick: None,
            walk: None,
            program_route: None,
            mark: None,
            table: None,
            watch: None,
        }
    }

    pub fn scene(&self, palette: &'static Palette, language: Language) -> Scene<'_> {
        let mark = self.mark.as_ref().map(|(pos, words)| (*pos, words.as_ref()));
        Scene {
            route: self.route.as_deref(),
            why: self.why.as_deref(),
            layers: self.layers,
            tick: self.tick,
            walk: self.walk.as_ref(),
            overlay: Overlay {
                route: self.program_route.as_ref(),
                mark,
                table: self.table.as_ref().map(|(values, faults)| NumberTable { values, faults }),
                watch: self.watch.as_ref().map(|(recording, step, sheet)| Watch {
                    recording,
                    step: *step,
                    sheet: *sheet,
                }),
            },
            ..Scene::bare(&self.maze, palette, language)
        }
    }
}
