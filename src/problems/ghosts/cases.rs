//! Generated mazes and hard cases for `ghosts`. With only two answers, a wrong distance shows only where
//! the race is close, so most cases are ties (`No`) or wins by one step (`Yes`).

use rand::RngExt;

use super::LONGEST_SIDE;
use crate::grid::{Area, Grid, Pos, Size, Tile};
use crate::problems::Family;
use crate::terrain::HTree;
use crate::terrain::place::{
    any_orientation, any_size, distances, force, force_many, one_of, put, put_far_ends, small_terrain,
    sprinkle,
};
use crate::terrain::{Rng, Style, staircases};

const LARGEST: Size = Size::fixed(LONGEST_SIDE, LONGEST_SIDE);

pub(super) const FAMILIES: &[Family] = &[
    Family::small(|_, rng, _| {
        let size = Size::fixed(rng.random_range(1..=2), rng.random_range(2..=5));
        let terrain = Style::Scattered.build(size, Some(20), rng);
        Some(any_orientation(scatter(terrain, 2, rng)?, rng))
    }),
    Family::small(|_, rng, round| {
        close_race(Grid::filled(any_size(rng, 3..=6), Tile::FLOOR), round % 4 != 3, 12, rng)
    }),
    Family::small(|_, rng, round| close_race(small_terrain(rng), round % 2 == 1, 3, rng)),
    Family::small(|_, rng, round| scatter(small_terrain(rng), [0, 4][round % 2], rng)),
    Family::small(|_, rng, round| {
        let size = any_size(rng, 5..=20);
        let style = one_of(rng, &[Style::Loops, Style::Rooms, Style::Scattered, Style::Perfect]);
        close_race(style.build(size, None, rng), round % 2 == 0, 8, rng)
    }),
    Family::small(|_, rng, round| {
        let size = Size::fixed(rng.random_range(1..=7), rng.random_range(3..=9));
        Some(any_orientation(shut_off(size, [0, 0, 2][round % 3], rng)?, rng))
    }),
    Family::small(|_, rng, round| {
        let size = Size::fixed(rng.random_range(1..=2), rng.random_range(5..=30));
        let terrain = Style::Scattered.build(size, Some(12), rng);
        Some(any_orientation(close_race(terrain, round % 2 == 0, 2, rng)?, rng))
    }),
    Family::small(|_, rng, _| {
        // Ghosts that only win by crossing walls, or by being read at all.
        let size = any_size(rng, 3..=9);
        let terrain = Style::Scattered.build(size, Some(rng.random_range(30..55)), rng);
        close_race(terrain, true, 1, rng)
    }),
    Family::large(|_, rng, round| {
        let style = [None, Some(Style::Snake), Some(Style::Spiral), Some(Style::Perfect)][round % 4];
        let mut grid =
            style.map_or_else(|| staircases(LONGEST_SIDE), |style| style.build(LARGEST, None, rng));
        put_far_ends(&mut grid, rng)?;
        Some(grid)
    }),
    Family::large(|_, rng, round| Some(full_of_ghosts(round % 2 == 1, round / 2, rng))),
    Family::large(|_, rng, round| across(LARGEST, round, rng)),
    Family::large(|_, rng, round| wide_front(rng, round)),
    Family::large(|_, rng, round| wrapping_distance(rng, round)),
    Family::large(|_, rng, round| {
        let size = Size::fixed(1 + round / 4 % 2, LONGEST_SIDE);
        let grid = across(size, round / 2, rng)?;
        Some(if round % 2 == 0 { grid } else { grid.transposed() })
    }),
    Family::large(|_, rng, round| match round % 3 {
        2 => shut_off(LARGEST, 0, rng),
        tie => close_race(Style::Loops.build(LARGEST, None, rng), tie == 1, 200, rng),
    }),
];

pub(super) fn populate(mut grid: Grid, rng: &mut Rng) -> Option<Grid> {
    let ghosts = 1 + grid.size().cells().isqrt() / 6;
    if let Some(race) = close_race(grid.clone(), rng.random(), ghosts, rng).filter(|_| rng.random_ratio(2, 3))
    {
        return Some(race);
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

/// Up to `max_ghosts` that are one step too late, and with `tie` one that is not.
fn close_race(mut grid: Grid, tie: bool, max_ghosts: usize, rng: &mut Rng) -> Option<Grid> {
    let last = grid.size().last();
    let exit = force(&mut grid, Tile::EXIT, rng, |_| true)?;
    let from_exit = distances(&grid, exit, rng)?;
    let widest = (exit.row.max(last.row - exit.row) + exit.col.max(last.col - exit.col)) as u32;
    let longest = from_exit.max().min(widest.saturating_sub(1));
    let start =
        put(&mut grid, Tile::START, rng, |pos| (longest / 2..=longest).contains(&from_exit.raw(pos)))?;
    let steps = from_exit.raw(start) as usize;
    if tie {
        force(&mut grid, Tile::GHOST, rng, |pos| pos.manhattan(exit) == steps)?;
    }
    let late = rng.random_range(1..=max_ghosts) - usize::from(tie);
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
    let ghost = match (round % 2, size.rows()) {
        (0, _) => Pos::default(),
        (_, 1) => Pos::new(0, 2),
        _ => Pos::new(1, 0),
    };
    grid.set(ghost, Tile::GHOST);
    Some(if round < 2 { grid } else { any_orientation(grid, rng) })
}

/// Nearly a million ghosts, all too late but perhaps one, which is read among the last.
fn full_of_ghosts(tie: bool, variant: usize, rng: &mut Rng) -> Grid {
    let steps = if variant.is_multiple_of(2) { rng.random_range(3..40) } else { rng.random_range(300..600) };
    let exit = LARGEST.last();
    let mut grid =
        Grid::from_fn(LARGEST, |pos| if pos.manhattan(exit) > steps { Tile::GHOST } else { Tile::FLOOR });
    grid.set(exit, Tile::EXIT);
    grid.set(Pos::new(exit.row - steps, exit.col), Tile::START);
    if tie {
        grid.set(Pos::new(exit.row, exit.col - steps), Tile::GHOST);
    }
    grid
}

/// A route just longer than a narrow integer holds, against a far ghost.
fn wrapping_distance(rng: &mut Rng, round: usize) -> Option<Grid> {
    let (side, limit) = [(400, 1 << 16), (300, 1 << 15), (40, 1 << 8)][round % 3];
    let mut grid = Style::Snake.build(Size::fixed(side, side), None, rng);
    grid.set(Pos::default(), Tile::EXIT);
    let from_exit = distances(&grid, Pos::default(), rng)?;
    put(&mut grid, Tile::START, rng, |pos| (limit + 1..limit + 20).contains(&from_exit.raw(pos)))?;
    grid.set(grid.size().last(), Tile::GHOST);
    Some(grid)
}

/// He and the exit are at the centre and a leaf of an H-tree, either way round.
fn wide_front(rng: &mut Rng, round: usize) -> Option<Grid> {
    let HTree { mut grid, centre, leaves } = HTree::new(LARGEST);
    let mut ends = [centre, one_of(rng, &leaves)];
    ends.rotate_left(round % 2);
    grid.set(ends[0], Tile::START);
    grid.set(ends[1], Tile::EXIT);
    Some(grid)
}
