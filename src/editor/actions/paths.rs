//! What is done with a path that the user has chosen.

use std::path::PathBuf;

use super::env::Env;
use super::{exporting, opening, pictures, saving};
use crate::editor::dialogs::PathPurpose;
use crate::editor::tab::{Tab, TabEvent, TaskKind, TaskResult};

/// The system's dialog has asked about replacing a file, but only one of the very name typed into it.
pub(crate) fn chosen(tab: &mut Tab, env: Env<'_>, purpose: PathPurpose, mut path: PathBuf, by_system: bool) {
    let Some(extensions) = purpose.written_extensions() else { return use_path(tab, env, purpose, path) };
    let has_extension =
        path.extension().is_some_and(|own| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)));
    if has_extension && by_system {
        return use_path(tab, env, purpose, path);
    }
    if !has_extension {
        path.add_extension(extensions[0]);
    }
    tab.tasks
        .start(TaskKind::Probe, move |_| Ok(TaskResult::Probed { exists: path.is_file(), path, purpose }));
}

pub(super) fn use_path(tab: &mut Tab, env: Env<'_>, purpose: PathPurpose, path: PathBuf) {
    match purpose {
        PathPurpose::Open => opening::open_files(tab, env, vec![path]),
        PathPurpose::Source => tab.events.push(TabEvent::ChoseSource(path)),
        PathPurpose::Toolchain => tab.events.push(TabEvent::ChoseToolchain(path)),
        PathPurpose::Reference => tab.events.push(TabEvent::ChoseReference(path)),
        PathPurpose::Save => saving::save_to(tab, path),
        PathPurpose::Puzzle => exporting::save_puzzle(tab, path),
        PathPurpose::ExportText => exporting::export_text(tab, path),
        PathPurpose::ExportPicture(_) | PathPurpose::AnswerSheet => pictures::write(tab, path),
        PathPurpose::TestSet => exporting::write_test_set(tab, path),
    }
}
