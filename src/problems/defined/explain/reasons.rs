//! Why a route is the best. Each ingredient adds its lines.

use crate::error::Result;
use crate::grid::{Pos, Tile, Track};
use crate::problems::defined::engine::{Mechanics, State};
use crate::problems::explanation::{Actor, Badge, Explanation, MAX_LISTED, Tone};
use crate::problems::spec::Spending;
use crate::search::Field;
use crate::task::TaskHandle;
use crate::words::msg;

/// `why` has its layers already. `scores` is the best that each cell can be reached with.
pub(super) fn explain(
    why: &mut Explanation,
    mechanics: &Mechanics<'_>,
    route: &Track,
    states: &[State],
    scores: &Field,
    task: &TaskHandle,
) -> Result<()> {
    let problem = mechanics.problem;
    let key = if problem.costs.is_some() { "defined-why-cheapest" } else { "defined-why-shortest" };
    why.lines.push(msg!(key));
    describe_events(why, mechanics, route, states);
    describe_budget(why, mechanics, states, task)?;
    describe_late_visit(why, mechanics, route, scores);
    describe_race(why, mechanics, route);
    describe_cut_off(why, mechanics, route, task)?;
    if problem.costs.is_some_and(|costs| costs.start_is_paid) {
        why.lines.push(msg!("defined-why-start-paid", cost = states[0].cost));
    }
    if mechanics.leaves_grid() {
        why.lines.push(msg!("defined-why-step-out", cell = route.end()));
    }
    if mechanics.deadline < u32::MAX {
        let spare = mechanics.deadline as usize - route.steps();
        why.lines.push(msg!("defined-why-deadline", deadline = mechanics.deadline, spare = spare));
    }
    Ok(())
}

/// Each move with its number, its cell, and the states before and after it.
fn moves<'a>(route: &'a Track, states: &'a [State]) -> impl Iterator<Item = (usize, Pos, State, State)> + 'a {
    route.cells().enumerate().skip(1).map(|(step, cell)| (step, cell, states[step - 1], states[step]))
}

fn describe_events(why: &mut Explanation, mechanics: &Mechanics<'_>, route: &Track, states: &[State]) {
    let spec = &mechanics.problem.spec;
    let mut lines = moves(route, states).filter_map(|(step, cell, before, after)| {
        let name = spec.tile_name(mechanics.ground(cell));
        if after.held != before.held {
            Some(msg!("defined-why-picks-up", step = step, cell = cell, thing = name))
        } else if after.spent > before.spent {
            let key =
                if spec.spends_on(Spending::Jumps) { "defined-why-jumps" } else { "defined-why-breaks" };
            Some(msg!(key, step = step, cell = cell))
        } else if after.cost > before.cost && mechanics.ground(cell) == Tile::WALL {
            Some(msg!("defined-why-breaks", step = step, cell = cell))
        } else {
            None
        }
    });
    why.lines.extend(lines.by_ref().take(MAX_LISTED));
    why.add_unlisted_count(MAX_LISTED + lines.count());
}

fn describe_budget(
    why: &mut Explanation,
    mechanics: &Mechanics<'_>,
    states: &[State],
    task: &TaskHandle,
) -> Result<()> {
    let spent = states[states.len() - 1].spent;
    if spent > 0 {
        let mut without_budget = mechanics.clone();
        without_budget.budget = 0;
        why.lines.push(match without_budget.best_route(task)? {
            Some((route, end)) => {
                msg!("defined-why-thrifty", score = mechanics.problem.score_of(end.cost, route.steps()))
            }
            None => msg!("defined-why-must-spend"),
        });
    }
    Ok(())
}

/// The commonest mistake is one visited flag per cell, so a cell that shows it is pointed out.
fn describe_late_visit(why: &mut Explanation, mechanics: &Mechanics<'_>, route: &Track, ticks: &Field) {
    let late = route.cells().enumerate().find(|&(tick, cell)| (ticks.raw(cell) as usize) < tick);
    if let Some((tick, cell)) = late.filter(|_| !mechanics.has_costs()) {
        why.lines.push(msg!("defined-why-late-visit", cell = cell, earliest = ticks.raw(cell), tick = tick));
    }
}

fn describe_race(why: &mut Explanation, mechanics: &Mechanics<'_>, route: &Track) {
    let Some(tile) = mechanics.problem.hazard_tile() else { return };
    let arrival = &why.layers[1].field;
    let lead = |(tick, cell): (usize, Pos)| Some(((arrival.get(cell)? as usize).saturating_sub(tick), cell));
    let hazard = mechanics.problem.spec.tile_name(tile);
    match route.cells().enumerate().filter_map(lead).min_by_key(|&(lead, _)| lead) {
        Some((lead, cell)) => {
            why.lines.push(msg!("defined-why-close-call", hazard = hazard, cell = cell, lead = lead));
            why.badges.push(Badge {
                pos: cell,
                text: msg!("defined-badge-lead", lead = lead),
                tone: Tone::Plain,
            });
        }
        None => why.lines.push(msg!("defined-why-safe", hazard = hazard)),
    }
}

/// Shows the better route that the hazard takes away, if there is one.
fn describe_cut_off(
    why: &mut Explanation,
    mechanics: &Mechanics<'_>,
    route: &Track,
    task: &TaskHandle,
) -> Result<()> {
    let Some(tile) = mechanics.problem.hazard_tile().filter(|_| mechanics.has_hazard) else { return Ok(()) };
    let mut safe = mechanics.clone();
    safe.has_hazard = false;
    let Some((better, end)) = safe.best_route(task)? else { return Ok(()) };
    let own_cost = mechanics.states(route).last().map_or(0, |state| state.cost);
    if (end.cost, better.steps()) < (own_cost, route.steps())
        && let Some((tick, cell)) = mechanics.first_catch(&better, task)?
    {
        let hazard = mechanics.problem.spec.tile_name(tile);
        let score = mechanics.problem.score_of(end.cost, better.steps());
        why.lines.push(msg!("defined-why-cut-off", score = score, hazard = hazard, cell = cell, tick = tick));
        why.badges.retain(|badge| badge.pos != cell);
        why.badges.push(Badge { pos: cell, text: msg!("defined-badge-tick", tick = tick), tone: Tone::Bad });
        why.others.push(Actor::new(Tile::START, better));
    }
    Ok(())
}
