//! A rough reading of source code in the C family.

/// Each becomes a space.
pub(super) fn without_comments_and_strings(code: &str) -> String {
    const PAIRS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut kept, mut rest) = (String::new(), code);
    while let Some(next) = rest.chars().next() {
        let length = match PAIRS.into_iter().find(|(open, _)| rest.starts_with(open)) {
            Some((open, close)) => {
                kept.push(' ');
                open.len() + length_through(&rest[open.len()..], close)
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

/// Up to the end of the first `close` that no backslash escapes, or else of the text.
fn length_through(text: &str, close: &str) -> usize {
    let is_escaped = |at: usize| {
        close.starts_with(['"', '\''])
            && text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
    };
    text.match_indices(close).find(|&(at, _)| !is_escaped(at)).map_or(text.len(), |(at, _)| at + close.len())
}
