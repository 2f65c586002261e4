//! The ways in which programs spread a hazard wrongly.

use super::Hazard;
use crate::grid::{Dir, Pos, Tile};
use crate::problems::defined::engine::{Facts, Game, Rule, Step, Stop};
use crate::problems::defined::learner_spread;
use crate::problems::mistake::{Mistake, Model};
use crate::search::Field;

const NEVER_MEANS_NOW: Mistake = Mistake::new("mistake-never-means-now", "mark-never-burns");
const ENTERS_EXIT: Mistake = Mistake::new("mistake-hazard-enters-exit", "mark-never-burns");
const CROSSES_WALLS: Mistake = Mistake::new("mistake-hazard-crosses-walls", "mark-in-time");
const STANDS_STILL: Mistake = Mistake::new("mistake-hazard-stands-still", "mark-too-late");

/// The ways to spread from one source only: whether the last source is the one kept, and what the others count as.
const ONE_SOURCE_VARIANTS: [(bool, Tile); 4] =
    [(false, Tile::FLOOR), (true, Tile::FLOOR), (false, Tile::WALL), (true, Tile::WALL)];

pub(super) fn about_ties(hazard: &Hazard) -> Mistake {
    if hazard.field.wins_ties { Mistake::TIE_WINS } else { Mistake::TIE_LOSES }
}

pub(super) fn models(hazard: &Hazard) -> Vec<Model> {
    let mut models = [about_ties(hazard), NEVER_MEANS_NOW, CROSSES_WALLS, STANDS_STILL]
        .map(|mistake| mistake.models(1))
        .concat();
    models.extend(Mistake::FIRST_SOURCE_ONLY.models(ONE_SOURCE_VARIANTS.len()));
    models.extend(learner_spread::one_by_one_models());
    if !hazard.field.enters_exit {
        models.extend(ENTERS_EXIT.models(1));
    }
    models
}

pub(super) struct MistakenRule {
    /// The first tick at which each cell can no longer be entered.
    closing: Field,
}

impl Rule for MistakenRule {
    fn facts(&self) -> Facts {
        Facts { is_about_time: true, ..Facts::default() }
    }

    fn apply(&self, step: &mut Step) -> Result<(), Stop> {
        match self.closing.get(step.to) {
            Some(closing) if step.after.tick >= closing => Err(Stop("defined-grade-caught")),
            _ => Ok(()),
        }
    }
}

pub(super) fn rule(hazard: &Hazard, game: &Game<'_>, models: &[Model]) -> MistakenRule {
    let has = |mistake: Mistake| mistake.among(models).is_some();
    let size = game.instance.grid.size();
    let (mut sources, mut blocking) = (hazard.sources(&game.instance.grid), Vec::new());
    if let Some(variant) = Mistake::FIRST_SOURCE_ONLY.among(models) {
        let overlooked = overlooked(hazard, game, variant);
        sources.retain(|source| !overlooked.contains(source));
        if ONE_SOURCE_VARIANTS[variant].1 == Tile::WALL {
            blocking = overlooked;
        }
    }
    let is_spared = |pos: Pos| !hazard.field.enters_exit && !has(ENTERS_EXIT) && game.is_goal_cell(pos);
    let is_open = |pos: Pos| {
        let is_wall = game.ground(pos) == Tile::WALL || game.ground(pos).door_number().is_some();
        (has(CROSSES_WALLS) || !is_wall) && !is_spared(pos) && !blocking.contains(&pos)
    };
    let moves: &[Dir] = if has(STANDS_STILL) { &[] } else { &Dir::ALL };
    let arrival =
        learner_spread::ticks(size, &sources, moves, is_open, Mistake::SOURCES_ONE_BY_ONE.among(models));
    let loses_ties = has(Mistake::TIE_WINS) || !(hazard.field.wins_ties || has(Mistake::TIE_LOSES));
    let mut closing = arrival.clone();
    for pos in size.area().cells() {
        closing.values[arrival.layout.index(pos)] = match arrival.get(pos) {
            Some(tick) if loses_ties => tick + 1,
            Some(tick) => tick,
            None if blocking.contains(&pos) || (has(NEVER_MEANS_NOW) && !is_spared(pos)) => 0,
            None => continue,
        };
    }
    MistakenRule { closing }
}

/// All sources but the first, or but the last.
fn overlooked(hazard: &Hazard, game: &Game<'_>, variant: usize) -> Vec<Pos> {
    let mut sources = hazard.sources(&game.instance.grid);
    sources.sort();
    let (keeps_last, _) = ONE_SOURCE_VARIANTS[variant];
    if !keeps_last {
        sources.reverse();
    }
    sources.pop();
    sources
}

/// The one that is nearest to where the walker is caught, if the mistake is to overlook sources.
pub(super) fn overlooked_source(hazard: &Hazard, game: &Game<'_>, model: Model, caught: Pos) -> Option<Pos> {
    let variant = Mistake::FIRST_SOURCE_ONLY.among(&[model])?;
    overlooked(hazard, game, variant).into_iter().min_by_key(|source| source.manhattan(caught))
}
