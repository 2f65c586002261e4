//! A search of the whole maze, for heat maps.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::game::Game;
use super::quickest::Quickest;
use super::rule::State;
use super::search::{Scope, Search};
use crate::error::Result;
use crate::grid::Pos;
use crate::search::{Field, Layout, UNREACHED};
use crate::task::TaskHandle;

/// Beyond this many states, a survey does not trade cost for time.
const MAX_HURRIED_STATES: u64 = 40_000;

/// Which states a heat map is of. `None` is any.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct StateFilter {
    pub spent: Option<u16>,
    pub held: Option<u32>,
}

pub(crate) struct MazeSurvey {
    /// The least cost, or the fewest moves, to each cell.
    pub scores: Field,
    /// Each set of things that can be held.
    pub held_sets: BTreeSet<u32>,
    /// The rules about time were left out, since the whole maze is too much work with them.
    pub is_unhurried: bool,
}

impl Game<'_> {
    pub fn survey(&self, filter: StateFilter, task: &TaskHandle) -> Result<MazeSurvey> {
        if !self.trades_cost_for_time() {
            return self.whole_survey(filter, task);
        }
        let states = self.states_a_cell() * self.instance.grid.size().cells() as u64;
        if states <= MAX_HURRIED_STATES
            && let Ok(survey) = self.whole_survey(filter, task)
        {
            return Ok(survey);
        }
        Ok(MazeSurvey { is_unhurried: true, ..self.unhurried().whole_survey(filter, task)? })
    }

    fn whole_survey(&self, filter: StateFilter, task: &TaskHandle) -> Result<MazeSurvey> {
        let layout = Layout::new(self.instance.grid.size());
        let mut scores = Field::filled(layout, UNREACHED);
        let mut is_held = vec![false; 1 << self.memory_bits];
        let (has_costs, first) = (self.has_costs(), self.first_state());
        let all_things = self.held(State { memory: u32::MAX, ..first });
        let mut visit = |pos: Pos, state: State| {
            let held = state.memory & all_things;
            is_held[held as usize] = true;
            if filter.spent.is_none_or(|spent| spent == state.spent)
                && filter.held.is_none_or(|wanted| wanted == held)
            {
                let score = &mut scores.values[layout.index(pos)];
                *score = (*score).min(if has_costs { state.cost } else { state.tick });
            }
        };
        match (Quickest::new(self, first), filter.spent) {
            (Some(search), None) => search.visit_all(task, visit)?,
            (_, spent) => {
                let scope = if spent.is_some() { Scope::EveryState } else { Scope::Useful };
                Search::new(self, first, scope).run(self.start, task, |pos, state| {
                    visit(pos, state);
                    ControlFlow::Continue(())
                })?;
            }
        }
        let held_sets = (0..is_held.len()).filter(|&held| is_held[held]).map(|held| held as u32).collect();
        Ok(MazeSurvey { scores, held_sets, is_unhurried: false })
    }
}
