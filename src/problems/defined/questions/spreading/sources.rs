//! Puts sources and people on bare wall and floor.

use rand::RngExt;

use super::Spreading;
use crate::grid::{Grid, Tile};
use crate::problems::Scale;
use crate::problems::defined::questions::floods::made_legal;
use crate::problems::instance::Instance;
use crate::terrain::Rng;
use crate::terrain::place::{force_many, one_of, sprinkle};

pub(super) fn showcase(problem: &Spreading, terrain: Grid, rng: &mut Rng) -> Instance {
    let count = 1 + terrain.size().cells().isqrt() / 8;
    let mut instance = with_sources(problem, terrain, count.min(20), 3 * count, rng);
    if problem.basics.prints("{ticks}") {
        wall_up_unreached(problem, &mut instance.grid, rng);
    }
    instance
}

pub(super) fn hard_case(problem: &Spreading, mut terrain: Grid, scale: Scale, rng: &mut Rng) -> Instance {
    let cells = terrain.size().cells();
    let mut sources = one_of(rng, &[0, 1, 1, 1, 2, 2, 3, cells / 4, cells]);
    // From the first cell, a corridor has its full length.
    let first = terrain.find(Tile::FLOOR).next();
    if let Some(first) = first
        && scale == Scale::Large
        && rng.random_ratio(2, 3)
    {
        terrain.set(first, Tile::SOURCE);
        sources = 0;
    }
    let people = one_of(rng, &[0, 1, 3, cells / 3, cells]);
    let mut instance = with_sources(problem, terrain, sources, people, rng);
    // Else most answers would be the one for a cell that is never reached.
    if problem.basics.prints("{ticks}") && (problem.basics.output.no_answer.is_none() || rng.random()) {
        wall_up_unreached(problem, &mut instance.grid, rng);
    }
    instance
}

fn with_sources(
    problem: &Spreading,
    terrain: Grid,
    sources: usize,
    people: usize,
    rng: &mut Rng,
) -> Instance {
    let basics = &problem.basics;
    let mut grid = if basics.spec.tile(Tile::WALL).is_some() {
        terrain
    } else {
        terrain.with_replaced(Tile::WALL, Tile::FLOOR)
    };
    if basics.once.contains(&Tile::SOURCE) {
        let missing = 1 - grid.count(Tile::SOURCE);
        force_many(&mut grid, Tile::SOURCE, missing, rng, |_| true);
    } else {
        place_many(&mut grid, Tile::SOURCE, sources, rng);
    }
    if !basics.spec.ignores(Tile::PERSON) {
        place_many(&mut grid, Tile::PERSON, people, rng);
    }
    made_legal(basics, grid, rng)
}

/// Picking cells one by one would be slow for the last of them.
fn place_many(grid: &mut Grid, tile: Tile, count: usize, rng: &mut Rng) {
    if 2 * count > grid.count(Tile::FLOOR).max(6) {
        *grid = grid.with_replaced(Tile::FLOOR, tile);
    } else {
        sprinkle(grid, tile, count, rng, |_| true);
    }
}

fn wall_up_unreached(problem: &Spreading, grid: &mut Grid, rng: &Rng) {
    let can_be_walled = problem.basics.spec.tile(Tile::WALL).is_some() && grid.count(Tile::SOURCE) > 0;
    if can_be_walled && let Ok(ticks) = problem.wavefront(grid).into_ticks(&rng.task) {
        *grid = Grid::from_fn(
            grid.size(),
            |pos| if ticks.get(pos).is_some() { grid.at(pos) } else { Tile::WALL },
        );
    }
}
