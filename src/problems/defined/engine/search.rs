//! Dijkstra's search over (cell, things held, budget spent). It takes any mix of the ingredients.
//!
//! Labels come in order of cost and tick, so a later one is useful only if it has spent less than
//! every earlier one in its cell. Where a hazard or a deadline meets costs, it may be sooner instead.

use std::ops::ControlFlow;

use super::bounds::Bounds;
use super::frontier::{Frontier, Label};
use super::hazard::Hazard;
use super::mechanics::{Mechanics, State};
use crate::error::Result;
use crate::grid::{Dir, Pos, Tile};
use crate::search::Layout;
use crate::task::TaskHandle;
use crate::words::msg;

/// How many labels are taken between two checks for cancellation.
const BATCH: usize = 4096;
/// The labels that a search may take beyond one for each state. Only a trade of cost for time needs any.
const MAX_SPARE_LABELS: usize = 8_000_000;
const OFF_GRID: u8 = u8::MAX;
const NO_LINK: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Useful,
    /// Each amount spent, useful or not.
    EveryState,
}

pub(super) struct Search<'a> {
    mechanics: &'a Mechanics<'a>,
    layout: Layout,
    /// Each tile's index, and `OFF_GRID` around them.
    tiles: Vec<u8>,
    hazard: Hazard,
    /// For each state, the highest merit of a label so far. Zero is none.
    best: Vec<u32>,
    held_stride: usize,
    /// Zero if labels that differ in what they have spent are compared.
    spent_stride: usize,
    /// Whether a dearer label is still useful if it is sooner.
    ticks_matter: bool,
    /// `Label::link` of each label that was taken.
    links: Vec<u32>,
    /// A label is dropped if no route through it can cost this or less.
    ceiling: Option<(&'a Bounds, u64)>,
    /// Whether the ceiling has dropped a label that could have arrived in time.
    pub has_hit_ceiling: bool,
}

impl<'a> Search<'a> {
    pub fn new(mechanics: &'a Mechanics<'a>, scope: Scope) -> Self {
        let grid = &mechanics.instance.grid;
        let layout = Layout::new(grid.size());
        let ticks_matter = mechanics.trades_cost_for_time();
        let keeps_spent_apart = ticks_matter || scope == Scope::EveryState;
        let amounts = if keeps_spent_apart { usize::from(mechanics.budget) + 1 } else { 1 };
        let held_stride = amounts * layout.len();
        Self {
            mechanics,
            layout,
            tiles: layout.framed(grid, OFF_GRID, |tile| tile.index() as u8),
            hazard: Hazard::new(mechanics),
            best: vec![0; held_stride << mechanics.pickups.len()],
            held_stride,
            spent_stride: if keeps_spent_apart { layout.len() } else { 0 },
            ticks_matter,
            links: Vec::new(),
            ceiling: None,
            has_hit_ceiling: false,
        }
    }

    pub fn under_ceiling(self, bounds: &'a Bounds, cost: u64) -> Self {
        Self { ceiling: Some((bounds, cost)), ..self }
    }

    #[inline(always)]
    fn is_promising(&mut self, cell: usize, state: State) -> bool {
        let Some((bounds, ceiling)) = self.ceiling else { return true };
        let Some(least) = bounds.least_cost(cell, state) else { return false };
        self.has_hit_ceiling |= least > ceiling;
        least <= ceiling
    }

    #[inline(always)]
    fn slot(&self, cell: usize, state: State) -> usize {
        cell + usize::from(state.held) * self.held_stride + usize::from(state.spent) * self.spent_stride
    }

    #[inline(always)]
    fn merit(&self, state: State) -> u32 {
        u32::MAX - if self.ticks_matter { state.tick } else { u32::from(state.spent) }
    }

    /// A bit for each step that may be useful. Ruling out the rest at once saves mispredicted branches.
    #[inline(always)]
    fn open_steps(&self, cell: usize, state: State) -> u32 {
        let is_open =
            |next: usize| self.spent_stride != 0 || self.best[self.slot(next, state)] < self.merit(state);
        let [up, down, left, right] = self.layout.neighbours(cell).map(|next| u32::from(is_open(next)));
        up | down << 1 | left << 2 | right << 3
    }

    /// Records the label, unless an earlier one makes it useless.
    #[inline(always)]
    fn improves(&mut self, cell: usize, state: State, records: bool) -> bool {
        let merit = self.merit(state);
        let slot = self.slot(cell, state);
        let improves = merit > self.best[slot];
        if improves && records {
            self.best[slot] = merit;
        }
        improves
    }

    /// Visits each useful label, the best first. If `visit` breaks, returns the moves that lead there.
    pub fn run(
        &mut self,
        from: Pos,
        state: State,
        task: &TaskHandle,
        mut visit: impl FnMut(Pos, State) -> ControlFlow<()>,
    ) -> Result<Option<(Vec<Dir>, State)>> {
        let mechanics = self.mechanics;
        let first = Label { state, cell: self.layout.index(from) as u32, link: NO_LINK };
        let mut frontier = Frontier::new(state.cost, mechanics.highest_cost());
        let (layout, size) = (self.layout, mechanics.instance.grid.size());
        let jumps = &mechanics.moves()[Dir::ALL.len()..];
        let offsets = Dir::WITH_JUMPS.map(|dir| layout.offset(dir));
        let last_tick = mechanics.deadline.saturating_sub(mechanics.leaves_grid().into());
        // Where every way into a cell costs the same, labels reach it in order and can be judged at once.
        let arrive_in_order = !mechanics.counts_spending;
        self.improves(first.cell as usize, first.state, arrive_in_order);
        let mut next_label = Some(first);
        while let Some(label) = next_label.take().or_else(|| frontier.pop()) {
            let Label { state, cell, link } = label;
            if !arrive_in_order && !self.improves(cell as usize, state, true) {
                continue;
            }
            let pos = layout.pos(cell as usize);
            // A sum stays at the highest number once it has got there.
            if state.cost == u32::MAX {
                return Err(msg!("defined-limit-sum").into());
            }
            if visit(pos, state).is_break() {
                return Ok(Some((self.moves_to(label), state)));
            }
            let number = self.links.len();
            if number.is_multiple_of(BATCH) {
                task.step(number, self.best.len())?;
                if number > self.best.len() + MAX_SPARE_LABELS {
                    return Err(msg!("defined-limit-labels").into());
                }
            }
            self.links.push(link);
            if state.tick >= last_tick {
                continue;
            }
            self.hazard.spread_until(state.tick + 1);
            let mut open = self.open_steps(cell as usize, state);
            for (index, &jump) in jumps.iter().enumerate() {
                open |= u32::from(size.contains(pos.step(jump))) << (Dir::ALL.len() + index);
            }
            while open != 0 {
                let index = open.trailing_zeros() as usize;
                open &= open - 1;
                let (dir, next) =
                    (Dir::WITH_JUMPS[index], (cell as usize).wrapping_add_signed(offsets[index]));
                let Some(&tile) = Tile::ALL.get(usize::from(self.tiles[next])) else { continue };
                let Ok(after) = mechanics.enter(state, tile, dir.is_jump()) else { continue };
                if self.hazard.is_safe(next, after.tick)
                    && self.is_promising(next, after)
                    && self.improves(next, after, arrive_in_order)
                {
                    frontier.push(Label {
                        state: after,
                        cell: next as u32,
                        link: (number << 4 | dir as usize) as u32,
                    });
                }
            }
        }
        Ok(None)
    }

    fn moves_to(&self, label: Label) -> Vec<Dir> {
        let mut moves = Vec::new();
        let mut link = label.link;
        while link != NO_LINK {
            moves.push(Dir::WITH_JUMPS[link as usize & 15]);
            link = self.links[link as usize >> 4];
        }
        moves.reverse();
        moves
    }
}
