//! Why a defined problem's answer is what it is. Each ingredient adds its lines.

use std::collections::BTreeSet;

use super::engine::{Mechanics, State, StateFilter};
use super::no_route;
use super::problem::Defined;
use crate::art::usual_mark;
use crate::error::Result;
use crate::grid::{IndexedTrack, Pos, Tile, Track};
use crate::problems::explanation::{
    Actor, Badge, Event, ExplainOptions, Explanation, Layer, Replay, StateChoice, Tone,
};
use crate::problems::rules::Outcome;
use crate::problems::spec::Spending;
use crate::search::Field;
use crate::task::TaskHandle;
use crate::words::{Label, Message, msg};

const MOST_NAMED: usize = 12;
const MOST_AMOUNTS: u16 = 100;

pub(super) fn explain(
    mechanics: &Mechanics<'_>,
    outcome: &Outcome,
    options: ExplainOptions,
    task: &TaskHandle,
) -> Result<Explanation> {
    let problem = mechanics.problem;
    let survey = mechanics.survey(StateFilter::default(), task)?;
    let (state_choices, filter) = state_choices(mechanics, &survey.held_sets, options);
    let name = if problem.costs.is_some() { "defined-layer-cost" } else { "defined-layer-steps" };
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
        no_route::explain(&mut why, mechanics, &survey.scores, task)?;
        return Ok(why);
    };
    let states = mechanics.states(route);
    why.lines.push(msg!(if problem.costs.is_some() {
        "defined-why-cheapest"
    } else {
        "defined-why-shortest"
    }));
    describe_events(&mut why, mechanics, route, &states);
    describe_budget(&mut why, mechanics, &states, task)?;
    describe_late_visit(&mut why, mechanics, route, &survey.scores);
    describe_race(&mut why, mechanics, route);
    describe_cut_off(&mut why, mechanics, route, task)?;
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
    if options.optimal_cells {
        why.optimal_cells = Some(mechanics.optimal_cells(states[states.len() - 1], task)?);
    }
    why.legs = legs(route, &states);
    why.replay = Some(replay(mechanics, route, &states));
    Ok(why)
}

/// The choices on offer, and the filter that `options` makes of them.
fn state_choices(
    mechanics: &Mechanics<'_>,
    held_sets: &BTreeSet<u16>,
    options: ExplainOptions,
) -> (Vec<StateChoice>, StateFilter) {
    let spec = &mechanics.problem.spec;
    let mut choices: Vec<StateChoice> = Vec::new();
    let mut add = |name: &'static str, values: Vec<(u32, Message)>, is_better: fn(u32, u32) -> bool| {
        let chosen =
            options.states[choices.len()].filter(|chosen| values.iter().any(|(value, _)| value == chosen));
        choices.push(StateChoice { name, values, is_better });
        chosen.map(|value| value as u16)
    };
    let mut filter = StateFilter::default();
    if spec.budget.is_some() {
        let budget = spec.budget_of(mechanics.puzzle.parameters);
        let amounts = 0..=u32::from(mechanics.useful_budget().min(MOST_AMOUNTS));
        let name =
            if spec.spends_on(Spending::Jumps) { "defined-state-jumps" } else { "defined-state-walls" };
        filter.spent = add(
            name,
            amounts.map(|spent| (spent, msg!("verbatim", text = budget - spent))).collect(),
            |first, second| first < second,
        );
    }
    if spec.doubles_back() {
        let named = |&held: &u16| (u32::from(held), held_things(mechanics.problem, &mechanics.pickups, held));
        filter.held = add("defined-state-held", held_sets.iter().map(named).collect(), |first, second| {
            first & second == second
        });
    }
    (choices, filter)
}

/// `held` has a bit for each of `pickups`.
fn held_things(problem: &Defined, pickups: &[Tile], held: u16) -> Message {
    let short_name = |tile: Tile| match problem.spec.tile_name(tile) {
        Label::WithText(_, mark) => msg!("verbatim", text = mark),
        _ if tile != Tile::SWORD => msg!("verbatim", text = usual_mark(tile)),
        name => name.into(),
    };
    let names = pickups
        .iter()
        .enumerate()
        .filter(|(index, _)| held >> index & 1 == 1)
        .map(|(_, &tile)| short_name(tile));
    names
        .reduce(|first, second| msg!("list-of-two", first = first, second = second))
        .unwrap_or(msg!("defined-nothing"))
}

/// A replay's tallies have a bit for each of the problem's pickups, not only for the puzzle's.
fn all_pickups(problem: &Defined) -> Vec<Tile> {
    problem.tiles().filter(|tile| tile.is_pickup()).collect()
}

pub(super) fn caption(problem: &Defined, state: State) -> Message {
    let spent = u32::from(state.spent);
    let parts = [
        problem.costs.map(|_| msg!("defined-caption-cost", cost = state.cost)),
        problem.spec.spends_on(Spending::Walls).then(|| msg!("defined-caption-walls", count = spent)),
        problem.spec.spends_on(Spending::Jumps).then(|| msg!("defined-caption-jumps", count = spent)),
        problem.spec.doubles_back().then(|| {
            msg!("defined-caption-held", things = held_things(problem, &all_pickups(problem), state.held))
        }),
    ];
    let joined = parts
        .into_iter()
        .flatten()
        .reduce(|first, second| msg!("list-of-two", first = first, second = second));
    joined.unwrap_or(msg!("defined-caption-walking"))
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
    why.lines.extend(lines.by_ref().take(MOST_NAMED));
    let more = lines.count();
    why.lines.extend((more > 0).then(|| msg!("why-more", count = more)));
}

fn describe_budget(
    why: &mut Explanation,
    mechanics: &Mechanics<'_>,
    states: &[State],
    task: &TaskHandle,
) -> Result<()> {
    let spent = states[states.len() - 1].spent;
    if spent > 0 {
        let mut thrifty = mechanics.clone();
        thrifty.budget = 0;
        why.lines.push(match thrifty.best_route(task)? {
            Some((route, end)) => {
                msg!("defined-why-thrifty", score = mechanics.problem.score_of(end.cost, route.steps()))
            }
            None => msg!("defined-why-must-spend"),
        });
    }
    Ok(())
}

/// The commonest mistake is one visited flag a cell, so a cell that shows it is pointed out.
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

/// Empty unless the route enters a cell twice. It can do so only after picking something up.
fn legs(route: &Track, states: &[State]) -> Vec<IndexedTrack> {
    let cuts: Vec<usize> = moves(route, states)
        .filter(|(.., before, after)| after.held != before.held)
        .map(|(step, ..)| step)
        .collect();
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

fn replay(mechanics: &Mechanics<'_>, route: &Track, states: &[State]) -> Replay {
    let problem = mechanics.problem;
    let spreading = problem.hazard_tile().filter(|_| mechanics.has_hazard).map(|tile| (tile, 1));
    let mut replay = Replay { last_tick: route.steps(), spreading, ..Replay::default() };
    let all = all_pickups(problem);
    let mut before = State::default();
    for ((tick, cell), &state) in route.cells().enumerate().zip(states) {
        let tile = mechanics.ground(cell);
        if state.held != before.held || (tick > 0 && (tile == Tile::WALL || tile.door_number().is_some())) {
            replay.cleared.entry(cell).or_insert(tick);
        }
        let tone = if state.held != before.held {
            Some(Tone::Good)
        } else if state.spent != before.spent {
            Some(Tone::Caution)
        } else {
            (state.cost != before.cost).then_some(Tone::Plain)
        };
        if let Some(tone) = tone {
            let is_held = |tile: &Tile| {
                mechanics
                    .pickups
                    .iter()
                    .position(|own| own == tile)
                    .is_some_and(|bit| state.held >> bit & 1 == 1)
            };
            let held = all.iter().enumerate().map(|(bit, tile)| u16::from(is_held(tile)) << bit).sum();
            replay.events.push(Event {
                tick: tick as u32,
                tally: State { held, ..state }.tally(state.cost),
                tone,
            });
        }
        before = state;
    }
    replay
}
