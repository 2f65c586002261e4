//! Saving a tab's document. Saves run one at a time, since each changes the file's fingerprint.

use std::path::PathBuf;

use crate::editor::dialogs::{PathPurpose, UserQuestion};
use crate::editor::document::{Origin, Revision};
use crate::editor::files::{self, SaveOutcome, SaveTarget};
use crate::editor::tab::{QueuedSave, Tab, TabEvent, TaskKind, TaskResult};
use crate::words::{Language, msg};

pub(crate) fn save(tab: &mut Tab) {
    if tab.tasks.has(TaskKind::Save) {
        return tab.queued_saves.push_back(QueuedSave::ToOwnFile);
    }
    match tab.document.origin.clone() {
        Origin { path: Some(path), is_lossy: true, .. } => tab.ask(UserQuestion::LossyFile(path)),
        Origin { path: Some(path), fingerprint: expected @ Some(_), .. } => {
            start(tab, SaveTarget { path, expected })
        }
        _ => save_as(tab),
    }
}

pub(super) fn save_as(tab: &mut Tab) {
    tab.events.push(TabEvent::AskForPath(PathPurpose::Save));
}

/// Saves to `path` without asking, and replaces whatever is there.
pub(super) fn save_to(tab: &mut Tab, path: PathBuf) {
    if tab.tasks.has(TaskKind::Save) {
        return tab.queued_saves.push_back(QueuedSave::To(path));
    }
    start(tab, SaveTarget { path, expected: None });
}

fn start(tab: &mut Tab, target: SaveTarget) {
    let (maze, revision) = tab.document.committed();
    let maze = maze.clone();
    tab.tasks.start(TaskKind::Save, move |_| {
        Ok(TaskResult::Saved { revision, outcome: files::save(&maze, &target)? })
    });
}

pub(super) fn finish(tab: &mut Tab, revision: Revision, outcome: SaveOutcome, language: Language) {
    match outcome {
        SaveOutcome::Saved(origin) => {
            tab.events.extend(origin.path.clone().map(TabEvent::UsedFile));
            tab.document.mark_saved(revision, origin);
            tab.warnings.clear();
            tab.toast(msg!("toast-saved", name = tab.name(language)));
        }
        SaveOutcome::ChangedOnDisk(path) => {
            tab.queued_saves.retain(|queued| matches!(queued, QueuedSave::To(_)));
            tab.ask(UserQuestion::ChangedOnDisk(path));
        }
    }
}

pub(super) fn start_queued(tab: &mut Tab) {
    while !tab.tasks.has(TaskKind::Save)
        && let Some(queued) = tab.queued_saves.pop_front()
    {
        match queued {
            QueuedSave::To(path) => save_to(tab, path),
            QueuedSave::ToOwnFile => save(tab),
        }
    }
}
