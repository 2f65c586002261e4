//! Tells a grid's rows from other lines. A line that might be a row is taken as one, so that a mistake
//! in it is reported instead of dropped.

use super::alphabet::Alphabets;
use super::letters::Letters;
use super::tidy::Line;

/// Counts the rows at the start of `lines`, which follow a header. The first `due` lines should be rows, so
/// even a badly spoilt one counts. After them, each line that `is_extra_row` accepts counts too, so that a
/// wrong number in the header is reported.
pub(super) fn count_below_header(
    lines: &[&Line<'_>],
    due: usize,
    cols: usize,
    alphabets: Alphabets<'_>,
    is_extra_row: impl Fn(&Line<'_>) -> bool,
) -> usize {
    let is_row = |index: usize| {
        let line = lines[index];
        if index >= due {
            return is_extra_row(line);
        }
        let rows_go_on = || lines.get(index + 1).is_some_and(|next| alphabets.is_row(next));
        may_be_row(line, cols, alphabets) || (rows_go_on() && line.numbers().is_empty())
    };
    (0..lines.len()).take_while(|&index| is_row(index)).count()
}

/// Whether the line is a row, or a row with a typing mistake in it.
pub(super) fn resembles_row(line: &Line<'_>, width: usize, alphabets: Alphabets<'_>) -> bool {
    if alphabets.fit(line.letters) {
        return true;
    }
    let letters = line.cells.iter().filter(|&&cell| alphabets.fit(Letters::of(&[cell]))).count();
    let after_hashes = &line.cells[line.cells.iter().take_while(|&&cell| cell == b'#').count()..];
    let is_heading =
        after_hashes.starts_with(b" ") && !after_hashes.contains(&b'.') && letters + 1 < line.width();
    if is_heading {
        return false;
    }
    let has_floor_or_wall = line.letters.meets(Letters::of(b".#"));
    if line.width() == width {
        has_floor_or_wall || 2 * letters > width
    } else {
        has_floor_or_wall && 2 * letters >= line.width()
    }
}

/// Whether a whole row stands among other text, as one word or as letters with gaps.
pub(super) fn holds_row(text: &str, width: usize, alphabets: Alphabets<'_>) -> bool {
    let words = text.split(|character: char| !character.is_alphanumeric() && !".#".contains(character));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let fits =
        |word: &str, length: usize| word.len() == length && alphabets.fit(Letters::of(word.as_bytes()));
    words.iter().any(|word| fits(word, width))
        || words.split(|word| !fits(word, 1)).any(|run| run.len() >= width)
}

/// Whether a line could be a row, however spoilt. It is asked only where the header promises one.
fn may_be_row(line: &Line<'_>, cols: usize, alphabets: Alphabets<'_>) -> bool {
    line.width() == cols
        || resembles_row(line, cols, alphabets)
        || holds_row(line.fragment.text, cols, alphabets)
}
