//! Converts between cells and points on a surface.

use crate::grid::{Area, Pos, Size};

/// x and y, from the surface's top left corner.
pub(crate) type Point = [f32; 2];
/// The top left and the bottom right corner.
pub(crate) type Rect = [Point; 2];

/// A closed line around a rectangle.
pub(super) fn outline([[left, top], [right, bottom]]: Rect) -> Vec<Point> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]
}

/// A very thin maze is stretched to this many points across, or it would vanish when fitted.
const MIN_THICKNESS: f64 = 28.0;

/// All pairs are x then y. Cell coordinates are `f64`, since `f32` is too coarse on long mazes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub size: Size,
    /// The cell coordinates of the surface's corner.
    pub origin: [f64; 2],
    /// The width and the height of a cell, in points.
    pub scale: [f64; 2],
    pub surface: [f32; 2],
}

impl View {
    pub fn sides(size: Size) -> [f64; 2] {
        [size.cols() as f64, size.rows() as f64]
    }

    pub fn scale_at(size: Size, zoom: f64) -> [f64; 2] {
        Self::sides(size).map(|side| zoom.max((MIN_THICKNESS / side).min(f64::from(super::ART_FROM) - 1.0)))
    }

    /// The zoom at which the whole maze just fits.
    pub fn fitting_zoom(size: Size, surface: [f32; 2]) -> f64 {
        let [cols, rows] = Self::sides(size);
        (f64::from(surface[0].max(1.0)) / cols).min(f64::from(surface[1].max(1.0)) / rows)
    }

    /// Shows the whole maze and nothing else, on a surface no larger than `most`.
    pub fn whole(size: Size, most: [f32; 2], largest_cell: f64) -> Self {
        let zoom = Self::fitting_zoom(size, most).min(largest_cell);
        let scale = Self::scale_at(size, if zoom >= 2.0 { zoom.floor() } else { zoom });
        let surface = [0, 1].map(|axis| (Self::sides(size)[axis] * scale[axis]) as f32);
        Self { size, origin: [0.0; 2], scale, surface }
    }

    /// Like `whole`, for only `area` of the maze.
    pub fn part(size: Size, area: Area, most: [f32; 2], largest_cell: f64) -> Self {
        let part = Size::new(area.rows(), area.cols()).unwrap_or(size);
        Self { size, origin: [area.left as f64, area.top as f64], ..Self::whole(part, most, largest_cell) }
    }

    pub fn cell_side(&self) -> f32 {
        self.scale[0].min(self.scale[1]) as f32
    }

    pub fn has_art(&self) -> bool {
        self.cell_side() >= super::ART_FROM
    }

    pub fn point(&self, cell: [f64; 2]) -> Point {
        [0, 1].map(|axis| ((cell[axis] - self.origin[axis]) * self.scale[axis]) as f32)
    }

    pub fn cell_coordinates(&self, point: Point) -> [f64; 2] {
        [0, 1].map(|axis| self.origin[axis] + f64::from(point[axis]) / self.scale[axis])
    }

    pub fn centre(&self, pos: Pos) -> Point {
        self.point([pos.col as f64 + 0.5, pos.row as f64 + 0.5])
    }

    pub fn rect(&self, area: Area) -> Rect {
        [self.point([area.left as f64, area.top as f64]), self.point([area.right as f64, area.bottom as f64])]
    }

    /// The cells on the surface, or within `margin` times its size of it.
    pub fn area(&self, margin: f32) -> Area {
        let [left, top] = self.cell_coordinates(self.surface.map(|side| -margin * side));
        let [right, bottom] = self.cell_coordinates(self.surface.map(|side| (1.0 + margin) * side));
        let within = |at: f64, side: usize| (at as usize).min(side);
        Area {
            top: within(top, self.size.rows()),
            left: within(left, self.size.cols()),
            bottom: within(bottom.ceil(), self.size.rows()),
            right: within(right.ceil(), self.size.cols()),
        }
    }

    /// The columns (axis 0) or rows (axis 1) that a ruler names, with their places along it.
    pub fn ruler(&self, axis: usize) -> Vec<(usize, f32)> {
        let area = self.area(0.0);
        let (first, end) = if axis == 0 { (area.left, area.right) } else { (area.top, area.bottom) };
        let room = if axis == 0 { 10.0 + 7.0 * end.to_string().len() as f64 } else { 18.0 };
        let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|step| step * 10usize.pow(power)));
        let step = steps.find(|&step| step as f64 * self.scale[axis] >= room).unwrap_or(usize::MAX / 2);
        let place = |line: usize| self.point([line as f64 + 0.5; 2])[axis];
        (first.next_multiple_of(step)..end).step_by(step).map(|line| (line, place(line))).collect()
    }
}
