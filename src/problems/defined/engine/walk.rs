//! Playing out a given route.

use super::game::Game;
use super::rule::{State, Stop};
use crate::grid::{Dir, MAX_SIDE, Pos, Track};
use crate::problems::grade::{Attempt, Stride};
use crate::words::{Message, msg};

/// The first move of a route that the rules stop.
pub(crate) struct Stopped {
    /// From 1. It is also the tick at which the move would end.
    pub step: usize,
    pub from: Pos,
    pub cell: Pos,
    stop: Stop,
}

impl Stopped {
    /// The cell to mark, which is on the grid.
    pub fn place(&self, game: &Game<'_>) -> Pos {
        if game.instance.grid.size().contains(self.cell) { self.cell } else { self.from }
    }
    pub fn message(&self) -> Message {
        msg!(self.stop.0, step = self.step, from = self.from, cell = self.cell)
    }
}

impl Game<'_> {
    /// Walks `cells` for as long as the moves are legal. It leaves out the rules about time,
    /// since those may have to look at the whole maze.
    pub fn follow(&self, cells: impl Iterator<Item = Pos>) -> Attempt {
        let game = self.unhurried();
        let (mut from, mut state) = (self.start, game.first_state());
        let stride = if self.spec.slides { Stride::Slide } else { Stride::OneMove };
        Attempt::follow(&self.instance.grid, self.start, stride, cells, |step, cell, dir| {
            let stopped = match game.try_move(from, state, dir) {
                Ok((to, after)) if to == cell => {
                    (from, state) = (to, after);
                    return None;
                }
                Ok((to, _)) => Stopped { step, from, cell: to, stop: Stop("defined-grade-slide") },
                Err(stop) => Stopped { step, from, cell, stop },
            };
            Some(stopped.message())
        })
    }

    /// The track that these moves make, with the length of each slide. A slide that cannot begin counts as one cell.
    pub fn track(&self, start: Pos, mut state: State, moves: Vec<Dir>) -> Track {
        let mut track = Track::new(start, moves);
        if self.spec.slides {
            let (game, mut at) = (self.unhurried(), start);
            for &dir in &track.moves {
                let (to, after) = game.step(at, state, dir).unwrap_or((at.step(dir), state));
                track.lengths.push(if game.instance.grid.size().contains(to) {
                    at.manhattan(to).min(MAX_SIDE) as u32
                } else {
                    1
                });
                (at, state) = (to, after);
            }
        }
        track
    }

    /// This is `step`, for a move that the problem may not have.
    fn try_move(&self, from: Pos, state: State, dir: Dir) -> Result<(Pos, State), Stop> {
        if self.moves.contains(&dir) {
            self.step(from, state, dir)
        } else if !self.instance.grid.size().contains(from.step(dir)) {
            Err(Stop("grade-leaves-grid"))
        } else if self.moves == Dir::ALL {
            Err(Stop("grade-jump"))
        } else {
            Err(Stop("defined-grade-no-such-move"))
        }
    }

    /// The state in each cell of a track whose moves are legal, though it may be too late.
    pub fn states(&self, track: &Track) -> Vec<State> {
        let game = self.unhurried();
        let mut states = vec![game.first_state()];
        for (from, &dir) in track.cells().zip(&track.moves) {
            let state = states[states.len() - 1];
            states.push(game.step(from, state, dir).map_or(state, |(_, after)| after));
        }
        states
    }

    pub fn first_stop(&self, track: &Track) -> Option<Stopped> {
        self.first_stop_from(track, self.first_state())
    }

    pub(super) fn first_stop_from(&self, track: &Track, mut state: State) -> Option<Stopped> {
        let moves = track.moves.iter().chain(&track.step_out);
        for (step, ((from, cell), &dir)) in (1..).zip(track.cells().zip(track.places().skip(1)).zip(moves)) {
            match self.try_move(from, state, dir) {
                Ok((_, after)) => state = after,
                Err(stop) => return Some(Stopped { step, from, cell, stop }),
            }
        }
        None
    }

    /// `end` is the state in the track's last cell.
    pub fn has_arrived(&self, track: &Track, end: State) -> bool {
        if self.leaves_grid() { track.step_out.is_some() } else { self.is_goal(track.end(), end) }
    }

    /// Where the goal is off the grid, a route that ends on the border needs one more step.
    pub fn with_step_out(&self, mut route: Track) -> Track {
        if self.leaves_grid() {
            let (size, last) = (self.instance.grid.size(), route.end());
            route.step_out = Dir::ALL.into_iter().find(|&dir| !size.contains(last.step(dir)));
        }
        route
    }
}
