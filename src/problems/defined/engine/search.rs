//! A best-first search over (cell, things held, budget spent).
//!
//! Labels come in order of cost and tick, so a later one is useful only if it has spent less than
//! every earlier one in its cell. Where a hazard or a deadline meets costs, it may be sooner instead.

use std::ops::ControlFlow;

use super::frontier::{Cheapest, FewestMoves, Frontier, Label};
use super::hazard::Hazard;
use super::mechanics::{MOST_STATES, Mechanics, State};
use crate::error::Result;
use crate::grid::{Dir, Pos, Tile};
use crate::search::Layout;
use crate::task::TaskHandle;
use crate::words::msg;

/// How many labels are taken between two checks for cancellation.
const BATCH: usize = 4096;
const OFF_GRID: u8 = u8::MAX;
const NO_LINK: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// A*, which looks only where the goal may be nearest.
    Aimed,
    Everywhere,
    /// Everywhere, and with each amount spent, useful or not.
    EveryState,
}

pub(super) struct Search<'a> {
    mechanics: &'a Mechanics<'a>,
    scope: Scope,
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
}

impl<'a> Search<'a> {
    pub fn new(mechanics: &'a Mechanics<'a>, scope: Scope) -> Self {
        let grid = &mechanics.puzzle.grid;
        let layout = Layout::new(grid.size());
        let ticks_matter = mechanics.has_costs() && (mechanics.has_hazard || mechanics.deadline < u32::MAX);
        let keeps_spent_apart = ticks_matter || scope == Scope::EveryState;
        let amounts = if keeps_spent_apart { usize::from(mechanics.budget) + 1 } else { 1 };
        let held_stride = amounts * layout.len();
        Self {
            mechanics,
            scope,
            layout,
            tiles: layout.framed(grid, OFF_GRID, |tile| tile.index() as u8),
            hazard: Hazard::new(mechanics),
            best: vec![0; held_stride << mechanics.pickups.len()],
            held_stride,
            spent_stride: if keeps_spent_apart { layout.len() } else { 0 },
            ticks_matter,
            links: Vec::new(),
        }
    }

    #[inline(always)]
    fn slot(&self, cell: usize, state: State) -> usize {
        cell + usize::from(state.held) * self.held_stride + usize::from(state.spent) * self.spent_stride
    }

    /// Records the label, unless an earlier one makes it useless.
    #[inline(always)]
    fn improves(&mut self, cell: usize, state: State, records: bool) -> bool {
        let merit = u32::MAX - if self.ticks_matter { state.tick } else { u32::from(state.spent) };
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
        visit: impl FnMut(Pos, State) -> ControlFlow<()>,
    ) -> Result<Option<(Vec<Dir>, State)>> {
        let mechanics = self.mechanics;
        let first = Label { state, cell: self.layout.index(from) as u32, link: NO_LINK };
        let last = if mechanics.has_costs() {
            let frontier = Cheapest::new(state.cost, mechanics.highest_cost());
            self.take_labels::<_, false>(frontier, first, task, visit)
        } else if self.scope == Scope::Aimed {
            let estimate = state.tick + mechanics.least_moves_left(from, mechanics.moves().len() > 4);
            self.take_labels::<_, true>(FewestMoves::new(estimate), first, task, visit)
        } else {
            self.take_labels::<_, false>(FewestMoves::new(state.tick), first, task, visit)
        };
        Ok(last?.map(|last| (self.moves_to(last), last.state)))
    }

    fn take_labels<F: Frontier, const IS_AIMED: bool>(
        &mut self,
        mut frontier: F,
        first: Label,
        task: &TaskHandle,
        mut visit: impl FnMut(Pos, State) -> ControlFlow<()>,
    ) -> Result<Option<Label>> {
        let mechanics = self.mechanics;
        let (layout, size) = (self.layout, mechanics.puzzle.grid.size());
        let jumps = &mechanics.moves()[Dir::ALL.len()..];
        let last_tick = mechanics.deadline.saturating_sub(mechanics.leaves_grid().into());
        // Where every way into a cell costs the same, labels reach it in order and can be judged at once.
        let arrive_in_order = !IS_AIMED && !mechanics.counts_spending;
        self.improves(first.cell as usize, first.state, arrive_in_order);
        let mut next_label = Some(first);
        while let Some(label) = next_label.take().or_else(|| frontier.pop()) {
            let Label { state, cell, link } = label;
            if !arrive_in_order && !self.improves(cell as usize, state, true) {
                continue;
            }
            let pos = layout.pos(cell as usize);
            if visit(pos, state).is_break() {
                return Ok(Some(label));
            }
            let number = self.links.len();
            if number.is_multiple_of(BATCH) {
                task.step(number, self.best.len())?;
                if number as u64 > 2 * MOST_STATES {
                    return Err(msg!("defined-limit-labels").into());
                }
            }
            self.links.push(link);
            if state.tick >= last_tick {
                continue;
            }
            self.hazard.spread_until(state.tick + 1);
            let mut try_move = |dir: Dir, next: usize| {
                let Some(&tile) = Tile::ALL.get(usize::from(self.tiles[next])) else { return };
                let Ok(after) = mechanics.enter(state, tile, dir.is_jump()) else { return };
                if self.hazard.is_safe(next, after.tick) && self.improves(next, after, arrive_in_order) {
                    let left = if IS_AIMED {
                        mechanics.least_moves_left(pos.step(dir), !jumps.is_empty())
                    } else {
                        0
                    };
                    let label =
                        Label { state: after, cell: next as u32, link: (number << 4 | dir as usize) as u32 };
                    frontier.push(label, after.tick + left, after.spent > state.spent);
                }
            };
            let [up, down, left, right] = layout.neighbours(cell as usize);
            try_move(Dir::Up, up);
            try_move(Dir::Down, down);
            try_move(Dir::Left, left);
            try_move(Dir::Right, right);
            for &jump in jumps.iter().filter(|&&jump| size.contains(pos.step(jump))) {
                try_move(jump, layout.index(pos.step(jump)));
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
