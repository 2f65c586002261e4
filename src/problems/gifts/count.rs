//! How many gifts each exit brings.

use std::cmp::Reverse;

use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::search::{Board, Field, Targets, UNREACHED};
use crate::task::TaskHandle;

/// Pruning keeps a list of people for each exit; beyond this many pairs that is too much memory.
const MAX_PAIRS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exit {
    pub pos: Pos,
    pub steps: u32,
    pub gifts: u32,
}

impl Exit {
    /// Greater is better: more gifts, then nearer, then earlier in reading order.
    pub fn rank(&self) -> (u32, Reverse<u32>, Reverse<Pos>) {
        (self.gifts, Reverse(self.steps), Reverse(self.pos))
    }
}

/// Leaves `board` as her own search marked it, so that her route can be read from it.
pub(super) fn best_exit(
    grid: &Grid,
    start: Pos,
    board: &mut Board,
    task: &TaskHandle,
) -> Result<Option<Exit>> {
    let (people, exits) = (grid.count(Tile::PERSON), grid.count(Tile::EXIT));
    // Pruning may still search from every exit, so with few people it is safer to start from them.
    if exits <= 2 * people && exits.saturating_mul(people) <= MAX_PAIRS {
        best_by_pruning(grid, start, board, task)
    } else {
        let from_start = board.distances(start, task)?;
        let gifts = count_everywhere(grid, &from_start, task)?;
        Ok(reachable_exits(grid, &from_start, &gifts).max_by_key(Exit::rank))
    }
}

pub(super) fn reachable_exits<'a>(
    grid: &'a Grid,
    from_start: &'a Field,
    gifts: &'a Field,
) -> impl Iterator<Item = Exit> + 'a {
    grid.find(Tile::EXIT)
        .filter_map(|pos| Some(Exit { pos, steps: from_start.get(pos)?, gifts: gifts.raw(pos) }))
}

/// The gifts at every exit that she can reach, by one search an exit or one a person, whichever
/// are fewer. The values in other cells mean nothing.
pub(super) fn count_everywhere(grid: &Grid, from_start: &Field, task: &TaskHandle) -> Result<Field> {
    let fresh = Board::new(grid);
    let (mut board, layout) = (fresh.clone(), fresh.layout);
    let mut gifts = Field::filled(layout, 0);
    let from = if grid.count(Tile::EXIT) <= grid.count(Tile::PERSON) { Tile::EXIT } else { Tile::PERSON };
    let mut is_person = vec![false; layout.len()];
    grid.find(Tile::PERSON).for_each(|person| is_person[layout.index(person)] = true);
    let farthest = from_start.max();
    for (done, source) in grid.find(from).enumerate() {
        task.step(done, grid.count(from))?;
        let Some(steps) = from_start.get(source) else { continue };
        board.reset(&fresh);
        if from == Tile::EXIT {
            let mut count = 0;
            board.flood(source, steps, &task.part(), |cell, _| count += u32::from(is_person[cell]))?;
            gifts.values[layout.index(source)] = count;
        } else {
            board.flood(source, farthest, &task.part(), |cell, distance| {
                gifts.values[cell] += u32::from(distance <= from_start.values[cell]);
            })?;
        }
    }
    Ok(gifts)
}

/// An exit whose `gifts` is only an upper bound: the number of `possible_givers`.
struct PromisingExit {
    exit: Exit,
    /// Its place in the list of markers.
    marker: usize,
    /// The people not yet shown to be too far from it, as places in that list.
    possible_givers: Vec<usize>,
}

/// Searches from the most promising exit until no other can win. By the triangle inequality each
/// search also shows many people to be too far from the other exits.
fn best_by_pruning(
    grid: &Grid,
    start: Pos,
    her_board: &mut Board,
    task: &TaskHandle,
) -> Result<Option<Exit>> {
    let (fresh, people) = (her_board.clone(), grid.count(Tile::PERSON));
    let markers: Vec<Pos> = grid.find(Tile::PERSON).chain(grid.find(Tile::EXIT)).collect();
    let targets = Targets::new(fresh.layout, &markers);
    let from_start = her_board.distances_to(&targets, start, UNREACHED, task)?;
    let candidate = |marker: usize| {
        let (pos, steps) = (markers[marker], from_start[marker]);
        let may_deliver = |&person: &usize| {
            markers[person].manhattan(pos) <= steps as usize && from_start[person] <= 2 * steps
        };
        let possible_givers: Vec<usize> = (0..people).filter(may_deliver).collect();
        PromisingExit {
            exit: Exit { pos, steps, gifts: possible_givers.len() as u32 },
            marker,
            possible_givers,
        }
    };
    let mut candidates: Vec<PromisingExit> =
        (people..markers.len()).filter(|&exit| from_start[exit] != UNREACHED).map(candidate).collect();
    let (mut board, mut best, total) = (fresh.clone(), None::<Exit>, candidates.len());
    while let Some(top) = (0..candidates.len()).max_by_key(|&at| candidates[at].exit.rank()) {
        task.step(total - candidates.len(), total)?;
        let mut exit = candidates.swap_remove(top).exit;
        board.reset(&fresh);
        let distances = board.distances_to(&targets, exit.pos, exit.steps, &task.part())?;
        exit.gifts = distances[..people].iter().filter(|&&distance| distance <= exit.steps).count() as u32;
        best = best.into_iter().chain([exit]).max_by_key(Exit::rank);
        // Whoever the search missed is at least one step beyond its radius.
        let at_least = |marker: usize| distances[marker].min(exit.steps + 1);
        candidates.retain_mut(|other| {
            other
                .possible_givers
                .retain(|&person| at_least(person).abs_diff(at_least(other.marker)) <= other.exit.steps);
            other.exit.gifts = other.possible_givers.len() as u32;
            best.is_none_or(|best| other.exit.rank() > best.rank())
        });
    }
    Ok(best)
}
