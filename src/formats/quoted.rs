//! Shows a character in an error message.

/// A character in quotes, or its code point if it would not show.
pub(super) fn quoted(character: char) -> String {
    if character.is_whitespace() || character.escape_debug().len() > 2 || character.is_control() {
        format!("U+{:04X}", u32::from(character))
    } else {
        format!("'{character}'")
    }
}
