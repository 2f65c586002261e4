//! Every cell on some best route.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::bounds::CostBounds;
use super::game::Game;
use super::rule::State;
use super::search::{Scope, Search};
use crate::error::Result;
use crate::grid::Pos;
use crate::search::{Layout, Mask};
use crate::task::TaskHandle;

#[derive(Clone, Copy, PartialEq)]
enum Prospect {
    Unseen,
    DeadEnd,
    /// A best route goes on from it.
    Optimal,
}

impl Game<'_> {
    /// The routes that are as cheap and as short as the one that ends in `best`.
    pub fn optimal_cells(&self, best: State, task: &TaskHandle) -> Result<Mask> {
        let layout = Layout::new(self.instance.grid.size());
        let mut arrivals = self.arrivals_up_to(best, layout, task)?;
        let mut cells = vec![false; layout.len()];
        // A depth-first search over those arrivals. Each entry has the number of moves that are done with.
        let mut path = vec![(self.start, self.first_state(), 0)];
        while let Some((pos, state, done)) = path.pop() {
            task.check()?;
            if (state.cost, state.tick) == (best.cost, best.tick) && self.is_goal(pos, state) {
                arrivals.set(pos, state, Prospect::Optimal);
            }
            let Some(&dir) = self.moves.get(done) else {
                cells[layout.index(pos)] |= arrivals.get(pos, state) == Some(Prospect::Optimal);
                continue;
            };
            let next =
                self.step(pos, state, dir).ok().filter(|&(to, _)| self.instance.grid.size().contains(to));
            match next.and_then(|(to, after)| Some((to, after, arrivals.get(to, after)?))) {
                Some((to, after, Prospect::Unseen)) => {
                    arrivals.set(to, after, Prospect::DeadEnd);
                    path.extend([(pos, state, done), (to, after, 0)]);
                }
                Some((.., Prospect::Optimal)) => {
                    arrivals.set(pos, state, Prospect::Optimal);
                    path.push((pos, state, done + 1));
                }
                _ => path.push((pos, state, done + 1)),
            }
        }
        Ok(Mask::new(layout, cells))
    }

    fn arrivals_up_to(&self, best: State, layout: Layout, task: &TaskHandle) -> Result<Arrivals> {
        let bounds = if self.trades_cost_for_time() {
            CostBounds::new(self, self.start, 0..best.tick, task)?
        } else {
            None
        };
        let mut search = Search::new(self, self.first_state(), Scope::EveryState);
        if let Some(bounds) = &bounds {
            search = search.under_ceiling(bounds, best.cost.into());
        }
        let mut arrivals = Arrivals::new(self, layout);
        search.run(self.start, task, |pos, state| {
            if (state.cost, state.tick) > (best.cost, best.tick) {
                return ControlFlow::Break(());
            }
            arrivals.set(pos, state, Prospect::Unseen);
            ControlFlow::Continue(())
        })?;
        Ok(arrivals)
    }
}

/// Nearly every state has just one arrival, which is kept in arrays.
struct Arrivals {
    layout: Layout,
    amounts: usize,
    prospects: Vec<Option<Prospect>>,
    ticks: Vec<u32>,
    costs: Vec<u32>,
    further: HashMap<(Pos, State), Prospect>,
}

impl Arrivals {
    fn new(game: &Game<'_>, layout: Layout) -> Self {
        let amounts = usize::from(game.useful_budget(State::default())) + 1;
        let slots = (amounts * layout.len()) << game.memory_bits;
        let costs = vec![0; if game.has_costs() { slots } else { 0 }];
        Self {
            layout,
            amounts,
            prospects: vec![None; slots],
            ticks: vec![0; slots],
            costs,
            further: HashMap::new(),
        }
    }

    fn slot(&self, pos: Pos, state: State) -> usize {
        (state.memory as usize * self.amounts + usize::from(state.spent)) * self.layout.len()
            + self.layout.index(pos)
    }

    fn is_in(&self, slot: usize, state: State) -> bool {
        self.ticks[slot] == state.tick && self.costs.get(slot).is_none_or(|&cost| cost == state.cost)
    }

    fn get(&self, pos: Pos, state: State) -> Option<Prospect> {
        if usize::from(state.spent) >= self.amounts {
            return None;
        }
        let slot = self.slot(pos, state);
        if self.is_in(slot, state) { self.prospects[slot] } else { self.further.get(&(pos, state)).copied() }
    }

    fn set(&mut self, pos: Pos, state: State, prospect: Prospect) {
        let slot = self.slot(pos, state);
        if self.prospects[slot].is_some() && !self.is_in(slot, state) {
            self.further.insert((pos, state), prospect);
            return;
        }
        (self.prospects[slot], self.ticks[slot]) = (Some(prospect), state.tick);
        if let Some(cost) = self.costs.get_mut(slot) {
            *cost = state.cost;
        }
    }
}
