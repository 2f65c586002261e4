//! A `.map` file of the Moving AI benchmarks, as a plain maze without a start or an exit.

use super::quoted::quoted;
use crate::error::{Error, Place, Result};
use crate::grid::{Grid, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::words::{Message, msg};

pub(super) fn is_map(text: &str) -> bool {
    let first_words: Vec<&str> = text.split_whitespace().take(3).collect();
    matches!(first_words[..], ["type", _, "height" | "width"])
}

pub(super) fn read(text: &str) -> Result<Maze> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let size = header(&mut lines)?;
    let rows: Vec<(usize, &str)> = lines.by_ref().take(size.rows()).collect();
    let found = rows.len() + lines.count();
    if found != size.rows() {
        return Err(msg!("read-header-rows", promised = size.rows(), found = found).into());
    }
    let grid = Grid::try_from_rows(size, |row, tiles| read_row(rows[row], tiles))?;
    Ok(Maze::new(Problem::plain(), grid))
}

fn at(line: usize, column: usize, cause: Message) -> Error {
    Error::at(Place { line, column }, cause)
}

fn header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Size> {
    let (mut rows, mut cols) = (None, None);
    for (number, line) in lines {
        let words: Vec<&str> = line.split_whitespace().take(3).collect();
        let fault = || at(number, 1, msg!("map-header"));
        match (&words[..], rows, cols) {
            (["type", _], None, None) => {}
            (["height", side], None, _) => rows = Some(side.parse().map_err(|_| fault())?),
            (["width", side], _, None) => cols = Some(side.parse().map_err(|_| fault())?),
            (["map"], Some(rows), Some(cols)) => return Size::new(rows, cols),
            _ => return Err(fault()),
        }
    }
    Err(msg!("map-header").into())
}

fn read_row((number, line): (usize, &str), tiles: &mut [Tile]) -> Result<()> {
    let (row, indent) = (line.trim(), line.chars().take_while(|letter| letter.is_whitespace()).count());
    let cells = row.chars().count();
    if cells != tiles.len() {
        let cause = msg!("read-ragged", line = number, cells = cells, width = tiles.len());
        return Err(at(number, indent + cells.min(tiles.len()) + 1, cause));
    }
    for (col, (tile, letter)) in tiles.iter_mut().zip(row.chars()).enumerate() {
        // Swamp can be entered from ordinary ground, and water cannot.
        *tile = match letter {
            '.' | 'G' | 'S' => Tile::FLOOR,
            '@' | 'O' | 'T' | 'W' => Tile::WALL,
            _ => return Err(at(number, indent + col + 1, msg!("map-letter", letter = quoted(letter)))),
        };
    }
    Ok(())
}
