//! Generated mazes and hard cases for `gifts`.

use rand::RngExt;

use super::{MAX_JUDGE_CELLS, MAX_MARKERS};
use crate::grid::{Area, Grid, Pos, Size, Tile};
use crate::problems::family::{Family, in_turn};
use crate::terrain::HTree;
use crate::terrain::place::{
    any_orientation, any_size, any_terrain, distances, force, one_of, put, put_far_ends, small_terrain,
    sprinkle,
};
use crate::terrain::{Rng, Style};

pub(super) const FAMILIES: &[Family] = &[
    Family::small(tiny),
    Family::small(|_, rng, _| near_ties(small_terrain(rng), 3, 6, rng)),
    Family::small(|_, rng, _| scatter(small_terrain(rng), 6, 8, rng)),
    Family::small(shut_off),
    Family::small(short_line),
    Family::small(near_ties_in_a_maze),
    Family::small(crowded),
    Family::large(long_line),
    Family::large(most_markers),
    Family::large(wide_front),
    Family::large(longest_route),
    Family::large(most_near_ties),
];

fn tiny(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = Size::fixed(rng.random_range(1..=2), rng.random_range(2..=5));
    let grid = scatter(Grid::filled(size, Tile::FLOOR), 2, 2, rng)?;
    Some(any_orientation(grid, rng))
}

fn short_line(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let line = Grid::filled(Size::fixed(1, rng.random_range(4..=24)), Tile::FLOOR);
    Some(any_orientation(scatter(line, 4, 6, rng)?, rng))
}

fn near_ties_in_a_maze(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = any_size(rng, 5..=18);
    let style = one_of(rng, &[Style::Loops, Style::Perfect, Style::Rooms]);
    near_ties(style.build(size, None, rng), 5, 10, rng)
}

fn crowded(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = any_size(rng, 3..=15);
    scatter(any_terrain(rng, size), size.cells() / 3, size.cells(), rng)
}

fn longest_route(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let size = in_turn(round, &[Size::fixed(315, 317), Size::fixed(3, 33_333), Size::fixed(999, 100)]);
    let mut grid = in_turn(round, &[Style::Snake, Style::Spiral]).build(size, None, rng);
    let (start, exit) = put_far_ends(&mut grid, rng)?;
    sprinkle(&mut grid, Tile::PERSON, MAX_MARKERS / 2, rng, |pos| pos.manhattan(start) < 60);
    sprinkle(&mut grid, Tile::PERSON, MAX_MARKERS / 2, rng, |pos| pos != exit);
    Some(grid)
}

fn most_near_ties(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let size = in_turn(round, &[Size::fixed(250, 400), Size::fixed(50_000, 2), Size::fixed(10, 10_000)]);
    let terrain = in_turn(round, &[Style::Loops, Style::Open, Style::Scattered]).build(size, None, rng);
    let mut grid = near_ties(terrain, MAX_MARKERS, MAX_MARKERS / 4, rng)?;
    for tile in [Tile::EXIT, Tile::PERSON] {
        let missing = MAX_MARKERS - grid.count(tile);
        sprinkle(&mut grid, tile, missing, rng, |_| true);
    }
    Some(grid)
}

pub(super) fn populate(mut grid: Grid, rng: &mut Rng) -> Option<Grid> {
    let (start, _) = put_far_ends(&mut grid, rng)?;
    let count = (grid.size().cells().isqrt() / 3).clamp(1, MAX_MARKERS);
    force(&mut grid, Tile::PERSON, rng, |_| true)?;
    // From one end of the longest way everybody is in time, so she starts elsewhere if she can.
    let reach = distances(&grid, start, rng)?;
    if put(&mut grid, Tile::START, rng, |pos| reach.get(pos).is_some()).is_some() {
        grid.set(start, if count > 1 { Tile::EXIT } else { Tile::FLOOR });
    }
    sprinkle(&mut grid, Tile::PERSON, count.min(MAX_MARKERS - 1), rng, |_| true);
    sprinkle(&mut grid, Tile::EXIT, count.saturating_sub(2) / 2, rng, |_| true);
    Some(grid)
}

/// Puts a start anywhere, with at least one exit and one person, and at most so many.
fn scatter(mut grid: Grid, exits: usize, people: usize, rng: &mut Rng) -> Option<Grid> {
    for tile in [Tile::START, Tile::EXIT, Tile::PERSON] {
        force(&mut grid, tile, rng, |_| true)?;
    }
    for (tile, most) in [(Tile::EXIT, exits), (Tile::PERSON, people)] {
        let more = rng.random_range(0..most.clamp(1, MAX_MARKERS));
        sprinkle(&mut grid, tile, more, rng, |_| true);
    }
    Some(grid)
}

/// People who are exactly in time for one exit, or one step early or late.
fn near_ties(mut grid: Grid, exits: usize, people: usize, rng: &mut Rng) -> Option<Grid> {
    let start = force(&mut grid, Tile::START, rng, |_| true)?;
    let from_start = distances(&grid, start, rng)?;
    let exit = put(&mut grid, Tile::EXIT, rng, |pos| from_start.get(pos).is_some())?;
    let from_exit = distances(&grid, exit, rng)?;
    let count = rng.random_range(1..=people);
    sprinkle(&mut grid, Tile::PERSON, count, rng, |pos| {
        from_exit.raw(pos).abs_diff(from_start.raw(exit)) <= 1
    });
    let more = rng.random_range(0..exits);
    sprinkle(&mut grid, Tile::EXIT, more, rng, |_| true);
    Some(grid)
}

/// A wall right across, with exits and people on both sides of it.
fn shut_off(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = Size::fixed(rng.random_range(1..=6), rng.random_range(5..=10));
    let mut grid = Style::Scattered.build(size, Some(10), rng);
    let wall = rng.random_range(2..size.cols() - 1);
    grid.fill(Area { left: wall, right: wall + 1, ..size.area() }, Tile::WALL);
    for tile in [Tile::START, Tile::EXIT] {
        force(&mut grid, tile, rng, |pos| pos.col < wall)?;
    }
    force(&mut grid, Tile::PERSON, rng, |pos| pos.col > wall)?;
    for tile in [Tile::EXIT, Tile::PERSON] {
        let more = rng.random_range(0..4);
        sprinkle(&mut grid, tile, more, rng, |pos| pos.col != wall);
    }
    Some(any_orientation(grid, rng))
}

/// The thinnest grid, with the longest distances that there are, or with ties at long range.
fn long_line(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let mut grid = Grid::filled(Size::fixed(1, MAX_JUDGE_CELLS), Tile::FLOOR);
    let start = in_turn(round / 2, &[0, MAX_JUDGE_CELLS / 2, MAX_JUDGE_CELLS - 1000]);
    grid.set(Pos::new(0, start), Tile::START);
    grid.set(Pos::new(0, MAX_JUDGE_CELLS - 1), Tile::EXIT);
    sprinkle(&mut grid, Tile::PERSON, 4, rng, |pos| pos.col.abs_diff(start) <= 2);
    sprinkle(&mut grid, Tile::PERSON, MAX_MARKERS - 4, rng, |_| true);
    Some(if round % 2 == 1 { grid.transposed() } else { grid })
}

/// The most people and exits, where everybody counts and only the first or last exit is best.
fn most_markers(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let size = Size::fixed(316, 316);
    let mut grid = Style::Scattered.build(size, Some(in_turn(round / 2, &[0, 10])), rng);
    grid.set(Pos::default(), Tile::START);
    grid.set(size.last(), Tile::EXIT);
    sprinkle(&mut grid, Tile::EXIT, MAX_MARKERS - 1, rng, |pos| pos.row + pos.col < 100);
    sprinkle(&mut grid, Tile::PERSON, MAX_MARKERS, rng, |_| true);
    Some(if round % 2 == 1 { grid.flipped_up_down() } else { grid })
}

/// On an H-tree, everybody ties with her at the exit in its centre. Or she starts there.
fn wide_front(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let HTree { mut grid, centre, leaves } = HTree::new(Size::fixed(316, 316));
    for _ in 0..MAX_MARKERS {
        grid.set(one_of(rng, &leaves), Tile::PERSON);
    }
    let leaf = one_of(rng, &leaves);
    let (start, exit) = in_turn(round, &[(leaf, centre), (centre, leaf)]);
    grid.set(start, Tile::START);
    grid.set(exit, Tile::EXIT);
    Some(grid)
}
