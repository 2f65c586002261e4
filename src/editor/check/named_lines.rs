//! The lines of the code that a compiler, a crash or a sanitizer names.

use std::ops::Range;

use super::code_history::SharedEnds;

/// Finds `name` with a line after it, as in `a.cpp:12`, `a.cpp(12)` or `"a.py", line 12`. Returns the bytes
/// of that mention, and the line.
pub(crate) fn line_named(text: &str, name: &str) -> Option<(Range<usize>, usize)> {
    let at = |(start, _): (usize, &str)| {
        let rest = text[start + name.len()..].trim_start_matches([':', '(', '"', ',', ' ']);
        let rest = rest.strip_prefix("line ").unwrap_or(rest);
        let digits = rest.split(|sign: char| !sign.is_ascii_digit()).next()?;
        let is_whole_name = !text[..start].ends_with(|sign: char| sign.is_alphanumeric() || sign == '_');
        let line = digits.parse().ok().filter(|&line| line > 0 && is_whole_name)?;
        Some((start..text.len() - rest.len() + digits.len(), line))
    };
    // Our own sentences about a recording begin with the line alone.
    let head = text.split_once(": ").map_or("", |(head, _)| head);
    if let Some(line) = head
        .strip_prefix("Line ")
        .or(head.strip_suffix("번 줄"))
        .and_then(|line| line.parse().ok())
        .filter(|_| !name.is_empty())
    {
        return Some((0..head.len(), line));
    }
    text.match_indices(name).take_while(|_| !name.is_empty()).find_map(at)
}

/// Lists the lines that a compiler refuses, each with its words. Its warnings and notes are left out.
pub(super) fn refused_lines(output: &str, name: &str) -> Vec<(usize, String)> {
    let errors = output.lines().filter(|text| !["warning", "note:"].iter().any(|word| text.contains(word)));
    errors.filter_map(|text| Some((line_named(text, name)?.1, text.trim().to_owned()))).take(20).collect()
}

/// Python ends with what is wrong, and a compiler says it on the line that has the place.
pub(crate) fn first_error(output: &str, name: &str) -> Option<String> {
    let (_, place) = refused_lines(output, name).into_iter().next()?;
    let cause = output
        .lines()
        .find(|text| text.contains("Error:"))
        .filter(|_| !place.to_lowercase().contains("error"));
    Some(cause.map_or(place.clone(), |cause| format!("{place}: {}", cause.trim())))
}

/// Returns the number that `line` of `ran` has in `now`, unless edits have replaced it.
pub(super) fn line_after_edits(ran: &str, now: &str, line: usize) -> Option<usize> {
    let start: usize = ran.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let end = ran[start..].find('\n').map_or(ran.len(), |length| start + length);
    let (shared, lengths) = (SharedEnds::of(ran, now), [ran.len(), now.len()]);
    let moved = shared.moved(end, lengths).or_else(|| shared.moved(start, lengths))?;
    Some(now[..moved].matches('\n').count() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tools_way_to_name_a_line() {
        for (text, line) in [
            ("a.x:12:5: error: expected ';'", Some(12)),
            ("a.x(12): error C2143", Some(12)),
            ("  File \"a.x\", line 12, in <module>", Some(12)),
            ("\tat Main.main(a.x:12)", Some(12)),
            ("a.x 12번 줄: 여기서", Some(12)),
            ("a.x: In function 'int main()':", None),
            ("data.x:12: error", None),
        ] {
            assert_eq!(line_named(text, "a.x").map(|(_, line)| line), line, "{text}");
        }
    }

    #[test]
    fn a_mark_moves_with_its_line() {
        let after = |now| line_after_edits("a\nb\nc\n", now, 2);
        assert_eq!(
            ["x\na\nb\nc\n", "a\nb\nc\nd", "b\nc\n", "x\ny\nz"].map(after),
            [Some(3), Some(2), Some(1), None]
        );
    }
}
