//! Which part of the maze is in view.

use crate::grid::{Area, Pos, Size};
use crate::picture::{Point, View};

/// The zoom that is called 100%, in points a cell.
pub(in crate::gui) const NATURAL_ZOOM: f64 = 32.0;
const LARGEST_ZOOM: f64 = 160.0;
const LARGEST_FITTED_ZOOM: f64 = 88.0;
const PADDING: f32 = 14.0;
/// Going to a cell zooms in until it can be read.
const READABLE_ZOOM: f64 = 24.0;

#[derive(Clone, Copy, Default)]
pub(in crate::gui) struct Camera {
    /// The cell coordinates in the middle, and the zoom. `None` keeps the whole maze fitted.
    placed: Option<([f64; 2], f64)>,
}

impl Camera {
    pub fn fit(&mut self) {
        self.placed = None;
    }

    fn fitted(size: Size, surface: [f32; 2]) -> ([f64; 2], f64) {
        let zoom =
            View::fitting_zoom(size, surface.map(|side| side - 2.0 * PADDING)).min(LARGEST_FITTED_ZOOM);
        // Whole points keep all cells the same size.
        (View::sides(size).map(|side| 0.5 * side), if zoom >= 7.0 { zoom.floor() } else { zoom })
    }

    fn state(&self, size: Size, surface: [f32; 2]) -> ([f64; 2], f64) {
        self.placed.unwrap_or_else(|| Self::fitted(size, surface))
    }

    pub fn view(&self, size: Size, surface: [f32; 2]) -> View {
        let (middle, zoom) = self.state(size, surface);
        let scale = View::scale_at(size, zoom);
        let origin = [0, 1]
            .map(|axis| (middle[axis] * scale[axis] - 0.5 * f64::from(surface[axis])).round() / scale[axis]);
        View { size, origin, scale, surface }
    }

    /// Some of the maze always stays in view.
    fn place(&mut self, size: Size, surface: [f32; 2], middle: [f64; 2], zoom: f64) {
        let scale = View::scale_at(size, zoom);
        let slack = |axis: usize| 0.4 * f64::from(surface[axis]) / scale[axis];
        self.placed = Some((
            [0, 1].map(|axis| middle[axis].clamp(-slack(axis), View::sides(size)[axis] + slack(axis))),
            zoom,
        ));
    }

    pub fn centre_on(&mut self, size: Size, surface: [f32; 2], middle: [f64; 2]) {
        self.place(size, surface, middle, self.state(size, surface).1);
    }

    pub fn pan(&mut self, size: Size, surface: [f32; 2], by: Point) {
        let (middle, zoom) = self.state(size, surface);
        let scale = View::scale_at(size, zoom);
        self.place(size, surface, [0, 1].map(|axis| middle[axis] - f64::from(by[axis]) / scale[axis]), zoom);
    }

    /// The cell under `anchor` stays there.
    pub fn zoom(&mut self, size: Size, surface: [f32; 2], anchor: Point, factor: f64) {
        let (middle, old) = self.state(size, surface);
        let new = (old * factor).clamp((0.5 * Self::fitted(size, surface).1).min(16.0), LARGEST_ZOOM);
        let [before, after] = [old, new].map(|zoom| View::scale_at(size, zoom));
        let off_middle = |axis: usize| f64::from(anchor[axis] - 0.5 * surface[axis]);
        self.place(
            size,
            surface,
            [0, 1].map(|axis| middle[axis] + off_middle(axis) * (1.0 / before[axis] - 1.0 / after[axis])),
            new,
        );
    }

    /// Nothing moves while the whole maze is in view and large enough to read.
    pub fn go_to(&mut self, size: Size, surface: [f32; 2], cell: Pos) {
        let view = self.view(size, surface);
        if view.area(0.0) != size.area() || !view.has_art() {
            let middle = [cell.col as f64 + 0.5, cell.row as f64 + 0.5];
            self.place(size, surface, middle, self.state(size, surface).1.max(READABLE_ZOOM));
        }
    }

    /// Pans just enough to show `area`.
    pub fn reveal(&mut self, size: Size, surface: [f32; 2], area: Area) {
        let [near, far] = self.view(size, surface).rect(area);
        let shift = [0, 1].map(|axis| (surface[axis] - far[axis]).min(0.0).max(-near[axis]));
        if shift.iter().any(|part| part.abs() >= 1.0) {
            self.pan(size, surface, shift);
        }
    }
}
