//! A route as a program prints it: letters of `UDLR`, or a list of cells.

use super::quoted::quoted;
use crate::error::{Error, Place, Result};
use crate::grid::{Brackets, Dir, MAX_CELLS, Pos, Tile};
use crate::maze::Maze;
use crate::problems::Attempt;
use crate::words::{Message, msg};

/// The route, and how its cells were understood where that is not the usual way.
pub(crate) fn read(text: &str, maze: &Maze) -> Result<(Attempt, Vec<Message>)> {
    let start = maze.follow([])?.track.start;
    let brackets = maze.problem.spec().brackets();
    let follow = |moves: Vec<Dir>| Ok((maze.follow(maze.places_of(moves)?)?, Vec::new()));
    // A whole output may have a verdict and a length before its route.
    let last_word = text.split_whitespace().next_back().and_then(|word| Dir::parse_all(word, brackets).ok());
    match last_word {
        _ if !text.contains(|character: char| character.is_ascii_digit()) => follow(moves(text, brackets)?),
        Some(moves) => follow(moves),
        None => best_reading(&cells(text)?, start, maze),
    }
}

fn unknown(text: &str, offset: usize, character: char) -> Error {
    Error::at(Place::of_offset(text, offset), msg!("route-unknown", letter = quoted(character)))
}

fn is_punctuation(character: char) -> bool {
    character.is_whitespace() || ",;:()[]{}<>-=→\"'`\u{feff}\u{200b}".contains(character)
}

fn moves(text: &str, brackets: Brackets) -> Result<Vec<Dir>> {
    let is_kept = |&(_, character): &(usize, char)| {
        !is_punctuation(character) || (brackets != Brackets::NotAllowed && "[]".contains(character))
    };
    let kept: Vec<(usize, char)> = text.char_indices().filter(is_kept).collect();
    let letters: String = kept
        .iter()
        .map(|&(_, letter)| if letter.is_ascii() { letter.to_ascii_uppercase() } else { '?' })
        .collect();
    Dir::parse_all(&letters, brackets).map_err(|index| unknown(text, kept[index].0, kept[index].1))
}

fn cells(text: &str) -> Result<Vec<Pos>> {
    if let Some((offset, stray)) =
        text.char_indices().find(|&(_, c)| !c.is_ascii_digit() && !is_punctuation(c))
    {
        return Err(unknown(text, offset, stray));
    }
    let words = text.split(|character: char| !character.is_ascii_digit() && character != '-');
    // A negative or enormous number is simply a cell off the grid.
    let numbers = words.map(|word| word.trim_end_matches('-')).filter(|word| !word.is_empty());
    let numbers: Vec<usize> =
        numbers.map(|word| word.parse().unwrap_or(MAX_CELLS)).take(2 * MAX_CELLS).collect();
    let pairs = match numbers.split_first() {
        _ if numbers.len().is_multiple_of(2) => &numbers[..],
        Some((&length, rest)) if (rest.len() / 2).abs_diff(length) <= 1 && !rest.is_empty() => rest,
        _ => return Err(msg!("route-odd", count = numbers.len()).into()),
    };
    Ok(pairs.chunks(2).map(|pair| Pos::new(pair[0], pair[1])).collect())
}

/// Programs count from 0 or 1, print row or column first, and trace from either end. The reading
/// that gets furthest is taken, and of equals the plainest.
fn best_reading(cells: &[Pos], start: Pos, maze: &Maze) -> Result<(Attempt, Vec<Message>)> {
    const HABITS: [&str; 3] = ["route-from-one", "route-column-first", "route-backwards"];
    let mut best: Option<((bool, usize), Attempt, [bool; 3])> = None;
    for choice in 0..8 {
        let habits @ [from_one, column_first, backwards] = [1, 2, 4].map(|bit| choice & bit != 0);
        let read = |index: usize| {
            let Pos { row, col } = cells[if backwards { cells.len() - 1 - index } else { index }];
            let [row, col] = [row, col].map(|number| number.wrapping_sub(usize::from(from_one)));
            if column_first { Pos::new(col, row) } else { Pos::new(row, col) }
        };
        let omitted_start = (!cells.is_empty() && read(0).manhattan(start) == 1).then_some(start);
        let attempt = maze.follow(omitted_start.into_iter().chain((0..cells.len()).map(read)))?;
        let arrives = attempt.illegal.is_none()
            && (maze.grid.at(attempt.track.end()) == Tile::EXIT
                || maze.problem.spec().exit_in(&maze.instance()) == Some(attempt.track.end()));
        let merit = (arrives, attempt.track.steps().saturating_sub(usize::from(omitted_start.is_some())));
        if best.as_ref().is_none_or(|(best, ..)| merit > *best) {
            best = Some((merit, attempt, habits));
        }
    }
    let (_, attempt, habits) = best.ok_or(msg!("route-odd", count = cells.len()))?;
    Ok((
        attempt,
        HABITS.into_iter().zip(habits).filter(|&(_, used)| used).map(|(key, _)| msg!(key)).collect(),
    ))
}
