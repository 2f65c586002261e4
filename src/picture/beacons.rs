//! Markers that are drawn larger than their cells, where those are too small for art.

use super::{Beacon, DisplayList, Figure, Point, Scene, View};
use crate::grid::{Pos, Tile};

/// Up to this many badges are shown even where cells have no room for them.
pub(super) const FEW: usize = 6;
/// Without art, starts, exits and walkers are still drawn this large, so they can be found.
pub(super) const BEACON_SIDE: f32 = 20.0;
/// The radius of the disc behind a beacon, as a share of the beacon's side.
const DISC_RADIUS: f32 = 0.62;
const MAX_BEACONS: usize = 100;
const SMALL_CROWD: usize = 10;

/// Draws the maze's markers as beacons. Those in `vacated` have walked off, and are left out.
pub(super) fn draw(scene: &Scene<'_>, view: &View, vacated: &[Pos], list: &mut DisplayList<'_>) {
    let (grid, spec, area) = (&scene.maze.grid, scene.maze.problem.spec(), view.area(0.0));
    let goal = scene.main_route().map(|route| route.at(usize::MAX));
    let badges = scene.reasons().map_or(&[][..], |why| &why.badges);
    for tile in grid.kinds().filter(|&tile| tile.is_marker() && !spec.ignores(tile)) {
        // Where a tile stands on many cells, only those that decide the answer get a beacon.
        let cells: Vec<Pos> = if matches!(tile, Tile::EXIT | Tile::START) || grid.count(tile) <= SMALL_CROWD {
            let goal = goal.filter(|&goal| grid.get(goal) == Some(tile));
            goal.into_iter().chain(grid.find(tile).take(MAX_BEACONS)).collect()
        } else {
            let decides = |&pos: &Pos| badges.len() <= FEW && grid.get(pos) == Some(tile);
            badges.iter().map(|badge| badge.pos).filter(decides).collect()
        };
        let shown: Vec<Pos> =
            cells.into_iter().filter(|pos| area.contains(*pos) && !vacated.contains(pos)).collect();
        let centres = spaced_out(shown.iter().map(|&pos| view.centre(pos)));
        let radius = DISC_RADIUS * beacon_side(centres.len()) + 1.0;
        let is_drawn = |&pos: &Pos| centres.contains(&view.centre(pos));
        list.beacons.extend(shown.into_iter().filter(is_drawn).map(|pos| Beacon { pos, radius }));
        list.markers.extend(marker(scene, view, tile, centres));
    }
}

/// Drops each point that is close to an earlier one. Overlapping beacons would only hide the route.
fn spaced_out(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for [x, y] in points {
        if kept.iter().all(|other| (other[0] - x).hypot(other[1] - y) > 1.4 * BEACON_SIDE) {
            kept.push([x, y]);
        }
    }
    kept
}

fn beacon_side(count: usize) -> f32 {
    if count > SMALL_CROWD { 0.7 * BEACON_SIDE } else { BEACON_SIDE }
}

/// Draws `tile` at each of `centres`, as a beacon where the cells are too small for art.
pub(super) fn marker(scene: &Scene<'_>, view: &View, tile: Tile, centres: Vec<Point>) -> Vec<Figure> {
    let mut figures = Vec::new();
    let mut side = view.cell_side();
    if !view.has_art() {
        side = beacon_side(centres.len());
        let (fill, rim) = (scene.palette.tile(Tile::FLOOR), scene.palette.tile(tile));
        let disc =
            |&centre: &Point| Figure::Disc { centre, radius: DISC_RADIUS * side, fill, rim, rim_width: 2.0 };
        figures.extend(centres.iter().map(disc));
    }
    if !centres.is_empty()
        && let Some(art) = scene.maze.problem.spec().art(tile)
    {
        figures.push(Figure::Sprites { art, centres, side, opacity: 1.0 });
    }
    figures
}
