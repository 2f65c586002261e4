//! The mistakes of a program that spreads from the sources.

use super::explain::last_cells;
use super::{Spread, Spreading};
use crate::error::Result;
use crate::grid::{Dir, Grid, Pos, Tile};
use crate::problems::defined::learner_spread;
use crate::problems::mistake::{Kept, Mistake, Mistaken, Model, keeping_one};
use crate::search::Field;
use crate::task::TaskHandle;

const COUNTS_TICK_ZERO: Mistake = Mistake::new("mistake-counts-tick-zero", "mark-counted");
const IGNORES_UNREACHED: Mistake = Mistake::new("mistake-unreached-ignored", "mark-overlooked");
const PEOPLE_BLOCK: Mistake = Mistake::new("mistake-people-block", "mark-overlooked");

/// The cells that a program with `Mistake::COUNTS_VISITS` counts in place of the ticks.
#[derive(Clone, Copy)]
enum CountedCells {
    Filled,
    /// These include the sources.
    TakenFromQueue,
}

const COUNTED_CELLS: [CountedCells; 2] = [CountedCells::Filled, CountedCells::TakenFromQueue];

pub(super) fn models(problem: &Spreading) -> Vec<Model> {
    let basics = &problem.basics;
    let has_several_sources = !basics.once.contains(&Tile::SOURCE);
    let mut models = Vec::new();
    if has_several_sources {
        models.extend(Mistake::FIRST_SOURCE_ONLY.variants(&Kept::ALL));
    }
    if basics.prints("{ticks}") {
        models.push(COUNTS_TICK_ZERO.model());
        models.extend(Mistake::COUNTS_VISITS.variants(&COUNTED_CELLS));
    }
    if (basics.prints("{ticks}") || basics.prints("{table}")) && basics.spec.tile(Tile::WALL).is_some() {
        models.push(IGNORES_UNREACHED.model());
    }
    if basics.prints("{people}") {
        models.push(PEOPLE_BLOCK.model());
    }
    if has_several_sources {
        models.extend(Mistake::SOURCES_ONE_BY_ONE.variants(&Kept::ALL));
    }
    models.extend(Model::of_any_search(basics.spec.moves));
    models
}

pub(super) fn mistaken(
    problem: &Spreading,
    grid: &Grid,
    models: &[Model],
    task: &TaskHandle,
) -> Result<Vec<Mistaken>> {
    let has = |mistake: Mistake| mistake.is_among(models);
    let (right, mut ticks) =
        (problem.wavefront(grid).into_ticks(task)?, mistaken_ticks(problem, grid, models));
    // Programs treat a grid with nothing to fill on its own.
    if (has(COUNTS_TICK_ZERO) || has(Mistake::COUNTS_VISITS)) && right.max() == 0 {
        return Ok(Vec::new());
    }
    let cells = || grid.size().area().cells();
    let is_empty = |pos: Pos| !matches!(grid.at(pos), Tile::WALL | Tile::SOURCE) && ticks.get(pos).is_none();
    let unreached: Vec<Pos> = cells().filter(|&pos| is_empty(pos)).collect();
    let is_met = |&person: &Pos| {
        let is_beside = problem.basics.spec.moves.iter().any(|&dir| ticks.get(person.step(dir)).is_some());
        ticks.get(person).is_some() || (has(PEOPLE_BLOCK) && is_beside)
    };
    let culprit = match models[0].mistake {
        COUNTS_TICK_ZERO => last_cells(&ticks).next(),
        IGNORES_UNREACHED => unreached.first().copied(),
        PEOPLE_BLOCK => problem.people(grid).find(|person| right.get(*person).is_some() && !is_met(person)),
        _ => cells().filter(|&pos| ticks.get(pos) != right.get(pos)).min_by_key(|&pos| right.raw(pos)),
    };
    let counted = match Mistake::COUNTS_VISITS.way_among(models, &COUNTED_CELLS) {
        Some(CountedCells::Filled) => {
            cells().filter(|&pos| ticks.get(pos).is_some_and(|tick| tick > 0)).count() as u32
        }
        Some(CountedCells::TakenFromQueue) => ticks.reached().count() as u32,
        None => ticks.max(),
    };
    let mut spread = Spread {
        last_tick: counted + if has(COUNTS_TICK_ZERO) { 1 } else { 0 },
        reached: ticks.reached().count(),
        unreached: unreached.len(),
        people: problem.people(grid).filter(is_met).count(),
        ticks: None,
    };
    if has(IGNORES_UNREACHED) {
        spread.unreached = 0;
        for pos in unreached {
            ticks.values[ticks.layout.index(pos)] = 0;
        }
    }
    spread.ticks = Some(ticks);
    let output = problem.basics.output_of(&problem.parts(grid, &spread), 1);
    Ok(vec![Mistaken { output, route: None, culprit }])
}

fn mistaken_ticks(problem: &Spreading, grid: &Grid, models: &[Model]) -> Field {
    let seen = match Mistake::FIRST_SOURCE_ONLY.way_among(models, &Kept::ALL) {
        Some(kept) => keeping_one(grid, Tile::SOURCE, kept, Tile::WALL),
        None => grid.clone(),
    };
    let mut moves: Vec<Dir> = problem.basics.spec.moves.to_vec();
    moves.retain(|&dir| !models.iter().any(|model| model.leaves_out(dir)));
    let is_open = |pos: Pos| {
        let blocks =
            seen.at(pos) == Tile::WALL || (seen.at(pos) == Tile::PERSON && PEOPLE_BLOCK.is_among(models));
        !blocks && !models.iter().any(|model| model.shuts_out(pos, grid.size().last()))
    };
    let sources: Vec<Pos> = seen.find(Tile::SOURCE).collect();
    learner_spread::ticks(grid.size(), &sources, &moves, is_open, models)
}
