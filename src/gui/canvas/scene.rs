//! Draws a tab's maze and results, from textures that are kept between frames.

use egui::{Painter, Rect, Ui};

use crate::editor::{Revision, Tab};
use crate::grid::Pos;
use crate::gui::screen::Screen;
use crate::gui::textures::{CachedTexture, TileTexture};
use crate::picture::raster::{self, SPREAD_TEXELS, TINT_TEXELS};
use crate::picture::{Beacon, Layers, Scene, View};
use crate::problems::ExplainOptions;

const STALE_OPACITY: f32 = 0.35;

/// All that a texture of results depends on.
#[derive(Clone, PartialEq)]
struct ResultsKey {
    solved: Option<Revision>,
    explained: Option<(Revision, ExplainOptions)>,
    is_dark: bool,
}

#[derive(Default)]
pub(super) struct SceneTextures {
    tiles: TileTexture,
    /// With the layers, and whether a replay shows.
    tints: CachedTexture<(ResultsKey, Layers, bool)>,
    /// With the tick, and the maze's revision if the tick is that of the user's own walk.
    spread: CachedTexture<(ResultsKey, usize, Option<Revision>)>,
    /// With the end and the length of each track.
    dense_tracks: CachedTexture<(ResultsKey, Vec<(Pos, usize)>)>,
}

pub(in crate::gui) fn scene<'a>(screen: &Screen<'a>) -> Scene<'a> {
    screen.tab.scene(screen.palette(), screen.editor.language())
}

fn faded(painter: &Painter) -> Painter {
    let mut faded = painter.clone();
    faded.multiply_opacity(STALE_OPACITY);
    faded
}

/// Returns the cells that a notice is about, and the cell where the user's walk goes wrong.
fn flagged_cells(tab: &Tab) -> Vec<Pos> {
    let notices = tab.document.notices();
    let mut cells: Vec<Pos> = notices.iter().flat_map(|notice| notice.cells.iter().copied()).collect();
    if tab.is_walking()
        && let Some(grade) = &tab.walk.grade
    {
        cells.extend(grade.fault);
    }
    cells
}

impl SceneTextures {
    /// Returns the beacons that it drew.
    pub fn draw(&mut self, ui: &Ui, screen: &mut Screen<'_>, rect: Rect, view: &View) -> Vec<Beacon> {
        let (tab, ctx) = (screen.tab, ui.ctx());
        let solving = &tab.solving;
        let painter = ui.painter_at(rect);
        let results_painter = if solving.looks_stale() { faded(&painter) } else { painter.clone() };
        let flagged = flagged_cells(tab);
        let scene = Scene { flagged: &flagged, ..scene(screen) };
        let list = scene.draw(view);
        let key = ResultsKey {
            solved: None,
            explained: solving.explained.as_ref().map(|explained| (explained.revision, explained.options)),
            is_dark: scene.palette.is_dark,
        };

        self.tiles.draw(&painter, rect.min, view, tab.maze(), scene.palette);
        // Old tints stay, faded, until new ones come: that is calmer than their blinking off.
        let explained = if tab.hides_solution() { None } else { solving.explained.as_ref() };
        let tinted = Scene { why: explained.map(|explained| &*explained.why), ..scene };
        if tinted.has_tint_layer() {
            let key = (key.clone(), tab.layers, scene.tick.is_some());
            self.tints.prepare(ctx, view, (0.25, TINT_TEXELS), key, |window| tinted.tint_layer(window));
            let tints_painter =
                if solving.why().is_none() { faded(&painter) } else { results_painter.clone() };
            self.tints.draw(&tints_painter, rect.min, view);
        }
        if let Some(tick) = scene.spreading().map(|spreading| spreading.tick) {
            let texels = if view.has_art() { usize::MAX } else { SPREAD_TEXELS };
            let key = (key.clone(), tick, scene.walk.map(|_| tab.document.revision()));
            self.spread.prepare(ctx, view, (0.0, texels), key, |window| scene.spread(window));
            self.spread.draw(&painter, rect.min, view);
        }
        screen.sprites.paint(&painter, rect.min, list.ground);
        if !list.dense.is_empty() {
            let tracks = list.dense.iter().map(|(track, _)| (track.at(usize::MAX), track.steps())).collect();
            let key =
                (ResultsKey { solved: solving.solved.as_ref().map(|solved| solved.revision), ..key }, tracks);
            self.dense_tracks
                .prepare(ctx, view, (0.25, usize::MAX), key, |window| raster::ink(&list.dense, window));
            self.dense_tracks.draw(&results_painter, rect.min, view);
        }
        screen.sprites.paint(&results_painter, rect.min, list.routes);
        screen.sprites.paint(&painter, rect.min, list.markers);
        screen.sprites.paint(&results_painter, rect.min, list.notes);
        list.beacons
    }
}
