//! A forgiving look at RON text, for what must be known before it is parsed (whether it is RON at
//! all, its version, its depth) and for the places of values, which the parser does not keep.

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// A word, a whole string with its quotes, or one other character.
    pub text: &'a str,
    pub offset: usize,
    /// How many brackets are open around it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn is_string(&self) -> bool {
        self.text.len() > 1 && self.text.trim_start_matches(['r', '#']).starts_with('"')
    }

    fn is_word(&self) -> bool {
        self.text.chars().all(is_word_character)
    }
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut rest, mut depth) = (text, 0usize);
    std::iter::from_fn(move || {
        rest = after_comments(rest);
        let length = string_length(rest).or_else(|| {
            let first = rest.chars().next()?;
            Some(rest.find(|next| !is_word_character(next)).unwrap_or(rest.len()).max(first.len_utf8()))
        })?;
        let offset = text.len() - rest.len();
        let token;
        (token, rest) = rest.split_at(length);
        if matches!(token, ")" | "]" | "}") {
            depth = depth.saturating_sub(1);
        }
        let token = Token { text: token, offset, depth };
        if matches!(token.text, "(" | "[" | "{") {
            depth += 1;
        }
        Some(token)
    })
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if text.starts_with("//") || text.starts_with("```") {
            text = &text[text.find('\n').unwrap_or(text.len())..];
        } else if text.starts_with("/*") {
            let (mut open, mut at) = (1, 2);
            while open > 0 && at < text.len() {
                match text.as_bytes()[at..] {
                    [b'/', b'*', ..] => (open, at) = (open + 1, at + 2),
                    [b'*', b'/', ..] => (open, at) = (open - 1, at + 2),
                    _ => at += 1,
                }
            }
            text = &text[at..];
        } else {
            return text;
        }
    }
}

/// The length of the string that `text` starts with. An unclosed one runs to the end.
fn string_length(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let body = raw.trim_start_matches('#').strip_prefix('"')?;
        let closing = format!("\"{}", &raw[..raw.len() - body.len() - 1]);
        return Some(
            body.find(&closing).map_or(text.len(), |end| text.len() - body.len() + end + closing.len()),
        );
    }
    let body = text.strip_prefix('"')?;
    let is_escaped =
        |quote: usize| body[..quote].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    Some(
        body.match_indices('"')
            .find(|&(quote, _)| !is_escaped(quote))
            .map_or(text.len(), |(quote, _)| quote + 2),
    )
}

/// Whether the text opens as a struct does: `(name:`, perhaps after attributes and a type name.
pub(super) fn is_ron(text: &str) -> bool {
    let opening: Vec<Token<'_>> = tokens(text).take(40).collect();
    let mut rest = &opening[..];
    while let [hash, bang, ..] = rest
        && (hash.text, bang.text) == ("#", "!")
    {
        rest = &rest[rest.iter().position(|token| token.text == "]").map_or(rest.len(), |end| end + 1)..];
    }
    if let [type_name, after @ ..] = rest
        && type_name.is_word()
    {
        rest = after;
    }
    match rest {
        [open, name, colon, ..] if open.text == "(" && name.is_word() && colon.text == ":" => {
            // `(Note: …)` could be a title, but a title is not followed by quoted or bracketed values.
            ["version", "problem", "title", "notes", "rows", "id"].contains(&name.text)
                || ["version", "tiles"].into_iter().any(|field| value_of(text, field).is_some())
        }
        _ => false,
    }
}

/// Each name of a field or key of a map, without quotes, with the first token of its value.
fn fields(text: &str) -> impl Iterator<Item = (&str, Token<'_>)> {
    let (mut before_last, mut last) = ("", "");
    tokens(text).filter_map(move |token| {
        let (name, is_value) = (before_last, last == ":");
        (before_last, last) = (last, token.text);
        is_value
            .then(|| (name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name), token))
    })
}

/// Where the value at the end of `path` begins, or else the nearest one on the way to it.
pub(super) fn offset_of(text: &str, path: &[&str]) -> usize {
    let mut fields = fields(text);
    let mut offset = 0;
    for (depth, wanted) in (1..).zip(path) {
        let mut inside = fields.by_ref().take_while(|(_, value)| value.depth >= depth);
        let Some((_, value)) = inside.find(|(name, value)| value.depth == depth && name == wanted) else {
            break;
        };
        offset = value.offset;
    }
    offset
}

/// Returns the strings from a field's value onwards. Case 0 has the top-level field, and each later case has
/// a nested one.
pub(super) fn strings_of_nth<'a>(
    text: &'a str,
    field: &'a str,
    case: usize,
) -> impl Iterator<Item = Token<'a>> {
    let mut values = fields(text).filter(|(name, value)| *name == field && (value.depth == 1) == (case == 0));
    let from = values.nth(case.saturating_sub(1)).map_or(text.len(), |(_, value)| value.offset);
    tokens(text).filter(move |token| token.offset > from && token.is_string())
}

/// Returns the first token of a top-level field's value.
pub(super) fn value_of<'a>(text: &'a str, field: &'a str) -> Option<Token<'a>> {
    fields(text).find(|(name, value)| value.depth == 1 && *name == field).map(|(_, value)| value)
}

/// The names of the fields whose values are open at `offset`, the outermost first.
pub(super) fn path_at(text: &str, offset: usize) -> Vec<&str> {
    let mut path: Vec<Token<'_>> = Vec::new();
    let mut last: Option<Token<'_>> = None;
    for token in tokens(text).take_while(|token| token.offset < offset) {
        match token.text {
            ":" => path.extend(last),
            "," => path.retain(|name| name.depth < token.depth),
            _ => path.retain(|name| name.depth <= token.depth),
        }
        last = Some(token);
    }
    path.into_iter().map(|name| name.text).collect()
}

/// Returns the name and the whole text of each top-level field. The text must be valid RON.
pub(super) fn top_level_fields(text: &str) -> Vec<(&str, &str)> {
    let inside: Vec<Token<'_>> = tokens(text).filter(|token| token.depth > 0).collect();
    let fields = inside.split(|token| token.depth == 1 && token.text == ",").filter_map(|field| {
        let name = field.windows(2).find(|pair| pair[1].text == ":")?[0];
        let last = field.last()?;
        Some((name.text, &text[name.offset..last.offset + last.text.len()]))
    });
    fields.collect()
}
