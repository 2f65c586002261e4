//! What the judge expects of a route, and what else it accepts.

use crate::grid::{Dir, Track};
use crate::problems::defined::engine::State;
use crate::problems::defined::fields::Flaw;
use crate::problems::defined::ingredient::Mix;
use crate::problems::defined::template;
use crate::problems::instance::Instance;
use crate::problems::rules::{Outcome, leading_tokens};
use crate::words::msg;

const ROUTE: &str = "{route}";

pub(super) fn check(mix: &Mix) -> Result<(), Flaw> {
    let output = &mix.basics.output;
    let mut placeholders = vec!["{steps}", "{cells}", ROUTE];
    if mix.has_costs {
        placeholders.push("{cost}");
    }
    template::check(output, &placeholders)?;
    let routes = output.answer.matches(ROUTE).count();
    let stands_alone = output.answer.split_whitespace().filter(|&word| word == ROUTE).count() == routes;
    if output.any_route && routes == 0 {
        return Err(Flaw::new(&["output", "route"], msg!("problem-template-no-route")));
    } else if routes > 1 || !stands_alone {
        return Err(Flaw::new(&["output", "route"], msg!("problem-template-route")));
    }
    Ok(())
}

/// The most moves that a judge allows who takes any route. With keys, even the best one may have more moves than there are cells.
pub(super) fn longest_accepted(instance: &Instance, best: &Track) -> usize {
    instance.grid.size().cells().max(best.steps())
}

pub(super) fn filled(
    mix: &Mix,
    cost: u32,
    steps: usize,
    letters: impl Fn() -> String,
    case: usize,
) -> String {
    mix.basics.answer(case, |placeholder| match placeholder {
        "{cost}" => cost.to_string(),
        "{steps}" => steps.to_string(),
        "{cells}" => (steps + 1).to_string(),
        _ => letters(),
    })
}

pub(super) fn of_outcome(mix: &Mix, outcome: &Outcome, case: usize) -> Option<String> {
    match outcome.route.as_ref().zip(outcome.number()) {
        Some((route, cost)) => Some(filled(mix, cost, route.steps(), || route.letters(), case)),
        None => mix.basics.no_answer(case),
    }
}

/// An output with a route in it is judged by walking that route.
pub(super) fn accepted_tokens(
    mix: &Mix,
    instance: &Instance,
    outcome: &Outcome,
    case: usize,
    tokens: &[&str],
) -> Option<usize> {
    let output = &mix.basics.output;
    let route_at = output.answer.split_whitespace().position(|word| word == ROUTE);
    let (Some(route_at), Some(best), Some(best_score)) = (route_at, &outcome.route, outcome.number()) else {
        return leading_tokens(&of_outcome(mix, outcome, case)?, tokens);
    };
    // A route of no moves is no token at all.
    [tokens.get(route_at).copied(), Some("")].into_iter().flatten().find_map(|letters| {
        let (walk, end) = walk_to_goal(mix, instance, letters)?;
        let is_good = if output.any_route {
            walk.steps() <= longest_accepted(instance, best)
        } else {
            mix.score_of(end.cost, walk.steps()) == best_score
        };
        if !is_good {
            return None;
        }
        leading_tokens(&filled(mix, end.cost, walk.steps(), || letters.to_owned(), case), tokens)
    })
}

/// `None` unless the letters are a route that breaks no rule and arrives.
fn walk_to_goal(mix: &Mix, instance: &Instance, letters: &str) -> Option<(Track, State)> {
    let game = mix.game(instance).ok()?;
    let moves = Dir::parse_all(letters, game.spec.brackets()).ok()?;
    let attempt = game.follow(game.track(game.start, game.first_state(), moves).cells());
    let walk = attempt.track;
    let end = *game.states(&walk).last()?;
    (attempt.illegal.is_none() && game.has_arrived(&walk, end) && game.first_stop(&walk).is_none())
        .then_some((walk, end))
}
