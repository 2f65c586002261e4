//! Finds a place beside its cell for each label, where it covers no other label and no route.

use std::collections::HashMap;

use super::beacons::BEACON_SIDE;
use super::svg::pill_radii;
use super::{DisplayList, Figure, Point, Rect, Scene, View};
use crate::grid::Pos;
use crate::problems::Tone;

/// The side of the squares, in points, by which what is in the way is looked up.
const BUCKET: f32 = 48.0;

pub(super) struct CellLabel {
    pub pos: Pos,
    pub text: String,
    pub tone: Tone,
}

/// What a label must keep clear of, and what it only avoids if it can.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    Avoided,
    Forbidden,
}

#[derive(Default)]
struct Obstacles(HashMap<[i32; 2], Vec<(Rect, Obstacle)>>);

fn around(centre: Point, radii: Point) -> Rect {
    [-1.0, 1.0].map(|side| [0, 1].map(|axis| centre[axis] + side * radii[axis]))
}

fn buckets(rect: Rect) -> impl Iterator<Item = [i32; 2]> {
    let [[left, top], [right, bottom]] = rect.map(|corner| corner.map(|part| (part / BUCKET).floor() as i32));
    (top..=bottom).flat_map(move |y| (left..=right).map(move |x| [x, y]))
}

impl Obstacles {
    fn add(&mut self, rect: Rect, obstacle: Obstacle) {
        for bucket in buckets(rect) {
            self.0.entry(bucket).or_default().push((rect, obstacle));
        }
    }

    fn add_figure(&mut self, figure: &Figure) {
        match figure {
            Figure::Line { points, width, dash, .. } => {
                let obstacle = if dash.is_some() { Obstacle::Avoided } else { Obstacle::Forbidden };
                for pair in points.windows(2) {
                    self.add_segment(pair[0], pair[1], 0.5 * width, obstacle);
                }
            }
            Figure::Sprites { centres, side, .. } => centres
                .iter()
                .for_each(|&centre| self.add(around(centre, [0.25 * side; 2]), Obstacle::Avoided)),
            Figure::Text { centre, text, size, pill, .. } => {
                let obstacle = if pill.is_some() { Obstacle::Forbidden } else { Obstacle::Avoided };
                self.add(around(*centre, pill_radii(text, *size)), obstacle)
            }
            &Figure::Disc { centre, radius, .. } => {
                self.add(around(centre, [radius; 2]), Obstacle::Forbidden)
            }
            _ => {}
        }
    }

    /// A slanting line is cut into short pieces, since its whole box would block too much.
    fn add_segment(&mut self, from: Point, to: Point, reach: f32, obstacle: Obstacle) {
        let way = [0, 1].map(|axis| to[axis] - from[axis]);
        let pieces = (way[0].abs().min(way[1].abs()) / 6.0).ceil().max(1.0);
        for piece in 0..pieces as usize {
            let centre = [0, 1].map(|axis| from[axis] + way[axis] * (piece as f32 + 0.5) / pieces);
            self.add(around(centre, way.map(|part| 0.5 * part.abs() / pieces + reach)), obstacle);
        }
    }

    fn worst_in(&self, rect: Rect) -> Option<Obstacle> {
        let meets = |other: &Rect| {
            (0..2).all(|axis| rect[0][axis] < other[1][axis] && other[0][axis] < rect[1][axis])
        };
        let near = buckets(rect).filter_map(|bucket| self.0.get(&bucket)).flatten();
        near.filter(|(other, _)| meets(other)).map(|&(_, obstacle)| obstacle).max()
    }
}

pub(super) fn label_size(cell_side: f32) -> f32 {
    (0.24 * cell_side).clamp(9.5, 15.0)
}

/// Moves a label so that it covers no ruler and is not cut off by the edge of the surface.
pub(super) fn kept_inside(view: &View, centre: Point, text: &str, size: f32) -> Point {
    let half = pill_radii(text, size);
    let [corner, _] = view.rect(view.size.area());
    [0, 1]
        .map(|axis| centre[axis].min(view.surface[axis] - half[axis]).max(corner[axis].max(0.0) + half[axis]))
}

/// The foot of the cell comes first, where a label hides no face. Then come its head, its corners and its sides.
fn offsets(view: &View, [wide, high]: Point) -> [Point; 10] {
    let half = if view.has_art() { 0.5 * view.cell_side() } else { 0.7 * BEACON_SIDE + high };
    let clear = (0.08 * view.cell_side()).clamp(1.25, 5.5) + 2.0;
    let (down, across) = ((half - 0.65 * high).max(clear + high), clear + wide);
    let (beside, beyond) = (half + wide - 0.5 * high, down + 2.1 * high);
    [
        [0.0, down],
        [0.0, -down],
        [across, down],
        [-across, down],
        [across, -down],
        [-across, -down],
        [beside, 0.0],
        [-beside, 0.0],
        [0.0, beyond],
        [0.0, -beyond],
    ]
}

/// A label that finds no place is left out. The words beside the maze say the same.
pub(super) fn place(scene: &Scene<'_>, view: &View, list: &mut DisplayList<'_>) {
    if list.labels.is_empty() {
        return;
    }
    let mut obstacles = Obstacles::default();
    for figure in list.routes.iter().chain(&list.markers).chain(&list.notes) {
        obstacles.add_figure(figure);
    }
    let size = label_size(view.cell_side());
    for CellLabel { pos, text, tone } in std::mem::take(&mut list.labels) {
        let ([x, y], radii) = (view.centre(pos), pill_radii(&text, size));
        let places = offsets(view, radii).map(|[dx, dy]| kept_inside(view, [x + dx, y + dy], &text, size));
        let rated = places.into_iter().map(|centre| (centre, obstacles.worst_in(around(centre, radii))));
        if let Some((centre, None | Some(Obstacle::Avoided))) = rated.min_by_key(|&(_, worst)| worst) {
            obstacles.add(around(centre, radii), Obstacle::Forbidden);
            let (colour, pill) = (scene.palette.on_accent, Some(scene.palette.tone(tone)));
            list.notes.push(Figure::Text { centre, text, size, colour, pill });
        }
    }
}
