//! Commands as the user types them. No shell is involved.

use std::ffi::OsString;

use crate::error::Result;
use crate::words::msg;

/// Splits at white space outside quotes. A backslash is an ordinary character, as in Windows paths.
pub(crate) fn split_command(line: &str) -> Result<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in line.chars() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    if quote.is_some() {
        return Err(msg!("check-open-quote").into());
    }
    Ok(words.into_iter().chain(word).map(OsString::from).collect())
}

/// Returns the name of the program that a command line runs.
pub(crate) fn first_word(line: &str) -> Option<String> {
    split_command(line).ok()?.into_iter().next()?.into_string().ok()
}
