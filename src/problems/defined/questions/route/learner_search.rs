//! A search as a learner writes it, with too few visited flags. It is for small mazes.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::grid::{Dir, Pos, Tile, Track};
use crate::problems::defined::engine::{Game, State};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flags {
    OnePerCell,
    /// Walls that are broken get a flag for each state.
    OnePerFloorCell,
}

struct Node {
    pos: Pos,
    state: State,
    from: Option<(usize, Dir)>,
}

pub(super) struct Searched<'a> {
    game: &'a Game<'a>,
    nodes: Vec<Node>,
    arrival: Option<usize>,
}

/// It tries `moves` in their order, and flags a cell as it joins the queue.
pub(super) fn search<'a>(game: &'a Game<'a>, moves: &[Dir], flags: Flags) -> Searched<'a> {
    let grid = &game.instance.grid;
    let flag = |pos: Pos, state: State| match flags {
        Flags::OnePerFloorCell if grid.at(pos) == Tile::WALL => (pos, state.spent, state.memory),
        _ => (pos, 0, 0),
    };
    let first = game.first_state();
    // Past this it only goes round in circles, which takes minutes where K is huge.
    let max_spent = game.useful_budget(first);
    let mut nodes = vec![Node { pos: game.start, state: first, from: None }];
    let mut visited = HashSet::from([flag(game.start, first)]);
    let mut waiting = BinaryHeap::from([Reverse((first.cost, 0))]);
    while let Some(Reverse((_, index))) = waiting.pop() {
        let Node { pos, state, .. } = nodes[index];
        if game.is_goal(pos, state) && game.last_tick().is_some_and(|last| state.tick <= last) {
            return Searched { game, nodes, arrival: Some(index) };
        }
        for &dir in moves {
            let Ok((next, after)) = game.step(pos, state, dir) else { continue };
            if grid.size().contains(next) && after.spent <= max_spent && visited.insert(flag(next, after)) {
                waiting.push(Reverse((after.cost, nodes.len())));
                nodes.push(Node { pos: next, state: after, from: Some((index, dir)) });
            }
        }
    }
    Searched { game, nodes, arrival: None }
}

impl Searched<'_> {
    pub fn route(&self) -> Option<(Track, State)> {
        let index = self.arrival?;
        Some((self.track_to(index, true), self.nodes[index].state))
    }

    /// How the search first got to `pos`, and in which state.
    pub fn first_visit(&self, pos: Pos) -> Option<(Track, State)> {
        let index = self.nodes.iter().position(|node| node.pos == pos)?;
        Some((self.track_to(index, false), self.nodes[index].state))
    }

    fn track_to(&self, index: usize, finishes: bool) -> Track {
        let backwards = std::iter::successors(self.nodes[index].from, |&(before, _)| self.nodes[before].from);
        let mut moves: Vec<Dir> = backwards.map(|(_, dir)| dir).collect();
        moves.reverse();
        let track = self.game.track(self.game.start, self.nodes[0].state, moves);
        if finishes { self.game.with_step_out(track) } else { track }
    }
}

#[cfg(test)]
mod tests;
