//! The mistakes of each ingredient, and what a program with one of them prints.

use rand::seq::SliceRandom;

use super::engine::{Mechanics, State};
use super::learner_search::{Flags, search};
use super::problem::Defined;
use crate::error::Result;
use crate::grid::{Dir, Pos, Tile, Track};
use crate::problems::instance::Instance;
use crate::problems::mistake::{Mistake, Mistaken, Model, keeping_one};
use crate::problems::spec::{Goal, Start};
use crate::task::TaskHandle;
use crate::terrain::seeded;

/// So many shuffles give nearly every order of four steps, and a fair sample with jumps.
const ORDERS: usize = 60;

pub(super) fn models(problem: &Defined) -> Vec<Model> {
    let spec = &problem.spec;
    let (has_hazard, counts_moves) = (problem.hazard_tile().is_some(), problem.costs.is_none());
    let variants = [
        (Mistake::OneVisitedFlag, usize::from(spec.budget.is_some() || spec.doubles_back())),
        (Mistake::BudgetOneLess, usize::from(spec.budget.is_some())),
        (
            if problem.hazard.wins_ties { Mistake::TieWins } else { Mistake::TieLoses },
            usize::from(has_hazard),
        ),
        (Mistake::FirstSourceOnly, 4 * usize::from(has_hazard)),
        (
            Mistake::CountsSteps,
            usize::from(counts_moves && (problem.prints("{cells}") || spec.goal == Goal::Outside)),
        ),
        (Mistake::CountsCells, 2 * usize::from(counts_moves && !problem.prints("{cells}"))),
        (Mistake::RightAndDown, usize::from(spec.start == Start::Corner && spec.goal == Goal::Corner)),
        (Mistake::StartIsFree, usize::from(problem.costs.is_some_and(|costs| costs.start_is_paid))),
        (Mistake::FirstExitOnly, 2 * usize::from(spec.goal == Goal::AnyLetter)),
        (Mistake::DeadlineStrict, usize::from(spec.deadline.is_some())),
    ];
    variants.into_iter().flat_map(|(mistake, count)| mistake.models(count)).collect()
}

pub(super) fn mistaken(mechanics: &Mechanics<'_>, model: Model, task: &TaskHandle) -> Result<Vec<Mistaken>> {
    let right = mechanics.best_route(task)?.map(|(route, _)| route);
    // Many programs treat a start that is the goal on its own.
    if right.as_ref().is_some_and(|route| route.moves.is_empty()) {
        return Ok(Vec::new());
    }
    if model.mistake == Mistake::OneVisitedFlag {
        return with_one_flag(mechanics, right.as_ref(), task);
    }
    let instance = as_seen(mechanics, model);
    let mut changed = Mechanics::new(mechanics.problem, &instance)?;
    match (model.mistake, model.variant) {
        (Mistake::BudgetOneLess, _) if mechanics.budget == 0 => return Ok(Vec::new()),
        (Mistake::BudgetOneLess, _) => changed.budget -= 1,
        (Mistake::TieWins | Mistake::TieLoses, _) => changed.hazard_wins_ties = !mechanics.hazard_wins_ties,
        // The count that is one too high may or may not be the one that meets the deadline.
        (Mistake::DeadlineStrict, _) | (Mistake::CountsCells, 1) => {
            changed.deadline = changed.deadline.saturating_sub(1)
        }
        _ => {}
    }
    let found = if model.mistake == Mistake::RightAndDown {
        let moves: Vec<Dir> = mechanics.moves().iter().copied().filter(|&dir| !turns_back(dir)).collect();
        search(mechanics, &mechanics.hazard_arrival(task)?, &moves, Flags::EachState).route()
    } else {
        changed.best_route(task)?
    };
    let output = output(mechanics, found.as_ref(), model.mistake);
    let route = found.map(|(route, _)| route);
    let culprit = culprit(mechanics, &changed, model.mistake, right.as_ref(), route.as_ref(), task)?;
    Ok(vec![Mistaken { output, route, culprit }])
}

fn turns_back(dir: Dir) -> bool {
    dir.offset().0 < 0 || dir.offset().1 < 0
}

fn sources(instance: &Instance) -> Vec<Pos> {
    instance.grid.kinds().filter(|tile| tile.is_hazard()).flat_map(|tile| instance.grid.find(tile)).collect()
}

/// Without the sources or the exits that the program overlooks. It may still walk around a source.
fn as_seen(mechanics: &Mechanics<'_>, model: Model) -> Instance {
    let grid = &mechanics.instance.grid;
    let cells = match model.mistake {
        Mistake::FirstSourceOnly => sources(mechanics.instance),
        Mistake::FirstExitOnly => grid.find(Tile::EXIT).collect(),
        _ => Vec::new(),
    };
    let rest = if model.variant < 2 { Tile::FLOOR } else { Tile::WALL };
    Instance { grid: keeping_one(grid, cells, model.variant % 2 == 1, rest), ..mechanics.instance.clone() }
}

fn output(mechanics: &Mechanics<'_>, found: Option<&(Track, State)>, mistake: Mistake) -> Option<String> {
    let Some((route, end)) = found else { return mechanics.problem.without_route(1) };
    let (cost, steps) = match mistake {
        Mistake::CountsSteps => (end.cost, route.steps() - 1),
        Mistake::CountsCells => (end.cost, route.steps() + 1),
        Mistake::StartIsFree => (end.cost - mechanics.first_state().cost, route.steps()),
        _ => (end.cost, route.steps()),
    };
    Some(mechanics.problem.filled(cost, steps, &route.letters(), 1))
}

fn culprit(
    mechanics: &Mechanics<'_>,
    changed: &Mechanics<'_>,
    mistake: Mistake,
    right: Option<&Track>,
    own: Option<&Track>,
    task: &TaskHandle,
) -> Result<Option<Pos>> {
    let catch = |by: &Mechanics<'_>, route: Option<&Track>| -> Result<Option<Pos>> {
        Ok(route.map(|route| by.first_catch(route, task)).transpose()?.flatten().map(|(_, cell)| cell))
    };
    Ok(match mistake {
        Mistake::TieWins => catch(mechanics, own)?,
        Mistake::TieLoses => catch(changed, right)?,
        Mistake::FirstSourceOnly => {
            let overlooked = sources(mechanics.instance)
                .into_iter()
                .filter(|&source| !changed.instance.grid.at(source).is_hazard());
            let caught = catch(mechanics, own)?.unwrap_or(mechanics.start);
            overlooked.min_by_key(|source| source.manhattan(caught))
        }
        Mistake::BudgetOneLess => right.and_then(|route| {
            route
                .cells()
                .zip(mechanics.states(route))
                .find(|(_, state)| state.spent > changed.budget)
                .map(|(cell, _)| cell)
        }),
        Mistake::RightAndDown => right.and_then(|route| {
            route.cells().zip(&route.moves).find(|&(_, &dir)| turns_back(dir)).map(|(cell, _)| cell)
        }),
        Mistake::CountsSteps if mechanics.leaves_grid() => right.map(Track::end),
        Mistake::CountsSteps | Mistake::CountsCells | Mistake::StartIsFree => Some(mechanics.start),
        _ => right.map(Track::end),
    })
}

/// One for each output that some order of the moves gives.
fn with_one_flag(
    mechanics: &Mechanics<'_>,
    right: Option<&Track>,
    task: &TaskHandle,
) -> Result<Vec<Mistaken>> {
    let hazard = mechanics.hazard_arrival(task)?;
    let (mut moves, mut rng) = (mechanics.moves().to_vec(), seeded(1, 0));
    let mut all: Vec<Mistaken> = Vec::new();
    for round in 0..ORDERS {
        let searched =
            search(mechanics, &hazard, &moves, [Flags::OnePerCell, Flags::OnePerFloorCell][round % 2]);
        let found = searched.route();
        let output = output(mechanics, found.as_ref(), Mistake::OneVisitedFlag);
        if all.iter().all(|known| known.output != output) {
            // The first cell of the right route that the search had flagged in a worse state.
            let is_worse = |own: State, right: State| own.spent > right.spent || right.held & !own.held != 0;
            let on_right = right.into_iter().flat_map(|route| route.cells().zip(mechanics.states(route)));
            let mut visits = on_right.filter_map(|(cell, state)| {
                searched.first_visit(cell).filter(|&(_, own)| is_worse(own, state))
            });
            let early = visits.next().map(|(track, _)| track);
            all.push(Mistaken {
                output,
                culprit: early.as_ref().map(Track::end),
                route: found.map(|(route, _)| route).or(early),
            });
        }
        moves.shuffle(&mut rng);
        // Most programs try all steps before the jumps, or after them.
        if round % 3 > 0 {
            moves.sort_by_key(|dir| dir.is_jump() == (round % 3 == 1));
        }
    }
    Ok(all)
}
