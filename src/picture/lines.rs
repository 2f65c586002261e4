//! Routes and tracks. The route is solid with arrows, other tracks are dashed, and the user's own
//! walk is beaded, so that none depends on its colour.

use std::ops::ControlFlow;

use super::{Colour, DisplayList, Figure, Point, Scene, View};
use crate::grid::{Area, IndexedTrack, Pos, Tile};
use crate::problems::Tone;

const MAX_DASHED_TRACKS: usize = 16;

pub(super) fn draw<'a>(scene: &Scene<'a>, view: &View, list: &mut DisplayList<'a>) {
    let (cell, palette) = (view.cell_side(), scene.palette);
    let width = route_width(view);
    other_tracks(scene, view, list);
    main_route(scene, view, list);
    if let Some(route) = scene.overlay.route {
        for points in polylines(route, view, &mut corner_budget(view)).unwrap_or_default() {
            beaded(shifted(points, -0.24 * cell), width, palette.tone(Tone::Bad), &mut list.markers);
        }
    }
    if let Some(walk) = scene.walk {
        let aside = if scene.main_route().is_some() { -0.22 * cell } else { 0.0 };
        match polylines(walk, view, &mut corner_budget(view)) {
            Some(lines) => {
                for points in lines {
                    beaded(shifted(points, aside), width, palette.walk, &mut list.markers);
                }
            }
            None => list.dense.push((walk, palette.walk)),
        }
    }
}

/// How many corners a track may have before it is drawn as a raster. Where cells are large enough for art,
/// few of them are in view, so the limit can be high.
fn corner_budget(view: &View) -> usize {
    if view.has_art() { 20_000 } else { 1_500 }
}

fn route_width(view: &View) -> f32 {
    (0.16 * view.cell_side()).clamp(2.5, 11.0)
}

fn other_tracks<'a>(scene: &Scene<'a>, view: &View, list: &mut DisplayList<'a>) {
    let (cell, palette, others) = (view.cell_side(), scene.palette, scene.others());
    let mut shared_budget = corner_budget(view);
    let lines: Option<Vec<_>> =
        others.iter().map(|actor| polylines(&actor.track, view, &mut shared_budget)).collect();
    let Some(lines) = lines else {
        list.dense.extend(others.iter().map(|actor| (&*actor.track, palette.track(actor.tile))));
        return;
    };
    let width = (0.06 * cell).clamp(1.3, 3.5);
    let dash = (others.len() <= MAX_DASHED_TRACKS).then_some(2.5 * width + 1.0);
    for (actor, lines) in others.iter().zip(lines) {
        let colour = palette.track(actor.tile);
        for mut points in lines {
            // The dashes start at the far end, so that those of tracks that merge fall on each other.
            points.reverse();
            // The track runs beside the middle of its cells, or the route would hide it.
            list.routes.push(Figure::Line { points: shifted(points, 0.22 * cell), width, colour, dash });
        }
    }
}

fn main_route<'a>(scene: &Scene<'a>, view: &View, list: &mut DisplayList<'a>) {
    let Some(route) = scene.main_route() else { return };
    let (cell, palette) = (view.cell_side(), scene.palette);
    let casing = palette.tile(Tile::FLOOR);
    let legs = scene.legs();
    if legs.is_empty() || !view.has_art() {
        match polylines(route, view, &mut corner_budget(view)) {
            Some(lines) => {
                for points in lines {
                    arrowed(points, route_width(view), cell, scene.route_colour(), casing, &mut list.routes);
                }
            }
            None => list.dense.push((route, scene.route_colour())),
        }
        return;
    }
    // Each leg has a lane of its own. In a replay, all but the current one are faint.
    let lane = (0.62 * cell / legs.len() as f32).min(0.24 * cell);
    let width = (0.55 * lane).clamp(1.5, route_width(view));
    let (mut first_tick, mut numbered) = (0, Vec::new());
    for (index, leg) in legs.iter().enumerate() {
        let is_current =
            scene.tick.is_none_or(|tick| (first_tick..=first_tick + leg.steps()).contains(&tick));
        let colour = if is_current { palette.accent } else { palette.accent.mix(casing, 0.62) };
        let aside = (index as f32 - 0.5 * (legs.len() - 1) as f32) * lane;
        for points in polylines(leg, view, &mut corner_budget(view)).unwrap_or_default() {
            arrowed(shifted(points, aside), width, cell, colour, casing, &mut list.routes);
        }
        first_tick += leg.steps();
        if scene.numbers_legs() {
            let pos = place_for_number(scene, leg, &numbered);
            numbered.push(pos);
            let centre = view.centre(pos).map(|part| part + aside);
            list.notes.extend(leg_number(scene, centre, index + 1, (0.24 * cell).clamp(6.5, 11.0)));
        }
    }
}

/// Finds the cell nearest to the middle of a leg that has neither a number nor a marker.
fn place_for_number(scene: &Scene<'_>, leg: &IndexedTrack, taken: &[Pos]) -> Pos {
    const REACH: usize = 20;
    let middle = leg.steps() / 2;
    let near_middle = middle.saturating_sub(REACH)..=(middle + REACH).min(leg.steps());
    let badness = |&tick: &usize| {
        let pos = leg.at(tick);
        (taken.contains(&pos), scene.maze.grid.at(pos).is_marker(), tick.abs_diff(middle))
    };
    leg.at(near_middle.min_by_key(badness).unwrap_or(middle))
}

pub(super) fn leg_number(scene: &Scene<'_>, centre: Point, number: usize, radius: f32) -> [Figure; 2] {
    let (fill, colour) = (scene.palette.tile(Tile::FLOOR), scene.palette.accent);
    [
        Figure::Disc { centre, radius, fill, rim: colour, rim_width: 1.5 },
        Figure::Text { centre, text: number.to_string(), size: 1.4 * radius, colour, pill: None },
    ]
}

fn shifted(mut points: Vec<Point>, by: f32) -> Vec<Point> {
    points.iter_mut().for_each(|point| *point = point.map(|part| part + by));
    points
}

/// Draws a line with a bead on each corner. It is put first in `figures`, so that the markers cover it.
fn beaded(points: Vec<Point>, width: f32, colour: Colour, figures: &mut Vec<Figure>) {
    let bead = |&centre: &Point| Figure::Disc {
        centre,
        radius: 0.75 * width,
        fill: colour,
        rim: colour,
        rim_width: 0.0,
    };
    let beads: Vec<Figure> = points.iter().map(bead).collect();
    figures.splice(
        ..0,
        beads.into_iter().chain([Figure::Line { points, width: 0.55 * width, colour, dash: None }]),
    );
}

/// Draws a line with arrows. A wider line in the colour `casing` sets it off from the floor.
fn arrowed(
    points: Vec<Point>,
    width: f32,
    cell: f32,
    colour: Colour,
    casing: Colour,
    figures: &mut Vec<Figure>,
) {
    let (spacing, size) = ((2.0 * cell).max(56.0), (1.25 * width).max(5.0));
    let (mut arrows, mut since_arrow) = (Vec::new(), spacing);
    for pair in points.windows(2) {
        let along = [0, 1].map(|axis| pair[1][axis] - pair[0][axis]);
        let length = along[0].hypot(along[1]);
        since_arrow += length;
        if since_arrow < spacing || length < 2.0 * size {
            continue;
        }
        since_arrow = 0.0;
        let count = (length / spacing).round().max(1.0);
        let [dx, dy] = along.map(|part| part / length * size);
        for index in 0..count as usize {
            // An arrow goes on the edge between two cells, where no marker covers it.
            let distance = (((index as f32 + 0.5) / count * length / cell - 0.01).floor() + 0.5) * cell;
            let [x, y] = [0, 1].map(|axis| pair[0][axis] + along[axis] * distance / length);
            let (back_x, back_y) = (x - 0.7 * dx, y - 0.7 * dy);
            let corners = [[x + dx, y + dy], [back_x - dy, back_y + dx], [back_x + dy, back_y - dx]];
            arrows.push(Figure::Triangle { corners, colour });
        }
    }
    figures.push(Figure::Line {
        points: points.clone(),
        width: width + 2.5,
        colour: casing.with_alpha(190),
        dash: None,
    });
    figures.push(Figure::Line { points, width, colour, dash: None });
    figures.extend(arrows);
}

/// Returns the visible parts of a track, or `None` if they have more corners than `budget`. The corners are
/// taken off the budget.
fn polylines(track: &IndexedTrack, view: &View, budget: &mut usize) -> Option<Vec<Vec<Point>>> {
    let area = view.area(0.0).grown(2, 2, view.size);
    if area.is_empty() {
        return Some(Vec::new());
    }
    let clamp = |pos: Pos| {
        Pos::new(pos.row.clamp(area.top, area.bottom - 1), pos.col.clamp(area.left, area.right - 1))
    };
    let is_dot = |bounds: Area| {
        bounds.cols() as f64 * view.scale[0] <= 6.0 && bounds.rows() as f64 * view.scale[1] <= 6.0
    };
    let (mut lines, mut last_tick) = (Vec::<Vec<Pos>>::new(), None);
    let mut visits_left = 4 * *budget;
    let finished = track.visit(area, &is_dot, &mut |ticks, stretch| {
        if last_tick.replace(ticks.end) != Some(ticks.start) {
            lines.push(vec![clamp(stretch.from)]);
        }
        if let Some(line) = lines.last_mut() {
            let to = clamp(stretch.to);
            let goes_on = |a: Pos, b: Pos| {
                a.manhattan(b) + b.manhattan(to) == a.manhattan(to) && (a.row == to.row || a.col == to.col)
            };
            match &mut line[..] {
                [.., last] if *last == to => {}
                [.., before, last] if goes_on(*before, *last) => *last = to,
                _ => {
                    line.push(to);
                    *budget = budget.saturating_sub(1);
                }
            }
        }
        visits_left = visits_left.saturating_sub(1);
        if *budget == 0 || visits_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let to_points = |line: Vec<Pos>| line.into_iter().map(|pos| view.centre(pos)).collect();
    let mut lines: Vec<Vec<Point>> = lines.into_iter().map(to_points).collect();
    let last = track.at(usize::MAX);
    if let Some(dir) = track.step_out
        && area.contains(last)
    {
        let ([x, y], (down, across)) = (view.centre(last), dir.offset());
        let reach = 0.5 * view.cell_side() + 11.0;
        if lines.last().and_then(|line| line.last()) != Some(&[x, y]) {
            lines.push(vec![[x, y]]);
        }
        lines.last_mut()?.push([x + reach * across as f32, y + reach * down as f32]);
    }
    lines.retain(|line| line.len() > 1);
    finished.is_continue().then_some(lines)
}
