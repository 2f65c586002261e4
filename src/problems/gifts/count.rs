//! How many gifts each exit brings.

use std::cmp::Reverse;

use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::search::{Board, Field, UNREACHED};
use crate::watch::Watch;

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

/// `hers` holds her distances.
pub(super) fn best_exit(grid: &Grid, hers: &Field, watch: &Watch) -> Result<Option<Exit>> {
    let (people, exits) = (grid.count(Tile::Person), grid.count(Tile::Exit));
    // Pruning may still search from every exit, so with few people it is safer to start from them.
    if exits <= 2 * people && exits.saturating_mul(people) <= MOST_PAIRS {
        best_by_pruning(grid, hers, watch)
    } else {
        let gifts = count_everywhere(grid, hers, watch)?;
        Ok(reachable_exits(grid, hers, &gifts).max_by_key(Exit::merit))
    }
}

pub(super) fn reachable_exits<'a>(
    grid: &'a Grid,
    hers: &'a Field,
    gifts: &'a Field,
) -> impl Iterator<Item = Exit> + 'a {
    grid.find(Tile::Exit).filter_map(|pos| Some(Exit { pos, steps: hers.get(pos)?, gifts: gifts.raw(pos) }))
}

/// The gifts at every exit that she can reach, by one search an exit or one a person, whichever
/// are fewer. The values in other cells mean nothing.
pub(super) fn count_everywhere(grid: &Grid, hers: &Field, watch: &Watch) -> Result<Field> {
    let fresh = Board::new(grid);
    let (mut board, layout) = (fresh.clone(), fresh.layout);
    let mut gifts = Field::filled(layout, 0);
    let from = if grid.count(Tile::Exit) <= grid.count(Tile::Person) { Tile::Exit } else { Tile::Person };
    let mut is_person = vec![false; layout.len()];
    grid.find(Tile::Person).for_each(|person| is_person[layout.index(person)] = true);
    let farthest = hers.max();
    for (done, source) in grid.find(from).enumerate() {
        watch.step(done, grid.count(from))?;
        let Some(steps) = hers.get(source) else { continue };
        board.reset(&fresh);
        if from == Tile::Exit {
            let mut count = 0;
            board.flood(source, steps, &watch.part(), |cell, _| count += u32::from(is_person[cell]))?;
            gifts.values[layout.index(source)] = count;
        } else {
            board.flood(source, farthest, &watch.part(), |cell, distance| {
                gifts.values[cell] += u32::from(distance <= hers.values[cell]);
            })?;
        }
    }
    Ok(gifts)
}

/// An exit whose `gifts` is only an upper bound: the number of `hopefuls`.
struct Candidate {
    exit: Exit,
    /// The people not yet shown to be too far from it, as places in the list of people.
    hopefuls: Vec<u32>,
}

/// Searches from the most promising exit until no other can win. By the triangle inequality each
/// search also shows many people to be too far from the other exits.
pub(super) fn best_by_pruning(grid: &Grid, hers: &Field, watch: &Watch) -> Result<Option<Exit>> {
    let people: Vec<Pos> = grid.find(Tile::Person).filter(|&person| hers.get(person).is_some()).collect();
    let mut candidates: Vec<Candidate> = grid
        .find(Tile::Exit)
        .filter_map(|pos| {
            let steps = hers.get(pos)?;
            let may_deliver =
                |person: Pos| person.manhattan(pos) <= steps as usize && hers.raw(person) <= 2 * steps;
            let hopefuls: Vec<u32> =
                (0..people.len() as u32).filter(|&at| may_deliver(people[at as usize])).collect();
            Some(Candidate { exit: Exit { pos, steps, gifts: hopefuls.len() as u32 }, hopefuls })
        })
        .collect();
    let fresh = Board::new(grid);
    let mut board = fresh.clone();
    let mut field = Field::filled(fresh.layout, UNREACHED);
    let (mut best, total) = (None::<Exit>, candidates.len());
    while let Some(top) = (0..candidates.len()).max_by_key(|&at| candidates[at].exit.merit()) {
        watch.step(total - candidates.len(), total)?;
        let mut exit = candidates.swap_remove(top).exit;
        board.reset(&fresh);
        field.values.fill(UNREACHED);
        let values = &mut field.values[..];
        board.flood(exit.pos, exit.steps, &watch.part(), |cell, distance| values[cell] = distance)?;
        // Whoever the search missed is at least one step beyond its radius.
        let at_least = |pos: Pos| field.raw(pos).min(exit.steps + 1);
        let theirs: Vec<u32> = people.iter().map(|&person| at_least(person)).collect();
        exit.gifts = theirs.iter().filter(|&&distance| distance <= exit.steps).count() as u32;
        best = best.into_iter().chain([exit]).max_by_key(Exit::merit);
        candidates.retain_mut(|other| {
            let between = field.raw(other.exit.pos).min(exit.steps + 1);
            other.hopefuls.retain(|&at| theirs[at as usize].abs_diff(between) <= other.exit.steps);
            other.exit.gifts = other.hopefuls.len() as u32;
            best.is_none_or(|best| other.exit.merit() > best.merit())
        });
    }
    Ok(best)
}
