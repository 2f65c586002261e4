//! Generated mazes and hard cases for `ghosts`. With only two answers, a wrong distance shows only where
//! the race is close, so most cases are ties (`No`) or wins by one step (`Yes`).

use rand::RngExt;

use super::LONGEST_SIDE;
use crate::grid::{Area, Grid, Pos, Size, Tile};
use crate::problems::family::{Family, in_turn};
use crate::terrain::HTree;
use crate::terrain::place::{
    any_orientation, any_size, distances, force, force_many, one_of, put, put_far_ends, small_terrain,
    sprinkle,
};
use crate::terrain::{Rng, Style, staircases};

const LARGEST: Size = Size::fixed(LONGEST_SIDE, LONGEST_SIDE);

/// How the race to the exit ends.
#[derive(Clone, Copy, PartialEq)]
enum Race {
    Tie,
    WonByOneStep,
}

pub(super) const FAMILIES: &[Family] = &[
    Family::small(tiny),
    Family::small(race_on_open_ground),
    Family::small(race_among_walls),
    Family::small(ghosts_anywhere),
    Family::small(race_in_a_maze),
    Family::small(small_shut_off),
    Family::small(race_in_a_corridor),
    Family::small(tie_through_walls),
    Family::large(longest_route),
    Family::large(full_of_ghosts),
    Family::large(|_, rng, round| across(LARGEST, round, rng)),
    Family::large(wide_front),
    Family::large(wrapping_distance),
    Family::large(thinnest),
    Family::large(large_race),
];

fn tiny(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = Size::fixed(rng.random_range(1..=2), rng.random_range(2..=5));
    let terrain = Style::Scattered.build(size, Some(20), rng);
    Some(any_orientation(scatter(terrain, 2, rng)?, rng))
}

fn race_on_open_ground(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let race = in_turn(round, &[Race::Tie, Race::Tie, Race::Tie, Race::WonByOneStep]);
    close_race(Grid::filled(any_size(rng, 3..=6), Tile::FLOOR), race, 12, rng)
}

fn race_among_walls(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    close_race(small_terrain(rng), in_turn(round, &[Race::WonByOneStep, Race::Tie]), 3, rng)
}

fn ghosts_anywhere(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let max_ghosts = in_turn(round, &[0, 4]);
    scatter(small_terrain(rng), max_ghosts, rng)
}

fn race_in_a_maze(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let size = any_size(rng, 5..=20);
    let style = one_of(rng, &[Style::Loops, Style::Rooms, Style::Scattered, Style::Perfect]);
    close_race(style.build(size, None, rng), in_turn(round, &[Race::Tie, Race::WonByOneStep]), 8, rng)
}

fn small_shut_off(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let size = Size::fixed(rng.random_range(1..=7), rng.random_range(3..=9));
    let ghosts = in_turn(round, &[0, 0, 2]);
    Some(any_orientation(shut_off(size, ghosts, rng)?, rng))
}

fn race_in_a_corridor(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let size = Size::fixed(rng.random_range(1..=2), rng.random_range(5..=30));
    let terrain = Style::Scattered.build(size, Some(12), rng);
    let race = in_turn(round, &[Race::Tie, Race::WonByOneStep]);
    Some(any_orientation(close_race(terrain, race, 2, rng)?, rng))
}

/// Among so many walls, the one ghost wins only by crossing some.
fn tie_through_walls(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = any_size(rng, 3..=9);
    let terrain = Style::Scattered.build(size, Some(rng.random_range(30..55)), rng);
    close_race(terrain, Race::Tie, 1, rng)
}

fn longest_route(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let mut grid =
        match in_turn(round, &[None, Some(Style::Snake), Some(Style::Spiral), Some(Style::Perfect)]) {
            Some(style) => style.build(LARGEST, None, rng),
            None => staircases(LONGEST_SIDE),
        };
    put_far_ends(&mut grid, rng)?;
    Some(grid)
}

/// One or two rows, and in turn as many columns.
fn thinnest(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let thickness = in_turn(round / 4, &[1, 2]);
    let grid = across(Size::fixed(thickness, LONGEST_SIDE), round / 2, rng)?;
    Some(if round.is_multiple_of(2) { grid } else { grid.transposed() })
}

fn large_race(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    match in_turn(round, &[Some(Race::WonByOneStep), Some(Race::Tie), None]) {
        Some(race) => close_race(Style::Loops.build(LARGEST, None, rng), race, 200, rng),
        None => shut_off(LARGEST, 0, rng),
    }
}

pub(super) fn populate(mut grid: Grid, rng: &mut Rng) -> Option<Grid> {
    let ghosts = 1 + grid.size().cells().isqrt() / 6;
    let race = if rng.random() { Race::Tie } else { Race::WonByOneStep };
    if let Some(racing) = close_race(grid.clone(), race, ghosts, rng)
        && rng.random_ratio(2, 3)
    {
        return Some(racing);
    }
    put_far_ends(&mut grid, rng)?;
    let count = rng.random_range(0..=ghosts);
    sprinkle(&mut grid, Tile::GHOST, count, rng, |_| true);
    Some(grid)
}

fn scatter(mut grid: Grid, max_ghosts: usize, rng: &mut Rng) -> Option<Grid> {
    force(&mut grid, Tile::START, rng, |_| true)?;
    force(&mut grid, Tile::EXIT, rng, |_| true)?;
    let count = rng.random_range(0..=max_ghosts);
    sprinkle(&mut grid, Tile::GHOST, count, rng, |_| true);
    Some(grid)
}

/// It has up to `max_ghosts`, all one step too late but for the one that makes a tie.
fn close_race(mut grid: Grid, race: Race, max_ghosts: usize, rng: &mut Rng) -> Option<Grid> {
    let last = grid.size().last();
    let exit = force(&mut grid, Tile::EXIT, rng, |_| true)?;
    let from_exit = distances(&grid, exit, rng)?;
    let widest = (exit.row.max(last.row - exit.row) + exit.col.max(last.col - exit.col)) as u32;
    let longest = from_exit.max().min(widest.saturating_sub(1));
    let start =
        put(&mut grid, Tile::START, rng, |pos| (longest / 2..=longest).contains(&from_exit.raw(pos)))?;
    let steps = from_exit.raw(start) as usize;
    if race == Race::Tie {
        force(&mut grid, Tile::GHOST, rng, |pos| pos.manhattan(exit) == steps)?;
    }
    let late = rng.random_range(1..=max_ghosts) - grid.count(Tile::GHOST);
    force_many(&mut grid, Tile::GHOST, late, rng, |pos| pos.manhattan(exit) == steps + 1);
    Some(grid)
}

/// A wall right across, between him and the exit.
fn shut_off(size: Size, ghosts: usize, rng: &mut Rng) -> Option<Grid> {
    let mut grid = Grid::filled(size, Tile::FLOOR);
    let wall = rng.random_range(size.cols() / 2..size.cols() - 1);
    grid.fill(Area { left: wall, right: wall + 1, ..size.area() }, Tile::WALL);
    put(&mut grid, Tile::START, rng, |pos| pos.col < wall)?;
    put(&mut grid, Tile::EXIT, rng, |pos| pos.col > wall)?;
    sprinkle(&mut grid, Tile::GHOST, ghosts, rng, |_| true);
    Some(grid)
}

/// A close race over open ground from corner to corner, first towards the last cell.
fn across(size: Size, round: usize, rng: &mut Rng) -> Option<Grid> {
    let mut grid = Grid::filled(size, Tile::FLOOR);
    grid.set(size.last(), Tile::EXIT);
    grid.set(Pos::new(0, 1), Tile::START);
    let race = in_turn(round, &[Race::WonByOneStep, Race::Tie]);
    let ghost = match race {
        Race::WonByOneStep => Pos::default(),
        Race::Tie if size.rows() == 1 => Pos::new(0, 2),
        Race::Tie => Pos::new(1, 0),
    };
    grid.set(ghost, Tile::GHOST);
    Some(if round < 2 { grid } else { any_orientation(grid, rng) })
}

/// Nearly a million ghosts, all too late but perhaps one, which is read among the last.
fn full_of_ghosts(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let race = in_turn(round, &[Race::WonByOneStep, Race::Tie]);
    let is_near = (round / 2).is_multiple_of(2);
    let steps = if is_near { rng.random_range(3..40) } else { rng.random_range(300..600) };
    let exit = LARGEST.last();
    let mut grid =
        Grid::from_fn(LARGEST, |pos| if pos.manhattan(exit) > steps { Tile::GHOST } else { Tile::FLOOR });
    grid.set(exit, Tile::EXIT);
    grid.set(Pos::new(exit.row - steps, exit.col), Tile::START);
    if race == Race::Tie {
        grid.set(Pos::new(exit.row, exit.col - steps), Tile::GHOST);
    }
    Some(grid)
}

/// A route just longer than a narrow integer holds, against a far ghost.
fn wrapping_distance(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let (side, limit) = in_turn(round, &[(400, 1 << 16), (300, 1 << 15), (40, 1 << 8)]);
    let mut grid = Style::Snake.build(Size::fixed(side, side), None, rng);
    grid.set(Pos::default(), Tile::EXIT);
    let from_exit = distances(&grid, Pos::default(), rng)?;
    put(&mut grid, Tile::START, rng, |pos| (limit + 1..limit + 20).contains(&from_exit.raw(pos)))?;
    grid.set(grid.size().last(), Tile::GHOST);
    Some(grid)
}

/// He and the exit are at the centre and a leaf of an H-tree, either way round.
fn wide_front(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let HTree { mut grid, centre, leaves } = HTree::new(LARGEST);
    let leaf = one_of(rng, &leaves);
    let (start, exit) = in_turn(round, &[(centre, leaf), (leaf, centre)]);
    grid.set(start, Tile::START);
    grid.set(exit, Tile::EXIT);
    Some(grid)
}
