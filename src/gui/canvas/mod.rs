//! The maze on screen.

mod camera;
mod overlays;
mod pointer;

use egui::{Context, CursorIcon, Id, Pos2, Rect, Sense, Ui, WidgetInfo, vec2};

pub(super) use camera::NATURAL_ZOOM;

use super::App;
use super::paint::{CachedTexture, TileTexture};
use crate::editor::{Editor, Revision};
use crate::grid::{Pos, Size};
use crate::picture::raster::{self, SPREAD_TEXELS, TINT_TEXELS};
use crate::picture::{Layers, Palette, Scene, View};
use crate::problems::ExplainOptions;

const RULER_HEIGHT: f32 = 20.0;
const STALE_OPACITY: f32 = 0.35;

/// Tells one explanation from another.
type WhyKey = Option<(Revision, ExplainOptions)>;

/// The end and the length of each track.
type TracksKey = Vec<(Pos, usize)>;

pub(super) struct Canvas {
    pub camera: camera::Camera,
    /// Set by a key that moved the cursor, which must then be brought into view.
    pub follows_cursor: bool,
    /// As of the last frame, without the rulers.
    pub rect: Rect,
    overview: Option<Rect>,
    pointer: Option<Pos2>,
    hold: Option<pointer::Hold>,
    tiles: TileTexture,
    overview_tiles: TileTexture,
    tint_layer: CachedTexture<(WhyKey, Layers, bool, bool)>,
    spread: CachedTexture<(WhyKey, usize, bool)>,
    ink: CachedTexture<(Option<Revision>, WhyKey, TracksKey, bool)>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            camera: Default::default(),
            follows_cursor: false,
            rect: Rect::ZERO,
            overview: None,
            pointer: None,
            hold: None,
            tiles: Default::default(),
            overview_tiles: Default::default(),
            tint_layer: Default::default(),
            spread: Default::default(),
            ink: Default::default(),
        }
    }
}

impl Canvas {
    pub fn id(&self) -> Id {
        Id::unique("canvas")
    }

    fn surface(&self) -> [f32; 2] {
        self.rect.size().max(vec2(1.0, 1.0)).into()
    }

    fn is_under(&self, ctx: &Context, pos: Pos2) -> bool {
        let is_covered = ctx.layer_id_at(pos).is_some_and(|layer| layer.order != egui::Order::Background);
        self.rect.contains(pos)
            && !is_covered
            && !self.overview.is_some_and(|overview| overview.contains(pos))
    }

    pub fn zoom_about_middle(&mut self, size: Size, factor: f64) {
        self.camera.zoom(size, self.surface(), self.surface().map(|side| 0.5 * side), factor);
    }
}

/// A route and an explanation are shown together only if they are of the same revision.
pub(super) fn scene<'a>(editor: &'a Editor, palette: &'static Palette) -> Scene<'a> {
    let solved = editor.solving.solved.as_ref().filter(|_| !editor.hides_solution());
    let explained = editor
        .solving
        .explained
        .as_ref()
        .filter(|explained| Some(explained.revision) == solved.map(|solved| solved.revision));
    Scene {
        route: solved.and_then(|solved| solved.route.as_ref()),
        why: explained.map(|explained| &*explained.why),
        layers: editor.layers,
        tick: editor.tick(),
        walk: editor.walking.trail.as_ref().filter(|_| editor.is_walking() && editor.tick().is_none()),
        ..Scene::bare(editor.maze(), palette, editor.language())
    }
}

impl App {
    pub(super) fn view(&self) -> View {
        self.canvas.camera.view(self.editor.maze().grid.size(), self.canvas.surface())
    }

    pub(super) fn canvas(&mut self, ui: &mut Ui) {
        let (whole, size) = (ui.available_rect_before_wrap(), self.editor.maze().grid.size());
        let ruler_width = 12.0 + 6.5 * size.last().row.to_string().len().max(2) as f32;
        // The inset on the right keeps clear of the side panel's handle.
        let min = (whole.min + vec2(ruler_width, RULER_HEIGHT)).round();
        self.canvas.rect =
            Rect::from_min_max(min, (whole.max - vec2(6.0, 0.0)).round().max(min + vec2(2.0, 2.0)));
        let response = ui.interact(self.canvas.rect, self.canvas.id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Canvas, true, self.translate("canvas-name")));
        let keys =
            egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keys));
        if response.gained_focus() && self.canvas.hold.is_none() && self.editor.drawing.spot.is_none() {
            self.editor.arrow(crate::grid::Dir::Up, 0);
        }
        self.follow_cursor_and_walker();
        if response.hovered() {
            ui.ctx().set_cursor_icon(self.cursor_icon(ui));
        }
        let view = self.view();
        self.draw_scene(ui, &view);
        self.draw_cursor(ui, &view);
        self.draw_rulers(ui, whole, &view);
        self.overview(ui, &view);
        self.draw_toast(ui);
    }

    fn follow_cursor_and_walker(&mut self) {
        let editor = &self.editor;
        let walker = || Some(scene(editor, Palette::of(false)).main_route()?.at(editor.tick()?));
        let followed = match std::mem::take(&mut self.canvas.follows_cursor) {
            true => editor.pointed_cell(),
            false => walker().filter(|_| editor.playback.is_playing && self.canvas.hold.is_none()),
        };
        if let Some(cell) = followed {
            self.canvas.camera.reveal(editor.maze().grid.size(), self.canvas.surface(), cell);
        }
    }

    fn cursor_icon(&self, ui: &Ui) -> CursorIcon {
        let could_drag = self.editor.pointed_cell().is_some_and(|cell| self.editor.would_drag(cell));
        match self.canvas.hold {
            Some(pointer::Hold::Pan(_)) => CursorIcon::Grabbing,
            _ if could_drag || ui.input(|input| input.key_down(egui::Key::Space)) => CursorIcon::Grab,
            _ => CursorIcon::Crosshair,
        }
    }

    fn draw_scene(&mut self, ui: &Ui, view: &View) {
        let (editor, palette, ctx) = (&self.editor, self.palette(), ui.ctx());
        let (canvas, solving) = (&mut self.canvas, &editor.solving);
        let (painter, origin) = (ui.painter_at(canvas.rect), canvas.rect.min);
        let faded_if = |is_stale: bool| {
            let mut faded = painter.clone();
            faded.multiply_opacity(if is_stale { STALE_OPACITY } else { 1.0 });
            faded
        };
        let fault =
            editor.walking.grade.as_ref().and_then(|grade| grade.fault).filter(|_| editor.is_walking());
        let flagged: Vec<Pos> = editor
            .document
            .notices()
            .iter()
            .flat_map(|notice| notice.cells.iter().copied())
            .chain(fault)
            .collect();
        let scene = Scene { flagged: &flagged, ..scene(editor, palette) };
        let (drawing, results) = (scene.draw(view), faded_if(solving.looks_stale()));
        let why_key = solving.explained.as_ref().map(|explained| (explained.revision, explained.ask));

        canvas.tiles.draw(&painter, origin, view, editor.maze(), palette);
        // Old tints stay, faded, until new ones come: that is calmer than their blinking off.
        let explained = solving.explained.as_ref().filter(|_| !editor.hides_solution());
        let tinted = Scene { why: explained.map(|explained| &*explained.why), ..scene };
        if tinted.has_tint_layer() {
            let key = (why_key, editor.layers, scene.tick.is_some(), palette.is_dark);
            canvas
                .tint_layer
                .prepare(ctx, view, (0.25, TINT_TEXELS), key, |window| tinted.tint_layer(window));
            canvas.tint_layer.draw(&faded_if(solving.looks_stale() || solving.why().is_none()), origin, view);
        }
        if let Some((_, tick)) = scene.spreading() {
            let texels = if view.has_art() { usize::MAX } else { SPREAD_TEXELS };
            canvas.spread.prepare(ctx, view, (0.0, texels), (why_key, tick, palette.is_dark), |window| {
                scene.spread(window)
            });
            canvas.spread.draw(&painter, origin, view);
        }
        self.sprites.paint(&painter, origin, drawing.ground);
        if !drawing.dense.is_empty() {
            let tracks =
                drawing.dense.iter().map(|(trail, _)| (trail.at(usize::MAX), trail.track.steps())).collect();
            let key =
                (solving.solved.as_ref().map(|solved| solved.revision), why_key, tracks, palette.is_dark);
            canvas
                .ink
                .prepare(ctx, view, (0.25, usize::MAX), key, |window| raster::ink(&drawing.dense, window));
            canvas.ink.draw(&results, origin, view);
        }
        self.sprites.paint(&results, origin, drawing.routes);
        self.sprites.paint(&painter, origin, drawing.markers);
        self.sprites.paint(&results, origin, drawing.notes);
    }
}
