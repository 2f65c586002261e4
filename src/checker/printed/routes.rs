//! Finds a route in a program's output.

use std::ops::Range;
use std::slice;

use crate::formats::route;
use crate::maze::Maze;
use crate::problems::Attempt;

const MAX_CANDIDATES: usize = 50;

/// A route, and the lines of the text that hold it.
pub(super) struct PrintedRoute {
    pub attempt: Attempt,
    lines: Range<usize>,
    /// The route is legal all the way or written as `(row, column)`, so its numbers cannot be a table.
    is_certain: bool,
}

impl PrintedRoute {
    /// Returns the text with empty lines in place of the route, unless those lines could also be a table.
    pub fn removed_from(&self, text: &str) -> String {
        let lines = text.lines().enumerate();
        let kept =
            lines.map(|(index, line)| if self.is_certain && self.lines.contains(&index) { "" } else { line });
        kept.collect::<Vec<_>>().join("\n")
    }
}

struct NumberedLine<'a> {
    index: usize,
    text: &'a str,
}

/// A route may be a word of `UDLR`, a line of cells, or lines of one cell each. The one that goes furthest is
/// taken.
pub(super) fn find(text: &str, maze: &Maze) -> Option<PrintedRoute> {
    let without_label = |line| str::rsplit(line, [':', '=']).next().unwrap_or(line).trim();
    let lines: Vec<NumberedLine<'_>> = text
        .lines()
        .map(without_label)
        .enumerate()
        .map(|(index, text)| NumberedLine { index, text })
        .collect();
    let is_list_of_cells = |text: &str| count_numbers(text) >= 4 && text.contains(['(', '[']);
    let on_one_line =
        lines.iter().filter(|line| is_moves(line.text) || is_list_of_cells(line.text)).map(slice::from_ref);
    let on_many_lines = lines
        .chunk_by(|above, below| count_numbers(above.text) == 2 && count_numbers(below.text) == 2)
        .filter(|block| block.len() > 2);
    let found = on_one_line.chain(on_many_lines).take(MAX_CANDIDATES).filter_map(|block| {
        let candidate =
            block.iter().map(|line| line.text).collect::<Vec<_>>().join("\n").replace(['\'', '"'], "");
        let attempt = read(&candidate, maze)?;
        let is_certain = attempt.illegal.is_none() || candidate.matches('(').count() > 1;
        let first = block[0].index;
        Some(PrintedRoute { attempt, lines: first..first + block.len(), is_certain })
    });
    found.max_by_key(|found| found.attempt.track.steps())
}

fn read(candidate: &str, maze: &Maze) -> Option<Attempt> {
    if is_moves(candidate) {
        let letters = candidate.replace([',', ' '], "");
        let letters = if candidate.contains(',') { letters.trim_matches(['[', ']']) } else { &letters };
        return route::read(letters, maze).ok().map(|(attempt, _)| attempt);
    }
    let (attempt, _) = route::read(candidate, maze).ok()?;
    // Numbers are a route only if they walk like one.
    (attempt.track.steps() > 1).then_some(attempt)
}

fn is_moves(line: &str) -> bool {
    line.contains(['U', 'D', 'L', 'R']) && line.chars().all(|letter| "UDLR[], '\"".contains(letter))
}

fn count_numbers(line: &str) -> usize {
    line.split(|next: char| !next.is_ascii_digit()).filter(|number| !number.is_empty()).count()
}
