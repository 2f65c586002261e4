//! Whoever is on the move, in a replay or in the user's own walk.

use std::collections::BTreeMap;

use super::beacons::{BEACON_SIDE, marker};
use super::labels::label_size;
use super::{DisplayList, Figure, Scene, View};
use crate::grid::{Dir, IndexedTrack, Pos, Tile};

pub(super) struct Mover {
    tile: Tile,
    pub home: Pos,
    at: Pos,
    /// The direction in which it has left the grid, once it has.
    step_out: Option<Dir>,
}

pub(super) fn of(scene: &Scene<'_>) -> Vec<Mover> {
    let mover = |tile: Tile, track: &IndexedTrack, tick: usize| Mover {
        tile,
        home: track.start,
        at: track.at(tick),
        step_out: if tick >= track.steps() { track.step_out } else { None },
    };
    let mut movers = Vec::new();
    if let Some((replay, tick)) = scene.replay().filter(|(replay, _)| !replay.is_spread) {
        movers.extend(replay.actors.iter().map(|actor| mover(actor.tile, &actor.track, tick)));
        movers.extend(scene.main_route().map(|route| mover(Tile::START, route, tick)));
    }
    movers.extend(scene.walk.map(|walk| mover(Tile::START, walk, usize::MAX)));
    movers
}

/// Draws the movers. Those who share a cell stand side by side, and several of one kind show their count. On
/// an exit or a cost they are smaller, so that the tile still shows.
pub(super) fn draw(scene: &Scene<'_>, view: &View, movers: &[Mover], list: &mut DisplayList<'_>) {
    let side = view.cell_side().max(if view.has_art() { 0.0 } else { BEACON_SIDE });
    let spec = scene.maze.problem.spec();
    let mut crowds: BTreeMap<(Pos, Tile), Vec<&Mover>> = BTreeMap::new();
    for mover in movers.iter().filter(|mover| view.area(0.0).contains(mover.at)) {
        crowds.entry((mover.at, mover.tile)).or_default().push(mover);
    }
    for (&(at, tile), crowd) in &crowds {
        let (count, mover) = (crowd.len(), crowd[0]);
        let is_shared =
            crowds.range((at, Tile::FLOOR)..).take_while(|((other, _), _)| *other == at).count() > 1;
        let ground = scene.maze.grid.at(at);
        let covers_something = ground == Tile::EXIT
            || ground.cost_number().is_some()
            || spec.corner_ends(view.size).any(|end| end == (Tile::EXIT, at));
        let aside = if !is_shared && !covers_something {
            0.0
        } else if tile == Tile::START {
            -0.27
        } else {
            0.27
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
            list.markers.extend(marker(scene, view, tile, vec![centre]));
        }
        if count > 1 && tile != Tile::START {
            let (centre, size) = ([centre[0] + 0.2 * side, centre[1] - 0.36 * side], label_size(side));
            let (colour, pill) = (scene.palette.on_accent, Some(scene.palette.tile(tile)));
            list.notes.push(Figure::Text { centre, text: format!("×{count}"), size, colour, pill });
        }
    }
}
