//! The rules played out literally, tick by tick. It shares no idea and no code with the solvers.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{Grid, Pos, Tile};

type Cells = BTreeSet<Pos>;

pub fn all(grid: &Grid, tile: Tile) -> Cells {
    grid.size().area().cells().filter(|&pos| grid.at(pos) == tile).collect()
}

fn steps(grid: &Grid, from: Pos) -> impl Iterator<Item = Pos> {
    grid.size().neighbours(from).filter(|&to| grid.at(to) != Tile::WALL)
}

/// Everywhere that somebody in `cells` can be one tick later.
fn walk_on(grid: &Grid, cells: &Cells) -> Cells {
    cells.iter().flat_map(|&cell| steps(grid, cell).chain([cell])).collect()
}

fn drift_on(grid: &Grid, cells: &Cells) -> Cells {
    cells.iter().flat_map(|&cell| grid.size().neighbours(cell).chain([cell])).collect()
}

pub fn fewest_steps(grid: &Grid, goal: Pos) -> Option<usize> {
    let reach = std::iter::successors(Some(all(grid, Tile::START)), |cells| Some(walk_on(grid, cells)));
    reach.take(grid.size().cells()).position(|cells| cells.contains(&goal))
}

/// How many people can share a cell with somebody who walks `route`.
pub fn gifts_along(grid: &Grid, route: &[Pos]) -> usize {
    let can_meet = |person: &&Pos| {
        let reach = std::iter::successors(Some(Cells::from([**person])), |cells| Some(walk_on(grid, cells)));
        route.iter().zip(reach).any(|(cell, reach)| reach.contains(cell))
    };
    all(grid, Tile::PERSON).iter().filter(can_meet).count()
}

/// The most gifts and the fewest steps for them, over every shortest route to every exit.
pub fn best_gifts(grid: &Grid) -> Option<(usize, usize)> {
    let mut people: Vec<Cells> =
        all(grid, Tile::PERSON).into_iter().map(|person| Cells::from([person])).collect();
    let mut seen = all(grid, Tile::START);
    let mut walks: BTreeSet<(Pos, u64)> = seen.iter().map(|&start| (start, 0)).collect();
    let mut best: Option<(usize, usize)> = None;
    for tick in 1..=grid.size().cells() {
        people = people.iter().map(|cells| walk_on(grid, cells)).collect();
        let met = |cell: Pos| {
            people.iter().enumerate().map(|(at, cells)| u64::from(cells.contains(&cell)) << at).sum::<u64>()
        };
        let onward = walks.iter().flat_map(|&(cell, gifts)| steps(grid, cell).map(move |to| (to, gifts)));
        walks =
            onward.filter(|(to, _)| !seen.contains(to)).map(|(to, gifts)| (to, gifts | met(to))).collect();
        seen.extend(walks.iter().map(|&(cell, _)| cell));
        for gifts in walks
            .iter()
            .filter(|(cell, _)| grid.at(*cell) == Tile::EXIT)
            .map(|(_, gifts)| gifts.count_ones() as usize)
        {
            best = best.filter(|&(most, _)| most >= gifts).or(Some((gifts, tick)));
        }
    }
    best
}

pub fn trash_along(grid: &Grid, route: &[Pos]) -> (usize, usize) {
    let is_trash = |cell: Pos| grid.at(cell) == Tile::TRASH;
    let is_beside = |cell: Pos| {
        !matches!(grid.at(cell), Tile::TRASH | Tile::START | Tile::EXIT)
            && grid.size().neighbours(cell).any(is_trash)
    };
    (
        route.iter().filter(|&&cell| is_trash(cell)).count(),
        route.iter().filter(|&&cell| is_beside(cell)).count(),
    )
}

/// The best score of any walk of each length, and the first length that has the best of all.
pub fn best_trash(grid: &Grid) -> Option<((usize, usize), usize)> {
    let mut walks: BTreeMap<Pos, (usize, usize)> =
        all(grid, Tile::START).into_iter().map(|start| (start, (0, 0))).collect();
    let mut arrivals = Vec::new();
    for tick in 1..=grid.size().cells() {
        for (from, score) in std::mem::take(&mut walks) {
            for to in steps(grid, from) {
                let (trash, beside) = trash_along(grid, &[to]);
                let score = (score.0 + trash, score.1 + beside);
                walks.entry(to).and_modify(|best| *best = score.min(*best)).or_insert(score);
            }
        }
        arrivals.extend(
            walks.iter().filter(|(cell, _)| grid.at(**cell) == Tile::EXIT).map(|(_, &score)| (score, tick)),
        );
    }
    arrivals.into_iter().min()
}

pub fn first_catch(grid: &Grid, route: &[Pos]) -> Option<usize> {
    let ghosts = std::iter::successors(Some(all(grid, Tile::GHOST)), |cells| Some(drift_on(grid, cells)));
    route.iter().zip(ghosts).position(|(cell, ghosts)| ghosts.contains(cell))
}

pub fn escapes(grid: &Grid) -> bool {
    let (mut alive, mut ghosts) = (all(grid, Tile::START), all(grid, Tile::GHOST));
    (0..grid.size().cells()).any(|_| {
        ghosts = drift_on(grid, &ghosts);
        alive = &walk_on(grid, &alive) - &ghosts;
        alive.iter().any(|&cell| grid.at(cell) == Tile::EXIT)
    })
}
