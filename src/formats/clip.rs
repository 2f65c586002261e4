//! A copied selection as clipboard text. Its first line tells it from a whole judge input.

use crate::error::Result;
use crate::grid::{Grid, MAX_SIDE, Size, Tile};
use crate::words::msg;

const FIRST_LINE: &str = "Mazewright selection";

pub(crate) fn write(grid: &Grid) -> String {
    let mut text = format!("{FIRST_LINE}\n");
    for row in grid.rows() {
        text.extend(row.iter().map(|tile| char::from(tile.letter())));
        text.push('\n');
    }
    text
}

/// `None` if the text is no selection.
pub(crate) fn read(text: &str) -> Option<Result<Grid>> {
    let rows: Vec<&str> =
        text.trim_start().strip_prefix(FIRST_LINE)?.split_whitespace().take(MAX_SIDE + 1).collect();
    Some(Size::new(rows.len(), rows.first().map_or(0, |row| row.len())).and_then(|size| {
        Grid::try_from_rows(size, |index, tiles| {
            let row: Option<Vec<Tile>> = rows[index].bytes().map(Tile::of_letter).collect();
            let row = row.filter(|row| row.len() == tiles.len());
            tiles.copy_from_slice(&row.ok_or_else(|| msg!("read-bad-selection", line = index + 2))?);
            Ok(())
        })
    }))
}
