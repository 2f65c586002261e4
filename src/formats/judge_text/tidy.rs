//! Step 2: strip what surrounds and separates the cells of a line, keeping each cell's place.

use std::borrow::Cow;

use super::alphabet::Fit;
use super::split::{Fragment, tag_length};
use crate::error::{Error, Place, Result};
use crate::grid::MAX_SIDE;
use crate::words::msg;

/// The longest row, with room for what may stand between its cells.
const MOST_BYTES: usize = 6 * MAX_SIDE;

/// A line with something on it: a row, a header or prose.
#[derive(Debug)]
pub(super) struct Line<'a> {
    whole_text: &'a str,
    fragment: Fragment<'a>,
    /// One byte a cell, with `?` for whatever is not ASCII.
    pub cells: Cow<'a, [u8]>,
    /// The problems that know every letter of it.
    pub fit: Fit,
    /// Empty unless the line has nothing but numbers.
    pub numbers: Vec<usize>,
}

impl<'a> Line<'a> {
    /// `None` for a blank line, a code fence or a rule.
    pub fn new(whole_text: &'a str, fragment: Fragment<'a>) -> Result<Option<Self>> {
        let text = fragment.text.trim_start();
        if text.len() > MOST_BYTES {
            return Err(Error::at(Place::of_offset(whole_text, fragment.offset), msg!("size-limit-cols")));
        }
        if text.starts_with("```") && text.trim_matches('`').trim().chars().all(char::is_alphanumeric) {
            return Ok(None);
        }
        let (cells, fit) = regular_row(text).unwrap_or_else(|| {
            let bytes = cells(text).map(|(_, cell)| if cell.is_ascii() { cell as u8 } else { b'?' });
            let cells: Cow<'_, [u8]> = bytes.take(MAX_SIDE + 1).collect();
            let fit = Fit::of(&cells);
            (cells, fit)
        });
        let numbers = if fit.is_some() { None } else { numbers(text) }.unwrap_or_default();
        let line = Self { whole_text, fragment, cells, fit, numbers };
        if line.cells.len() > MAX_SIDE {
            return Err(Error::at(line.place(0), msg!("size-limit-cols")));
        }
        let is_rule = line.cells.iter().all(|cell| b"-=_~:| ".contains(cell));
        Ok((!is_rule).then_some(line))
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn number(&self) -> usize {
        self.fragment.line
    }

    /// The cell as it was typed.
    pub fn character(&self, cell: usize) -> char {
        cells(self.fragment.text).nth(cell).map_or(' ', |(_, character)| character)
    }

    /// The place of a cell, or of the line's end.
    pub fn place(&self, cell: usize) -> Place {
        let text = self.fragment.text;
        let offset = cells(text).nth(cell).map_or(text.trim_end().len(), |(offset, _)| offset);
        Place::of_offset(self.whole_text, self.fragment.offset + offset)
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

/// What may stand around a row without being part of it.
fn is_wrapping(character: char) -> bool {
    is_separator(character) || matches!(character, '[' | ']' | '{' | '}' | '(' | ')' | '>' | '+')
}

/// The characters as they look, with their byte offsets: markup, quotes and what cannot be seen
/// are gone, and typographic forms are plain again.
fn glyphs(text: &str) -> impl Iterator<Item = (usize, char)> + Clone + '_ {
    let mut skip_to = 0;
    text.char_indices().flat_map(move |(at, character)| {
        let (glyph, times) = match character {
            _ if at < skip_to => (character, 0),
            '<' => {
                skip_to = at + tag_length(&text[at..]).unwrap_or(0);
                ('<', usize::from(skip_to == at))
            }
            '&' if text[at..].starts_with("&nbsp;") => {
                skip_to = at + "&nbsp;".len();
                (' ', 1)
            }
            '\\' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => (character, 0),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}' => (character, 0),
            '…' => ('.', 3),
            '！'..='～' => (char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character), 1),
            _ => (character, 1),
        };
        std::iter::repeat_n((at, glyph), times)
    })
}

/// A short cut to what `cells` gives, for the forms that large mazes come in: letters alone, or
/// with one separator between each two.
fn regular_row(text: &str) -> Option<(Cow<'_, [u8]>, Fit)> {
    let row = text.trim_matches(|character| is_wrapping(character) || character == '"').as_bytes();
    let is_separator = |byte: &u8| matches!(byte, b' ' | b',' | b';' | b'\t');
    let is_spaced = row.len() > 1 && row[1..].iter().step_by(2).all(is_separator);
    let cells = if is_spaced { row.iter().copied().step_by(2).collect() } else { Cow::Borrowed(row) };
    let fit = Fit::of(&cells);
    fit.is_some().then_some((cells, fit))
}

/// Separators go only if one stands between every two cells. Any other is kept, to be refused as
/// an unknown letter: a space or an empty spreadsheet cell may have been meant as floor.
fn cells(text: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    let from_first = glyphs(text).skip_while(|&(_, glyph)| is_wrapping(glyph));
    let (mut last, mut is_spaced, mut after_cell) = (0, true, false);
    for (at, glyph) in from_first.clone() {
        let is_cell = !is_wrapping(glyph);
        is_spaced &= !(is_cell && after_cell);
        after_cell = is_cell;
        last = if is_cell { at } else { last };
    }
    let mut after_mark = false;
    from_first.take_while(move |&(at, _)| at <= last).filter(move |&(_, glyph)| {
        let is_mark = matches!(glyph, ',' | ';' | '|' | '\t');
        let is_kept = !is_spaced || !is_separator(glyph) || (is_mark && after_mark);
        after_mark = is_mark || (after_mark && is_separator(glyph));
        is_kept
    })
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    let (mut numbers, mut in_number) = (Vec::new(), false);
    for (_, glyph) in glyphs(text) {
        let has_room = numbers.len() < 8;
        match (glyph.to_digit(10), numbers.last_mut()) {
            (Some(digit), Some(number)) if in_number => {
                *number = usize::saturating_mul(*number, 10).saturating_add(digit as usize);
            }
            (Some(digit), _) if has_room => numbers.push(digit as usize),
            (None, _) if is_wrapping(glyph) => {}
            (None, Some(_)) if matches!(glyph, 'x' | 'X' | '×' | '*' | '/' | ':') => {}
            _ => return None,
        }
        in_number = glyph.is_ascii_digit();
    }
    Some(numbers)
}
