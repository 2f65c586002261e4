//! Scores a user's route, which only a rule about time may still stop.

use super::output::longest_accepted;
use crate::error::Result;
use crate::grid::{Pos, Tile, Track};
use crate::problems::defined::engine::{Game, State};
use crate::problems::defined::ingredient::Mix;
use crate::problems::grade::{Grade, Standing};
use crate::problems::rules::Outcome;
use crate::problems::score::Score;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(super) fn grade(
    mix: &Mix,
    game: &Game<'_>,
    outcome: &Outcome,
    walk: &Track,
    task: &TaskHandle,
) -> Result<Grade> {
    if let Some(stopped) = game.first_stop(walk) {
        return Ok(Grade::illegal(stopped.message(), Some(stopped.place(game))));
    }
    let (steps, states) = (walk.steps(), game.states(walk));
    let end = states.last().copied().unwrap_or_default();
    let score = mix.score_of(end.cost, steps);
    let grade =
        |standing: Standing, message: Message| Grade::new(standing, Some(Score::Number(score)), message);
    let best = if game.has_arrived(walk, end) { outcome.number() } else { None };
    let Some(best) = best else {
        let message = if game.is_goal_cell(walk.end()) && !game.is_goal(walk.end(), end) {
            msg!("defined-grade-too-early", thing = game.spec.tile_name(Tile::LEVER))
        } else if mix.has_costs {
            msg!("defined-grade-unfinished", cost = end.cost)
        } else {
            msg!("grade-unfinished", steps = steps)
        };
        return Ok(grade(Standing::Unfinished, message));
    };
    if score == best {
        let key = if mix.has_costs { "defined-grade-cheapest" } else { "defined-grade-shortest" };
        return Ok(grade(Standing::Optimal, msg!(key)));
    }
    let is_short_enough =
        outcome.route.as_ref().is_some_and(|route| steps <= longest_accepted(game.instance, route));
    if mix.basics.output.any_route && is_short_enough {
        return Ok(grade(Standing::Optimal, msg!("defined-grade-accepted")));
    }
    let (step, cell) = point_of_no_return(mix, game, walk, &states, best, task)?;
    let key = if mix.has_costs { "defined-grade-dearer" } else { "defined-grade-longer" };
    let message = msg!(key, extra = score.saturating_sub(best), step = step, cell = cell);
    Ok(grade(Standing::Worse, message).lost_at(step, cell))
}

/// The first move of `walk` after which the score `best` can no longer be had, by bisection.
fn point_of_no_return(
    mix: &Mix,
    game: &Game<'_>,
    walk: &Track,
    states: &[State],
    best: u32,
    task: &TaskHandle,
) -> Result<(usize, Pos)> {
    let cells: Vec<Pos> = walk.cells().collect();
    let (mut good, mut bad) = (0, cells.len() - 1);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        let rest = game.best_route_from(cells[middle], states[middle], task)?;
        if rest.is_some_and(|(rest, end)| mix.score_of(end.cost, middle + rest.steps()) == best) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    Ok((bad, cells[bad]))
}
