//! The problem files of `assets/problems`. Each is parsed when it is first needed.

use std::sync::OnceLock;

use super::defined::{Authorship, DefinedProblem, Definition, build};

/// Each file's name, which is its problem's id, and its text. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

fn load(index: usize) -> Option<DefinedProblem> {
    static LOADED: [OnceLock<Option<DefinedProblem>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let (_, text) = FILES[index];
    *LOADED[index].get_or_init(|| build(Definition::parse(text).ok()?, text, Authorship::BuiltIn).ok())
}

pub(super) fn ids() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(id, _)| id)
}

pub(super) fn all() -> impl Iterator<Item = DefinedProblem> {
    (0..FILES.len()).filter_map(load)
}

pub(super) fn with_id(id: &str) -> Option<DefinedProblem> {
    load(ids().position(|own| own.eq_ignore_ascii_case(id))?)
}

/// Stored copies of these files may have a line for `edition`.
pub(super) fn with_text(text: &str) -> Option<DefinedProblem> {
    let lines = || text.trim().lines().filter(|line| !line.starts_with("    edition: "));
    load(FILES.iter().position(|&(_, own)| own.trim().lines().eq(lines()))?)
}
