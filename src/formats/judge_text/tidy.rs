//! Step 2: strip what surrounds and separates the cells of a line, keeping each cell's place.

use std::borrow::Cow;

use super::alphabet::Fit;
use super::split::{Fragment, tag_length};
use crate::error::{Error, Place, Result};
use crate::grid::MAX_SIDE;
use crate::words::msg;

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
        let mut line = Self {
            whole_text,
            fragment,
            cells: Cow::Borrowed(fragment.text.as_bytes()),
            fit: Fit::of(fragment.text.as_bytes()),
            numbers: Vec::new(),
        };
        if !line.fit.is_some() {
            let text = fragment.text.trim_start();
            if text.starts_with("```") && text.trim_matches('`').trim().chars().all(char::is_alphanumeric) {
                return Ok(None);
            }
            let bytes = cells(fragment.text).map(|(_, cell)| if cell.is_ascii() { cell as u8 } else { b'?' });
            line.cells = bytes.take(MAX_SIDE + 1).collect();
            line.fit = Fit::of(&line.cells);
            line.numbers = numbers(fragment.text).unwrap_or_default();
        }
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

    pub fn is_table_row(&self) -> bool {
        self.fragment.text.trim_start().starts_with('|')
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

/// Separators go only if one stands between every two cells. Any other is kept, to be refused as
/// an unknown letter: a space or an empty spreadsheet cell may have been meant as floor.
fn cells(text: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    let from_first = glyphs(text).skip_while(|&(_, glyph)| is_wrapping(glyph));
    let (mut last, mut is_spaced, mut after_cell) = (0, true, false);
    let mut count = 0;
    for (at, glyph) in from_first.clone() {
        let is_cell = !is_wrapping(glyph);
        count += usize::from(is_cell);
        is_spaced &= !(is_cell && after_cell);
        after_cell = is_cell;
        last = if is_cell { at } else { last };
        if count > MAX_SIDE {
            break;
        }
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
