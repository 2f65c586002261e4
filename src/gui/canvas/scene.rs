//! Draws a tab's maze and results, from textures that are kept between frames.

use egui::{Painter, Rect, Ui};

use crate::editor::{Revision, Tab};
use crate::grid::Pos;
use crate::gui::screen::Screen;
use crate::gui::textures::{CachedTexture, Extent, TileTexture};
use crate::picture::raster::{self, SPREAD_TEXELS, TINT_TEXELS};
use crate::picture::{Beacon, Layers, Scene, View};
use crate::problems::ExplainOptions;

const STALE_OPACITY: f32 = 0.35;

/// Every texture of results is painted again when the explanation or the theme changes.
#[derive(Clone, Copy, PartialEq)]
struct ResultsKey {
    explained: Option<(Revision, ExplainOptions)>,
    is_dark: bool,
}

#[derive(PartialEq)]
struct TintsKey {
    results: ResultsKey,
    layers: Layers,
    is_replaying: bool,
}

#[derive(PartialEq)]
struct SpreadKey {
    results: ResultsKey,
    tick: usize,
    /// The user's own walk needs no explanation, so the maze's revision stands in for one.
    walked: Option<Revision>,
}

#[derive(PartialEq)]
struct TracksKey {
    results: ResultsKey,
    solved: Option<Revision>,
    /// A track is known by its end and its length, which is cheaper than comparing its moves.
    ends_and_lengths: Vec<(Pos, usize)>,
}

#[derive(Default)]
pub(super) struct SceneTextures {
    tiles: TileTexture,
    tints: CachedTexture<TintsKey>,
    spread: CachedTexture<SpreadKey>,
    dense_tracks: CachedTexture<TracksKey>,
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
    /// Returns the beacons that were drawn, so that a press can pick one up.
    pub fn draw(&mut self, ui: &Ui, screen: &mut Screen<'_>, rect: Rect, view: &View) -> Vec<Beacon> {
        let tab = screen.tab;
        let ctx = ui.ctx();
        let solving = &tab.solving;
        let painter = ui.painter_at(rect);
        let results_painter = if solving.looks_stale() { faded(&painter) } else { painter.clone() };
        let flagged = flagged_cells(tab);
        let scene = Scene { flagged: &flagged, ..scene(screen) };
        let list = scene.draw(view);
        let results = ResultsKey {
            explained: solving.explained.as_ref().map(|explained| (explained.revision, explained.options)),
            is_dark: scene.palette.is_dark,
        };

        self.tiles.draw(&painter, rect.min, view, tab.maze(), scene.palette);
        // Old tints stay, faded, until the new ones come, so that they do not blink during a stroke.
        let explained = if tab.hides_solution() { None } else { solving.explained.as_ref() };
        let tinted = Scene { why: explained.map(|explained| &*explained.why), ..scene };
        if tinted.has_tint_layer() {
            let key = TintsKey { results, layers: tab.layers, is_replaying: scene.tick.is_some() };
            let extent = Extent { max_texels: TINT_TEXELS, ..Extent::WITH_MARGIN };
            self.tints.prepare(ctx, view, extent, key, |window| tinted.tint_layer(window));
            let tints_painter =
                if solving.why().is_none() { faded(&painter) } else { results_painter.clone() };
            self.tints.draw(&tints_painter, rect.min, view);
        }
        if let Some(tick) = scene.spreading().map(|spreading| spreading.tick) {
            let max_texels = if view.has_art() { usize::MAX } else { SPREAD_TEXELS };
            let key =
                SpreadKey { results, tick, walked: scene.walk.is_some().then(|| tab.document.revision()) };
            self.spread
                .prepare(ctx, view, Extent { margin: 0.0, max_texels }, key, |window| scene.spread(window));
            self.spread.draw(&painter, rect.min, view);
        }
        screen.sprites.paint(&painter, rect.min, list.ground);
        if !list.dense.is_empty() {
            let ends_and_lengths =
                list.dense.iter().map(|(track, _)| (track.at(usize::MAX), track.steps())).collect();
            let solved = solving.solved.as_ref().map(|solved| solved.revision);
            let key = TracksKey { results, solved, ends_and_lengths };
            self.dense_tracks
                .prepare(ctx, view, Extent::WITH_MARGIN, key, |window| raster::ink(&list.dense, window));
            self.dense_tracks.draw(&results_painter, rect.min, view);
        }
        screen.sprites.paint(&results_painter, rect.min, list.routes);
        screen.sprites.paint(&painter, rect.min, list.markers);
        screen.sprites.paint(&results_painter, rect.min, list.notes);
        list.beacons
    }
}
