//! The best route.

use std::ops::ControlFlow;

use super::bounds::Bounds;
use super::mechanics::{Mechanics, State};
use super::quickest::Quickest;
use super::search::{Scope, Search};
use crate::error::Result;
use crate::grid::{Dir, Pos, Track};
use crate::search::Layout;
use crate::task::TaskHandle;

impl Mechanics<'_> {
    /// These rules with no more budget than can be of use, which is what a search needs room for.
    pub(super) fn trimmed(&self) -> Self {
        let mut trimmed = self.clone();
        trimmed.budget = self.useful_budget();
        trimmed
    }

    /// The cheapest route and, of those, one with the fewest moves; and the state at its last cell.
    pub fn best_route(&self, task: &TaskHandle) -> Result<Option<(Track, State)>> {
        self.best_route_from(self.start, self.first_state(), task)
    }

    pub fn best_route_from(
        &self,
        from: Pos,
        state: State,
        task: &TaskHandle,
    ) -> Result<Option<(Track, State)>> {
        if state.tick + u32::from(self.leaves_grid()) > self.deadline {
            return Ok(None);
        }
        // The search counts what is spent from here on.
        let mut rest = self.clone();
        rest.budget -= state.spent;
        let rest = rest.trimmed();
        let found = rest.moves_to_goal(from, State { spent: 0, ..state }, task)?;
        Ok(found.map(|(moves, end)| {
            let route = self.with_step_out(Track::new(from, moves));
            (route, State { spent: end.spent + state.spent, ..end })
        }))
    }

    /// Where the goal is off the grid, a route that ends on the border needs one more step.
    pub fn with_step_out(&self, mut route: Track) -> Track {
        if self.leaves_grid() {
            let (size, last) = (self.instance.grid.size(), route.end());
            route.step_out = Dir::ALL.into_iter().find(|&dir| !size.contains(last.step(dir)));
        }
        route
    }

    /// By the fastest search that suits the rules.
    fn moves_to_goal(&self, from: Pos, state: State, task: &TaskHandle) -> Result<Option<(Vec<Dir>, State)>> {
        if let Some(direct) = self.direct_route(from, state, task)? {
            return Ok(Some(direct));
        }
        if let Some(search) = Quickest::new(self) {
            return search.route(from, state, task);
        }
        if self.trades_cost_for_time() {
            return self.cheapest_in_time(from, state, task);
        }
        Search::new(self, Scope::Useful).run(from, state, task, |pos, _| self.stop_at_goal(pos))
    }

    fn stop_at_goal(&self, pos: Pos) -> ControlFlow<()> {
        if self.is_goal(pos) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// A cell may be worth entering at many ticks, so all else is tried before that search.
    fn cheapest_in_time(
        &self,
        from: Pos,
        state: State,
        task: &TaskHandle,
    ) -> Result<Option<(Vec<Dir>, State)>> {
        let Some((moves, end)) = self.unhurried().moves_to_goal(from, state, task)? else { return Ok(None) };
        let track = Track::new(from, moves);
        let is_in_time = end.tick + u32::from(self.leaves_grid()) <= self.deadline;
        if is_in_time && self.first_catch_from(&track, state.tick, task)?.is_none() {
            return Ok(Some((track.moves, end)));
        }
        if self.without_costs().moves_to_goal(from, state, task)?.is_none() {
            return Ok(None);
        }
        let cell = Layout::new(self.instance.grid.size()).index(from);
        let bounds = Bounds::new(self, cell, state.tick, task)?;
        let least = bounds.least_cost(cell, state).unwrap_or(0).max(end.cost.into());
        // The answer is mostly just above the lower bound, where the search is narrow.
        let mut margin = 1 + least / 2000;
        loop {
            let mut search = Search::new(self, Scope::Useful).under_ceiling(&bounds, least + margin);
            let found = search.run(from, state, task, |pos, _| self.stop_at_goal(pos))?;
            if found.is_some() || !search.has_hit_ceiling {
                return Ok(found);
            }
            margin *= 4;
        }
    }
}
