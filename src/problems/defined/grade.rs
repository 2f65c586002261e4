//! Scores a user's route that has no illegal move.

use super::engine::{Mechanics, State};
use super::output::longest_accepted;
use crate::error::Result;
use crate::grid::{Pos, Track};
use crate::problems::grade::{Grade, Standing};
use crate::problems::rules::Outcome;
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) fn grade(
    mechanics: &Mechanics<'_>,
    outcome: &Outcome,
    walk: &Track,
    task: &TaskHandle,
) -> Result<Grade> {
    let problem = mechanics.problem;
    if let Some((tick, cell)) = mechanics.first_catch(walk, task)? {
        return Ok(Grade::illegal(msg!("defined-grade-caught", tick = tick, cell = cell), Some(cell)));
    }
    let steps = walk.steps();
    if steps > mechanics.deadline as usize {
        let first_late = walk.cells().take(mechanics.deadline as usize + 2).last();
        return Ok(Grade::illegal(msg!("defined-grade-late", deadline = mechanics.deadline), first_late));
    }
    let states = mechanics.states(walk);
    let end = states.last().copied().unwrap_or_default();
    let score = problem.score_of(end.cost, steps);
    let tally = Some(end.tally(score));
    let Some([best, _]) = outcome.tally.filter(|_| mechanics.has_arrived(walk)) else {
        let message = match problem.costs {
            Some(_) => msg!("defined-grade-unfinished", cost = end.cost),
            None => msg!("grade-unfinished", steps = steps),
        };
        return Ok(Grade::new(Standing::Unfinished, tally, message));
    };
    if score == best {
        let key = if problem.costs.is_some() { "defined-grade-cheapest" } else { "defined-grade-shortest" };
        return Ok(Grade::new(Standing::Optimal, tally, msg!(key)));
    }
    let is_short_enough =
        outcome.route.as_ref().is_some_and(|route| steps <= longest_accepted(mechanics.instance, route));
    if problem.output.any_route && is_short_enough {
        return Ok(Grade::new(Standing::Optimal, tally, msg!("defined-grade-accepted")));
    }
    let (step, cell) = point_of_no_return(mechanics, walk, &states, best, task)?;
    let key = if problem.costs.is_some() { "defined-grade-dearer" } else { "defined-grade-longer" };
    let message = msg!(key, extra = score.saturating_sub(best), step = step, cell = cell);
    Ok(Grade::new(Standing::Worse, tally, message).lost_at(step, cell))
}

/// The first move of `walk` after which the score `best` can no longer be had, by bisection.
fn point_of_no_return(
    mechanics: &Mechanics<'_>,
    walk: &Track,
    states: &[State],
    best: u32,
    task: &TaskHandle,
) -> Result<(usize, Pos)> {
    let cells: Vec<Pos> = walk.cells().collect();
    let (mut good, mut bad) = (0, cells.len() - 1);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        let rest = mechanics.best_route_from(cells[middle], states[middle], task)?;
        if rest.is_some_and(|(rest, end)| mechanics.problem.score_of(end.cost, middle + rest.steps()) == best)
        {
            good = middle;
        } else {
            bad = middle;
        }
    }
    Ok((bad, cells[bad]))
}
