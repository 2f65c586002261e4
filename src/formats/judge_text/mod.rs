//! Judge input. Reading is four steps: [`split`] the text into lines, [`tidy`] each into cells,
//! [`locate`] the grid among them, and read its letters in each [`alphabet`] that fits.

mod alphabet;
mod locate;
mod split;
mod tidy;

use crate::error::Result;
use crate::grid::{MAX_SIDE, Tile};
use crate::maze::Maze;
use crate::task::TaskHandle;
use crate::words::msg;

/// The tallest maze, with room for a title and a sample output.
const MOST_LINES: usize = MAX_SIDE + 1000;

pub(super) fn read(text: &str, task: &TaskHandle) -> Result<Vec<Maze>> {
    let mut lines = Vec::new();
    for (count, fragment) in split::fragments(text).enumerate() {
        task.step(fragment.offset, 2 * text.len())?;
        if lines.len() == MOST_LINES || count == 4 * MOST_LINES {
            return Err(msg!("size-limit-rows").into());
        }
        lines.extend(tidy::Line::new(text, fragment)?);
    }
    let found = locate::grid(&lines)?;
    let problems = alphabet::fitting(found.rows)?;
    let size = found.size()?;
    problems.into_iter().map(|problem| alphabet::build(problem, size, found.rows, task)).collect()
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
