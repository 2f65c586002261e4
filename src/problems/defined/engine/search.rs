//! The general search: Dijkstra's, over cells and states. It takes any rules.
//!
//! An arrival is one way to be in a cell. Arrivals come in order of cost and tick, so a later one is useful only
//! if it has spent less than every earlier one with its memory. Where time meets costs, it may be sooner instead.

use std::ops::ControlFlow;

use super::bounds::CostBounds;
use super::frontier::{Arrival, Frontier};
use super::game::Game;
use super::rule::{Feature, State};
use crate::error::Result;
use crate::grid::{Dir, Pos};
use crate::search::Layout;
use crate::task::TaskHandle;
use crate::words::msg;

/// How many arrivals are taken between two checks for cancellation.
const BATCH: usize = 4096;
/// The arrivals that a search may take beyond one for each state. Only a trade of cost for time needs any.
const MAX_SPARE_ARRIVALS: usize = 8_000_000;
const NO_LINK: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// An arrival is dropped if an earlier one has spent no more.
    Useful,
    /// Each amount spent is visited, whether it is useful or not.
    EveryState,
}

pub(super) struct Search<'a> {
    game: &'a Game<'a>,
    first: State,
    layout: Layout,
    /// For each state, the highest merit of an arrival so far. Zero is none.
    best: Vec<u32>,
    memory_stride: usize,
    /// Zero if arrivals that differ in what they have spent are compared.
    spent_stride: usize,
    most_spent: u16,
    ticks_matter: bool,
    /// `Arrival::link` of each arrival that was taken.
    links: Vec<u32>,
    /// An arrival is dropped if no route through it can cost this or less.
    ceiling: Option<(&'a CostBounds, u64)>,
    /// Whether the ceiling has dropped an arrival that could have arrived in time.
    pub has_hit_ceiling: bool,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game<'a>, first: State, scope: Scope) -> Self {
        let layout = Layout::for_moves(game.instance.grid.size(), &game.moves);
        let (ticks_matter, budget) = (game.trades_cost_for_time(), game.useful_budget(first));
        let keeps_spent_apart = ticks_matter || scope == Scope::EveryState;
        let amounts = if keeps_spent_apart { usize::from(budget) + 1 } else { 1 };
        let memory_stride = amounts * layout.len();
        Self {
            game,
            first,
            layout,
            best: vec![0; memory_stride << game.memory_bits],
            memory_stride,
            spent_stride: if keeps_spent_apart { layout.len() } else { 0 },
            most_spent: first.spent + budget,
            ticks_matter,
            links: Vec::new(),
            ceiling: None,
            has_hit_ceiling: false,
        }
    }

    pub fn under_ceiling(self, bounds: &'a CostBounds, cost: u64) -> Self {
        Self { ceiling: Some((bounds, cost)), ..self }
    }

    /// Visits each useful arrival, the best first. If `visit` breaks, returns the moves that lead there.
    pub fn run(
        &mut self,
        from: Pos,
        task: &TaskHandle,
        mut visit: impl FnMut(Pos, State) -> ControlFlow<()>,
    ) -> Result<Option<(Vec<Dir>, State)>> {
        let game = self.game;
        let highest_cost = game.facts().filter_map(|facts| facts.highest_cost).sum();
        let mut frontier = Frontier::new(self.first.cost, highest_cost);
        let first = Arrival { state: self.first, cell: self.layout.index(from) as u32, link: NO_LINK };
        let last_tick = game.last_tick().unwrap_or(0);
        let offsets: Vec<isize> = game.moves.iter().map(|&dir| self.layout.offset(dir)).collect();
        // Where every way into a cell costs the same, arrivals reach it in order and can be judged at once.
        let arrive_in_order = game.has_only(&[
            Feature::Pickups,
            Feature::Budget,
            Feature::Hazard,
            Feature::Costs,
            Feature::Deadline,
        ]);
        if arrive_in_order {
            self.record(first.cell as usize, first.state);
        }
        frontier.push(first);
        while let Some(arrival @ Arrival { state, cell, link }) = frontier.pop() {
            let (cell, pos) = (cell as usize, self.layout.pos(cell as usize));
            if !arrive_in_order && !self.record(cell, state) {
                continue;
            }
            // A sum stays at the highest number once it has got there.
            if state.cost == u32::MAX {
                return Err(msg!("defined-limit-sum").into());
            }
            if visit(pos, state).is_break() {
                return Ok(Some((self.moves_to(arrival), state)));
            }
            let number = self.take(link, task)?;
            let mut open = if state.tick >= last_tick {
                0
            } else if arrive_in_order && self.spent_stride == 0 {
                self.open_moves(cell, state, &offsets)
            } else {
                (1 << offsets.len()) - 1
            };
            while open != 0 {
                let index = open.trailing_zeros() as usize;
                open &= open - 1;
                let Ok((to, after)) = game.step(pos, state, game.moves[index]) else { continue };
                if !game.instance.grid.size().contains(to) || after.spent > self.most_spent {
                    continue;
                }
                let next = self.layout.index(to);
                if self.improves(next, after) && self.is_promising(to, after) {
                    if arrive_in_order {
                        self.record(next, after);
                    }
                    frontier.push(Arrival {
                        state: after,
                        cell: next as u32,
                        link: (number << 4 | index) as u32,
                    });
                }
            }
        }
        Ok(None)
    }

    /// Returns the arrival's number.
    #[inline(always)]
    fn take(&mut self, link: u32, task: &TaskHandle) -> Result<usize> {
        let number = self.links.len();
        if number.is_multiple_of(BATCH) {
            task.step(number, self.best.len())?;
            if number > self.best.len() + MAX_SPARE_ARRIVALS {
                return Err(msg!("defined-limit-labels").into());
            }
        }
        self.links.push(link);
        Ok(number)
    }

    #[inline(always)]
    fn slot(&self, cell: usize, state: State) -> usize {
        let spent = usize::from(state.spent - self.first.spent);
        cell + state.memory as usize * self.memory_stride + spent * self.spent_stride
    }

    #[inline(always)]
    fn merit(&self, state: State) -> u32 {
        u32::MAX - if self.ticks_matter { state.tick } else { u32::from(state.spent) }
    }

    #[inline(always)]
    fn improves(&self, cell: usize, state: State) -> bool {
        self.merit(state) > self.best[self.slot(cell, state)]
    }

    /// Returns false if an earlier arrival makes this one useless.
    #[inline(always)]
    fn record(&mut self, cell: usize, state: State) -> bool {
        let (slot, merit) = (self.slot(cell, state), self.merit(state));
        let improves = merit > self.best[slot];
        self.best[slot] = self.best[slot].max(merit);
        improves
    }

    /// A bit for each move that may be useful. Ruling out the rest at once saves mispredicted branches.
    #[inline(always)]
    fn open_moves(&self, cell: usize, state: State, offsets: &[isize]) -> u32 {
        let is_open = |offset: isize| self.improves(cell.wrapping_add_signed(offset), state);
        offsets.iter().rfold(0, |bits, &offset| bits << 1 | u32::from(is_open(offset)))
    }

    #[inline(always)]
    fn is_promising(&mut self, pos: Pos, state: State) -> bool {
        let Some((bounds, ceiling)) = self.ceiling else { return true };
        let Some(least) = bounds.least_cost(pos, state) else { return false };
        self.has_hit_ceiling |= least > ceiling;
        least <= ceiling
    }

    fn moves_to(&self, arrival: Arrival) -> Vec<Dir> {
        let mut moves = Vec::new();
        let mut link = arrival.link;
        while link != NO_LINK {
            moves.push(self.game.moves[link as usize & 15]);
            link = self.links[link as usize >> 4];
        }
        moves.reverse();
        moves
    }
}
