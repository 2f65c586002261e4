//! Searches of the whole maze: for heat maps, and for every cell on some best route.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use super::bounds::Bounds;
use super::mechanics::{Mechanics, State};
use super::quickest::Quickest;
use super::search::{Scope, Search};
use crate::error::Result;
use crate::grid::Pos;
use crate::search::{Field, Layout, Mask, UNREACHED};
use crate::task::TaskHandle;

/// Which states a heat map is of. `None` is any.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct StateFilter {
    pub spent: Option<u16>,
    pub held: Option<u16>,
}

pub(crate) struct Survey {
    /// The least cost, or the fewest moves, to each cell.
    pub scores: Field,
    /// Each set of things that can be held.
    pub held_sets: BTreeSet<u16>,
    /// The hazard and the deadline were left out, since the whole maze is too much work with them.
    pub is_unhurried: bool,
}

/// Beyond this many states, a survey does not trade cost for time.
const MAX_HURRIED_STATES: u64 = 40_000;

impl Mechanics<'_> {
    pub fn survey(&self, filter: StateFilter, task: &TaskHandle) -> Result<Survey> {
        let hurried = match self.trades_cost_for_time() {
            false => return self.whole_survey(filter, task),
            true => (self.state_count() <= MAX_HURRIED_STATES).then(|| self.whole_survey(filter, task)),
        };
        match hurried {
            Some(Ok(survey)) => Ok(survey),
            _ => Ok(Survey { is_unhurried: true, ..self.unhurried().whole_survey(filter, task)? }),
        }
    }

    fn whole_survey(&self, filter: StateFilter, task: &TaskHandle) -> Result<Survey> {
        let layout = Layout::new(self.instance.grid.size());
        let mut scores = Field::filled(layout, UNREACHED);
        let mut is_held = vec![false; 1 << self.pickups.len()];
        let has_costs = self.has_costs();
        let mut visit = |pos: Pos, state: State| {
            is_held[usize::from(state.held)] = true;
            if filter.spent.is_none_or(|spent| spent == state.spent)
                && filter.held.is_none_or(|held| held == state.held)
            {
                let score = &mut scores.values[layout.index(pos)];
                *score = (*score).min(if has_costs { state.cost } else { state.tick });
            }
        };
        let trimmed = self.trimmed();
        match Quickest::new(&trimmed).filter(|_| filter.spent.is_none()) {
            Some(search) => search.visit_all(task, visit)?,
            None => {
                let scope = if filter.spent.is_some() { Scope::EveryState } else { Scope::Useful };
                Search::new(&trimmed, scope).run(self.start, self.first_state(), task, |pos, state| {
                    visit(pos, state);
                    ControlFlow::Continue(())
                })?;
            }
        }
        let held_sets = (0..is_held.len()).filter(|&held| is_held[held]).map(|held| held as u16).collect();
        Ok(Survey { scores, held_sets, is_unhurried: false })
    }

    /// Every cell on a route that is as cheap and as short as the one that ends in `best`.
    pub fn optimal_cells(&self, best: State, task: &TaskHandle) -> Result<Mask> {
        let layout = Layout::new(self.instance.grid.size());
        let trimmed = self.trimmed();
        let mut reached = Reached::new(&trimmed, layout);
        let mut open: Vec<(Pos, State)> = Vec::new();
        let bounds = if self.trades_cost_for_time() {
            let mut just_in_time = trimmed.clone();
            just_in_time.deadline = best.tick + u32::from(self.leaves_grid());
            Some(Bounds::new(&just_in_time, layout.index(self.start), 0, task)?)
        } else {
            None
        };
        let mut search = Search::new(&trimmed, Scope::EveryState);
        if let Some(bounds) = &bounds {
            search = search.under_ceiling(bounds, best.cost.into());
        }
        search.run(self.start, self.first_state(), task, |pos, state| {
            match (state.cost, state.tick).cmp(&(best.cost, best.tick)) {
                std::cmp::Ordering::Greater => return ControlFlow::Break(()),
                std::cmp::Ordering::Equal if self.is_goal(pos) => open.push((pos, state)),
                _ => reached.insert(pos, state),
            }
            ControlFlow::Continue(())
        })?;
        let mut cells = vec![false; layout.len()];
        while let Some((pos, state)) = open.pop() {
            task.check()?;
            cells[layout.index(pos)] = true;
            open.extend(trimmed.ways_into(pos, state).filter(|&(from, before)| reached.take(from, before)));
        }
        Ok(Mask::new(layout, cells))
    }

    /// Every cell and state from which one move leads to `pos` and `state`.
    fn ways_into(&self, pos: Pos, state: State) -> impl Iterator<Item = (Pos, State)> + '_ {
        let tile = self.instance.grid.at(pos);
        let given =
            self.pickups.iter().position(|&pickup| pickup == self.ground(pos)).map_or(0, |index| 1 << index);
        let moves = self
            .moves()
            .iter()
            .filter(move |dir| self.instance.grid.size().contains(pos.step(dir.opposite())));
        moves.flat_map(move |&dir| {
            [state.held, state.held & !given].into_iter().filter_map(move |held| {
                let change = self.enter(State { held, ..State::default() }, tile, dir.is_jump()).ok()?;
                let before = State {
                    cost: state.cost.checked_sub(change.cost)?,
                    tick: state.tick.checked_sub(1)?,
                    spent: state.spent.checked_sub(change.spent)?,
                    held,
                };
                Some((pos.step(dir.opposite()), before))
            })
        })
    }
}

/// A set of labels. Nearly every state has just one, which is kept in arrays.
struct Reached {
    layout: Layout,
    amounts: usize,
    /// One more than the tick, and zero for none.
    ticks: Vec<u32>,
    costs: Vec<u32>,
    further: HashSet<(Pos, State)>,
}

impl Reached {
    fn new(mechanics: &Mechanics<'_>, layout: Layout) -> Self {
        let amounts = usize::from(mechanics.budget) + 1;
        let slots = (amounts * layout.len()) << mechanics.pickups.len();
        let costs = vec![0; if mechanics.has_costs() { slots } else { 0 }];
        Self { layout, amounts, ticks: vec![0; slots], costs, further: HashSet::new() }
    }

    fn slot(&self, pos: Pos, state: State) -> usize {
        (usize::from(state.held) * self.amounts + usize::from(state.spent)) * self.layout.len()
            + self.layout.index(pos)
    }

    fn insert(&mut self, pos: Pos, state: State) {
        let slot = self.slot(pos, state);
        if self.ticks[slot] != 0 {
            self.further.insert((pos, state));
            return;
        }
        self.ticks[slot] = state.tick + 1;
        if let Some(cost) = self.costs.get_mut(slot) {
            *cost = state.cost;
        }
    }

    /// Removes the label, and returns whether it was there.
    fn take(&mut self, pos: Pos, state: State) -> bool {
        let slot = self.slot(pos, state);
        if self.ticks[slot] == state.tick + 1 && self.costs.get(slot).is_none_or(|&cost| cost == state.cost) {
            self.ticks[slot] = 0;
            return true;
        }
        !self.further.is_empty() && self.further.remove(&(pos, state))
    }
}
