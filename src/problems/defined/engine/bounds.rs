//! Lower bounds on what the rest of a route costs when it must arrive in time.
//!
//! Let each move cost `toll` more. A route that has `left` ticks costs at least the cheapest way with
//! tolls, less the tolls of `left` moves. This holds for any toll (it is a Lagrangian relaxation), and
//! with the right one it is very nearly exact.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::game::Game;
use super::rule::{Feature, State};
use crate::error::Result;
use crate::grid::{Pos, Tile};
use crate::search::Layout;
use crate::task::TaskHandle;

/// Costs are multiplied by this, so that a toll can be a fraction of one.
const SCALE: u64 = 16;
/// Each try at a better toll is a search of the whole maze.
const MAX_TRIES: usize = 6;
const NO_WAY: u64 = u64::MAX;

pub(super) struct CostBounds {
    layout: Layout,
    /// From each cell to the goal, by its index in the layout.
    moves: Vec<u32>,
    with_tolls: Vec<u64>,
    toll: u64,
    last_tick: u32,
}

/// The cheapest way from each cell to the goal, under the easiest rules that any state has.
struct Ways {
    with_tolls: Vec<u64>,
    moves: Vec<u32>,
}

/// The scaled cost and the length of one way, without tolls.
#[derive(Clone, Copy, PartialEq)]
struct Way {
    cost: u64,
    moves: u64,
}

impl CostBounds {
    const SUPPORTED: &[Feature] =
        &[Feature::Pickups, Feature::Budget, Feature::Hazard, Feature::Costs, Feature::Deadline];

    /// For routes that leave `from` and are at the goal within `ticks`. `None` if it does not support the rules.
    pub fn new(game: &Game<'_>, from: Pos, ticks: Range<u32>, task: &TaskHandle) -> Result<Option<Self>> {
        if !game.has_only(Self::SUPPORTED) {
            return Ok(None);
        }
        let layout = Layout::new(game.instance.grid.size());
        let from = layout.index(from);
        // No cost weighs as much as one move with this toll.
        let highest_toll = 1 << 37;
        let quickest = ways_to_goal(game, highest_toll, task)?;
        let cheapest = ways_to_goal(game, 0, task)?;
        let way_of = |ways: &Ways, toll: u64| {
            let moves = u64::from(ways.moves[from]);
            Way { cost: ways.with_tolls[from].saturating_sub(toll.saturating_mul(moves)), moves }
        };
        let (mut in_time, mut late) = (way_of(&quickest, highest_toll), way_of(&cheapest, 0));
        let mut bounds = Self {
            layout,
            moves: quickest.moves,
            with_tolls: cheapest.with_tolls,
            toll: 0,
            last_tick: ticks.end,
        };
        let left = u64::from(ticks.end.saturating_sub(ticks.start));
        for _ in 0..MAX_TRIES {
            if in_time.moves > left || late.moves <= left {
                break;
            }
            // The toll at which both ways cost the same.
            bounds.toll = in_time.cost.saturating_sub(late.cost) / (late.moves - in_time.moves);
            let ways = ways_to_goal(game, bounds.toll, task)?;
            let way = way_of(&ways, bounds.toll);
            bounds.with_tolls = ways.with_tolls;
            if way == in_time || way == late {
                break;
            }
            if way.moves <= left {
                in_time = way;
            } else {
                late = way;
            }
        }
        Ok(Some(bounds))
    }

    /// The least that a whole route through this arrival costs. `None` if none is in time.
    #[inline]
    pub fn least_cost(&self, pos: Pos, state: State) -> Option<u64> {
        let cell = self.layout.index(pos);
        let left = self.last_tick.checked_sub(state.tick).filter(|&left| self.moves[cell] <= left)?;
        let rest = self.with_tolls[cell].saturating_sub(self.toll.saturating_mul(left.into()));
        Some(u64::from(state.cost) + rest / SCALE)
    }
}

/// The least that entering `tile` costs, with all things or with none. `None` if it can never be entered.
fn least_cost_of(game: &Game<'_>, tile: Tile) -> Option<u32> {
    let with_all = game.held(State { memory: u32::MAX, ..State::default() });
    let enter = |memory: u32| game.enter(State { memory, ..State::default() }, tile, game.moves[0]).ok();
    [0, with_all].into_iter().filter_map(enter).map(|after| after.cost).min()
}

fn ways_to_goal(game: &Game<'_>, toll: u64, task: &TaskHandle) -> Result<Ways> {
    let grid = &game.instance.grid;
    let (size, layout) = (grid.size(), Layout::new(grid.size()));
    let least_costs = Tile::ALL.map(|tile| least_cost_of(game, tile));
    let mut ways = Ways { with_tolls: vec![NO_WAY; layout.len()], moves: vec![u32::MAX; layout.len()] };
    let mut waiting: BinaryHeap<Reverse<(u64, u32)>> = BinaryHeap::new();
    for goal in size.area().cells().filter(|&pos| game.is_goal_cell(pos)).map(|pos| layout.index(pos)) {
        (ways.with_tolls[goal], ways.moves[goal]) = (0, 0);
        waiting.push(Reverse((0, goal as u32)));
    }
    while let Some(Reverse((cost, cell))) = waiting.pop() {
        task.check()?;
        let (cell, pos) = (cell as usize, layout.pos(cell as usize));
        if cost > ways.with_tolls[cell] {
            continue;
        }
        let Some(entry) = least_costs[grid.at(pos).index()] else { continue };
        let through = cost + SCALE * u64::from(entry) + toll;
        let before = game.moves.iter().map(|dir| pos.step(dir.opposite()));
        for from in before.filter(|&from| size.contains(from)).map(|from| layout.index(from)) {
            if through < ways.with_tolls[from] {
                (ways.with_tolls[from], ways.moves[from]) = (through, ways.moves[cell] + 1);
                waiting.push(Reverse((through, from as u32)));
            }
        }
    }
    Ok(ways)
}
