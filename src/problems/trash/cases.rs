//! Generated mazes and hard cases for `trash`.

use rand::RngExt;

use crate::grid::{Grid, Pos, Size, Tile};
use crate::problems::family::{Family, in_turn};
use crate::terrain::HTree;
use crate::terrain::place::{any_orientation, any_size, any_terrain, distances, force, one_of, put};
use crate::terrain::{Rng, Style, staircases};

const LARGEST: Size = Size::fixed(50, 50);

pub(super) const FAMILIES: &[Family] = &[
    Family::small(|_, rng, _| scattered_trash(any_size(rng, 3..=4), rng.random_range(0..70), rng)),
    Family::small(|_, rng, _| scattered_trash(any_size(rng, 4..=9), rng.random_range(4..22), rng)),
    Family::small(|_, rng, _| scattered_trash(any_size(rng, 4..=10), rng.random_range(35..85), rng)),
    Family::small(any_style),
    Family::small(narrow),
    Family::small(scattered_between_far_ends),
    Family::small(|_, rng, _| Some(any_orientation(horseshoe(any_size(rng, 5..=14)), rng))),
    Family::large(corner_to_corner),
    Family::large(|_, rng, _| Some(any_orientation(horseshoe(LARGEST), rng))),
    Family::large(longest_route),
    Family::large(large_scattered),
    Family::large(|_, rng, _| populate(HTree::new(LARGEST).grid, rng)),
    Family::large(stairs),
];

fn any_style(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = any_size(rng, 5..=16);
    populate(any_terrain(rng, size), rng)
}

fn narrow(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let grid = scattered_trash(Size::fixed(3, rng.random_range(5..=50)), rng.random_range(8..50), rng)?;
    Some(any_orientation(grid, rng))
}

fn scattered_between_far_ends(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let size = any_size(rng, 10..=25);
    populate(Style::Scattered.build(size, Some(rng.random_range(8..45)), rng), rng)
}

fn corner_to_corner(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    const DENSITIES: [u32; 4] = [100, 0, 60, 25];
    let grid = with_ends_in_corners(Style::Scattered.build(LARGEST, Some(in_turn(round, &DENSITIES)), rng));
    Some(if round < DENSITIES.len() { grid } else { any_orientation(grid, rng) })
}

fn longest_route(_: &(), rng: &mut Rng, round: usize) -> Option<Grid> {
    let style = in_turn(round, &[Style::Spiral, Style::Snake, Style::Perfect]);
    Some(any_orientation(populate(style.build(LARGEST, None, rng), rng)?, rng))
}

fn large_scattered(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    let density = one_of(rng, &[12, 20, 30, 45]);
    populate(Style::Scattered.build(LARGEST, Some(density), rng), rng)
}

fn stairs(_: &(), rng: &mut Rng, _: usize) -> Option<Grid> {
    Some(any_orientation(with_ends_in_corners(staircases(LARGEST.rows())), rng))
}

/// The walls become trash. The flower is one cell from its corner, because it may not be on the border.
fn with_ends_in_corners(terrain: Grid) -> Grid {
    let mut grid = terrain.with_replaced(Tile::WALL, Tile::TRASH);
    grid.set(Pos::default(), Tile::START);
    grid.set(Pos::new(LARGEST.rows() - 2, LARGEST.cols() - 2), Tile::EXIT);
    grid
}

/// The start on the border, the flower inside and far from it, and trash for walls.
pub(super) fn populate(mut grid: Grid, rng: &mut Rng) -> Option<Grid> {
    let size = grid.size();
    let start = force(&mut grid, Tile::START, rng, |pos| size.on_border(pos))?;
    let reach = distances(&grid, start, rng)?;
    let far = reach.max().max((size.rows() + size.cols()) as u32 / 2) * 3 / 4;
    put(&mut grid, Tile::EXIT, rng, |pos| !size.on_border(pos) && reach.get(pos) >= Some(far))
        .or_else(|| force(&mut grid, Tile::EXIT, rng, |pos| !size.on_border(pos)))
        .or_else(|| force(&mut grid, Tile::EXIT, rng, |_| true))?;
    Some(grid.with_replaced(Tile::WALL, Tile::TRASH))
}

fn scattered_trash(size: Size, density: u32, rng: &mut Rng) -> Option<Grid> {
    let mut grid = Style::Scattered.build(size, Some(density), rng).with_replaced(Tile::WALL, Tile::TRASH);
    force(&mut grid, Tile::START, rng, |pos| size.on_border(pos))?;
    force(&mut grid, Tile::EXIT, rng, |pos| !size.on_border(pos))?;
    Some(grid)
}

/// The longest clean detour around one trash cell: down a snake and back up its side. It catches
/// programs that weigh trash as some number of cells beside it.
fn horseshoe(size: Size) -> Grid {
    let last_lane = (size.rows() - 1) / 2 * 2;
    let mut grid = Grid::from_fn(size, |Pos { row, col }| {
        let gap = if row % 4 == 1 { size.cols() - 1 } else { 2 };
        let is_clear = match col {
            _ if row > last_lane => false,
            0 => row > 0,
            1 => row == last_lane,
            _ => row % 2 == 0 || col == gap,
        };
        if is_clear { Tile::FLOOR } else { Tile::TRASH }
    });
    grid.set(Pos::new(0, 2), Tile::START);
    grid.set(Pos::new(1, 1), Tile::EXIT);
    grid
}
