//! Copying to the clipboard, and writing files other than the maze's own.

use std::path::PathBuf;

use crate::editor::dialogs::{JudgeTextUse, PathPurpose, UserQuestion};
use crate::editor::puzzle;
use crate::editor::tab::{Request, Tab, TabEvent, TaskKind, TaskResult};
use crate::error::Result;
use crate::formats::{clip, judge_text, maze_file};
use crate::grid::Tile;
use crate::maze::Solution;
use crate::picture::text;
use crate::platform::safe_write;
use crate::problems::Severity;
use crate::task::TaskHandle;
use crate::words::msg;

/// Copies or exports the judge's input. If it has no letter for walls, the user is first asked what they
/// should become.
pub(super) fn use_judge_text(tab: &mut Tab, then: JudgeTextUse) {
    let notices = tab.document.notices();
    if let Some(notice) = notices.iter().find(|notice| notice.severity == Severity::StopsJudgeText) {
        let notice = notice.message.clone();
        return tab.ask(if tab.maze().has_unwritable_walls() && !tab.spec().ignores(Tile::TRASH) {
            UserQuestion::Walls { notice, then }
        } else {
            UserQuestion::Error(notice)
        });
    }
    match then {
        JudgeTextUse::Export => tab.events.push(TabEvent::AskForPath(PathPurpose::ExportText)),
        JudgeTextUse::Copy => {
            let is_legal = notices.iter().all(|notice| notice.severity == Severity::Remark);
            let maze = tab.maze().clone();
            let toast = if is_legal { "toast-copied-input" } else { "toast-copied-illegal" };
            copy_text(tab, toast, move |_| judge_text::write(&maze));
        }
    }
}

pub(super) fn replace_walls(tab: &mut Tab, tile: Tile, then: JudgeTextUse) {
    tab.finish_editing();
    tab.after_bulk_edit = Some(then);
    tab.bulk_edit(move |grid| Ok(grid.with_replaced(Tile::WALL, tile)));
}

fn copy_text(
    tab: &mut Tab,
    toast: &'static str,
    make: impl FnOnce(&TaskHandle) -> Result<String> + Send + 'static,
) {
    tab.tasks.start(TaskKind::Copy, move |task| {
        Ok(TaskResult::Requests(vec![Request::CopyText(make(task)?), Request::Toast(msg!(toast))]))
    });
}

/// Copies the expected output, for the same cases as the copied input has.
pub(super) fn copy_output(tab: &mut Tab) {
    let Some(current) = tab.solving.solution().cloned() else { return };
    let maze = tab.maze().clone();
    let has_more_cases = tab.spec().takes_cases() && maze.case_count() > 1;
    copy_text(tab, "toast-copied-output", move |task| {
        let solutions =
            if has_more_cases { maze.solve_each_case(task)? } else { vec![Solution::clone(&current)] };
        solutions.iter().map(|solution| Ok(format!("{}\n", solution.answer_or_reason()?))).collect()
    });
}

pub(super) fn copy_selection(tab: &mut Tab) {
    let Some(area) = tab.tools.selection else { return };
    let maze = tab.maze().clone();
    copy_text(tab, "toast-copied-selection", move |_| {
        Ok(clip::write(&maze.with_grid(maze.grid.cropped(area)?)))
    });
}

pub(super) fn copy_heat_map(tab: &mut Tab) {
    let (Some(why), Some(layer)) = (tab.solving.why().cloned(), tab.layers.heat) else { return };
    copy_text(tab, "toast-copied-numbers", move |_| {
        Ok(why.layers.get(layer).map(|layer| text::field(&layer.field)).unwrap_or_default())
    });
}

pub(super) fn export_file(
    tab: &mut Tab,
    path: PathBuf,
    make: impl FnOnce(&TaskHandle) -> Result<Vec<u8>> + Send + 'static,
) {
    tab.tasks.start(TaskKind::Export, move |task| {
        let bytes = make(task)?;
        task.check()?;
        safe_write::write(&path, &bytes)?;
        Ok(TaskResult::Requests(vec![Request::Toast(msg!("toast-exported", path = &*path))]))
    });
}

/// Saves a copy of the maze as a puzzle. The tab keeps the maze as it was, and its own file.
pub(super) fn save_puzzle(tab: &mut Tab, path: PathBuf) {
    let maze = tab.maze().clone();
    export_file(tab, path, move |_| {
        Ok(maze_file::write_checked(&puzzle::without_answers(&maze.as_puzzle()?)?)?.into_bytes())
    });
}

pub(super) fn export_text(tab: &mut Tab, path: PathBuf) {
    let maze = tab.maze().clone();
    export_file(tab, path, move |_| Ok(judge_text::write(&maze)?.into_bytes()));
}

pub(super) fn write_test_set(tab: &mut Tab, folder: PathBuf) {
    // A system dialog may outlive its export, and then brings a folder that nothing is waiting for.
    let Some(set) = tab.chosen_test_set.take() else { return tab.report(&msg!("path-outdated").into()) };
    tab.tasks.start(TaskKind::Export, move |task| {
        set.write(&folder, task)?;
        Ok(TaskResult::Requests(vec![Request::Toast(msg!(
            "tests-written",
            count = set.total(),
            path = &*folder
        ))]))
    });
}
