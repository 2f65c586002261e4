//! The labels that a search has yet to look at. Small whole numbers need no heap.

use std::collections::VecDeque;

use super::mechanics::State;

/// One way to be in a cell.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub state: State,
    pub cell: u32,
    /// The number of the label before it, and in the lowest four bits the move from there.
    pub link: u32,
}

pub(super) trait Frontier {
    /// `estimate` is the label's tick plus the least moves left. `has_spent` is about its last move.
    fn push(&mut self, label: Label, estimate: u32, has_spent: bool);

    fn pop(&mut self) -> Option<Label>;
}

/// By estimate, which one move raises by at most two. Among equals the newest comes first, which
/// walks straight across open ground, and one that has just spent comes last.
pub(super) struct FewestMoves {
    stacks: [[Vec<Label>; 2]; 4],
    estimate: u32,
}

impl FewestMoves {
    pub fn new(first_estimate: u32) -> Self {
        Self { stacks: Default::default(), estimate: first_estimate }
    }
}

impl Frontier for FewestMoves {
    #[inline(always)]
    fn push(&mut self, label: Label, estimate: u32, has_spent: bool) {
        self.stacks[estimate as usize % 4][usize::from(has_spent)].push(label);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Label> {
        for _ in 0..4 {
            let [thrifty, spending] = &mut self.stacks[self.estimate as usize % 4];
            if let Some(label) = thrifty.pop().or_else(|| spending.pop()) {
                return Some(label);
            }
            self.estimate += 1;
        }
        None
    }
}

/// By cost and then by tick: a bucket for each cost that one move can lead to (Dial's algorithm).
pub(super) struct Cheapest {
    buckets: Vec<Vec<Label>>,
    in_buckets: usize,
    cost: u32,
    /// The current cost's bucket, with the earliest tick last.
    current: Vec<Label>,
    /// Reached from the current cost for nothing. They come in order of tick.
    free: VecDeque<Label>,
}

impl Cheapest {
    pub fn new(first_cost: u32, highest_move_cost: u32) -> Self {
        let buckets = vec![Vec::new(); (highest_move_cost as usize + 1).next_power_of_two()];
        Self { buckets, in_buckets: 0, cost: first_cost, current: Vec::new(), free: VecDeque::new() }
    }

    fn bucket(&mut self, cost: u32) -> &mut Vec<Label> {
        let mask = self.buckets.len() - 1;
        &mut self.buckets[cost as usize & mask]
    }
}

impl Frontier for Cheapest {
    #[inline(always)]
    fn push(&mut self, label: Label, _: u32, _: bool) {
        if label.state.cost == self.cost {
            self.free.push_back(label);
        } else {
            self.bucket(label.state.cost).push(label);
            self.in_buckets += 1;
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Label> {
        while self.current.is_empty() && self.free.is_empty() && self.in_buckets > 0 {
            self.cost += 1;
            let mask = self.buckets.len() - 1;
            std::mem::swap(&mut self.current, &mut self.buckets[self.cost as usize & mask]);
            self.in_buckets -= self.current.len();
            self.current.sort_unstable_by_key(|label| std::cmp::Reverse(label.state.tick));
        }
        match (self.current.last(), self.free.front()) {
            (Some(paid), Some(free)) if free.state.tick < paid.state.tick => self.free.pop_front(),
            (Some(_), _) => self.current.pop(),
            (None, _) => self.free.pop_front(),
        }
    }
}
