//! A maze that is drawn in text, with spaces for floor, as a plain maze.

mod sheet;
mod styles;

use std::collections::BTreeMap;

use self::sheet::Sheet;
use self::styles::{DrawnCells, WALL};
use super::ends::{self, Mark};
use crate::error::{Error, Place, Result};
use crate::grid::{Grid, Pos, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::words::{Message, msg};

/// Returns the maze and warnings, or `None` if the text is no drawing. A drawing has a border, and most of
/// its floor is spaces.
pub(super) fn read(text: &str) -> Option<Result<(Maze, Vec<Message>)>> {
    let sheet = Sheet::find(text)?;
    let DrawnCells { rows, has_thin_walls } = styles::cells(&sheet);
    let size = Size::new(rows.len(), rows.first()?.len()).ok()?;
    let mut grid =
        Grid::from_fn(size, |pos| if rows[pos.row][pos.col] == WALL { Tile::WALL } else { Tile::FLOOR });
    let mut letters: BTreeMap<char, Vec<Pos>> = BTreeMap::new();
    for pos in grid.find(Tile::FLOOR).filter(|pos| rows[pos.row][pos.col] != ' ') {
        letters.entry(rows[pos.row][pos.col]).or_default().push(pos);
    }
    let lettered: usize = letters.values().map(Vec::len).sum();
    let spaces = grid.count(Tile::FLOOR) - lettered;
    if !ends::has_border(&grid) || spaces <= lettered || 10 * spaces < size.cells() {
        return None;
    }
    if let Some(line) = sheet.slipped_line() {
        return Some(Err(Error::at(Place { line, column: sheet.area.right }, msg!("drawing-slipped"))));
    }

    let mut warnings = Vec::new();
    if has_thin_walls {
        warnings.push(ends::doubled_steps(size));
    } else if sheet.has_lines() {
        warnings.push(msg!("drawing-uneven"));
    }
    warnings.extend(sheet.ignored_line().map(|line| msg!("drawing-ignored-line", line = line)));
    let (mut marks, mut more_exits) = (Vec::new(), Vec::new());
    for (letter, places) in letters {
        match (end_of(letter), &places[..]) {
            (end, &[pos]) => marks.push(Mark { pos, end }),
            (Some(Tile::EXIT), [first, others @ ..]) if letter != 'X' => {
                marks.push(Mark { pos: *first, end: Some(Tile::EXIT) });
                more_exits.extend(others);
            }
            _ => warnings.push(msg!("drawing-as-floor", letter = letter.to_string(), count = places.len())),
        }
    }
    warnings.extend(ends::place(&mut grid, &marks));
    more_exits.into_iter().for_each(|pos| grid.set(pos, Tile::EXIT));
    Some(Ok((Maze::new(Problem::plain(), grid), warnings)))
}

fn end_of(letter: char) -> Option<Tile> {
    match letter {
        'S' | 's' | 'A' | '@' => Some(Tile::START),
        'E' | 'e' | 'G' | 'g' | 'B' | 'X' => Some(Tile::EXIT),
        _ => None,
    }
}
