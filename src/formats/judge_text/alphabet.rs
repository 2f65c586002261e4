//! Which letters make a row, and which problems' letters the rows are written in, in either case.

use std::sync::LazyLock;

use super::letters::Letters;
use super::tidy::{EMPTY, Line, is_separator};
use crate::error::{Error, Result};
use crate::formats::quoted::quoted;
use crate::grid::Tile;
use crate::problems::Problem;
use crate::words::msg;

pub(super) struct Alphabet {
    pub problem: Problem,
    /// By letter. An empty cell, like any letter that is not the problem's, is floor.
    pub tiles: [Tile; 256],
    letters: Letters,
    starts: Letters,
}

static ALPHABETS: LazyLock<[Alphabet; 3]> = LazyLock::new(|| Problem::ALL.map(Alphabet::of));

impl Alphabet {
    fn of(problem: Problem) -> Self {
        let (letters, starts) = (Letters::of(&[EMPTY]), Letters::default());
        let mut alphabet = Self { problem, tiles: [Tile::Floor; 256], letters, starts };
        for spec in problem.spec().tiles {
            let cases = [spec.letter.to_ascii_lowercase(), spec.letter.to_ascii_uppercase()];
            for letter in cases {
                alphabet.tiles[usize::from(letter)] = spec.tile;
            }
            alphabet.letters = alphabet.letters.union(Letters::of(&cases));
            if spec.tile == Tile::Start {
                alphabet.starts = Letters::of(&cases);
            }
        }
        alphabet
    }

    fn knows(&self, letter: u8) -> bool {
        self.letters.covers(Letters::of(&[letter]))
    }
}

/// Whether some problem knows all of these letters.
pub(super) fn fit(letters: Letters) -> bool {
    ALPHABETS.iter().any(|alphabet| alphabet.letters.covers(letters))
}

pub(super) fn has_start(line: &Line<'_>) -> bool {
    ALPHABETS
        .iter()
        .any(|alphabet| alphabet.letters.covers(line.letters) && alphabet.starts.meets(line.letters))
}

/// At least one alphabet, or the first letter that the likeliest one does not know.
pub(super) fn fitting(rows: &[&Line<'_>]) -> Result<Vec<&'static Alphabet>> {
    let used = rows.iter().fold(Letters::default(), |used, row| used.union(row.letters));
    let fitting: Vec<&Alphabet> = ALPHABETS.iter().filter(|alphabet| alphabet.letters.covers(used)).collect();
    if fitting.is_empty() { Err(unknown_letter(rows, used)) } else { Ok(fitting) }
}

fn unknown_letter(rows: &[&Line<'_>], used: Letters) -> Error {
    let likelihood = |alphabet: &&Alphabet| {
        let cells = rows.iter().flat_map(|row| row.cells.iter());
        (alphabet.starts.meets(used), cells.filter(|&&cell| alphabet.knows(cell)).count())
    };
    let alphabet = ALPHABETS.iter().max_by_key(likelihood).unwrap_or(&ALPHABETS[0]);
    let first_unknown = |row: &Line<'_>| row.cells.iter().position(|&cell| !alphabet.knows(cell));
    let Some((row, cell)) = rows.iter().find_map(|row| Some((row, first_unknown(row)?))) else {
        return msg!("read-no-grid").into();
    };
    let spec = alphabet.problem.spec();
    let known: Vec<String> = spec.tiles.iter().map(|tile| char::from(tile.letter).into()).collect();
    let cause = match row.character(cell) {
        gap if is_separator(gap) => msg!("read-gap"),
        letter => {
            msg!("read-unknown-letter", letter = quoted(letter), problem = spec.id, known = known.join(" "))
        }
    };
    row.error(cell, cause)
}
