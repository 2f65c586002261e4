//! Breadth-first search, where moves cost nothing but time.
//!
//! A walker who comes to a cell later is of use only with more of the budget left. So a cell needs
//! one byte for each set of things held: the least budget with which it is still worth entering.

use super::game::{Game, GoalCells};
use super::rule::{Feature, State};
use super::search_tree::SearchTree;
use crate::error::Result;
use crate::grid::{Area, Dir, Pos, Tile};
use crate::search::Layout;
use crate::task::TaskHandle;

/// A cell's byte is that least budget in `UNIT`s, and two flags.
const UNIT: u8 = 4;
const SPENDS: u8 = 1;
/// A goal, or something to pick up.
const NOTABLE: u8 = 2;
const FLAGS: u8 = SPENDS | NOTABLE;
const BLOCKED: u8 = !FLAGS;
const MAX_BUDGET: u16 = (BLOCKED / UNIT) as u16 - 2;

const TICKS_BETWEEN_CHECKS: u32 = 8;

#[derive(Clone, Copy, Default)]
struct Walker {
    cell: u32,
    held: u16,
    /// The budget left in `UNIT`s, with both flags set, so that it compares with a cell's byte.
    means: u8,
}

pub(super) struct Quickest<'a> {
    game: &'a Game<'a>,
    first: State,
    budget: u16,
    layout: Layout,
    /// For each set of things held. A layer is empty until somebody holds that set.
    layers: Vec<Vec<u8>>,
    tree: SearchTree,
}

impl<'a> Quickest<'a> {
    /// `None` unless it supports the rules: any of the features, so long as no cost counts.
    pub fn new(game: &'a Game<'a>, first: State) -> Option<Self> {
        let has_usual_moves = game.moves == Dir::ALL || game.moves == Dir::WITH_JUMPS;
        let budget = game.useful_budget(first);
        (game.has_only(&Feature::ALL) && has_usual_moves && !game.has_costs() && budget <= MAX_BUDGET).then(
            || Self {
                game,
                first,
                budget,
                layout: Layout::for_moves(game.instance.grid.size(), &game.moves),
                layers: vec![Vec::new(); 1 << game.memory_bits],
                tree: SearchTree::new(game.moves.len()),
            },
        )
    }

    /// Of the quickest routes, one that spends least.
    pub fn route(mut self, from: Pos, task: &TaskHandle) -> Result<Option<(Vec<Dir>, State)>> {
        let arrival = self.run(from, true, task, |_, _| {})?;
        Ok(arrival.map(|(node, end)| (self.tree.moves_to(node), end)))
    }

    /// Visits each useful way to be in a cell, the earliest first.
    pub fn visit_all(mut self, task: &TaskHandle, mut visit: impl FnMut(Pos, State)) -> Result<()> {
        let layout = self.layout;
        self.run(self.game.start, false, task, |cell, state| visit(layout.pos(cell), state)).map(drop)
    }

    fn run(
        &mut self,
        from: Pos,
        stops_at_goal: bool,
        task: &TaskHandle,
        visit: impl FnMut(usize, State),
    ) -> Result<Option<(usize, State)>> {
        let layout = self.layout;
        if self.game.moves == Dir::ALL {
            self.run_with(Dir::ALL.map(|dir| layout.offset(dir)), from, stops_at_goal, task, visit)
        } else {
            self.run_with(Dir::WITH_JUMPS.map(|dir| layout.offset(dir)), from, stops_at_goal, task, visit)
        }
    }

    /// Returns the node that arrives, and its state.
    #[inline(never)]
    fn run_with<const MOVES: usize>(
        &mut self,
        offsets: [isize; MOVES],
        from: Pos,
        stops_at_goal: bool,
        task: &TaskHandle,
        mut visit: impl FnMut(usize, State),
    ) -> Result<Option<(usize, State)>> {
        let Self { game, first, budget, .. } = *self;
        let mut danger = game.rules.iter().find_map(|(_, rule)| rule.danger(self.layout));
        let last_tick = game.last_tick().unwrap_or(0);
        let means = (budget as u8 * UNIT) | FLAGS;
        let mut current =
            vec![Walker { cell: self.layout.index(from) as u32, held: first.memory as u16, means }];
        self.enter_layer(current[0]);
        let (mut next, mut count, mut nodes_before) = (Vec::new(), 1, 0);
        for tick in first.tick..=last_tick {
            if tick.is_multiple_of(TICKS_BETWEEN_CHECKS) {
                task.step(nodes_before, nodes_before + self.layout.len())?;
            }
            if let Some(danger) = &mut danger {
                danger.wavefront.advance_to(tick.saturating_sub(danger.grace));
            }
            self.tree.make_room(nodes_before + count);
            next.resize(next.len().max(MOVES * count), Walker::default());
            let state_of = |walker: Walker| State {
                tick,
                memory: walker.held.into(),
                spent: first.spent + budget - u16::from(walker.means / UNIT),
                ..first
            };
            let (mut next_count, mut arrival) = (0, None::<(usize, State)>);
            for (node, &(mut walker)) in (nodes_before..).zip(&current[..count]) {
                let cell = walker.cell as usize;
                if danger.as_ref().is_some_and(|danger| danger.wavefront.has_reached(cell)) && node > 0 {
                    continue;
                }
                if self.layers[usize::from(walker.held)][cell] & NOTABLE != 0 {
                    let pos = self.layout.pos(cell);
                    if !self.pick_up(&mut walker, pos) {
                        continue;
                    }
                    let is_thriftier = arrival.is_none_or(|(_, end)| state_of(walker).spent < end.spent);
                    if stops_at_goal && is_thriftier && game.is_goal(pos, state_of(walker)) {
                        arrival = Some((node, state_of(walker)));
                    }
                }
                visit(cell, state_of(walker));
                let layer = &mut self.layers[usize::from(walker.held)];
                let mut children =
                    Children { layer, added: &mut next[next_count..][..MOVES], count: 0, moves: 0 };
                children.expand(walker, offsets);
                self.tree.set_children(node, children.moves);
                next_count += children.count;
            }
            if arrival.is_some() || next_count == 0 {
                return Ok(arrival);
            }
            std::mem::swap(&mut current, &mut next);
            (nodes_before, count) = (nodes_before + count, next_count);
        }
        Ok(None)
    }

    /// Returns whether the walker is still of use.
    fn pick_up(&mut self, walker: &mut Walker, pos: Pos) -> bool {
        let before = State { memory: walker.held.into(), ..State::default() };
        let after = self.game.enter(before, self.game.instance.grid.at(pos), Dir::Up).unwrap_or(before);
        let gained = after.memory as u16 & !walker.held;
        walker.held |= gained;
        gained == 0 || self.enter_layer(*walker)
    }

    /// Returns whether nobody with these things and as much budget has been in the cell.
    fn enter_layer(&mut self, walker: Walker) -> bool {
        let held = usize::from(walker.held);
        if self.layers[held].is_empty() {
            self.layers[held] = self.fresh_layer(walker.held);
        }
        let byte = &mut self.layers[held][walker.cell as usize];
        let is_useful = walker.means >= *byte;
        *byte = (*byte).max((walker.means + 1) | (*byte & FLAGS));
        is_useful
    }

    fn fresh_layer(&self, held: u16) -> Vec<u8> {
        let (game, grid) = (self.game, &self.game.instance.grid);
        let bytes = Tile::ALL.map(|tile| {
            match game.enter(State { memory: held.into(), ..State::default() }, tile, Dir::Up) {
                Ok(after) if after.spent > 0 => UNIT | SPENDS,
                Ok(after) if after.memory != u32::from(held) || tile == Tile::EXIT => NOTABLE,
                Ok(_) => 0,
                Err(_) => BLOCKED,
            }
        });
        let mut layer = self.layout.framed(grid, BLOCKED, |tile| bytes[tile.index()]);
        let goals = match game.target {
            GoalCells::Cell(exit) => vec![Area::cell(exit)],
            GoalCells::Border => grid.size().area().sides().into(),
            GoalCells::Exits => Vec::new(),
        };
        for pos in goals.into_iter().flat_map(Area::cells) {
            layer[self.layout.index(pos)] |= NOTABLE;
        }
        layer
    }
}

/// The moves that one walker adds to the queue.
struct Children<'a> {
    layer: &'a mut [u8],
    added: &'a mut [Walker],
    count: usize,
    /// A bit for each.
    moves: u64,
}

impl Children<'_> {
    /// Without a branch, which the processor could not predict.
    #[inline(always)]
    fn offer(&mut self, index: usize, walker: Walker, offset: isize) {
        let cell = (walker.cell as usize).wrapping_add_signed(offset);
        let byte = self.layer[cell];
        let is_useful = walker.means >= byte;
        self.layer[cell] = byte.max((walker.means + 1) | (byte & FLAGS));
        let means = walker.means.wrapping_sub(UNIT * (byte & SPENDS));
        self.added[self.count] = Walker { cell: cell as u32, means, ..walker };
        self.count += usize::from(is_useful);
        self.moves |= u64::from(is_useful) << index;
    }

    #[inline(always)]
    fn expand<const MOVES: usize>(&mut self, mut walker: Walker, offsets: [isize; MOVES]) {
        let (steps, jumps) = offsets.split_at(Dir::ALL.len());
        for (index, &offset) in steps.iter().enumerate() {
            self.offer(index, walker, offset);
        }
        if jumps.is_empty() || walker.means < UNIT {
            return;
        }
        // Few jumps are useful, so it pays to find those first.
        walker.means -= UNIT;
        let is_useful =
            |offset: isize| walker.means >= self.layer[(walker.cell as usize).wrapping_add_signed(offset)];
        let mut useful = jumps.iter().rfold(0, |bits, &offset| bits << 1 | u32::from(is_useful(offset)));
        while useful != 0 {
            let index = steps.len() + useful.trailing_zeros() as usize;
            self.offer(index, walker, offsets[index]);
            useful &= useful - 1;
        }
    }
}
