use std::cmp::Reverse;

use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::problems::mistake::{Mistake, Mistaken, Model};
use crate::problems::rules::ends;
use crate::search::Board;
use crate::task::TaskHandle;

const PEOPLE_CROSS_WALLS: Mistake = Mistake::new("mistake-people-cross-walls", "mark-counted");

/// The one exit that a program with `Mistake::FIRST_EXIT_ONLY` tries.
#[derive(Clone, Copy)]
enum KnownExit {
    First,
    Last,
    Nearest,
}

const KNOWN_EXITS: [KnownExit; 3] = [KnownExit::First, KnownExit::Last, KnownExit::Nearest];

pub(super) fn models() -> Vec<Model> {
    let mut models = vec![Mistake::TIE_LOSES.model(), PEOPLE_CROSS_WALLS.model()];
    models.extend(Mistake::FIRST_EXIT_ONLY.variants(&KNOWN_EXITS));
    models
}

/// The people who bring a gift at one exit: those who really do, and those whom the program counts.
struct Visit {
    exit: Pos,
    steps: u32,
    right: Vec<Pos>,
    counted: Vec<Pos>,
}

pub(super) fn mistaken(models: &[Model], grid: &Grid, task: &TaskHandle) -> Result<Vec<Mistaken>> {
    let (start, _) = ends(grid)?;
    let mut board = Board::new(grid);
    let from_start = board.distances(start, task)?;
    let mut visits = Vec::new();
    for (exit, steps) in grid.find(Tile::EXIT).filter_map(|exit| Some((exit, from_start.get(exit)?))) {
        let from_exit = Board::new(grid).distances(exit, task)?;
        let is_right = |&person: &Pos| from_exit.raw(person) <= steps;
        let is_counted = |&person: &Pos| {
            let needs = if PEOPLE_CROSS_WALLS.is_among(models) {
                person.manhattan(exit) as u32
            } else {
                from_exit.raw(person)
            };
            needs < steps || (needs == steps && !Mistake::TIE_LOSES.is_among(models))
        };
        let people = || grid.find(Tile::PERSON);
        visits.push(Visit {
            exit,
            steps,
            right: people().filter(is_right).collect(),
            counted: people().filter(is_counted).collect(),
        });
    }
    let Some(best) = visits.iter().max_by_key(|visit| (visit.right.len(), Reverse(visit.steps))) else {
        return Ok(Vec::new());
    };
    let known = |exit: Option<Pos>| visits.iter().filter(|visit| Some(visit.exit) == exit).collect();
    let nearest = visits.iter().map(|visit| visit.steps).min();
    let chosen: Vec<&Visit> = match Mistake::FIRST_EXIT_ONLY.way_among(models, &KNOWN_EXITS) {
        Some(KnownExit::First) => known(grid.find(Tile::EXIT).next()),
        Some(KnownExit::Last) => known(grid.find(Tile::EXIT).last()),
        Some(KnownExit::Nearest) => visits.iter().filter(|visit| Some(visit.steps) == nearest).collect(),
        None => visits
            .iter()
            .max_by_key(|visit| (visit.counted.len(), Reverse(visit.steps)))
            .into_iter()
            .collect(),
    };
    let outcome = |visit: &Visit| Mistaken {
        output: Some(visit.counted.len().to_string()),
        route: board.track_between(start, visit.exit),
        culprit: match models[0].mistake {
            Mistake::TIE_LOSES => best.right.iter().copied().find(|person| !best.counted.contains(person)),
            PEOPLE_CROSS_WALLS => visit.counted.iter().copied().find(|person| !visit.right.contains(person)),
            _ => Some(best.exit),
        },
    };
    Ok(chosen.into_iter().map(outcome).collect())
}
