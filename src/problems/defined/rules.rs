//! A defined problem behind the seam.

use super::engine::Mechanics;
use super::problem::Defined;
use super::{cases, explain, grade, mistakes, populate};
use crate::error::Result;
use crate::grid::{Grid, Pos, Size, Track};
use crate::problems::explanation::{Event, ExplainOptions, Explanation, Tally};
use crate::problems::grade::{Attempt, Grade};
use crate::problems::instance::Instance;
use crate::problems::mistake::{Mistaken, Model};
use crate::problems::notice::Notice;
use crate::problems::rules::{Outcome, Rules};
use crate::problems::spec::Spec;
use crate::task::TaskHandle;
use crate::terrain::Rng;
use crate::words::{Message, msg};

impl Rules for Defined {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn limits(&self, instance: &Instance) -> Vec<Notice> {
        self.notices(instance)
    }

    fn solve(&self, instance: &Instance, task: &TaskHandle) -> Result<Outcome> {
        let Some((route, end)) = Mechanics::new(self, instance)?.best_route(task)? else {
            let summary =
                match self.spec.deadline_of(instance.parameters).filter(|_| self.hazard_tile().is_none()) {
                    Some(deadline) => msg!("defined-no-route-in-time", deadline = deadline),
                    None => msg!("defined-no-route"),
                };
            return Ok(Outcome { tally: None, route: None, summary });
        };
        let steps = route.steps();
        let summary = match self.costs {
            Some(_) => msg!("defined-summary-cost", cost = end.cost, steps = steps),
            None if self.prints("{cells}") => msg!("defined-summary-cells", steps = steps, cells = steps + 1),
            None => msg!("defined-summary", steps = steps),
        };
        Ok(Outcome { tally: Some(end.tally(self.score_of(end.cost, steps))), route: Some(route), summary })
    }

    fn explain(
        &self,
        instance: &Instance,
        outcome: &Outcome,
        options: ExplainOptions,
        task: &TaskHandle,
    ) -> Result<Explanation> {
        explain::explain(&Mechanics::new(self, instance)?, outcome, options, task)
    }

    fn follow(&self, instance: &Instance, cells: &mut dyn Iterator<Item = Pos>) -> Result<Attempt> {
        Ok(Mechanics::new(self, instance)?.follow(cells))
    }

    fn grade(
        &self,
        instance: &Instance,
        outcome: &Outcome,
        walk: &Track,
        task: &TaskHandle,
    ) -> Result<Grade> {
        grade::grade(&Mechanics::new(self, instance)?, outcome, walk, task)
    }

    fn score(&self, [score, _]: Tally) -> String {
        score.to_string()
    }

    fn output(&self, outcome: &Outcome, case: usize) -> Option<String> {
        self.output_for(outcome, case)
    }

    fn accepted_tokens(
        &self,
        instance: &Instance,
        outcome: &Outcome,
        case: usize,
        tokens: &[&str],
    ) -> Option<usize> {
        self.accepted(instance, outcome, case, tokens)
    }

    fn caption(&self, tally: Tally) -> Message {
        explain::caption(self, tally)
    }

    fn event_label(&self, event: &Event) -> Message {
        explain::event_label(event)
    }

    fn blank(&self, size: Size) -> Grid {
        populate::blank(self, size)
    }

    fn populate(&self, terrain: Grid, rng: &mut Rng) -> Option<Instance> {
        populate::instance(self, terrain, rng)
    }

    fn hard_case(&self, large: bool, nth: usize, rng: &mut Rng) -> Option<Instance> {
        if large { cases::large(self, nth, rng) } else { cases::small(self, nth, rng) }
    }

    fn repaired(&self, cut: Instance) -> Vec<Instance> {
        cases::repaired(self, cut)
    }

    fn models(&self) -> Vec<Model> {
        mistakes::models(self)
    }

    fn mistaken(&self, model: Model, instance: &Instance, task: &TaskHandle) -> Result<Vec<Mistaken>> {
        mistakes::mistaken(&Mechanics::new(self, instance)?, model, task)
    }

    fn max_cases(&self) -> usize {
        if self.spec.takes_cases() { self.limits.cases } else { 1 }
    }
}
