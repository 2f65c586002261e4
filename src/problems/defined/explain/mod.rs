//! Why a defined problem's answer is what it is.

mod no_route;
mod reasons;
mod replay;
mod states;

use std::collections::BTreeSet;

pub(super) use replay::{caption, event_label};

use super::engine::{Mechanics, State, StateFilter};
use crate::error::Result;
use crate::grid::{IndexedTrack, Pos, Track};
use crate::problems::explanation::{ExplainOptions, Explanation, Layer};
use crate::problems::rules::Outcome;
use crate::task::TaskHandle;

pub(super) fn explain(
    mechanics: &Mechanics<'_>,
    outcome: &Outcome,
    options: ExplainOptions,
    task: &TaskHandle,
) -> Result<Explanation> {
    let problem = mechanics.problem;
    let survey = mechanics.survey(StateFilter::default(), task)?;
    let (state_choices, filter) = states::choices(mechanics, &survey.held_sets, options);
    let name = match problem.costs {
        Some(_) if survey.is_unhurried => "defined-layer-cost-unhurried",
        Some(_) => "defined-layer-cost",
        None => "defined-layer-steps",
    };
    let chosen = if filter == StateFilter::default() {
        survey.scores.clone()
    } else {
        mechanics.survey(filter, task)?.scores
    };
    let mut why =
        Explanation { layers: vec![Layer::new(name, chosen)], state_choices, ..Explanation::default() };
    if problem.hazard_tile().is_some() {
        why.layers.push(Layer::new("defined-layer-hazard", mechanics.hazard_arrival(task)?));
    }
    let Some(route) = &outcome.route else {
        let in_time =
            survey.is_unhurried.then(|| mechanics.without_costs().survey(StateFilter::default(), task));
        no_route::explain(&mut why, mechanics, &in_time.unwrap_or(Ok(survey))?.scores, task)?;
        return Ok(why);
    };
    let states = mechanics.states(route);
    reasons::explain(&mut why, mechanics, route, &states, &survey.scores, task)?;
    if options.optimal_cells {
        why.optimal_cells = Some(mechanics.optimal_cells(states[states.len() - 1], task)?);
    }
    why.legs = legs(route, &states);
    why.replay = Some(replay::replay(mechanics, route, &states));
    Ok(why)
}

/// Empty unless the route enters a cell twice. It can do so only after picking something up.
fn legs(route: &Track, states: &[State]) -> Vec<IndexedTrack> {
    let cuts: Vec<usize> =
        (1..states.len()).filter(|&step| states[step].held != states[step - 1].held).collect();
    if cuts.is_empty() || route.cells().collect::<BTreeSet<Pos>>().len() == states.len() {
        return Vec::new();
    }
    let mut legs: Vec<Track> = Vec::new();
    let (mut from, mut first) = (route.start, 0);
    for end in cuts.into_iter().filter(|&cut| cut < route.moves.len()).chain([route.moves.len()]) {
        let mut leg = Track::new(from, route.moves[first..end].to_vec());
        leg.step_out = route.step_out.filter(|_| end == route.moves.len());
        (from, first) = (leg.end(), end);
        legs.push(leg);
    }
    legs.into_iter().map(IndexedTrack::new).collect()
}
