//! Step 2: strip what surrounds and separates the cells of a line, keeping each cell's place.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::letters::Letters;
use super::negatives;
use super::split::{Fragment, tag_length};
use crate::error::{Error, Place, Result};
use crate::grid::MAX_SIDE;
use crate::problems::text_form::is_negative;
use crate::words::{Message, msg};

/// This allows the longest row, with room for what may stand between its cells.
const MAX_LINE_BYTES: usize = 6 * MAX_SIDE;
/// The characters that may separate a spreadsheet's cells. A line is split at the first of these that it has.
const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];
/// An empty cell of a spreadsheet.
pub(super) const EMPTY: u8 = 0;
const NOT_ASCII: u8 = 0x7f;
/// A longer line is never taken for a header.
const MAX_HEADER_BYTES: usize = 20_000;

/// A character as it looks, and its byte offset in its fragment.
type Glyph = (u32, char);

/// A line with something on it: a row, a header or prose.
#[derive(Debug)]
pub(super) struct Line<'a> {
    whole_text: &'a str,
    pub fragment: Fragment<'a>,
    /// One byte a cell, with `NOT_ASCII` for any other character.
    pub cells: Cow<'a, [u8]>,
    pub letters: Letters,
    /// Set if it is a row of a spreadsheet.
    pub delimiter: Option<char>,
    /// It is one of an array's rows, so its digits are no header.
    pub is_in_array: bool,
}

impl<'a> Line<'a> {
    /// `None` for a blank line, a code fence, or the rule under the head of a Markdown table.
    pub fn new(whole_text: &'a str, fragment: Fragment<'a>) -> Result<Option<Self>> {
        let text = fragment.text;
        let too_long = || Error::at(Place::of_offset(whole_text, fragment.offset), msg!("size-limit-cols"));
        if text.len() > MAX_LINE_BYTES {
            return Err(too_long());
        }
        let line = Self::regular(whole_text, fragment).unwrap_or_else(|| {
            let (glyphs, delimiter) = cells(fragment);
            let as_byte = |&(_, cell): &Glyph| if cell.is_ascii() { cell as u8 } else { NOT_ASCII };
            let cells: Cow<'_, [u8]> = glyphs.iter().map(as_byte).collect();
            Self { whole_text, fragment, letters: Letters::of(&cells), cells, delimiter, is_in_array: false }
        });
        if line.width() > MAX_SIDE {
            return Err(too_long());
        }
        let language = text.trim().strip_prefix("```").map(|rest| rest.trim_matches(['`', ' ']));
        let is_fence = language.is_some_and(|language| language.chars().all(char::is_alphanumeric));
        let is_table_rule =
            fragment.letters.is_none() && line.is_rule() && text.contains('|') && text.contains("--");
        let is_blank = line.cells.is_empty() && !line.is_damaged();
        Ok((!is_blank && !is_fence && !is_table_rule).then_some(line))
    }

    /// A fast path for the forms that large mazes come in: letters alone, or with a space between each two.
    fn regular(whole_text: &'a str, fragment: Fragment<'a>) -> Option<Self> {
        static MARKUP: LazyLock<Letters> = LazyLock::new(|| Letters::of(b"\t,;|[]{}()<>+&\\\"'`\x1a\x7f"));
        let space = Letters::of(b" ");
        let line = |cells: Cow<'a, [u8]>, letters: Letters| Self {
            whole_text,
            fragment,
            cells,
            letters,
            delimiter: None,
            is_in_array: false,
        };
        let row = fragment.text.trim_matches(' ').as_bytes();
        if !fragment.is_dash_a_letter
            && let Some(cells) = negatives::spaced_row(row)
        {
            let letters = Letters::of(&cells);
            return (!letters.meets(*MARKUP)).then(|| line(cells.into(), letters));
        }
        if let Some(letters) = fragment.letters.filter(|letters| !letters.meets(space)) {
            return Some(line(Cow::Borrowed(fragment.text.as_bytes()), letters));
        }
        let is_spaced = row.len() > 1 && row[1..].iter().step_by(2).all(|&byte| byte == b' ');
        let cells = if is_spaced { row.iter().copied().step_by(2).collect() } else { Cow::Borrowed(row) };
        let letters = Letters::of(&cells);
        (!letters.meets(space) && (fragment.letters.is_some() || !letters.meets(*MARKUP)))
            .then(|| line(cells, letters))
    }

    /// Returns the line's numbers, or none if it has anything but numbers.
    pub fn numbers(&self) -> Vec<usize> {
        static DIGITS: LazyLock<Letters> = LazyLock::new(|| Letters::of(b"0123456789"));
        let may_be_numbers =
            !self.is_in_array && self.letters.meets(*DIGITS) && self.fragment.text.len() <= MAX_HEADER_BYTES;
        if may_be_numbers { numbers(self.fragment.text).unwrap_or_default() } else { Vec::new() }
    }

    /// Whether it is written as `[0, 1]` or `"01"`. In quotes, `"3 4"` is a line of a judge's input.
    fn may_be_in_array(&self) -> bool {
        let text = self.fragment.text;
        match text.split(['"', '\'']).nth(1) {
            Some(quoted) if quoted.len() > 1 => !quoted.contains(' '),
            _ => text.contains(['[', '{']),
        }
    }

    /// Whether something stands between its cells.
    pub fn is_spaced(&self) -> bool {
        self.fragment.text.trim().len() + 1 >= 2 * self.width()
    }

    /// The cells as they were typed.
    pub fn characters(&self) -> Vec<char> {
        let as_typed = |(_, character): Glyph| {
            if u8::try_from(character).is_ok_and(is_negative) { '-' } else { character }
        };
        cells(self.fragment).0.into_iter().map(as_typed).collect()
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn number(&self) -> usize {
        self.fragment.line
    }

    /// Whether it is a spreadsheet's row with nothing in it.
    pub fn is_empty_row(&self) -> bool {
        self.letters == Letters::of(&[EMPTY])
    }

    /// Whether the line is one negative number. After the rows, that is a sample output such as -1.
    pub fn is_one_negative(&self) -> bool {
        matches!(*self.cells, [cell] if is_negative(cell))
    }

    /// Whether it is a ruled line, such as `-----`.
    pub fn is_rule(&self) -> bool {
        !self.is_empty_row() && self.cells.iter().all(|cell| b"-=_~:| \0".contains(cell))
    }

    /// Whether some of its bytes were not UTF-8.
    pub fn is_damaged(&self) -> bool {
        self.fragment.text.contains(char::REPLACEMENT_CHARACTER)
    }

    /// The spreadsheet column in which its text begins.
    pub fn first_column(&self) -> usize {
        let before = self.fragment.text.chars().take_while(|character| !character.is_alphanumeric());
        before.filter(|character| DELIMITERS.contains(character)).count()
    }

    /// The whole line of the text that it was cut from.
    pub fn as_typed(&self) -> &'a str {
        let start = self.whole_text[..self.fragment.offset].rfind('\n').map_or(0, |newline| newline + 1);
        self.whole_text[start..].lines().next().unwrap_or_default()
    }

    /// The cell as it was typed.
    pub fn character(&self, cell: usize) -> char {
        self.characters().get(cell).copied().unwrap_or(' ')
    }

    /// Makes an error that points at a cell, or at the line's end if there is no such cell.
    pub fn error(&self, cell: usize, cause: Message) -> Error {
        let text = self.fragment.text;
        let offset =
            cells(self.fragment).0.get(cell).map_or(text.trim_end().len(), |&(offset, _)| offset as usize);
        Error::at(Place::of_offset(self.whole_text, self.fragment.offset + offset), cause)
    }
}

/// Marks each run of lines that are written as rows of an array and have one width.
pub(super) fn mark_arrays(lines: &mut [Line<'_>]) {
    let may_be_row = |line: &Line<'_>| line.fragment.letters.is_none() && line.may_be_in_array();
    let is_alone = lines.len() == 1;
    for run in lines
        .chunk_by_mut(|above, below| above.width() == below.width() && may_be_row(above) && may_be_row(below))
    {
        if may_be_row(&run[0]) && (run.len() > 1 || is_alone) {
            run.iter_mut().for_each(|line| line.is_in_array = true);
        }
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// What may stand around a row without being part of it.
fn is_wrapping(character: char) -> bool {
    is_separator(character) || matches!(character, '[' | ']' | '{' | '}' | '(' | ')' | '>' | '+')
}

/// Yields the text's characters without markup, quotes and invisible ones. Typographic forms become plain
/// ASCII.
fn glyphs(text: &str) -> impl Iterator<Item = Glyph> + '_ {
    const DAMAGE: char = char::REPLACEMENT_CHARACTER;
    let mut skip_to = 0;
    text.char_indices().flat_map(move |(at, character)| {
        let (before, rest) = text.split_at(at);
        let (glyph, times) = match character {
            _ if at < skip_to => (character, 0),
            '<' if let Some(length) = tag_length(rest) => {
                skip_to = at + length;
                // The end of a table's cell separates cells as a tab does. Other tags are dropped.
                if rest[..length].eq_ignore_ascii_case("</td>") { ('\t', 1) } else { (character, 0) }
            }
            '&' if rest.starts_with("&nbsp;") => {
                skip_to = at + "&nbsp;".len();
                (' ', 1)
            }
            '\\' | '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => (character, 0),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{1a}' => (character, 0),
            // One unreadable byte may be an odd space. A row with one counts only if a header confirms it.
            DAMAGE if !before.ends_with(DAMAGE) && !rest[DAMAGE.len_utf8()..].starts_with(DAMAGE) => (' ', 1),
            '…' => ('.', 3),
            '！'..='～' => (char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character), 1),
            _ => (character, 1),
        };
        std::iter::repeat_n((at as u32, glyph), times)
    })
}

/// The cells, and their delimiter if they are a row of a spreadsheet.
fn cells(fragment: Fragment<'_>) -> (Vec<Glyph>, Option<char>) {
    let mut glyphs: Vec<Glyph> = glyphs(fragment.text).collect();
    if !fragment.is_dash_a_letter {
        glyphs = negatives::joined(glyphs, is_wrapping);
    }
    let is_cell = |&(_, glyph): &Glyph| !is_wrapping(glyph);
    let first = glyphs.iter().position(is_cell).unwrap_or(glyphs.len());
    let end = glyphs.iter().rposition(is_cell).map_or(0, |last| last + 1);
    let opened =
        glyphs[..first].iter().rposition(|&(_, glyph)| "[{(>".contains(glyph)).map_or(0, |at| at + 1);
    let closed = (end.max(opened)..glyphs.len()).find(|&at| "]})+".contains(glyphs[at].1));
    if let Some((cells, delimiter)) = spreadsheet_cells(&glyphs[opened..closed.unwrap_or(glyphs.len())]) {
        return (cells, Some(delimiter));
    }
    // Separators go only if one stands between every two cells. Any other is kept, to be refused:
    // it may have been meant as floor.
    let row = &glyphs[first.min(end)..end];
    let is_spaced = !row.windows(2).any(|pair| pair.iter().all(is_cell));
    (row.iter().copied().filter(|&(_, glyph)| !is_spaced || !is_separator(glyph)).collect(), None)
}

/// `None` unless the line is fields of one character or none.
fn spreadsheet_cells(glyphs: &[Glyph]) -> Option<(Vec<Glyph>, char)> {
    let delimiter = DELIMITERS.into_iter().find(|&mark| glyphs.iter().any(|&(_, glyph)| glyph == mark))?;
    let mut cells: Vec<Glyph> = vec![(glyphs[0].0, EMPTY.into())];
    for &(at, glyph) in glyphs {
        if glyph == delimiter {
            cells.push((at + 1, EMPTY.into()));
        } else if !glyph.is_whitespace() {
            *cells.last_mut().filter(|(_, cell)| *cell == char::from(EMPTY))? = (at, glyph);
        }
    }
    Some((cells, delimiter))
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    let (mut numbers, mut in_number) = (Vec::new(), false);
    for (_, glyph) in glyphs(text) {
        let has_room = numbers.len() < 10;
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
