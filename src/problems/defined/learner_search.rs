//! A search as a learner writes it, whose moves and visited flags can be changed. It is for small mazes.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::engine::{Mechanics, State};
use crate::grid::{Dir, Pos, Tile, Track};
use crate::search::Field;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flags {
    /// As it should be.
    EachState,
    OnePerCell,
    /// Walls that are broken get no flag.
    OnePerFloorCell,
}

struct Node {
    pos: Pos,
    state: State,
    from: Option<(usize, Dir)>,
}

pub(super) struct Searched<'a> {
    mechanics: &'a Mechanics<'a>,
    nodes: Vec<Node>,
    arrival: Option<usize>,
}

/// It tries `moves` in their order, and flags a cell as it joins the queue.
pub(super) fn search<'a>(
    mechanics: &'a Mechanics<'a>,
    hazard: &Field,
    moves: &[Dir],
    flags: Flags,
) -> Searched<'a> {
    let grid = &mechanics.instance.grid;
    let flag = |pos: Pos, state: State| match flags {
        Flags::OnePerCell => (pos, 0, 0),
        Flags::OnePerFloorCell if grid.at(pos) != Tile::WALL => (pos, 0, 0),
        _ => (pos, state.spent, state.held),
    };
    // Past this it only goes round in circles, which takes minutes where K is huge.
    let max_spent = mechanics.useful_budget();
    let first = mechanics.first_state();
    let mut nodes = vec![Node { pos: mechanics.start, state: first, from: None }];
    let mut visited = HashSet::from([flag(mechanics.start, first)]);
    let mut waiting = BinaryHeap::from([Reverse((first.cost, 0))]);
    while let Some(Reverse((_, index))) = waiting.pop() {
        let Node { pos, state, .. } = nodes[index];
        if mechanics.is_goal(pos) && state.tick + u32::from(mechanics.leaves_grid()) <= mechanics.deadline {
            return Searched { mechanics, nodes, arrival: Some(index) };
        }
        for &dir in moves.iter().filter(|_| state.tick < mechanics.deadline) {
            let next = pos.step(dir);
            let Some(Ok(after)) = grid.get(next).map(|tile| mechanics.enter(state, tile, dir.is_jump()))
            else {
                continue;
            };
            let is_safe = after.tick - u32::from(!mechanics.hazard_wins_ties) < hazard.raw(next);
            if is_safe && after.spent <= max_spent && visited.insert(flag(next, after)) {
                waiting.push(Reverse((after.cost, nodes.len())));
                nodes.push(Node { pos: next, state: after, from: Some((index, dir)) });
            }
        }
    }
    Searched { mechanics, nodes, arrival: None }
}

impl Searched<'_> {
    pub fn route(&self) -> Option<(Track, State)> {
        let index = self.arrival?;
        Some((self.mechanics.with_step_out(self.track_to(index)), self.nodes[index].state))
    }

    /// How the search first got to `pos`, and in which state.
    pub fn first_visit(&self, pos: Pos) -> Option<(Track, State)> {
        let index = self.nodes.iter().position(|node| node.pos == pos)?;
        Some((self.track_to(index), self.nodes[index].state))
    }

    fn track_to(&self, index: usize) -> Track {
        let backwards = std::iter::successors(self.nodes[index].from, |&(before, _)| self.nodes[before].from);
        let mut moves: Vec<Dir> = backwards.map(|(_, dir)| dir).collect();
        moves.reverse();
        Track::new(self.mechanics.start, moves)
    }
}

#[cfg(test)]
mod tests;
