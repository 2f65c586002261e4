//! How many gifts each exit brings.

use std::cmp::Reverse;

use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::search::{Board, Field, Targets, UNREACHED};
use crate::task::TaskHandle;

/// Pruning keeps a list of people for each exit; beyond this many pairs that is too much memory.
const MOST_PAIRS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Exit {
    pub pos: Pos,
    pub steps: u32,
    pub gifts: u32,
}

impl Exit {
    /// Greater is better: more gifts, then nearer, then earlier in reading order.
    pub fn merit(&self) -> (u32, Reverse<u32>, Reverse<Pos>) {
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
    if exits <= 2 * people && exits.saturating_mul(people) <= MOST_PAIRS {
        best_by_pruning(grid, start, board, task)
    } else {
        let hers = board.distances(start, task)?;
        let gifts = count_everywhere(grid, &hers, task)?;
        Ok(reachable_exits(grid, &hers, &gifts).max_by_key(Exit::merit))
    }
}

pub(super) fn reachable_exits<'a>(
    grid: &'a Grid,
    hers: &'a Field,
    gifts: &'a Field,
) -> impl Iterator<Item = Exit> + 'a {
    grid.find(Tile::EXIT).filter_map(|pos| Some(Exit { pos, steps: hers.get(pos)?, gifts: gifts.raw(pos) }))
}

/// The gifts at every exit that she can reach, by one search an exit or one a person, whichever
/// are fewer. The values in other cells mean nothing.
pub(super) fn count_everywhere(grid: &Grid, hers: &Field, task: &TaskHandle) -> Result<Field> {
    let fresh = Board::new(grid);
    let (mut board, layout) = (fresh.clone(), fresh.layout);
    let mut gifts = Field::filled(layout, 0);
    let from = if grid.count(Tile::EXIT) <= grid.count(Tile::PERSON) { Tile::EXIT } else { Tile::PERSON };
    let mut is_person = vec![false; layout.len()];
    grid.find(Tile::PERSON).for_each(|person| is_person[layout.index(person)] = true);
    let farthest = hers.max();
    for (done, source) in grid.find(from).enumerate() {
        task.step(done, grid.count(from))?;
        let Some(steps) = hers.get(source) else { continue };
        board.reset(&fresh);
        if from == Tile::EXIT {
            let mut count = 0;
            board.flood(source, steps, &task.part(), |cell, _| count += u32::from(is_person[cell]))?;
            gifts.values[layout.index(source)] = count;
        } else {
            board.flood(source, farthest, &task.part(), |cell, distance| {
                gifts.values[cell] += u32::from(distance <= hers.values[cell]);
            })?;
        }
    }
    Ok(gifts)
}

/// An exit whose `gifts` is only an upper bound: the number of `hopefuls`.
struct Candidate {
    exit: Exit,
    /// Its place in the list of markers.
    marker: usize,
    /// The people not yet shown to be too far from it, as places in that list.
    hopefuls: Vec<usize>,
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
    let hers = her_board.distances_to(&targets, start, UNREACHED, task)?;
    let candidate = |marker: usize| {
        let (pos, steps) = (markers[marker], hers[marker]);
        let may_deliver =
            |&person: &usize| markers[person].manhattan(pos) <= steps as usize && hers[person] <= 2 * steps;
        let hopefuls: Vec<usize> = (0..people).filter(may_deliver).collect();
        Candidate { exit: Exit { pos, steps, gifts: hopefuls.len() as u32 }, marker, hopefuls }
    };
    let mut candidates: Vec<Candidate> =
        (people..markers.len()).filter(|&exit| hers[exit] != UNREACHED).map(candidate).collect();
    let (mut board, mut best, total) = (fresh.clone(), None::<Exit>, candidates.len());
    while let Some(top) = (0..candidates.len()).max_by_key(|&at| candidates[at].exit.merit()) {
        task.step(total - candidates.len(), total)?;
        let mut exit = candidates.swap_remove(top).exit;
        board.reset(&fresh);
        let distances = board.distances_to(&targets, exit.pos, exit.steps, &task.part())?;
        exit.gifts = distances[..people].iter().filter(|&&distance| distance <= exit.steps).count() as u32;
        best = best.into_iter().chain([exit]).max_by_key(Exit::merit);
        // Whoever the search missed is at least one step beyond its radius.
        let at_least = |marker: usize| distances[marker].min(exit.steps + 1);
        candidates.retain_mut(|other| {
            other
                .hopefuls
                .retain(|&person| at_least(person).abs_diff(at_least(other.marker)) <= other.exit.steps);
            other.exit.gifts = other.hopefuls.len() as u32;
            best.is_none_or(|best| other.exit.merit() > best.merit())
        });
    }
    Ok(best)
}
