//! A picture of a grid maze, dark for wall, as a plain maze.

mod bitmap;

use self::bitmap::Bitmap;
use crate::error::Result;
use crate::grid::{Area, Grid, Pos, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(super) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// With warnings.
pub(super) fn read(bytes: &[u8], task: &TaskHandle) -> Result<(Maze, Vec<Message>)> {
    let bitmap = Bitmap::decode(bytes, task)?;
    task.step(2, 3)?;
    let (whole, walls) = (bitmap.area(), around_walls(&bitmap));
    let mut warnings = Vec::new();
    let cell = cell_side(&bitmap, walls, &mut warnings)?;
    let mut grid = cells(&bitmap, walls, cell)?;
    if !has_border(&grid) {
        // Nothing tells a margin from floor, so all of it that makes whole cells is kept.
        let floor = |pixels: usize| pixels / cell * cell;
        let kept = Area {
            top: walls.top - floor(walls.top),
            left: walls.left - floor(walls.left),
            bottom: walls.bottom + floor(whole.bottom - walls.bottom),
            right: walls.right + floor(whole.right - walls.right),
        };
        grid = cells(&bitmap, kept, cell)?;
        warnings.extend((kept != walls).then(|| msg!("png-margin-kept")));
    }
    match gaps(&grid)[..] {
        [first, second] => {
            grid.set(first.min(second), Tile::START);
            grid.set(first.max(second), Tile::EXIT);
        }
        ref gaps => warnings.push(msg!("png-gaps", count = gaps.len())),
    }
    Ok((Maze::new(Problem::plain(), grid), warnings))
}

/// The picture without its light margin.
fn around_walls(bitmap: &Bitmap) -> Area {
    let in_row = |y: usize| {
        let row = bitmap.row(y);
        let [first, last] = [row.iter().position(|&dark| dark)?, row.iter().rposition(|&dark| dark)?];
        Some(Area::between(Pos::new(y, first), Pos::new(y, last)))
    };
    (0..bitmap.area().bottom).filter_map(in_row).reduce(Area::union).unwrap_or(bitmap.area())
}

/// In pixels. It is the narrowest band of equal rows or columns, and all others must be multiples of it.
fn cell_side(bitmap: &Bitmap, area: Area, warnings: &mut Vec<Message>) -> Result<usize> {
    let row = |y: usize| &bitmap.row(y)[area.left..area.right];
    let mut column_is_new = vec![false; area.cols() - 1];
    for y in area.top..area.bottom {
        for (is_new, pair) in column_is_new.iter_mut().zip(row(y).windows(2)) {
            *is_new |= pair[0] != pair[1];
        }
    }
    let across = bands(column_is_new.into_iter());
    let down = bands((area.top + 1..area.bottom).map(|y| row(y) != row(y - 1)));
    let cell = across.iter().chain(&down).copied().min().unwrap_or(1);
    if let [thin, wide, ..] = across[..]
        && wide >= 3 * thin
        && [&across, &down].iter().all(|bands| bands.len() > 4 && takes_turns(bands, [thin, wide]))
    {
        return Err(msg!("png-thin-walls", wall = thin, floor = wide).into());
    }
    // A maze that was scaled by 1.5 looks like this, and so does one with wide corridors.
    let wide = across.iter().chain(&down).filter(|&&band| band > cell).count();
    warnings.extend(
        (wide >= 4 && 5 * wide >= across.len() + down.len()).then(|| msg!("png-repeats", cell = cell)),
    );
    match across.iter().chain(&down).find(|band| !band.is_multiple_of(cell)) {
        Some(&other) => Err(msg!("png-uneven", cell = cell, other = other).into()),
        None => Ok(cell),
    }
}

/// The widths of the runs of equal lines, given whether each line after the first differs from the one before.
fn bands(is_new: impl Iterator<Item = bool>) -> Vec<usize> {
    let (mut bands, mut width) = (Vec::new(), 1);
    for is_new in is_new {
        if is_new {
            bands.push(std::mem::take(&mut width));
        }
        width += 1;
    }
    bands.push(width);
    bands
}

fn takes_turns(bands: &[usize], widths: [usize; 2]) -> bool {
    bands.iter().zip(widths.iter().cycle()).all(|(band, width)| band == width)
}

fn cells(bitmap: &Bitmap, area: Area, cell: usize) -> Result<Grid> {
    Ok(Grid::from_fn(Size::new(area.rows() / cell, area.cols() / cell)?, |Pos { row, col }| {
        if bitmap.row(area.top + row * cell)[area.left + col * cell] { Tile::WALL } else { Tile::FLOOR }
    }))
}

/// Clockwise from the top left corner.
fn outer_cells(size: Size) -> Vec<Pos> {
    let last = size.last();
    let top_and_right =
        (0..last.col).map(|col| Pos::new(0, col)).chain((0..last.row).map(|row| Pos::new(row, last.col)));
    top_and_right
        .clone()
        .chain(top_and_right.map(|pos| Pos::new(last.row - pos.row, last.col - pos.col)))
        .collect()
}

/// Whether at least three quarters of its edge are wall.
fn has_border(grid: &Grid) -> bool {
    let outer = outer_cells(grid.size());
    let walls = outer.iter().filter(|&&pos| grid.at(pos) == Tile::WALL).count();
    grid.size().rows().min(grid.size().cols()) >= 3 && 4 * walls >= 3 * outer.len()
}

/// The middle of each opening in the border.
fn gaps(grid: &Grid) -> Vec<Pos> {
    if !has_border(grid) {
        return Vec::new();
    }
    let is_wall = |&pos: &Pos| grid.at(pos) == Tile::WALL;
    let mut outer = outer_cells(grid.size());
    let first_wall = outer.iter().position(is_wall).unwrap_or(0);
    outer.rotate_left(first_wall);
    outer.split(is_wall).filter_map(|gap| gap.get(gap.len() / 2).copied()).collect()
}
