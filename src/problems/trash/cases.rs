//! Generated mazes and hard cases for `trash`.

use rand::RngExt;

use crate::grid::{Grid, Pos, Size, Tile};
use crate::problems::Family;
use crate::terrain::HTree;
use crate::terrain::place::{any_orientation, any_size, any_terrain, distances, force, one_of, put};
use crate::terrain::{Rng, Style, staircases};

const LARGEST: Size = Size::fixed(50, 50);

pub(super) const FAMILIES: &[Family] = &[
    Family::small(|_, rng, _| scattered_trash(any_size(rng, 3..=4), rng.random_range(0..70), rng)),
    Family::small(|_, rng, _| scattered_trash(any_size(rng, 4..=9), rng.random_range(4..22), rng)),
    Family::small(|_, rng, _| scattered_trash(any_size(rng, 4..=10), rng.random_range(35..85), rng)),
    Family::small(|_, rng, _| {
        let size = any_size(rng, 5..=16);
        populate(any_terrain(rng, size), rng)
    }),
    Family::small(|_, rng, _| {
        let grid = scattered_trash(Size::fixed(3, rng.random_range(5..=50)), rng.random_range(8..50), rng)?;
        Some(any_orientation(grid, rng))
    }),
    Family::small(|_, rng, _| {
        let size = any_size(rng, 10..=25);
        populate(Style::Scattered.build(size, Some(rng.random_range(8..45)), rng), rng)
    }),
    Family::small(|_, rng, _| {
        let size = any_size(rng, 5..=14);
        Some(any_orientation(horseshoe(size), rng))
    }),
    Family::large(|_, rng, round| {
        let mut grid = Style::Scattered.build(LARGEST, Some([100, 0, 60, 25][round % 4]), rng);
        grid.set(Pos::default(), Tile::START);
        grid.set(Pos::new(48, 48), Tile::EXIT);
        let grid = grid.with_replaced(Tile::WALL, Tile::TRASH);
        Some(if round < 4 { grid } else { any_orientation(grid, rng) })
    }),
    Family::large(|_, rng, _| Some(any_orientation(horseshoe(LARGEST), rng))),
    Family::large(|_, rng, round| {
        let style = [Style::Spiral, Style::Snake, Style::Perfect][round % 3];
        Some(any_orientation(populate(style.build(LARGEST, None, rng), rng)?, rng))
    }),
    Family::large(|_, rng, _| {
        let density = one_of(rng, &[12, 20, 30, 45]);
        populate(Style::Scattered.build(LARGEST, Some(density), rng), rng)
    }),
    Family::large(|_, rng, _| populate(HTree::new(LARGEST).grid, rng)),
    Family::large(|_, rng, _| {
        let mut grid = staircases(LARGEST.rows()).with_replaced(Tile::WALL, Tile::TRASH);
        grid.set(Pos::default(), Tile::START);
        grid.set(Pos::new(48, 48), Tile::EXIT);
        Some(any_orientation(grid, rng))
    }),
];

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
