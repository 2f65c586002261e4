//! Finds words in source code without parsing it, for code whose language is not known yet or has no grammar.

/// Replaces comments and strings with spaces, so that all other code keeps its line and its offset. `comment`
/// is the text that begins a line comment, such as `//`.
pub(crate) fn without_comments_and_strings(code: &str, comment: &str) -> String {
    let quoted = ["\"\"\"", "'''", "\"", "'", "`"].map(|quote| (quote, quote));
    let pairs = [&[(comment, "\n"), ("/*", "*/")], &quoted[..]].concat();
    let (mut kept, mut rest) = (String::new(), code);
    while let Some(next) = rest.chars().next() {
        let length = match pairs.iter().find(|(open, _)| rest.starts_with(open)) {
            Some((open, close)) => {
                let length = open.len() + length_through(&rest[open.len()..], close);
                kept.extend(rest[..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
                length
            }
            None => {
                kept.push(next);
                next.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    kept
}

/// Returns the length up to the end of the first `close` that no backslash escapes. Without one, that is the
/// length of the whole text.
fn length_through(text: &str, close: &str) -> usize {
    let is_escaped = |at: usize| {
        close.starts_with(['"', '\''])
            && text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
    };
    text.match_indices(close).find(|&(at, _)| !is_escaped(at)).map_or(text.len(), |(at, _)| at + close.len())
}

pub(crate) fn is_in_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_'
}

/// Finds the offsets at which `word` stands on its own, and not as a part of a longer name.
pub(crate) fn places_of<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    code.match_indices(word).map(|(start, _)| start).filter(move |&start| {
        let joins_before = word.starts_with(is_in_name) && code[..start].ends_with(is_in_name);
        let joins_after = word.ends_with(is_in_name) && code[start + word.len()..].starts_with(is_in_name);
        !joins_before && !joins_after
    })
}

pub(crate) fn has_word(code: &str, word: &str) -> bool {
    places_of(code, word).next().is_some()
}
