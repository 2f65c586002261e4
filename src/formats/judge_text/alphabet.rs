//! Step 4: find the problems whose letters the rows are written in, in either letter case.

use std::sync::LazyLock;

use super::tidy::{Line, is_separator};
use crate::error::{Error, Result};
use crate::formats::quoted;
use crate::grid::{Grid, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::msg;

/// A set of problems, one bit each in the order of `Problem::ALL`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit(u8);

static FIT_OF_LETTER: LazyLock<[u8; 256]> = LazyLock::new(|| {
    let mut fits = [0; 256];
    for (bit, problem) in Problem::ALL.into_iter().enumerate() {
        for (fit, tile) in fits.iter_mut().zip(tiles_by_letter(problem)) {
            *fit |= u8::from(tile.is_some()) << bit;
        }
    }
    fits
});

impl Fit {
    pub fn of(cells: &[u8]) -> Self {
        let fits = &*FIT_OF_LETTER;
        Self(cells.iter().fold(u8::MAX, |fit, &cell| fit & fits[usize::from(cell)]))
    }

    pub fn is_some(self) -> bool {
        self.0 != 0
    }
}

fn tiles_by_letter(problem: Problem) -> [Option<Tile>; 256] {
    let mut tiles = [None; 256];
    for piece in problem.spec().tiles {
        tiles[usize::from(piece.letter.to_ascii_lowercase())] = Some(piece.tile);
        tiles[usize::from(piece.letter.to_ascii_uppercase())] = Some(piece.tile);
    }
    tiles
}

pub(super) fn is_tile_letter(cell: u8) -> bool {
    FIT_OF_LETTER[usize::from(cell)] != 0
}

pub(super) fn is_start_letter(cell: u8) -> bool {
    static STARTS: LazyLock<[bool; 256]> = LazyLock::new(|| {
        let alphabets = Problem::ALL.map(tiles_by_letter);
        std::array::from_fn(|letter| alphabets.iter().any(|tiles| tiles[letter] == Some(Tile::Start)))
    });
    STARTS[usize::from(cell)]
}

/// At least one problem, or the first letter that the likeliest one does not know.
pub(super) fn fitting(rows: &[Line<'_>]) -> Result<Vec<Problem>> {
    let fit = rows.iter().fold(u8::MAX, |fit, row| fit & row.fit.0);
    let problems: Vec<Problem> = Problem::ALL
        .into_iter()
        .enumerate()
        .filter(|(bit, _)| fit >> bit & 1 == 1)
        .map(|(_, problem)| problem)
        .collect();
    if problems.is_empty() { Err(unknown_letter(rows)) } else { Ok(problems) }
}

fn unknown_letter(rows: &[Line<'_>]) -> Error {
    let mut uses = [0usize; 256];
    rows.iter().flat_map(|row| row.cells.iter()).for_each(|&cell| uses[usize::from(cell)] += 1);
    let likelihood = |problem: &Problem| {
        let known = || tiles_by_letter(*problem).into_iter().zip(uses).filter(|(tile, _)| tile.is_some());
        let has_start = known().any(|(tile, count)| tile == Some(Tile::Start) && count > 0);
        (has_start, known().map(|(_, count)| count).sum::<usize>())
    };
    let problem = Problem::ALL.into_iter().max_by_key(likelihood).unwrap_or(Problem::ALL[0]);
    let tiles = tiles_by_letter(problem);
    let unknown = rows
        .iter()
        .find_map(|row| Some((row, row.cells.iter().position(|&cell| tiles[usize::from(cell)].is_none())?)));
    let Some((row, cell)) = unknown else { return msg!("read-no-grid").into() };
    let letters: Vec<String> =
        problem.spec().tiles.iter().map(|piece| char::from(piece.letter).into()).collect();
    let cause = match row.character(cell) {
        gap if is_separator(gap) => msg!("read-gap"),
        letter => msg!(
            "read-unknown-letter",
            letter = quoted(letter),
            problem = problem.spec().id,
            known = letters.join(" ")
        ),
    };
    Error::at(row.place(cell), cause)
}

pub(super) fn build(problem: Problem, size: Size, rows: &[Line<'_>], task: &TaskHandle) -> Result<Maze> {
    let by_letter = tiles_by_letter(problem).map(|tile| tile.unwrap_or(Tile::Floor));
    let grid = Grid::try_from_rows(size, |row, tiles| {
        tiles
            .iter_mut()
            .zip(rows[row].cells.iter())
            .for_each(|(tile, &cell)| *tile = by_letter[usize::from(cell)]);
        task.step(size.rows() + row, 2 * size.rows())
    })?;
    Ok(Maze::new(problem, grid))
}
