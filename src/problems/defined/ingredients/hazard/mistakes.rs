//! The ways in which programs spread a hazard wrongly.

use super::{Hazard, HazardField};
use crate::grid::{Dir, Pos, Tile};
use crate::problems::defined::engine::{Facts, Game, Rule, Step, Stop};
use crate::problems::defined::learner_spread;
use crate::problems::mistake::{Kept, Mistake, Model};
use crate::search::Field;

const NEVER_MEANS_NOW: Mistake = Mistake::new("mistake-never-means-now", "mark-never-burns");
const ENTERS_EXIT: Mistake = Mistake::new("mistake-hazard-enters-exit", "mark-never-burns");
const CROSSES_WALLS: Mistake = Mistake::new("mistake-hazard-crosses-walls", "mark-in-time");
const STANDS_STILL: Mistake = Mistake::new("mistake-hazard-stands-still", "mark-too-late");

/// How a program spreads from one source only.
#[derive(Clone, Copy)]
struct OneSource {
    kept: Kept,
    /// What it takes the other sources for.
    others: Tile,
}

const ONE_SOURCE_WAYS: [OneSource; 4] = [
    OneSource { kept: Kept::First, others: Tile::FLOOR },
    OneSource { kept: Kept::Last, others: Tile::FLOOR },
    OneSource { kept: Kept::First, others: Tile::WALL },
    OneSource { kept: Kept::Last, others: Tile::WALL },
];

pub(super) fn about_ties(hazard: &Hazard) -> Mistake {
    if hazard.field.wins_ties { Mistake::TIE_WINS } else { Mistake::TIE_LOSES }
}

pub(super) fn models(hazard: &Hazard) -> Vec<Model> {
    let mut models =
        [about_ties(hazard), NEVER_MEANS_NOW, CROSSES_WALLS, STANDS_STILL].map(Mistake::model).to_vec();
    models.extend(Mistake::FIRST_SOURCE_ONLY.variants(&ONE_SOURCE_WAYS));
    models.extend(Mistake::SOURCES_ONE_BY_ONE.variants(&Kept::ALL));
    if !hazard.field.enters_exit {
        models.push(ENTERS_EXIT.model());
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
    let has = |mistake: Mistake| mistake.is_among(models);
    let size = game.instance.grid.size();
    let (mut sources, mut blocking) = (hazard.sources(&game.instance.grid), Vec::new());
    if let Some(way) = Mistake::FIRST_SOURCE_ONLY.way_among(models, &ONE_SOURCE_WAYS) {
        let overlooked = way.kept.overlooked(sources.clone());
        sources.retain(|source| !overlooked.contains(source));
        if way.others == Tile::WALL {
            blocking = overlooked;
        }
    }
    let is_spared = |pos: Pos| !hazard.field.enters_exit && !has(ENTERS_EXIT) && game.is_goal_cell(pos);
    let is_open = |pos: Pos| {
        let is_wall = game.ground(pos) == Tile::WALL || game.ground(pos).door_number().is_some();
        (has(CROSSES_WALLS) || !is_wall) && !is_spared(pos) && !blocking.contains(&pos)
    };
    let moves: &[Dir] = if has(STANDS_STILL) { &[] } else { &Dir::ALL };
    let arrival = learner_spread::ticks(size, &sources, moves, is_open, models);
    let as_believed =
        HazardField { wins_ties: hazard.field.wins_ties != has(about_ties(hazard)), ..hazard.field };
    let mut closing = arrival.clone();
    for pos in size.area().cells() {
        closing.values[arrival.layout.index(pos)] = match arrival.get(pos) {
            Some(tick) => tick + as_believed.grace(),
            None if blocking.contains(&pos) || (has(NEVER_MEANS_NOW) && !is_spared(pos)) => 0,
            None => continue,
        };
    }
    MistakenRule { closing }
}

/// If the mistake is to overlook sources: the one of those that is nearest to where the walker is caught.
pub(super) fn overlooked_source(hazard: &Hazard, game: &Game<'_>, model: Model, caught: Pos) -> Option<Pos> {
    let way = Mistake::FIRST_SOURCE_ONLY.way_among(&[model], &ONE_SOURCE_WAYS)?;
    let overlooked = way.kept.overlooked(hazard.sources(&game.instance.grid));
    overlooked.into_iter().min_by_key(|source| source.manhattan(caught))
}
