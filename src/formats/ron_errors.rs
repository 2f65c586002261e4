//! What is wrong with RON text, in plain words. The parser's own messages name Rust types.

use super::ron_tokens::tokens;
use crate::error::{Error, Place, Result};
use crate::grid::MAX_SIDE;
use crate::words::{excerpt, msg};

const MAX_DEPTH: usize = 8;
/// This allows a row and a comma for each row of the tallest maze, and the fields around them.
const MAX_TOKENS: usize = 2 * MAX_SIDE + 1000;

/// Refuses what would overflow the parser's stack, or fill the memory.
pub(super) fn check_nesting(text: &str) -> Result<()> {
    for (count, token) in tokens(text).enumerate() {
        if token.depth > MAX_DEPTH {
            return Err(Error::at(Place::of_offset(text, token.offset), msg!("ron-deep")));
        } else if count > MAX_TOKENS {
            return Err(msg!("size-limit-rows").into());
        }
    }
    Ok(())
}

pub(super) fn in_plain_words(error: &ron::error::SpannedError) -> Error {
    use ron::Error as Ron;
    let expected = |what: &str| msg!("ron-expected", what = what);
    let cause = match &error.code {
        Ron::NoSuchStructField { found, expected, .. } => {
            msg!("ron-unknown-field", field = excerpt(found), known = expected.join(", "))
        }
        Ron::NoSuchEnumVariant { found, expected, .. } => {
            msg!("ron-unknown-word", word = excerpt(found), known = expected.join(", "))
        }
        Ron::MissingStructField { field, .. } => msg!("ron-missing-field", field = *field),
        Ron::DuplicateStructField { field, .. } => msg!("ron-repeated-field", field = *field),
        Ron::ExpectedString | Ron::InvalidValueForType { .. } => msg!("ron-expected-text"),
        Ron::ExpectedInteger
        | Ron::IntegerOutOfBounds
        | Ron::InvalidIntegerDigit { .. }
        | Ron::ExpectedFloat => {
            msg!("ron-expected-number")
        }
        Ron::ExpectedBoolean => expected("true, false"),
        Ron::ExpectedIdentifier => msg!("ron-expected-name"),
        Ron::InvalidEscape(_) => msg!("ron-escape"),
        Ron::TrailingCharacters => msg!("ron-trailing"),
        Ron::Eof => msg!("ron-ends-early"),
        Ron::ExpectedStringEnd => expected("\""),
        Ron::ExpectedArray => expected("["),
        Ron::ExpectedArrayEnd => expected("]"),
        Ron::ExpectedMap => expected("{"),
        Ron::ExpectedMapEnd => expected("}"),
        Ron::ExpectedComma => expected(","),
        Ron::ExpectedMapColon => expected(":"),
        Ron::ExpectedStructLikeEnd => expected(")"),
        Ron::UnclosedBlockComment => expected("*/"),
        Ron::ExpectedNamedStructLike("Bilingual") => expected("(en: \"…\")"),
        Ron::ExpectedNamedStructLike("Bounds") => expected("(least: …, most: …)"),
        Ron::ExpectedDifferentStructName { .. }
        | Ron::ExpectedNamedStructLike(_)
        | Ron::ExpectedStructLike => expected("("),
        _ => msg!("ron-syntax"),
    };
    let is_about_name = matches!(error.code, Ron::NoSuchStructField { .. } | Ron::NoSuchEnumVariant { .. });
    let at = if is_about_name { error.span.start } else { error.span.end };
    Error::at(Place { line: at.line, column: at.col }, cause)
}
