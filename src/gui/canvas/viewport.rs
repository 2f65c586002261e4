//! The canvas's place in the window, and the part of the maze that it shows.

use egui::{Context, Id, Pos2, Rect, Vec2, vec2};

use super::camera::Camera;
use crate::editor::tools::SignedPos;
use crate::grid::{Area, IndexedTrack, Pos, Size};
use crate::picture::{Beacon, Point, View};

pub(super) fn id() -> Id {
    Id::unique("canvas")
}

pub(in crate::gui) struct Viewport {
    /// As of the last frame, without the rulers.
    pub rect: Rect,
    pub(super) camera: Camera,
    pub(super) size: Size,
    /// The overview map, while it shows.
    pub(super) overview: Option<Rect>,
    /// The beacons of the last frame that a press would pick up.
    pub(super) grabbable: Vec<Beacon>,
}

impl Viewport {
    pub(super) fn new() -> Self {
        Self {
            rect: Rect::ZERO,
            camera: Camera::default(),
            size: Size::fixed(1, 1),
            overview: None,
            grabbable: Vec::new(),
        }
    }

    fn surface(&self) -> [f32; 2] {
        self.rect.size().max(vec2(1.0, 1.0)).into()
    }

    pub fn view(&self) -> View {
        self.camera.view(self.size, self.surface())
    }

    pub(super) fn is_under(&self, ctx: &Context, pos: Pos2) -> bool {
        let is_covered = ctx.layer_id_at(pos).is_some_and(|layer| layer.order != egui::Order::Background);
        self.rect.contains(pos)
            && !is_covered
            && !self.overview.is_some_and(|overview| overview.contains(pos))
    }

    pub(super) fn cell_at(&self, pos: Pos2) -> SignedPos {
        let [col, row] = self.view().cell_coordinates((pos - self.rect.min).into());
        SignedPos::new(row.floor() as isize, col.floor() as isize)
    }

    /// From `pos` to the middle of the beacon that it is on, if any.
    pub(super) fn offset_to_beacon(&self, pos: Pos2) -> Vec2 {
        let view = self.view();
        let offsets = self.grabbable.iter().filter_map(|beacon| {
            let offset = self.rect.min + Vec2::from(view.centre(beacon.pos)) - pos;
            (offset.length() <= beacon.radius).then_some(offset)
        });
        offsets.min_by(|first, second| first.length().total_cmp(&second.length())).unwrap_or_default()
    }

    pub(super) fn pan(&mut self, by: Point) {
        self.camera.pan(self.size, self.surface(), by);
    }

    pub(super) fn zoom_about(&mut self, pos: Pos2, factor: f64) {
        if factor.is_finite() {
            self.camera.zoom(self.size, self.surface(), (pos - self.rect.min).into(), factor);
        }
    }

    pub(super) fn centre_on(&mut self, cell: [f64; 2]) {
        self.camera.centre_on(self.size, self.surface(), cell);
    }

    pub(super) fn go_to(&mut self, cell: Pos) {
        self.camera.go_to(self.size, self.surface(), cell);
    }

    pub(super) fn reveal(&mut self, cell: Pos) {
        self.camera.reveal(self.size, self.surface(), Area::cell(cell));
    }

    /// Shows the walker with room around it, and as much of its way ahead as fills half of the view.
    pub(super) fn follow(&mut self, track: &IndexedTrack, tick: usize) {
        let view = self.view();
        let [cols, rows] = [0, 1].map(|axis| (f64::from(view.surface[axis]) / view.scale[axis]) as usize);
        let reach = rows.min(cols) / 2;
        let ahead = (0..=8).map(|eighth| Area::cell(track.at(tick.saturating_add(reach * eighth / 8))));
        let way = ahead.fold(Area::cell(track.at(tick)), Area::union);
        for area in [way.grown(rows / 6, cols / 6, self.size), Area::cell(track.at(tick))] {
            self.camera.reveal(self.size, self.surface(), area);
        }
    }
}
