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

/// The ways in which a program's list of cells may differ from ours.
#[derive(Clone, Copy)]
struct Habits {
    counts_from_one: bool,
    is_column_first: bool,
    is_backwards: bool,
}

impl Habits {
    /// Every combination, the plainest first.
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for is_backwards in [false, true] {
            for is_column_first in [false, true] {
                for counts_from_one in [false, true] {
                    all.push(Self { counts_from_one, is_column_first, is_backwards });
                }
            }
        }
        all
    }

    /// Returns the route's cell with this index, as we count.
    fn cell(self, printed: &[Pos], index: usize) -> Pos {
        let Pos { row, col } = printed[if self.is_backwards { printed.len() - 1 - index } else { index }];
        let first = if self.counts_from_one { 1 } else { 0 };
        let (row, col) = (row.wrapping_sub(first), col.wrapping_sub(first));
        if self.is_column_first { Pos::new(col, row) } else { Pos::new(row, col) }
    }

    fn remarks(self) -> Vec<Message> {
        let habits = [
            (self.counts_from_one, "route-from-one"),
            (self.is_column_first, "route-column-first"),
            (self.is_backwards, "route-backwards"),
        ];
        habits.into_iter().filter(|&(is_used, _)| is_used).map(|(_, key)| msg!(key)).collect()
    }
}

/// How far a reading gets. The fields are compared in order.
#[derive(PartialEq, PartialOrd)]
struct Headway {
    arrives: bool,
    printed_steps: usize,
}

/// Tries each combination of habits. The reading that gets furthest is taken, and of equals the plainest.
fn best_reading(cells: &[Pos], start: Pos, maze: &Maze) -> Result<(Attempt, Vec<Message>)> {
    let mut best: Option<(Headway, Attempt, Habits)> = None;
    for habits in Habits::all() {
        let omits_start = !cells.is_empty() && habits.cell(cells, 0).manhattan(start) == 1;
        let printed = (0..cells.len()).map(|index| habits.cell(cells, index));
        let attempt = maze.follow(omits_start.then_some(start).into_iter().chain(printed))?;
        let (end, steps) = (attempt.track.end(), attempt.track.steps());
        let arrives = attempt.illegal.is_none()
            && (maze.grid.at(end) == Tile::EXIT
                || maze.problem.spec().exit_in(&maze.instance()) == Some(end));
        let headway =
            Headway { arrives, printed_steps: if omits_start { steps.saturating_sub(1) } else { steps } };
        if best.as_ref().is_none_or(|(best, ..)| headway > *best) {
            best = Some((headway, attempt, habits));
        }
    }
    let (_, attempt, habits) = best.ok_or(msg!("route-odd", count = cells.len()))?;
    Ok((attempt, habits.remarks()))
}
