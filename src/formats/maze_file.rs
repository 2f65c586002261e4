//! Maze files (`.ron`). `docs/file-format.md` describes them.

use std::borrow::Cow;

use serde::Deserialize;

use super::quoted::quoted;
use super::ron_tokens::{tokens, tokens_after, value_of};
use crate::error::{Error, Place, Result};
use crate::grid::{Grid, MAX_SIDE, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const VERSION: u64 = 1;
const MOST_DEPTH: usize = 8;
/// A row and a comma for each row of the tallest maze, and the fields around them.
const MOST_TOKENS: usize = 2 * MAX_SIDE + 1000;

/// Frozen: a new format gets a new struct and a migration.
#[derive(Deserialize)]
#[serde(rename = "Maze", deny_unknown_fields)]
struct Version1 {
    version: u64,
    problem: String,
    #[serde(default)]
    title: String,
    #[serde(default)]
    notes: String,
    rows: Vec<String>,
}

pub(super) fn read(text: &str, task: &TaskHandle) -> Result<Maze> {
    let text = &*without_code_fence(text);
    let at = |offset: usize, cause: Message| Error::at(Place::of_offset(text, offset), cause);
    let at_field =
        |field: &str, cause: Message| at(value_of(text, field).map_or(0, |value| value.offset), cause);
    let is_newer = |digits: &str| {
        digits.bytes().all(|byte| byte.is_ascii_digit())
            && digits.parse().map_or(true, |number: u64| number > VERSION)
    };
    if value_of(text, "version").is_some_and(|version| is_newer(version.text)) {
        return Err(at_field("version", msg!("ron-newer")));
    }
    for (count, token) in tokens(text).enumerate() {
        if token.depth > MOST_DEPTH {
            return Err(at(token.offset, msg!("ron-deep")));
        } else if count > MOST_TOKENS {
            return Err(msg!("size-limit-rows").into());
        }
    }
    task.step(1, 4)?;
    let file: Version1 = ron::from_str(text).map_err(|error| in_plain_words(&error))?;
    if file.version != VERSION {
        return Err(at_field("version", msg!(if file.version == 0 { "ron-version" } else { "ron-newer" })));
    }
    let problem: Problem =
        file.problem.parse().map_err(|error: Error| at_field("problem", error.message()))?;
    let size = Size::new(file.rows.len(), file.rows.first().map_or(0, |row| row.chars().count()))
        .map_err(|error| at_field("rows", error.message()))?;
    let by_letter: [Option<Tile>; 256] = std::array::from_fn(|letter| Tile::of_letter(letter as u8));
    let grid = Grid::try_from_rows(size, |index, tiles| {
        let row = &file.rows[index];
        let mut is_sound = row.len() == tiles.len();
        for (tile, letter) in tiles.iter_mut().zip(row.bytes()) {
            let known = by_letter[usize::from(letter)];
            is_sound &= known.is_some();
            *tile = known.unwrap_or(Tile::Floor);
        }
        if is_sound {
            task.step(size.rows() + index, 2 * size.rows())
        } else {
            Err(bad_row(text, index, row, size))
        }
    })?;
    Ok(Maze { problem, title: file.title, notes: file.notes, grid })
}

/// Blanks the fence of a pasted code block, so that every place stays what it was.
fn without_code_fence(text: &str) -> Cow<'_, str> {
    let Some(fenced) = text.trim_start().strip_prefix("```") else { return Cow::Borrowed(text) };
    let before = &text[..text.len() - text.trim_start().len()];
    let body = &fenced[fenced.find('\n').unwrap_or(0)..];
    Cow::Owned(format!("{before}{}", body.trim_end().trim_end_matches('`')))
}

fn bad_row(text: &str, index: usize, row: &str, size: Size) -> Error {
    let string = tokens_after(text, "rows").filter(|token| token.is_string()).nth(index);
    let start = string.map_or(0, |token| token.offset + token.text.find('"').unwrap_or(0) + 1);
    let unknown =
        row.char_indices().find(|&(_, letter)| u8::try_from(letter).ok().and_then(Tile::of_letter).is_none());
    let place = Place::of_offset(text, start + unknown.map_or(row.len().min(size.cols()), |(at, _)| at));
    Error::at(
        place,
        match unknown {
            Some((_, letter)) => msg!("ron-unknown-tile", letter = quoted(letter)),
            None => msg!("read-ragged", line = place.line, cells = row.len(), width = size.cols()),
        },
    )
}

/// The parser's own messages name Rust types.
fn in_plain_words(error: &ron::error::SpannedError) -> Error {
    use ron::Error as Ron;
    let expected = |what: &str| msg!("ron-expected", what = what);
    let cause = match &error.code {
        Ron::NoSuchStructField { found, .. } => {
            msg!("ron-unknown-field", field = found.chars().take(40).collect::<String>())
        }
        Ron::MissingStructField { field, .. } => msg!("ron-missing-field", field = *field),
        Ron::DuplicateStructField { field, .. } => msg!("ron-repeated-field", field = *field),
        Ron::ExpectedString | Ron::InvalidValueForType { .. } => msg!("ron-expected-text"),
        Ron::ExpectedInteger | Ron::IntegerOutOfBounds | Ron::InvalidIntegerDigit { .. } => {
            msg!("ron-version")
        }
        Ron::InvalidEscape(_) => msg!("ron-escape"),
        Ron::TrailingCharacters => msg!("ron-trailing"),
        Ron::Eof => msg!("ron-ends-early"),
        Ron::ExpectedStringEnd => expected("\""),
        Ron::ExpectedArray => expected("["),
        Ron::ExpectedArrayEnd => expected("]"),
        Ron::ExpectedComma => expected(","),
        Ron::ExpectedMapColon => expected(":"),
        Ron::ExpectedStructLikeEnd => expected(")"),
        Ron::UnclosedBlockComment => expected("*/"),
        Ron::ExpectedDifferentStructName { .. } => expected("("),
        _ => msg!("ron-syntax"),
    };
    let at =
        if matches!(error.code, Ron::NoSuchStructField { .. }) { error.span.start } else { error.span.end };
    Error::at(Place { line: at.line, column: at.col }, cause)
}

/// The same bytes for the same maze, on every platform.
pub(crate) fn write(maze: &Maze) -> String {
    let size = maze.grid.size();
    let mut file = format!(
        "// . floor   # wall   S start   E exit   P person   T trash   G ghost\n\
         (\n    version: {VERSION},\n    problem: \"{}\",\n    title: {},\n    notes: {},\n    rows: [\n",
        maze.problem,
        string(&maze.title),
        string(&maze.notes),
    )
    .into_bytes();
    file.reserve(size.rows() * (size.cols() + 12) + 16);
    for row in maze.grid.rows() {
        file.extend_from_slice(b"        \"");
        file.extend(row.iter().map(|tile| tile.letter()));
        file.extend_from_slice(b"\",\n");
    }
    file.extend_from_slice(b"    ],\n)\n");
    String::from_utf8(file).unwrap_or_default()
}

fn string(text: &str) -> String {
    ron::to_string(text).unwrap_or_else(|_| format!("{text:?}"))
}
