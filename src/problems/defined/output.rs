//! What the judge expects: a problem file's template, filled in.

use super::definition::{Definition, Flaw};
use super::engine::{Mechanics, State};
use super::problem::Defined;
use crate::grid::{Dir, Track};
use crate::problems::instance::Instance;
use crate::problems::rules::{Outcome, leading_tokens};
use crate::problems::spec::Spending;
use crate::task::TaskHandle;
use crate::words::{excerpt, msg};

const ROUTE: &str = "{route}";

pub(super) fn check(definition: &Definition) -> Result<(), Flaw> {
    let output = &definition.output;
    let mut allowed = vec!["{steps}", "{cells}", "{case}", ROUTE];
    allowed.extend(definition.costs.map(|_| "{cost}"));
    let templates =
        [("route", Some(&output.route), allowed), ("no_route", output.no_route.as_ref(), vec!["{case}"])];
    for (field, template, allowed) in templates {
        let Some(template) = template else { continue };
        let rest = allowed.iter().fold(template.clone(), |rest, name| rest.replace(name, ""));
        if let Some(odd) = rest.split_whitespace().find(|word| word.contains(['{', '}'])) {
            return Err(Flaw::new(
                &["output", field],
                msg!("problem-template", odd = excerpt(odd), allowed = allowed.join(" ")),
            ));
        } else if template.trim().is_empty() {
            return Err(Flaw::new(&["output", field], msg!("problem-template-empty")));
        }
    }
    let routes = output.route.matches(ROUTE).count();
    let stands_alone = output.route.split_whitespace().filter(|&word| word == ROUTE).count() == routes;
    if output.any_route && routes == 0 {
        return Err(Flaw::new(&["output", "route"], msg!("problem-template-no-route")));
    } else if routes > 1 || !stands_alone {
        return Err(Flaw::new(&["output", "route"], msg!("problem-template-route")));
    }
    Ok(())
}

/// For a judge that takes any route. With keys, even the best one may have more moves than there are cells.
pub(super) fn longest_accepted(instance: &Instance, best: &Track) -> usize {
    instance.grid.size().cells().max(best.steps())
}

impl Defined {
    pub(super) fn prints(&self, placeholder: &str) -> bool {
        self.output.route.contains(placeholder)
    }

    /// The number that a route with this cost and length is known by.
    pub(super) fn score_of(&self, cost: u32, steps: usize) -> u32 {
        if self.costs.is_some() { cost } else { steps as u32 + u32::from(self.prints("{cells}")) }
    }

    pub(super) fn filled(&self, cost: u32, steps: usize, letters: &str, case: usize) -> String {
        let filled = self
            .output
            .route
            .replace("{cost}", &cost.to_string())
            .replace("{steps}", &steps.to_string())
            .replace("{cells}", &(steps + 1).to_string())
            .replace("{case}", &case.to_string());
        filled.replace(ROUTE, letters).trim_end().to_owned()
    }

    pub(super) fn output_for(&self, outcome: &Outcome, case: usize) -> Option<String> {
        match outcome.route.as_ref().zip(outcome.tally) {
            Some((route, [cost, _])) => {
                let letters = if self.prints(ROUTE) { route.letters() } else { String::new() };
                Some(self.filled(cost, route.steps(), &letters, case))
            }
            None => self.without_route(case),
        }
    }

    pub(super) fn without_route(&self, case: usize) -> Option<String> {
        Some(self.output.no_route.as_ref()?.replace("{case}", &case.to_string()).trim_end().to_owned())
    }

    /// An output with a route in it is judged by walking that route.
    pub(super) fn accepted(
        &self,
        instance: &Instance,
        outcome: &Outcome,
        case: usize,
        tokens: &[&str],
    ) -> Option<usize> {
        let route_at = self.output.route.split_whitespace().position(|word| word == ROUTE);
        let (Some(route_at), Some(best), Some([best_cost, _])) = (route_at, &outcome.route, outcome.tally)
        else {
            return leading_tokens(&self.output_for(outcome, case)?, tokens);
        };
        // A route of no moves is no token at all.
        [tokens.get(route_at).copied(), Some("")].into_iter().flatten().find_map(|letters| {
            let (walk, end) = self.walk_to_goal(instance, letters)?;
            let is_good = match self.costs {
                _ if self.output.any_route => walk.steps() <= longest_accepted(instance, best),
                Some(_) => end.cost == best_cost,
                None => walk.steps() == best.steps(),
            };
            leading_tokens(&self.filled(end.cost, walk.steps(), letters, case), tokens).filter(|_| is_good)
        })
    }

    /// `None` unless the letters are a route that breaks no rule and arrives.
    fn walk_to_goal(&self, instance: &Instance, letters: &str) -> Option<(Track, State)> {
        let mechanics = Mechanics::new(self, instance).ok()?;
        let moves = Dir::parse_all(letters, self.spec.spends_on(Spending::Jumps)).ok()?;
        let attempt = mechanics.follow(Track::new(mechanics.start, moves).cells());
        let walk = attempt.track;
        let end = *mechanics.states(&walk).last()?;
        let is_safe = mechanics.first_catch(&walk, &TaskHandle::default()).ok()?.is_none();
        let is_good = attempt.illegal.is_none() && mechanics.has_arrived(&walk) && is_safe;
        (is_good && walk.steps() <= mechanics.deadline as usize).then_some((walk, end))
    }
}
