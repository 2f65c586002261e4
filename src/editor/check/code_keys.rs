//! What the keys of a code editor do to a text and its selection. All places are counted in bytes.

use std::ops::Range;

const SPACES: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CodeKey {
    Indent,
    Unindent,
    NewLine,
    /// It has the sign that begins a comment.
    ToggleComment(&'static str),
}

impl CodeKey {
    /// Returns the new selection.
    pub fn apply(self, code: &mut String, selection: Range<usize>) -> Range<usize> {
        let level = level_of(code);
        let before = &code[line_start(code, selection.start)..selection.start];
        let typed = match self {
            Self::Indent if !code[selection.clone()].contains('\n') => {
                level[before.chars().count() % level.len()..].to_owned()
            }
            Self::NewLine => {
                let opens_block = before.trim_end().ends_with([':', '{']);
                format!("\n{}{}", indentation(before), if opens_block { level } else { "" })
            }
            _ => return self.change_lines(code, selection, level),
        };
        code.replace_range(selection.clone(), &typed);
        selection.start + typed.len()..selection.start + typed.len()
    }

    fn change_lines(self, code: &mut String, selection: Range<usize>, level: &str) -> Range<usize> {
        let first = line_start(code, selection.start);
        // A selection that ends at the start of a line leaves that line out.
        let last =
            selection.start + code[selection.clone()].strip_suffix('\n').map_or(selection.len(), str::len);
        let end = code[last..].find('\n').map_or(code.len(), |length| last + length);
        let filled = || code[first..end].split('\n').filter(|line| !line.trim().is_empty());
        let margin = filled().map(|line| indentation(line).len()).min().unwrap_or(0);
        let is_comment = |sign: &str| filled().all(|line| line[indentation(line).len()..].starts_with(sign));
        let uncomments = matches!(self, Self::ToggleComment(sign) if is_comment(sign));
        let change = |line: &str| match self {
            Self::Unindent if line.starts_with('\t') => line[1..].to_owned(),
            Self::Unindent => {
                line[(line.len() - line.trim_start_matches(' ').len()).min(level.len())..].into()
            }
            _ if line.trim().is_empty() => line.to_owned(),
            Self::ToggleComment(sign) if uncomments => {
                let rest = &line[indentation(line).len() + sign.len()..];
                [indentation(line), rest.strip_prefix(' ').unwrap_or(rest)].concat()
            }
            Self::ToggleComment(sign) => format!("{}{sign} {}", &line[..margin], &line[margin..]),
            _ => [level, line].concat(),
        };
        let changed = code[first..end].split('\n').map(change).collect::<Vec<_>>().join("\n");
        code.replace_range(first..end, &changed);
        let new_end = first + changed.len();
        let cursor = code.floor_char_boundary(new_end.saturating_sub(end - last).max(first));
        if selection.is_empty() { cursor..cursor } else { first..new_end }
    }
}

fn line_start(code: &str, offset: usize) -> usize {
    code[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// One level is what the code already uses, since Python refuses a mix.
fn level_of(code: &str) -> &'static str {
    let mut indents = code.lines().filter(|line| !line.trim().is_empty()).map(indentation);
    match indents.find(|indent| !matches!(*indent, "" | " ")) {
        Some(indent) if indent.starts_with('\t') => "\t",
        Some("  ") => "  ",
        _ => SPACES,
    }
}

/// Finds `wanted` in `code`, whatever the case of its Latin letters.
pub(crate) fn find_all(code: &str, wanted: &str) -> Vec<Range<usize>> {
    let (code, wanted) = (code.to_ascii_lowercase(), wanted.to_ascii_lowercase());
    let found = code.match_indices(&wanted).take_while(|_| !wanted.is_empty());
    found.map(|(start, _)| start..start + wanted.len()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_change_the_selected_lines() {
        let comment = CodeKey::ToggleComment("#");
        for (key, before, after) in [
            (CodeKey::Indent, "a«»b", "a   «»b"),
            (CodeKey::Indent, "if a:\n\tb\n«»", "if a:\n\tb\n\t«»"),
            (CodeKey::Indent, "«a\n\nb\n»c", "«    a\n\n    b»\nc"),
            (CodeKey::Unindent, "if a:\n  b\n    한«»글", "if a:\n  b\n  한«»글"),
            (CodeKey::Unindent, "«»\ta", "«»a"),
            (CodeKey::Unindent, "«»", "«»"),
            (CodeKey::NewLine, "  a«b»c", "  a\n  «»c"),
            (CodeKey::NewLine, "for a in b:«»", "for a in b:\n    «»"),
            (comment, "  «a\n    # b»", "«  # a\n  #   # b»"),
            (comment, "  «# a\n  #b»", "«  a\n  b»"),
        ] {
            let selection = before.find('«').unwrap()..before.find('»').unwrap() - '«'.len_utf8();
            let mut code = before.replace(['«', '»'], "");
            let selection = key.apply(&mut code, selection);
            code.insert(selection.end, '»');
            code.insert(selection.start, '«');
            assert_eq!(code, after, "{key:?} on {before:?}");
        }
    }
}
