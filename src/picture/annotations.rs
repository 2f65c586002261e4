//! What is written on the grid: numbers, badges, tallies and flags.

use std::ops::ControlFlow;

use super::svg::{pill_radii, text_width};
use super::{Colour, DisplayList, Figure, Point, Scene, View};
use crate::grid::{Area, Pos, Tile};
use crate::problems::{Event, Tone};

/// Cells at least this many points wide have room for text.
const TEXT_FROM: f32 = 22.0;
/// Up to this many badges are shown even where cells have no room for them.
pub(super) const FEW: usize = 6;

pub(super) fn draw<'a>(scene: &Scene<'a>, view: &View, list: &mut DisplayList<'a>) {
    let area = view.area(0.0);
    if area.is_empty() {
        return;
    }
    heat_numbers(scene, view, area, &mut list.notes);
    let mut labels = Vec::new();
    badges(scene, view, area, &mut labels);
    events(scene, view, area, &mut labels);
    list.notes.extend(without_overlaps(labels, view));
    marks(scene, view, area, &mut list.markers);
    flags(scene, view, area, &mut list.markers);
}

/// A label that would cover another moves up a line. Where cells are too small for text, it is dropped.
fn without_overlaps(labels: Vec<Figure>, view: &View) -> Vec<Figure> {
    let mut kept: Vec<Figure> = Vec::new();
    for mut label in labels {
        if view.cell_side() >= TEXT_FROM {
            // Labels come in the order of the route, so only the last few can be in the way.
            let is_in_the_way = kept.iter().rev().take(FEW).any(|other| overlap(&label, other));
            if is_in_the_way && let Figure::Text { centre, size, .. } = &mut label {
                centre[1] -= 1.45 * *size;
            }
        } else if kept.iter().any(|other| overlap(&label, other)) {
            continue;
        }
        kept.push(label);
    }
    kept
}

/// Draws a disc on each cell that the user has marked.
fn marks(scene: &Scene<'_>, view: &View, area: Area, figures: &mut Vec<Figure>) {
    let radius = (0.36 * view.cell_side()).max(4.0);
    let (fill, rim) = (scene.palette.walk.with_alpha(70), scene.palette.walk);
    let rim_width = (0.22 * radius).max(2.0);
    for &pos in scene.marks.iter().filter(|&&pos| area.contains(pos)) {
        figures.push(Figure::Disc { centre: view.centre(pos), radius, fill, rim, rim_width });
    }
}

/// Frames each cell that has something wrong with it.
fn flags(scene: &Scene<'_>, view: &View, area: Area, figures: &mut Vec<Figure>) {
    let is_few = scene.flagged.len() <= FEW;
    let (half, colour) = ((0.5 * view.cell_side()).max(6.0), scene.palette.tone(Tone::Bad));
    for [x, y] in scene.flagged.iter().filter(|&&pos| area.contains(pos)).map(|&pos| view.centre(pos)) {
        let rect = [[x - half, y - half], [x + half, y + half]];
        figures.push(Figure::Frame { rect, width: if is_few { 2.5 } else { 1.5 }, colour });
        if view.has_art() && is_few {
            let (text, size) = ("!".to_owned(), label_size(view.cell_side()));
            let centre = kept_inside(view, [x + 0.8 * half, y - 0.8 * half], &text, size);
            figures.push(Figure::Text {
                centre,
                text,
                size,
                colour: scene.palette.on_accent,
                pill: Some(colour),
            });
        }
    }
}

fn overlap(a: &Figure, b: &Figure) -> bool {
    let (Figure::Text { centre: at, text, size, .. }, Figure::Text { centre: other_at, text: other, .. }) =
        (a, b)
    else {
        return false;
    };
    (at[1] - other_at[1]).abs() < 1.4 * size
        && 2.0 * (at[0] - other_at[0]).abs() < text_width(text, *size) + text_width(other, *size) + size
}

pub(super) fn label_size(cell_side: f32) -> f32 {
    (0.24 * cell_side).clamp(9.5, 15.0)
}

/// Makes a label at the foot of a cell, where it hides no face. Where cells are too small for art, the label
/// stands clear of the cell's beacon.
pub(super) fn pill(scene: &Scene<'_>, view: &View, pos: Pos, text: String, fill: Colour) -> Figure {
    let ([x, y], size) = (view.centre(pos), label_size(view.cell_side()));
    let centre = [x, y + (0.5 * view.cell_side() - 0.45 * size).max(if view.has_art() { 9.0 } else { 19.0 })];
    let centre = if centre[1] + 0.7 * size > view.surface[1] && !view.has_art() {
        [x, 2.0 * y - centre[1]]
    } else {
        centre
    };
    let centre = kept_inside(view, centre, &text, size);
    Figure::Text { centre, text, size, colour: scene.palette.on_accent, pill: Some(fill) }
}

/// Moves a label so that it covers no ruler and is not cut off by the edge of the surface.
pub(super) fn kept_inside(view: &View, centre: Point, text: &str, size: f32) -> Point {
    let half = pill_radii(text, size);
    let [corner, _] = view.rect(view.size.area());
    [0, 1]
        .map(|axis| centre[axis].min(view.surface[axis] - half[axis]).max(corner[axis].max(0.0) + half[axis]))
}

/// Writes in each cell its value on the heat map, or its distance once a replayed search has reached it.
fn heat_numbers(scene: &Scene<'_>, view: &View, area: Area, figures: &mut Vec<Figure>) {
    if view.cell_side() < TEXT_FROM {
        return;
    }
    let is_searching =
        scene.replay().is_some_and(|(replay, _)| replay.is_spread) && scene.components().is_none();
    let of_search = if is_searching { scene.why.and_then(|why| why.layers.first()) } else { None };
    let Some(layer) = scene.heat().or(of_search) else { return };
    let digits = layer.max.to_string().len() as f32;
    let size = (view.cell_side() * 0.34f32.min(1.5 / digits)).clamp(0.0, 16.0).round().max(9.0);
    if size * 0.56 * digits > view.cell_side() {
        return;
    }
    let search = if is_searching { scene.spreading() } else { None };
    let is_found =
        |&pos: &Pos| search.as_ref().is_none_or(|search| search.arrival.raw(pos) as usize <= search.tick);
    for (pos, value) in area.cells().filter(is_found).filter_map(|pos| Some((pos, layer.field.get(pos)?))) {
        let ([x, y], half) = (view.centre(pos), 0.5 * view.cell_side());
        let text = value.to_string();
        // The number goes in the cell's corner, because the route runs through the middle.
        let centre = [x - half + 2.5 + 0.28 * size * text.len() as f32, y - half + 0.62 * size + 1.0];
        let tile = scene.maze.grid.at(pos);
        let is_on_plain_ground = tile == Tile::FLOOR || tile.cost_number().is_some();
        let pill =
            if is_on_plain_ground { None } else { Some(scene.palette.tile(Tile::FLOOR).with_alpha(200)) };
        figures.push(Figure::Text { centre, text, size, colour: scene.palette.ink, pill });
    }
}

fn badges(scene: &Scene<'_>, view: &View, area: Area, figures: &mut Vec<Figure>) {
    if scene.tick.is_some() {
        return;
    }
    let Some(why) = scene.reasons() else { return };
    let has_room = view.cell_side() >= TEXT_FROM || why.badges.len() <= FEW;
    let shown =
        why.badges.iter().filter(|badge| area.contains(badge.pos) && (has_room || badge.tone == Tone::Good));
    for badge in shown.take(if has_room { usize::MAX } else { FEW }) {
        let text = scene.language.format(&badge.text);
        figures.push(pill(scene, view, badge.pos, text, scene.palette.tone(badge.tone)));
    }
}

/// Labels what has happened along the route so far, such as picking up a key.
fn events(scene: &Scene<'_>, view: &View, area: Area, figures: &mut Vec<Figure>) {
    let replay = scene.reasons_or_replay().and_then(|why| why.replay.as_ref());
    let (Some(replay), Some(route)) = (replay.filter(|replay| !replay.is_spread), scene.main_route()) else {
        return;
    };
    let until = |tick: usize| replay.events.partition_point(|event| event.tick as usize <= tick);
    let past = &replay.events[..until(scene.tick.unwrap_or(usize::MAX))];
    let mut shown: Vec<&Event> = Vec::new();
    if view.cell_side() >= TEXT_FROM {
        let _ = route.visit(area, &|_| false, &mut |ticks, _| {
            let [first, end] = [ticks.start, ticks.end].map(|tick| until(tick).min(past.len()));
            shown.extend(&past[first..end]);
            ControlFlow::Continue(())
        });
    } else if replay.events.len() == 1 || scene.tick.is_some() {
        shown.extend(past.last());
    }
    for (event, pos) in shown.into_iter().map(|event| (event, route.at(event.tick as usize))) {
        let is_taken = scene.tick.is_none()
            && scene.why.is_some_and(|why| why.badges.iter().any(|badge| badge.pos == pos));
        if area.contains(pos) && !is_taken && scene.labels_events(event.tone) {
            let text = scene.language.format(&scene.maze.problem.rules().event_label(event));
            figures.push(pill(scene, view, pos, text, scene.palette.tone(event.tone)));
        }
    }
}
