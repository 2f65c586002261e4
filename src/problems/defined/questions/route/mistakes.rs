//! What a program with mistakes prints. Here are the mistakes of any route; each ingredient has its own.

use super::output::filled;
use super::search_mistakes;
use crate::error::Result;
use crate::grid::{Dir, Pos, Tile, Track};
use crate::problems::defined::engine::{Facts, Game, Rule, State, Step, Stop};
use crate::problems::defined::ingredient::Mix;
use crate::problems::instance::Instance;
use crate::problems::mistake::{Kept, Mistake, Mistaken, Model, keeping_one};
use crate::problems::spec::{Goal, Start};
use crate::task::TaskHandle;

const COUNTS_STEPS: Mistake = Mistake::new("mistake-counts-steps", "mark-not-counted");
const COUNTS_CELLS: Mistake = Mistake::new("mistake-counts-cells", "mark-counted");
const ONE_TOO_FEW: Mistake = Mistake::new("mistake-counts-steps_too-few", "mark-not-counted");
const ONE_TOO_MANY: Mistake = Mistake::new("mistake-counts-cells_too-many", "mark-counted-again");
const RIGHT_AND_DOWN: Mistake = Mistake::new("mistake-right-and-down", "mark-turns-back");
/// Where every cell can be entered, a plain queue gives the same answers.
const RIGHT_AND_DOWN_OR_QUEUE: Mistake = Mistake::new("mistake-right-and-down_or-queue", "mark-turns-back");
const FOUR_MOVES: Mistake = Mistake::new("mistake-no-diagonals", "mark-diagonal");
const START_IS_OPEN: Mistake = Mistake::new("mistake-start-is-open", "mark-overlooked");
const STOPS_ON_PASSING: Mistake = Mistake::new("mistake-stops-on-passing", "mark-slides-on");

/// Which count a program with `COUNTS_CELLS` compares with the deadline.
#[derive(Clone, Copy, PartialEq)]
enum Compared {
    Moves,
    Cells,
}

const COMPARED: [Compared; 2] = [Compared::Moves, Compared::Cells];

pub(super) fn models(mix: &Mix) -> Vec<Model> {
    let (spec, prints_cells) = (&mix.basics.spec, mix.basics.prints("{cells}"));
    let mut models: Vec<Model> = Vec::new();
    for model in mix.ingredients.iter().flat_map(|ingredient| ingredient.models()) {
        if !models.contains(&model) {
            models.push(model);
        }
    }
    if !mix.has_costs {
        let counts_one_more = prints_cells || spec.goal == Goal::Outside;
        models.push(if counts_one_more { COUNTS_STEPS.model() } else { ONE_TOO_FEW.model() });
        if prints_cells {
            models.push(ONE_TOO_MANY.model());
        } else {
            models.extend(COUNTS_CELLS.variants(&COMPARED));
        }
    }
    if spec.start == Start::Corner && spec.goal == Goal::Corner {
        models.push(if mix.has_costs { RIGHT_AND_DOWN_OR_QUEUE.model() } else { RIGHT_AND_DOWN.model() });
    }
    if spec.moves == Dir::WITH_DIAGONALS {
        models.push(FOUR_MOVES.model());
    }
    if spec.ends.may_be_walls {
        models.push(START_IS_OPEN.model());
    }
    if spec.slides {
        models.push(STOPS_ON_PASSING.model());
    }
    if spec.goal == Goal::AnyLetter {
        models.extend(Mistake::FIRST_EXIT_ONLY.variants(&Kept::ALL));
    }
    models.extend(Model::of_any_search(spec.moves));
    models.extend(search_mistakes::models(mix));
    models
}

pub(super) fn mistaken(
    mix: &Mix,
    instance: &Instance,
    models: &[Model],
    task: &TaskHandle,
) -> Result<Vec<Mistaken>> {
    let game = mix.game(instance)?;
    let right = game.best_route(task)?.map(|(route, _)| route);
    let owner = |model: Model| mix.ingredients.iter().find(|ingredient| ingredient.models().contains(&model));
    let is_foreseen = |&model: &Model| owner(model).is_none_or(|owner| owner.can_foresee(model, &game));
    let of_search: Vec<Model> =
        models.iter().copied().filter(|&model| !search_mistakes::habits(model).is_empty()).collect();
    // Many programs treat a start that is the goal on its own.
    let is_there_already = right.as_ref().is_some_and(|route| route.moves.is_empty());
    if is_there_already || of_search.len() > 1 || !models.iter().all(is_foreseen) {
        return Ok(Vec::new());
    }
    let mut seen = instance.clone();
    if let Some(kept) = Mistake::FIRST_EXIT_ONLY.way_among(models, &Kept::ALL) {
        seen.grid = keeping_one(&instance.grid, Tile::EXIT, kept, Tile::FLOOR);
    }
    let changed = changed_game(mix, &seen, models)?;
    let first = models[0];
    let by_rules = |found: Option<(Track, State)>, output: Option<String>| {
        let route = found.map(|(route, _)| route);
        let usual = culprit(&game, &changed, first.mistake, right.as_ref(), route.as_ref());
        let culprit = owner(first)
            .map_or(usual, |owner| Some(owner.culprit(first, &game, usual.unwrap_or(game.start))));
        Mistaken { output, route, culprit }
    };
    let Some(&of_search) = of_search.first() else {
        let found = changed.best_route(task)?;
        let output = output(mix, found.as_ref(), models, None);
        return Ok(vec![by_rules(found, output)]);
    };
    let reversed = changed.reversed();
    let mut all: Vec<Mistaken> = Vec::new();
    for searched in
        [&changed].into_iter().chain(&reversed).flat_map(|game| search_mistakes::searches(game, of_search))
    {
        if searched.is_unfinished {
            return Ok(Vec::new());
        }
        let found = searched.route();
        let counted = (of_search.mistake == Mistake::COUNTS_VISITS).then(|| searched.taken - 1);
        let output = output(mix, found.as_ref(), models, counted);
        if all.iter().any(|known| known.output == output) {
            continue;
        }
        let mut mistaken = by_rules(found, output);
        if of_search == first && counted.is_some() {
            let mut off_route = instance
                .grid
                .size()
                .area()
                .cells()
                .filter(|&cell| right.as_ref().is_some_and(|right| right.cells().all(|on| on != cell)));
            (mistaken.culprit, mistaken.route) =
                (off_route.find(|&cell| searched.first_visit(cell).is_some()), None);
        } else if of_search == first {
            let early =
                right.as_ref().and_then(|right| search_mistakes::early_visit(&game, &searched, right));
            let early = early.filter(|early| early.start == game.start);
            mistaken.culprit = early.as_ref().map(Track::end);
            mistaken.route = mistaken.route.or(early);
        }
        all.push(mistaken);
    }
    Ok(all)
}

/// The game as a program with these mistakes plays it.
fn changed_game<'a>(mix: &'a Mix, seen: &'a Instance, models: &[Model]) -> Result<Game<'a>> {
    let has = |mistake: Mistake| mistake.is_among(models);
    let mut models_of_rules = models.to_vec();
    if COUNTS_CELLS.way_among(models, &COMPARED) == Some(Compared::Cells) {
        models_of_rules.push(Mistake::DEADLINE_STRICT.model());
    }
    let mut game = mix.mistaken_game(seen, &models_of_rules)?;
    let never_turns_back = has(RIGHT_AND_DOWN) || has(RIGHT_AND_DOWN_OR_QUEUE);
    game.moves.retain(|&dir| {
        let is_left_out = models.iter().any(|model| model.leaves_out(dir));
        !(is_left_out || (never_turns_back && dir.turns_back()) || (has(FOUR_MOVES) && !dir.is_step()))
    });
    game.is_walled_in &= !has(START_IS_OPEN);
    if has(Mistake::MISSES_FIRST_ROW) || has(Mistake::MISSES_LAST_ROW) {
        game.add_rule(WrongBounds { models: models.to_vec(), last: seen.grid.size().last() });
    }
    if has(STOPS_ON_PASSING) {
        game.add_rule(StopsOnGoal(
            seen.grid.size().area().cells().filter(|&cell| game.is_goal_cell(cell)).collect(),
        ));
    }
    Ok(game)
}

struct WrongBounds {
    models: Vec<Model>,
    last: Pos,
}

impl Rule for WrongBounds {
    fn facts(&self) -> Facts {
        Facts::default()
    }

    fn apply(&self, step: &mut Step) -> Result<(), Stop> {
        step.is_blocked |= self.models.iter().any(|model| model.shuts_out(step.to, self.last));
        Ok(())
    }
}

/// No move leaves one of these cells, so a slide ends there.
struct StopsOnGoal(Vec<Pos>);

impl Rule for StopsOnGoal {
    fn facts(&self) -> Facts {
        Facts::default()
    }

    fn apply(&self, step: &mut Step) -> Result<(), Stop> {
        step.is_blocked |= self.0.contains(&step.to.step(step.dir.opposite()));
        Ok(())
    }
}

/// `counted` takes the place of the route's length.
fn output(
    mix: &Mix,
    found: Option<&(Track, State)>,
    models: &[Model],
    counted: Option<usize>,
) -> Option<String> {
    let Some((route, end)) = found else { return mix.basics.no_answer(1) };
    let steps = models.iter().fold(counted.unwrap_or(route.steps()), |steps, model| match model.mistake {
        COUNTS_STEPS | ONE_TOO_FEW => steps.saturating_sub(1),
        COUNTS_CELLS | ONE_TOO_MANY => steps + 1,
        _ => steps,
    });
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
        COUNTS_STEPS | COUNTS_CELLS | ONE_TOO_FEW | ONE_TOO_MANY | START_IS_OPEN => Some(game.start),
        STOPS_ON_PASSING => own.map(Track::end),
        RIGHT_AND_DOWN | RIGHT_AND_DOWN_OR_QUEUE | FOUR_MOVES | Mistake::MISSING_MOVE => {
            Some(changed.first_stop(right?)?.from)
        }
        _ => {
            let stopped = own.and_then(|own| game.first_stop(own)).or_else(|| changed.first_stop(right?));
            stopped.map(|stopped| stopped.place(game)).or(right.map(Track::end))
        }
    }
}
