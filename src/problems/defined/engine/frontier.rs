//! The arrivals that a search has yet to look at.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::rule::State;

/// One way to be in a cell. Books on shortest paths call it a label.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub state: State,
    pub cell: u32,
    /// The number of the arrival before it, and in the lowest four bits the place of the move among the game's.
    pub link: u32,
}

/// It gives them out by cost and then by tick. It has a bucket for each cost that one move can lead to (Dial's algorithm).
pub(super) struct Frontier {
    buckets: Vec<Vec<Arrival>>,
    /// The cost of each bucket that is not empty.
    costs: BinaryHeap<Reverse<u32>>,
    cost: u32,
    /// The current cost's bucket, with the earliest tick last.
    current: Vec<Arrival>,
    /// These were reached from the current cost for nothing. They come in order of tick.
    free: VecDeque<Arrival>,
}

impl Frontier {
    pub fn new(first_cost: u32, highest_move_cost: u32) -> Self {
        let buckets = vec![Vec::new(); (highest_move_cost as usize + 1).next_power_of_two()];
        Self {
            buckets,
            costs: BinaryHeap::new(),
            cost: first_cost,
            current: Vec::new(),
            free: VecDeque::new(),
        }
    }

    fn bucket(&mut self, cost: u32) -> &mut Vec<Arrival> {
        let mask = self.buckets.len() - 1;
        &mut self.buckets[cost as usize & mask]
    }

    #[inline(always)]
    pub fn push(&mut self, arrival: Arrival) {
        if arrival.state.cost == self.cost {
            self.free.push_back(arrival);
        } else {
            let bucket = self.bucket(arrival.state.cost);
            bucket.push(arrival);
            if bucket.len() == 1 {
                self.costs.push(Reverse(arrival.state.cost));
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Arrival> {
        if self.current.is_empty() && self.free.is_empty() {
            self.cost = self.costs.pop()?.0;
            let mask = self.buckets.len() - 1;
            std::mem::swap(&mut self.current, &mut self.buckets[self.cost as usize & mask]);

            self.current.sort_by_key(|arrival| arrival.state.tick);
            self.current.reverse();
        }
        match (self.current.last(), self.free.front()) {
            (Some(paid), Some(free)) if free.state.tick < paid.state.tick => self.free.pop_front(),
            (Some(_), _) => self.current.pop(),
            (None, _) => self.free.pop_front(),
        }
    }
}
