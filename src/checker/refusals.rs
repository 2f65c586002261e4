//! What a judge or a compiler would refuse in a source, with its line.

use super::languages::ProgramLanguage;
use crate::problems::Judge;
use crate::words::{Message, msg};

/// `name` is that of the user's file.
pub(super) fn of(code: &str, name: &str, language: &ProgramLanguage, judge: Judge) -> Vec<Message> {
    let is_in_line = |text: &str, line: &str| {
        line.split_once(text).is_some_and(|(before, _)| !before.contains(language.comment))
    };
    let about = |&text: &&str| {
        let line = code.lines().position(|line| is_in_line(text, line))?;
        Some(msg!("check-refused", name = name, line = line + 1, text = text.trim_end_matches('(')))
    };
    let packages = if judge.lacks_packages { language.packages } else { &[] };
    language.refused.iter().chain(packages).filter_map(about).collect()
}
