//! The ends and the route on a very small picture of the whole maze.

use super::{Figure, Scene, View};
use crate::grid::{Pos, Tile};

const MAX_POINTS: usize = 400;
const MAX_EXITS: usize = 12;

impl Scene<'_> {
    pub fn overview(&self, view: &View) -> Vec<Figure> {
        let (grid, spec) = (&self.maze.grid, self.maze.problem.spec());
        let mut figures = Vec::new();
        for (track, colour) in [(self.main_route(), self.palette.accent), (self.walk, self.palette.walk)] {
            let Some(track) = track else { continue };
            let stride = track.steps().div_ceil(MAX_POINTS).max(1);
            let ticks = (0..track.steps()).step_by(stride).chain([track.steps()]);
            let mut points: Vec<_> = ticks.map(|tick| view.centre(track.at(tick))).collect();
            points.dedup();
            figures.push(Figure::Line { points, width: 1.5, colour, dash: None });
        }
        let exits = grid.find(Tile::EXIT).take(if spec.ignores(Tile::EXIT) { 0 } else { MAX_EXITS });
        let goal =
            self.main_route().map(|route| route.at(usize::MAX)).or(spec.exit_in(&self.maze.instance()));
        let dot = |tile: Tile, pos: Pos| Figure::Disc {
            centre: view.centre(pos),
            radius: 3.5,
            fill: self.palette.tile(tile),
            rim: self.palette.tile(Tile::FLOOR),
            rim_width: 1.2,
        };
        figures.extend(exits.chain(goal).map(|pos| dot(Tile::EXIT, pos)));
        figures.extend(spec.start_in(grid).map(|pos| dot(Tile::START, pos)));
        figures
    }
}
