//! Judge input. Reading is four steps: [`split`] the text into lines, [`tidy`] each into cells,
//! [`locate`] the grid among them and [`measure`] it. It is then read in each [`alphabet`] that fits.

mod alphabet;
mod letters;
mod locate;
mod measure;
mod split;
mod tidy;

use crate::error::Result;
use crate::grid::{Grid, MAX_SIDE, Tile};
use crate::maze::Maze;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

/// The tallest maze, with room for a title and a sample output.
const MOST_LINES: usize = MAX_SIDE + 1000;

/// A maze for each alphabet that fits, and warnings of what was left out.
pub(super) fn read(text: &str, task: &TaskHandle) -> Result<(Vec<Maze>, Vec<Message>)> {
    let mut lines = Vec::new();
    for (count, fragment) in split::fragments(text).enumerate() {
        task.step(fragment.offset, 2 * text.len())?;
        if lines.len() == MOST_LINES || count == 4 * MOST_LINES {
            return Err(msg!("size-limit-rows").into());
        }
        lines.extend(tidy::Line::new(text, fragment)?);
    }
    let found = locate::grid(&lines)?;
    let alphabets = alphabet::fitting(&found.rows)?;
    let (size, rows) = measure::rectangle(found.header, &found.rows)?;
    let mut mazes = Vec::new();
    for alphabet in alphabets {
        let grid = Grid::try_from_rows(size, |row, tiles| {
            for (tile, &cell) in tiles.iter_mut().zip(rows[row]) {
                *tile = alphabet.tiles[usize::from(cell)];
            }
            task.step(size.rows() + row, 2 * size.rows())
        })?;
        mazes.push(Maze::new(alphabet.problem, grid));
    }
    Ok((mazes, found.warnings))
}

/// Tiles that the problem does not know become floor, but a wall cannot.
pub(crate) fn write(maze: &Maze) -> Result<String> {
    let (spec, size) = (maze.problem.spec(), maze.grid.size());
    let walls = maze.grid.count(Tile::Wall);
    if walls > 0 && spec.tile(Tile::Wall).is_none() {
        return Err(msg!("notice-walls", count = walls).into());
    }
    let letters = Tile::ALL.map(|tile| spec.tile(tile).map_or(b'.', |piece| piece.letter));
    let mut text = format!("{} {}\n", size.rows(), size.cols()).into_bytes();
    text.reserve(size.cells() + size.rows());
    for row in maze.grid.rows() {
        text.extend(row.iter().map(|&tile| letters[tile as usize]));
        text.push(b'\n');
    }
    Ok(String::from_utf8(text).unwrap_or_default())
}
