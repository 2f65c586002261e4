//! Step 1: cut the text wherever a row can end, which is not only at a line's end.

use super::letters::Letters;
use crate::problems::text_form::is_negative;

/// Part of one line of the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fragment<'a> {
    pub text: &'a str,
    /// Where it begins in the whole text, in bytes.
    pub offset: usize,
    pub line: usize,
    /// Its letters, if it is a whole line without any markup.
    pub letters: Option<Letters>,
    /// The problem has `-` as a letter, so `-1` is two cells.
    pub is_dash_a_letter: bool,
}

impl Fragment<'_> {
    fn part(self, range: std::ops::Range<usize>) -> Self {
        Self { text: &self.text[range.clone()], offset: self.offset + range.start, letters: None, ..self }
    }
}

pub(super) fn fragments(text: &str, literal: Letters) -> impl Iterator<Item = Fragment<'_>> {
    let markup = Letters::of(b" \t,;|[]{}()<>+&\\\"'`/=\x1a\x7f");
    let is_dash_a_letter = literal.meets(Letters::of(b"-"));
    let literal = literal.union(Letters::of(if literal.iter().any(is_negative) { b" -" } else { b" " }));
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let lines = ends.zip(1..).scan(0, move |offset, (end, line)| {
        let fragment =
            Fragment { text: &text[*offset..end], offset: *offset, line, letters: None, is_dash_a_letter };
        *offset = end + 1;
        Some(fragment)
    });
    lines.filter(|line| !line.text.is_empty()).flat_map(move |mut line| {
        let letters = Letters::of(line.text.as_bytes());
        let is_plain = !letters.meets(markup) || literal.covers(letters);
        line.letters = is_plain.then_some(letters);
        let mut rest = Some(if is_plain { line } else { without_code(line) });
        let by_words = !is_plain && is_collapsed(line.text);
        std::iter::from_fn(move || {
            let fragment = rest.take()?;
            let cut = if is_plain {
                None
            } else if by_words {
                fragment.text.find(' ').map(|space| (space, space + 1))
            } else {
                row_end(fragment.text)
            };
            let Some((end, next)) = cut else { return Some(fragment) };
            rest = Some(fragment.part(next..fragment.text.len()));
            Some(fragment.part(0..end))
        })
    })
}

/// Drops the code around an array or a string: an assignment, a call, a pipe, a comment.
fn without_code(line: Fragment<'_>) -> Fragment<'_> {
    let end = ["//", "dtype="].iter().filter_map(|mark| line.text.find(mark)).min();
    let text = &line.text[..end.unwrap_or(line.text.len())];
    let start = value_start(text).unwrap_or(0);
    line.part(start..value_end(text).filter(|&end| end > start).unwrap_or(text.len()))
}

fn value_start(text: &str) -> Option<usize> {
    let unquoted = &text[..text.find(['"', '\'']).unwrap_or(text.len())];
    let from = unquoted.find('=').unwrap_or(0);
    let start = from + text[from..].find(['[', '{', '"', '\''])?;
    let code = text[..start].trim_end();
    (code.contains(['=', '(']) || code.ends_with(':') || text.contains("\\n")).then_some(start)
}

/// Returns the offset after the last bracket or quote, if what follows is words and not cells.
fn value_end(text: &str) -> Option<usize> {
    let end = text.rfind([']', '}', '"', '\''])? + 1;
    let mut words = text[end..].split(|next: char| !next.is_alphabetic() || next.is_uppercase());
    (text[end..].starts_with([')', ',', ';', ' ']) && words.any(|word| word.len() > 2)).then_some(end)
}

/// Whether a whole input is on this one line, as a chat program leaves it: `2 3 N.. ..D`.
fn is_collapsed(text: &str) -> bool {
    let mut words = text.split_ascii_whitespace();
    let mut number = || words.next()?.parse::<usize>().ok();
    let (Some(_), Some(cols)) = (number(), number()) else { return false };
    let mut rows = words.peekable();
    rows.peek().is_some() && rows.all(|row| row.len() == cols && !row.contains(|c: char| c.is_ascii_digit()))
}

/// Where the first row of `text` ends and the next begins, if there is a break inside it.
fn row_end(text: &str) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    let next_item =
        |after: usize| bytes[after..].iter().take(16).find(|byte| !b", \t+".contains(byte)).copied();
    let mut open_quote = None;
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'<' => {
                if let Some(length) = tag_length(&text[at..])
                    && is_breaking_tag(&bytes[at + 1..])
                {
                    return Some((at, at + length));
                }
            }
            b'\\' if bytes.get(at + 1) == Some(&b'n') => return Some((at, at + 2)),
            b']' | b'}' if matches!(next_item(at + 1), Some(b'[' | b'{')) => return Some((at, at + 1)),
            b'"' | b'\'' => match open_quote.take() {
                None => open_quote = Some(at),
                // A quoted single letter is a cell, and anything longer is a row.
                Some(open) if at - open > 2 && next_item(at + 1) == Some(byte) => return Some((at, at + 1)),
                Some(_) => {}
            },
            _ => {}
        }
    }
    None
}

/// The length of the HTML tag that `text` starts with.
pub(super) fn tag_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix('<')?.as_bytes();
    name.first().filter(|first| first.is_ascii_alphabetic() || **first == b'/')?;
    let end = name.iter().take(200).position(|byte| b"<>".contains(byte))?;
    (name[end] == b'>').then_some(end + 2)
}

fn is_breaking_tag(name: &[u8]) -> bool {
    ["br", "/br", "/p", "/div", "/tr", "/li"]
        .iter()
        .any(|tag| name.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes())))
}
