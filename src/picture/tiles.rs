//! Grid lines, tile art, and whoever is on the move.

use super::annotations::FEW;
use super::{Colour, DisplayList, Figure, Point, Scene, View};
use crate::grid::{Area, Pos, Tile};

const GRID_FROM: f32 = 7.0;
const FADED: f32 = 0.28;
/// Without art, starts, exits and walkers are still drawn this large, so they can be found.
const BEACON_SIDE: f32 = 20.0;
const MOST_BEACONS: usize = 100;
const SMALL_CROWD: usize = 10;

pub(super) fn draw<'a>(scene: &Scene<'a>, view: &View, list: &mut DisplayList<'a>) {
    let (grid, spec, area) = (&scene.maze.grid, scene.maze.problem.spec(), view.area(0.0));
    if area.is_empty() {
        return;
    }
    let movers = movers(scene);
    let has_left = |pos: Pos| movers.iter().any(|mover| mover.home == pos);
    if view.has_art() {
        let mut centres: [[Vec<Point>; 2]; Tile::ALL.len()] = Default::default();
        for pos in area.cells() {
            let tile = grid.at(pos);
            if tile != Tile::Floor {
                let is_faded = spec.ignores(tile) || (tile.is_marker() && has_left(pos));
                centres[tile as usize][usize::from(is_faded)].push(view.centre(pos));
            }
        }
        for (tile, centres) in Tile::ALL.into_iter().zip(centres) {
            let layer = if tile.is_marker() { &mut list.markers } else { &mut list.ground };
            for (centres, opacity) in
                centres.into_iter().zip([1.0, FADED]).filter(|(centres, _)| !centres.is_empty())
            {
                layer.extend(spec.art(tile).map(|art| Figure::Sprites {
                    art,
                    centres,
                    side: view.cell_side(),
                    opacity,
                }));
            }
        }
    } else {
        let goal = scene.main_route().map(|route| route.at(usize::MAX));
        let badges = scene.reasons().map_or(&[][..], |why| &why.badges);
        for tile in Tile::ALL.into_iter().filter(|&tile| tile.is_marker() && !spec.ignores(tile)) {
            // Of a crowd, only those who decide the answer stand out.
            let cells: Vec<Pos> = if tile >= Tile::Exit || grid.count(tile) <= SMALL_CROWD {
                goal.filter(|&goal| grid.get(goal) == Some(tile))
                    .into_iter()
                    .chain(grid.find(tile).take(MOST_BEACONS))
                    .collect()
            } else {
                badges
                    .iter()
                    .map(|badge| badge.pos)
                    .filter(|&pos| badges.len() <= FEW && grid.get(pos) == Some(tile))
                    .collect()
            };
            stand(
                scene,
                view,
                tile,
                cells.into_iter().filter(|&pos| area.contains(pos) && !has_left(pos)),
                &mut list.markers,
            );
        }
    }
    if view.cell_side() >= GRID_FROM {
        grid_lines(view, area, scene.palette.grid_line, &mut list.ground);
    }
    for mover in movers.iter().filter(|mover| area.contains(mover.at)) {
        stand(scene, view, mover.tile, [mover.at].into_iter(), &mut list.markers);
    }
}

struct Mover {
    tile: Tile,
    home: Pos,
    at: Pos,
}

/// The main walker comes last, to be drawn on top.
fn movers(scene: &Scene<'_>) -> Vec<Mover> {
    let mut movers = Vec::new();
    if let Some((replay, tick)) = scene.replay() {
        let others = replay.actors.iter().map(|actor| (actor.tile, &*actor.track));
        let everyone = others.chain(scene.main_route().map(|route| (Tile::Start, route)));
        movers.extend(everyone.map(|(tile, track)| Mover { tile, home: track.start, at: track.at(tick) }));
    }
    movers.extend(scene.walk.map(|walk| Mover {
        tile: Tile::Start,
        home: walk.start,
        at: walk.at(usize::MAX),
    }));
    movers
}

/// Draws `tile` at `cells`, as a beacon where the cells are too small for art.
fn stand(
    scene: &Scene<'_>,
    view: &View,
    tile: Tile,
    cells: impl Iterator<Item = Pos>,
    figures: &mut Vec<Figure>,
) {
    let mut centres: Vec<Point> = Vec::new();
    for centre in cells.map(|pos| view.centre(pos)) {
        // Beacons on top of each other would show nothing, and hide the route.
        if view.has_art()
            || centres
                .iter()
                .all(|other| (other[0] - centre[0]).hypot(other[1] - centre[1]) > 1.4 * BEACON_SIDE)
        {
            centres.push(centre);
        }
    }
    let mut side = view.cell_side();
    if !view.has_art() {
        side = if centres.len() > SMALL_CROWD { 0.7 * BEACON_SIDE } else { BEACON_SIDE };
        let (fill, rim) = (scene.palette.tile(Tile::Floor), scene.palette.tile(tile));
        figures.extend(centres.iter().map(|&centre| Figure::Disc {
            centre,
            radius: 0.62 * side,
            fill,
            rim,
            rim_width: 2.0,
        }));
    }
    let art = scene.maze.problem.spec().art(tile).filter(|_| !centres.is_empty());
    figures.extend(art.map(|art| Figure::Sprites { art, centres, side, opacity: 1.0 }));
}

fn grid_lines(view: &View, area: Area, colour: Colour, figures: &mut Vec<Figure>) {
    let [[left, top], [right, bottom]] = view.rect(area);
    let place = |axis: usize, line: usize| view.point([line as f64; 2])[axis].round();
    let down = (area.left + 1..area.right).map(|col| place(0, col)).map(|x| [[x - 1.0, top], [x, bottom]]);
    let across = (area.top + 1..area.bottom).map(|row| place(1, row)).map(|y| [[left, y - 1.0], [right, y]]);
    figures.extend(down.chain(across).map(|rect| Figure::Fill { rect, colour }));
}
