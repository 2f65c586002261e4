//! Finds a route in a program's output.

use crate::formats::route;
use crate::maze::Maze;
use crate::problems::Attempt;

const MAX_CANDIDATES: usize = 50;

/// A word of `UDLR`, a line of cells, or lines of one cell each. The one that goes furthest is taken.
pub(super) fn find(text: &str, maze: &Maze) -> Option<Attempt> {
    let lines: Vec<&str> =
        text.lines().map(|line| line.rsplit([':', '=']).next().unwrap_or(line).trim()).collect();
    let on_one_line = lines
        .iter()
        .filter(|line| is_moves(line) || (count_numbers(line) >= 4 && line.contains(['(', '['])))
        .map(|line| line.replace(['\'', '"'], ""));
    let on_many_lines = lines
        .chunk_by(|above, below| count_numbers(above) == 2 && count_numbers(below) == 2)
        .filter(|run| run.len() > 2)
        .map(|run| run.join("\n"));
    let candidates = on_one_line.chain(on_many_lines).take(MAX_CANDIDATES);
    candidates.filter_map(|candidate| read(&candidate, maze)).max_by_key(|attempt| attempt.track.steps())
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
