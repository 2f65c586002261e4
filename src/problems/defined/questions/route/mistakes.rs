//! What a program with a mistake prints. Here are the mistakes of any route; each ingredient has its own.

use rand::seq::SliceRandom;

use super::learner_search::{Flags, search};
use super::output::filled;
use crate::error::Result;
use crate::grid::{Dir, Pos, Tile, Track};
use crate::problems::defined::engine::{Game, State};
use crate::problems::defined::ingredient::Mix;
use crate::problems::instance::Instance;
use crate::problems::mistake::{Mistake, Mistaken, Model, keeping_one};
use crate::problems::spec::{Goal, Start};
use crate::task::TaskHandle;
use crate::terrain::seeded;

const COUNTS_STEPS: Mistake = Mistake::new("mistake-counts-steps", "mark-not-counted");
const COUNTS_CELLS: Mistake = Mistake::new("mistake-counts-cells", "mark-counted");
const RIGHT_AND_DOWN: Mistake = Mistake::new("mistake-right-and-down", "mark-turns-back");
const FOUR_MOVES: Mistake = Mistake::new("mistake-no-diagonals", "mark-diagonal");
const START_IS_OPEN: Mistake = Mistake::new("mistake-start-is-open", "mark-overlooked");
/// So many shuffles give nearly every order of four steps, and a fair sample with jumps.
const ORDERS: usize = 60;

pub(super) fn models(mix: &Mix) -> Vec<Model> {
    let (spec, prints_cells) = (&mix.basics.spec, mix.basics.prints("{cells}"));
    let variants = [
        (COUNTS_STEPS, usize::from(!mix.has_costs && (prints_cells || spec.goal == Goal::Outside))),
        (COUNTS_CELLS, 2 * usize::from(!mix.has_costs && !prints_cells)),
        (RIGHT_AND_DOWN, usize::from(spec.start == Start::Corner && spec.goal == Goal::Corner)),
        (FOUR_MOVES, usize::from(spec.moves == Dir::WITH_DIAGONALS)),
        (START_IS_OPEN, usize::from(spec.ends.may_be_walls)),
        (Mistake::FIRST_EXIT_ONLY, 2 * usize::from(spec.goal == Goal::AnyLetter)),
    ];
    let mut models: Vec<Model> = Vec::new();
    for model in mix.ingredients.iter().flat_map(|ingredient| ingredient.models()) {
        if !models.contains(&model) {
            models.push(model);
        }
    }
    models.extend(variants.into_iter().flat_map(|(mistake, count)| mistake.models(count)));
    models
}

pub(super) fn mistaken(
    mix: &Mix,
    instance: &Instance,
    model: Model,
    task: &TaskHandle,
) -> Result<Vec<Mistaken>> {
    let game = mix.game(instance)?;
    let right = game.best_route(task)?.map(|(route, _)| route);
    let owner = mix.ingredients.iter().find(|ingredient| ingredient.models().contains(&model));
    // Many programs treat a start that is the goal on its own.
    if right.as_ref().is_some_and(|route| route.moves.is_empty())
        || owner.is_some_and(|owner| !owner.can_foresee(model, &game))
    {
        return Ok(Vec::new());
    }
    if model.mistake == Mistake::ONE_VISITED_FLAG {
        return Ok(with_one_flag(mix, &game, right.as_ref()));
    }
    let (mut seen, mut mistakes) = (instance.clone(), vec![model]);
    match (model.mistake, model.variant) {
        (Mistake::FIRST_EXIT_ONLY, variant) => {
            seen.grid = keeping_one(
                &instance.grid,
                instance.grid.find(Tile::EXIT).collect(),
                variant == 1,
                Tile::FLOOR,
            );
        }
        // The count that is one too high may or may not be the one that meets the deadline.
        (COUNTS_CELLS, 1) => mistakes.extend(Mistake::DEADLINE_STRICT.models(1)),
        _ => {}
    }
    let mut changed = mix.mistaken_game(&seen, &mistakes)?;
    changed.moves.retain(|&dir| match model.mistake {
        RIGHT_AND_DOWN => !turns_back(dir),
        FOUR_MOVES => dir.is_step(),
        _ => true,
    });
    changed.is_walled_in &= model.mistake != START_IS_OPEN;
    let found = changed.best_route(task)?;
    let output = output(mix, found.as_ref(), model.mistake);
    let route = found.map(|(route, _)| route);
    let usual = culprit(&game, &changed, model.mistake, right.as_ref(), route.as_ref());
    let culprit = owner.map_or(usual, |owner| Some(owner.culprit(model, &game, usual.unwrap_or(game.start))));
    Ok(vec![Mistaken { output, route, culprit }])
}

fn turns_back(dir: Dir) -> bool {
    dir.offset().0 < 0 || dir.offset().1 < 0
}

fn output(mix: &Mix, found: Option<&(Track, State)>, mistake: Mistake) -> Option<String> {
    let Some((route, end)) = found else { return mix.basics.no_answer(1) };
    let steps = match mistake {
        COUNTS_STEPS => route.steps() - 1,
        COUNTS_CELLS => route.steps() + 1,
        _ => route.steps(),
    };
    Some(filled(mix, end.cost, steps, || route.letters(), 1))
}

/// Mostly it is where one route breaks the rules of the other.
fn culprit(
    game: &Game<'_>,
    changed: &Game<'_>,
    mistake: Mistake,
    right: Option<&Track>,
    own: Option<&Track>,
) -> Option<Pos> {
    match mistake {
        COUNTS_STEPS if game.leaves_grid() => right.map(Track::end),
        COUNTS_STEPS | COUNTS_CELLS | START_IS_OPEN => Some(game.start),
        RIGHT_AND_DOWN | FOUR_MOVES => Some(changed.first_stop(right?)?.from),
        _ => {
            let stopped = own.and_then(|own| game.first_stop(own)).or_else(|| changed.first_stop(right?));
            stopped.map(|stopped| stopped.place(game)).or(right.map(Track::end))
        }
    }
}

/// One for each output that some order of the moves gives.
fn with_one_flag(mix: &Mix, game: &Game<'_>, right: Option<&Track>) -> Vec<Mistaken> {
    let (mut moves, mut rng) = (game.moves.clone(), seeded(1, 0));
    let mut all: Vec<Mistaken> = Vec::new();
    for round in 0..ORDERS {
        let searched = search(game, &moves, [Flags::OnePerCell, Flags::OnePerFloorCell][round % 2]);
        let found = searched.route();
        let output = output(mix, found.as_ref(), Mistake::ONE_VISITED_FLAG);
        if all.iter().all(|known| known.output != output) {
            // This is the first cell of the right route that the search had flagged in a worse state.
            let is_worse =
                |own: State, right: State| own.spent > right.spent || right.memory & !own.memory != 0;
            let on_right = right.into_iter().flat_map(|route| route.cells().zip(game.states(route)));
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
    all
}
