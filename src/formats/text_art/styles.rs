//! From the characters of a drawing to one character for each cell.

use super::sheet::{Sheet, is_horizontal, is_post, is_vertical, leads_down};
use crate::formats::divisor::common_divisor;

/// It stands for any wall. The text itself has no such character.
pub(super) const WALL: char = '\0';

pub(super) struct DrawnCells {
    pub rows: Vec<Vec<char>>,
    pub has_thin_walls: bool,
}

pub(super) fn cells(sheet: &Sheet) -> DrawnCells {
    let thin = if sheet.has_lines() {
        underscores(sheet).or_else(|| posts_and_lines(sheet)).or_else(|| close_lines(sheet))
    } else {
        None
    };
    match thin {
        Some(rows) => DrawnCells { rows, has_thin_walls: true },
        None => DrawnCells { rows: blocks(sheet), has_thin_walls: false },
    }
}

/// Merges the characters of one cell. Any wall wins, and else the first that is not a space.
fn merged(sheet: &Sheet, characters: impl Iterator<Item = char>) -> char {
    let mut merged = ' ';
    for character in characters {
        if sheet.is_wall(character) {
            return WALL;
        } else if merged == ' ' {
            merged = character;
        }
    }
    merged
}

/// A cell is one, two or three characters wide: the most with which every wall looks the same.
fn blocks(sheet: &Sheet) -> Vec<Vec<char>> {
    let (rows, cols) = (sheet.area.rows(), sheet.area.cols());
    let cell =
        |row: usize, left: usize, width: usize| (left..left + width).map(move |col| sheet.at(row, col));
    let fits = |&width: &usize| {
        let places = (0..rows).flat_map(|row| (0..cols).step_by(width).map(move |left| (row, left)));
        let mut shapes = places
            .map(|(row, left)| {
                cell(row, left, width).map(|character| sheet.is_wall(character)).collect::<Vec<_>>()
            })
            .filter(|shape| shape.contains(&true));
        let first = shapes.next();
        cols >= 2 * width && shapes.all(|shape| Some(shape) == first)
    };
    let width = [3, 2].into_iter().find(fits).unwrap_or(1);
    let row =
        |row: usize| (0..cols).step_by(width).map(|left| merged(sheet, cell(row, left, width))).collect();
    (0..rows).map(row).collect()
}

/// `+--+`: walls are on every so many rows and columns.
fn posts_and_lines(sheet: &Sheet) -> Option<Vec<Vec<char>>> {
    let places =
        |is_wall: fn(char) -> bool| sheet.characters().filter(move |&(_, character)| is_wall(character));
    // Posts that are letters, as in `o---o`, are known by the corner. Inside the border, the letter could be a mark.
    let corner = Some(sheet.at(0, 0)).filter(|&corner| corner != ' ' && !sheet.is_wall(corner));
    let post_rows = (0..sheet.area.rows()).filter(|&row| Some(sheet.at(row, 0)) == corner);
    let post_cols = (0..sheet.area.cols()).filter(|&col| Some(sheet.at(0, col)) == corner);
    let wall_rows = places(is_horizontal).chain(places(is_post)).map(|(pos, _)| pos.row);
    let height = common_divisor(wall_rows.chain(post_rows).chain([sheet.area.rows() - 1]));
    let width = common_divisor(places(is_vertical).map(|(pos, _)| pos.col).chain(post_cols));
    if height < 2 || width < 2 {
        return None;
    }
    let span = |index: usize, period: usize| {
        let line = index / 2 * period;
        if index.is_multiple_of(2) { line..line + 1 } else { line + 1..line + period }
    };
    let cell = |row: usize, col: usize| {
        if row.is_multiple_of(2) && col.is_multiple_of(2) {
            return WALL;
        }
        merged(sheet, span(row, height).flat_map(|y| span(col, width).map(move |x| sheet.at(y, x))))
    };
    let (rows, cols) = (2 * (sheet.area.rows() / height) + 1, 2 * (sheet.area.cols() / width) + 1);
    Some((0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect())
}

/// `┌─┬─┐` with `├─┘ │` right below: each line is a row of walls, and the rooms lie between the lines.
fn close_lines(sheet: &Sheet) -> Option<Vec<Vec<char>>> {
    let verticals = || sheet.characters().filter(|&(_, character)| is_vertical(character));
    if verticals().any(|(_, character)| character.is_ascii()) {
        return None;
    }
    let width = common_divisor(verticals().map(|(pos, _)| pos.col));
    let cell = |row: usize, col: usize| {
        let (line, left) = (row / 2, col / 2 * width);
        match (row.is_multiple_of(2), col.is_multiple_of(2)) {
            (true, true) => WALL,
            (true, false) => merged(sheet, (left + 1..left + width).map(|x| sheet.at(line, x))),
            (false, true) if leads_down(sheet.at(line, left)) => WALL,
            _ => ' ',
        }
    };
    let (rows, cols) = (2 * sheet.area.rows() - 1, 2 * sheet.area.cols().checked_div(width)? + 1);
    (width >= 2).then(|| (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect())
}

/// `|_|`: an underscore is the wall below its cell, so each line is a row of cells and a row of walls.
fn underscores(sheet: &Sheet) -> Option<Vec<Vec<char>>> {
    let all = || sheet.characters();
    let width = common_divisor(all().filter(|&(_, character)| character == '|').map(|(pos, _)| pos.col));
    if width < 2 || all().any(|(_, character)| sheet.is_wall(character) && !"_|".contains(character)) {
        return None;
    }
    let cols = 2 * (sheet.area.cols() / width) + 1;
    let cell = |row: usize, col: usize| {
        let (line, left) = (row.div_ceil(2), col / 2 * width);
        let mut inside = (left + 1..left + width).map(|x| sheet.at(line, x));
        match (row.is_multiple_of(2), col.is_multiple_of(2)) {
            (true, true) => WALL,
            (true, false) if inside.any(|character| character == '_') => WALL,
            (false, true) if sheet.at(line, left) == '|' => WALL,
            (false, false) => inside.find(|character| !"_ ".contains(*character)).unwrap_or(' '),
            _ => ' ',
        }
    };
    Some((0..2 * sheet.area.rows() - 1).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect())
}
