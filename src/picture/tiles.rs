//! Grid lines, tile art, and whoever is on the move.

use std::collections::BTreeMap;

use super::annotations::FEW;
use super::{Beacon, Colour, DisplayList, Figure, Point, Scene, View};
use crate::art::art;
use crate::grid::{Area, Dir, IndexedTrack, Pos, Tile};
use crate::problems::Goal;

const GRID_FROM: f32 = 7.0;
const FADED: f32 = 0.28;
/// Without art, starts, exits and walkers are still drawn this large, so they can be found.
const BEACON_SIDE: f32 = 20.0;
const MOST_BEACONS: usize = 100;
const SMALL_CROWD: usize = 10;

pub(super) fn draw<'a>(scene: &Scene<'a>, view: &View, list: &mut DisplayList<'a>) {
    let area = view.area(0.0);
    if area.is_empty() {
        return;
    }
    let movers = movers(scene);
    if view.has_art() {
        art(scene, view, &movers, list);
    } else {
        beacons(scene, view, &movers, list);
    }
    if view.cell_side() >= GRID_FROM {
        grid_lines(view, area, scene.palette.grid_line, &mut list.ground);
    }
    ends_without_tiles(scene, view, &movers, list);
    draw_movers(scene, view, &movers, list);
}

/// Those who share a cell with the main walker stand beside it, and a crowd wears its count.
/// On an exit or a cost they are smaller, so that it still shows.
fn draw_movers(scene: &Scene<'_>, view: &View, movers: &[Mover], list: &mut DisplayList<'_>) {
    let side = view.cell_side().max(if view.has_art() { 0.0 } else { BEACON_SIDE });
    let spec = scene.maze.problem.spec();
    let mut crowds: BTreeMap<(Pos, Tile), (usize, &Mover)> = BTreeMap::new();
    for mover in movers.iter().filter(|mover| view.area(0.0).contains(mover.at)) {
        crowds.entry((mover.at, mover.tile)).or_insert((0, mover)).0 += 1;
    }
    for (&(at, tile), &(count, mover)) in &crowds {
        let is_shared =
            crowds.range((at, Tile::FLOOR)..).take_while(|((other, _), _)| *other == at).count() > 1;
        let ground = scene.maze.grid.at(at);
        let covers_something = ground == Tile::EXIT
            || ground.cost_number().is_some()
            || spec.corner_ends(view.size).any(|end| end == (Tile::EXIT, at));
        let aside = match (is_shared || covers_something, tile) {
            (false, _) => 0.0,
            (true, Tile::START) => -0.27,
            (true, _) => 0.27,
        };
        let ([x, y], (down, across)) = (view.centre(at), mover.step_out.map_or((0, 0), Dir::offset));
        let mut centre = [
            x + aside * side + 0.5 * view.cell_side() * across as f32,
            y + 0.5 * view.cell_side() * down as f32,
        ];
        if covers_something && view.has_art() {
            centre[1] += 0.2 * side;
            list.markers.extend(spec.art(tile).map(|art| Figure::Sprites {
                art,
                centres: vec![centre],
                side: 0.58 * side,
                opacity: 1.0,
            }));
        } else {
            stand(scene, view, tile, [centre].into_iter(), &mut list.markers);
        }
        if count > 1 && tile != Tile::START {
            let (centre, size) =
                ([centre[0] + 0.2 * side, centre[1] - 0.36 * side], (0.24 * side).clamp(9.5, 15.0));
            let (colour, pill) = (scene.palette.on_accent, Some(scene.palette.tile(tile)));
            list.notes.push(Figure::Text { centre, text: format!("×{count}"), size, colour, pill });
        }
    }
}

fn art(scene: &Scene<'_>, view: &View, movers: &[Mover], list: &mut DisplayList<'_>) {
    let (grid, spec) = (&scene.maze.grid, scene.maze.problem.spec());
    let is_ignored = Tile::ALL.map(|tile| spec.ignores(tile));
    let cleared = scene.why.and_then(|why| why.replay.as_ref()).map(|replay| &replay.cleared);
    let cleared = cleared.filter(|cleared| !cleared.is_empty());
    let is_cleared = |pos: Pos| {
        cleared
            .and_then(|cleared| cleared.get(&pos))
            .is_some_and(|&tick| scene.tick.is_none_or(|now| tick <= now))
    };
    let spreading = scene.spreading().filter(|spreading| spreading.danger.is_hazard());
    let mut centres: [[Vec<Point>; 2]; Tile::COUNT] = std::array::from_fn(|_| Default::default());
    let mut rubble = Vec::new();
    for pos in view.area(0.0).cells() {
        let tile = grid.at(pos);
        if tile == Tile::WALL && is_cleared(pos) {
            list.ground.push(Figure::Fill {
                rect: view.rect(Area::cell(pos)),
                colour: scene.palette.tile(Tile::FLOOR).with_alpha(200),
            });
            rubble.push(view.centre(pos));
        } else if tile != Tile::FLOOR {
            let is_gone =
                movers.iter().any(|mover| mover.home == pos) || (scene.tick.is_some() && is_cleared(pos));
            let is_faded = is_ignored[tile.index()] || (tile.is_marker() && is_gone);
            centres[tile.index()][usize::from(is_faded)].push(view.centre(pos));
        } else if let Some(spreading) = &spreading
            && spreading.arrival.raw(pos) as usize <= spreading.tick
        {
            let is_behind_front = (spreading.arrival.raw(pos) as usize) < spreading.tick;
            centres[spreading.danger.index()][usize::from(is_behind_front)].push(view.centre(pos));
        }
    }
    let side = view.cell_side();
    if !rubble.is_empty() {
        list.ground.push(Figure::Sprites { art: art!("tiles/rubble"), centres: rubble, side, opacity: 1.0 });
    }
    for (tile, centres) in Tile::ALL.into_iter().zip(centres) {
        let layer = if tile.is_marker() { &mut list.markers } else { &mut list.ground };
        for (centres, opacity) in
            centres.into_iter().zip([1.0, FADED]).filter(|(centres, _)| !centres.is_empty())
        {
            layer.extend(scene.art(tile).map(|art| Figure::Sprites { art, centres, side, opacity }));
        }
    }
}

fn beacons(scene: &Scene<'_>, view: &View, movers: &[Mover], list: &mut DisplayList<'_>) {
    let (grid, spec, area) = (&scene.maze.grid, scene.maze.problem.spec(), view.area(0.0));
    let goal = scene.main_route().map(|route| route.at(usize::MAX));
    let badges = scene.reasons().map_or(&[][..], |why| &why.badges);
    for tile in grid.kinds().filter(|&tile| tile.is_marker() && !spec.ignores(tile)) {
        // Of a crowd, only those who decide the answer stand out.
        let cells: Vec<Pos> = if matches!(tile, Tile::EXIT | Tile::START) || grid.count(tile) <= SMALL_CROWD {
            let goal = goal.filter(|&goal| grid.get(goal) == Some(tile));
            goal.into_iter().chain(grid.find(tile).take(MOST_BEACONS)).collect()
        } else {
            let decides = |&pos: &Pos| badges.len() <= FEW && grid.get(pos) == Some(tile);
            badges.iter().map(|badge| badge.pos).filter(decides).collect()
        };
        let shown = cells
            .into_iter()
            .filter(|&pos| area.contains(pos) && movers.iter().all(|mover| mover.home != pos));
        let shown: Vec<Pos> = shown.collect();
        let (centres, radius) =
            stand(scene, view, tile, shown.iter().map(|&pos| view.centre(pos)), &mut list.markers);
        let is_drawn = |&pos: &Pos| centres.contains(&view.centre(pos));
        list.beacons.extend(shown.into_iter().filter(is_drawn).map(|pos| Beacon { pos, radius }));
    }
}

/// Corners that are the start or the exit, and a border that is the goal.
fn ends_without_tiles(scene: &Scene<'_>, view: &View, movers: &[Mover], list: &mut DisplayList<'_>) {
    let (spec, area) = (scene.maze.problem.spec(), view.area(0.0));
    for (tile, pos) in spec.corner_ends(view.size).filter(|&(_, pos)| area.contains(pos)) {
        let has_left = tile == Tile::START && !movers.is_empty();
        let (mut centre, mut side) = (view.centre(pos), view.cell_side());
        if !view.has_art() {
            stand(scene, view, tile, [centre].into_iter().filter(|_| !has_left), &mut list.markers);
            continue;
        }
        if scene.maze.grid.at(pos).cost_number().is_some() {
            // Clear of the cost in the cell's corner.
            centre = [centre[0] - 0.13 * side, centre[1] + 0.13 * side];
            side *= 0.7;
        }
        let opacity = if has_left { FADED } else { 1.0 };
        list.markers.extend(spec.art(tile).map(|art| Figure::Sprites {
            art,
            centres: vec![centre],
            side,
            opacity,
        }));
    }
    if matches!(spec.goal, Goal::Border | Goal::Outside) {
        let [near, far] = view.rect(view.size.area());
        // Kept close to the surface, since every dash costs.
        let [left, top] = near.map(|part| (part - 1.0).max(-10.0));
        let [right, bottom] = [0, 1].map(|axis| (far[axis] + 1.0).min(view.surface[axis] + 10.0));
        let points = vec![[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
        list.ground.push(Figure::Line {
            points,
            width: 2.5,
            colour: scene.palette.tile(Tile::EXIT),
            dash: Some(8.0),
        });
    }
}

struct Mover {
    tile: Tile,
    home: Pos,
    at: Pos,
    /// Set once it has left the grid.
    step_out: Option<Dir>,
}

fn movers(scene: &Scene<'_>) -> Vec<Mover> {
    let mover = |tile: Tile, track: &IndexedTrack, tick: usize| Mover {
        tile,
        home: track.start,
        at: track.at(tick),
        step_out: track.step_out.filter(|_| tick >= track.steps()),
    };
    let mut movers = Vec::new();
    if let Some((replay, tick)) = scene.replay().filter(|(replay, _)| replay.waves.is_none()) {
        movers.extend(replay.actors.iter().map(|actor| mover(actor.tile, &actor.track, tick)));
        movers.extend(scene.main_route().map(|route| mover(Tile::START, route, tick)));
    }
    movers.extend(scene.walk.map(|walk| mover(Tile::START, walk, usize::MAX)));
    movers
}

/// Draws `tile` at `points`, as a beacon where the cells are too small for art. Returns those
/// that it is drawn at, and how far it reaches from them.
fn stand(
    scene: &Scene<'_>,
    view: &View,
    tile: Tile,
    points: impl Iterator<Item = Point>,
    figures: &mut Vec<Figure>,
) -> (Vec<Point>, f32) {
    let mut centres: Vec<Point> = Vec::new();
    for centre in points {
        // Beacons on top of each other would show nothing, and hide the route.
        let is_apart = |other: &Point| (other[0] - centre[0]).hypot(other[1] - centre[1]) > 1.4 * BEACON_SIDE;
        if view.has_art() || centres.iter().all(is_apart) {
            centres.push(centre);
        }
    }
    let mut side = view.cell_side();
    if !view.has_art() {
        side = if centres.len() > SMALL_CROWD { 0.7 * BEACON_SIDE } else { BEACON_SIDE };
        let (fill, rim) = (scene.palette.tile(Tile::FLOOR), scene.palette.tile(tile));
        figures.extend(centres.iter().map(|&centre| Figure::Disc {
            centre,
            radius: 0.62 * side,
            fill,
            rim,
            rim_width: 2.0,
        }));
    }
    let art = scene.maze.problem.spec().art(tile).filter(|_| !centres.is_empty());
    figures.extend(art.map(|art| Figure::Sprites { art, centres: centres.clone(), side, opacity: 1.0 }));
    (centres, 0.62 * side + 1.0)
}

fn grid_lines(view: &View, area: Area, colour: Colour, figures: &mut Vec<Figure>) {
    let [[left, top], [right, bottom]] = view.rect(area);
    let place = |axis: usize, line: usize| view.point([line as f64; 2])[axis].round();
    let down = (area.left + 1..area.right).map(|col| place(0, col)).map(|x| [[x - 1.0, top], [x, bottom]]);
    let across = (area.top + 1..area.bottom).map(|row| place(1, row)).map(|y| [[left, y - 1.0], [right, y]]);
    figures.extend(down.chain(across).map(|rect| Figure::Fill { rect, colour }));
}
