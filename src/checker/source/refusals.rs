//! Finds the lines of a source that a judge or a compiler would refuse.

use super::languages::ProgramLanguage;

use crate::problems::Judge;
use crate::words::{Message, is_invisible, msg};

/// Warns of each header, call or package that the judge does not have. `name` is the name of the user's file.
pub(crate) fn of(code: &str, name: &str, language: &ProgramLanguage, judge: Judge) -> Vec<Message> {
    let is_in_line = |text: &str, line: &str| {
        line.split_once(text).is_some_and(|(before, _)| !before.contains(language.comment))
    };
    let about = |text: String| {
        let line = code.lines().position(|line| is_in_line(&text, line))?;
        Some(msg!("check-refused", name = name, line = line + 1, text = text.trim_end_matches('(')))
    };
    let packages = if judge.lacks_packages { language.packages } else { &[] };
    let imports = packages.iter().flat_map(|name| [format!("import {name}"), format!("from {name}")]);
    language.refused.iter().map(|&text| text.to_owned()).chain(imports).filter_map(about).collect()
}

/// Web pages put such spaces into code, and a compiler's error for one is hard to understand.
pub(crate) fn invisible_space(code: &str, name: &str, language: &ProgramLanguage) -> Option<Message> {
    let code = language.without_comments_and_strings(code);
    let mut found = code
        .lines()
        .zip(1usize..)
        .filter_map(|(text, line)| Some((line, text.chars().find(|&sign| is_invisible(sign))?)));
    let (line, sign) = found.next()?;
    let sign = format!("U+{:04X}", u32::from(sign));
    Some(msg!("check-invisible-space", name = name, line = line, sign = sign, more = found.count()))
}
