//! What a launch brings in: the last launch's files, those on the command line, and unsaved work.

use std::path::PathBuf;

use super::opening::{place, receive_file};
use crate::editor::dialogs::{Destination, Question};
use crate::editor::document::Document;
use crate::editor::files::{Orphan, read_file};
use crate::editor::settings::Settings;
use crate::editor::tab::{Launched, Tab, TabEvent, TabKind, TaskKind, TaskResult};
use crate::formats::ReadOptions;
use crate::own_problems;
use crate::problems::Problem;
use crate::words::Language;

pub(crate) fn start(
    tab: &mut Tab,
    settings: &Settings,
    problems_folder: Option<PathBuf>,
    given: Vec<PathBuf>,
    problem: Option<Problem>,
) {
    let Settings { open_files, front_file, file_problems, .. } = settings.clone();
    let recovery_folder = tab.recovery.folder.clone();
    tab.tasks.start(TaskKind::Launch, move |task| {
        let own = own_problems::in_folder(problems_folder.as_deref()).problems;
        let reopen = |path: &PathBuf| {
            let chosen = file_problems.get(path).and_then(|id| Problem::with_key(id, &own));
            read_file(path, &ReadOptions { chosen, is_asked: false, own: own.clone() }, task)
        };
        let options = ReadOptions { own: own.clone(), ..ReadOptions::asking(problem) };
        Ok(TaskResult::Launched(Box::new(Launched {
            reopened: open_files.iter().map(reopen).collect(),
            front: front_file,
            given: given.iter().map(|path| read_file(path, &options, task)).collect(),
            problem,
            orphans: recovery_folder.map(|folder| Orphan::all_in(&folder)).unwrap_or_default(),
        })))
    });
}

pub(super) fn finish(tab: &mut Tab, launched: Launched, language: Language) {
    let Launched { reopened, front, given, problem, orphans } = launched;
    let has_files = reopened.iter().any(Result::is_ok);
    for file in reopened {
        match file {
            Ok(file) => place(tab, language, file.contents, Destination::NewTab(file.origin), None),
            Err(error) => tab.toast(error.message()),
        }
    }
    tab.events.extend(front.map(TabEvent::ShowFile));
    if let Some(problem) = problem.filter(|_| given.is_empty() && has_files) {
        let blank = Document::blank(problem, tab.maze().grid.size());
        tab.open_tab(tab.sibling(blank, TabKind::Blank));
    }
    for file in given {
        receive_file(tab, file, problem, language);
    }
    tab.events.extend(Question::about_recovery(orphans).map(TabEvent::AskInFront));
}

pub(super) fn restore(tab: &mut Tab, orphan: Orphan) {
    let mut new = tab.sibling(Document::restored(orphan.maze, orphan.origin), TabKind::Other);
    new.recovery.adopt(orphan.copy, &new.document);
    tab.open_tab(new);
}

pub(super) fn delete_copy(tab: &mut Tab, orphan: Orphan) {
    tab.tasks.start(TaskKind::Probe, move |_| {
        orphan.copy.remove();
        Ok(TaskResult::Requests(Vec::new()))
    });
}
