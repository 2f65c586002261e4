//! A grid that is one field of a JSON object, or of a Python dictionary.

use std::ops::Range;

use crate::error::{Error, Place, Result};
use crate::words::{Message, excerpt, msg};

pub(super) struct GridField {
    /// The whole text, with all but the grid blanked out, so that an error still has the right line and
    /// column.
    pub text: String,
    pub warning: Option<Message>,
}

/// `None` unless the text is an object with an array of rows in it.
pub(super) fn grid_field(text: &str) -> Result<Option<GridField>> {
    let body = text.trim_start();
    let body = body.strip_prefix("```").map_or(body, |fenced| fenced.trim_start_matches(char::is_alphabetic));
    if !body.trim_start().starts_with('{') {
        return Ok(None);
    }
    let names = || {
        text.match_indices(':')
            .map(|(colon, _)| colon)
            .filter(|&colon| text[..colon].trim_end().ends_with(['"', '\'']))
    };
    let mut grids = names().filter_map(|colon| Some((colon, array_of_rows(text, colon + 1)?)));
    let Some((colon, grid)) = grids.next() else { return Ok(None) };
    if let Some((_, second)) = grids.next() {
        return Err(Error::at(Place::of_offset(text, second.start), msg!("read-two-grids")));
    }
    let name = text[..colon].rsplit(['"', '\'']).nth(1).unwrap_or_default();
    let blank = |letter: char| if letter == '\n' { letter } else { ' ' };
    Ok(Some(GridField {
        text: text[..grid.start].chars().map(blank).chain(text[grid].chars()).collect(),
        warning: names().nth(1).map(|_| msg!("read-one-field", name = excerpt(name))),
    }))
}

/// The array that begins after `from`, if its items are arrays or strings.
fn array_of_rows(text: &str, from: usize) -> Option<Range<usize>> {
    let value = text[from..].trim_start();
    if !value.strip_prefix('[')?.trim_start().starts_with(['[', '"', '\'']) {
        return None;
    }
    let start = text.len() - value.len();
    let mut depth = 0;
    for (at, bracket) in value.match_indices(['[', ']']) {
        depth += if bracket == "[" { 1 } else { -1 };
        if depth == 0 {
            return Some(start..start + at + 1);
        }
    }
    Some(start..text.len())
}
