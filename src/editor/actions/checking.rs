//! The controls of the Check page, and the tabs that show its counterexamples.

use super::action::CheckAction;
use super::env::Env;
use crate::editor::check::CheckMode;
use crate::editor::document::{Document, Origin};
use crate::editor::settings::Page;
use crate::editor::tab::{Request, Tab, TabEvent, TabKind};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::words::{Language, msg};

pub(crate) fn apply(tab: &mut Tab, env: Env<'_>, action: CheckAction) {
    match action {
        CheckAction::Browse(purpose) => tab.events.push(TabEvent::AskForPath(purpose)),
        CheckAction::OpenKept(index) => open_kept(tab, index, env.language),
        CheckAction::ShowTable(table) => tab.check.table = table,
        CheckAction::EditPasted(text) => tab.check.paste(text, tab.document.maze().clone()),
        CheckAction::Copy(text) => {
            tab.request(Request::CopyText(text));
            tab.toast(msg!("toast-copied"));
        }
        CheckAction::Cancel => tab.check.cancel(),
        CheckAction::OpenMaze => open_counterexample(tab, env.language),
        CheckAction::ShowFault(index) => {
            tab.check.shown = index;
            open_counterexample(tab, env.language);
        }
        CheckAction::RunTwin => {
            if let Some(twin) = tab.check.fault().and_then(|drawn| drawn.fault.twin.as_ref()) {
                let maze = Maze { title: env.language.translate("check-twin"), ..twin.case.maze.clone() };
                run_in_new_tab(tab, env, maze);
            }
        }
        CheckAction::RunCaseAlone => {
            let maze = tab.maze();
            let index = tab.maze().case_index();
            let title = env.language.format(&msg!("check-case-alone-title", number = index + 1));
            run_in_new_tab(tab, env, Maze { title, ..Maze::new(maze.problem, maze.instance()) });
        }
    }
}

pub(super) fn open_counterexample(tab: &mut Tab, language: Language) {
    let Some(tried) = tab.check.other_maze(tab.maze()).cloned() else { return };
    let mut new = counterexample_tab(tab, &tried, language);
    new.check.take_over(&mut tab.check, &tried);
    tab.events.push(TabEvent::OpenInstead(Box::new(new)));
}

/// Whether choosing `problem` replaces the tab with a blank maze. An unedited counterexample is not the
/// user's drawing, and means nothing in another problem.
pub(super) fn gives_way_to(tab: &Tab, problem: Problem) -> bool {
    tab.kind == TabKind::Counterexample && tab.maze().problem != problem && !tab.document.was_edited()
}

pub(super) fn replace_with_blank(tab: &mut Tab, problem: Problem) {
    tab.check.forget();
    let blank = tab.sibling(Document::blank(problem, Document::USUAL_SIZE), TabKind::Blank);
    tab.events.extend([TabEvent::UsedProblem(problem), TabEvent::OpenInstead(Box::new(blank))]);
}

fn run_in_new_tab(tab: &mut Tab, env: Env<'_>, maze: Maze) {
    let mut new = tab.sibling(Document::new(maze.clone(), Origin::default()), TabKind::Other);
    new.solving.start(&new.document);
    new.check.start(CheckMode::Once, env.program, maze);
    tab.open_tab(new);
}

fn open_kept(tab: &mut Tab, index: usize, language: Language) {
    let Some(kept) = tab.check.kept.mazes.get(index).filter(|kept| !kept.maze.is_same_input(tab.maze()))
    else {
        return;
    };
    let new = counterexample_tab(tab, &kept.maze, language);
    tab.open_tab(new);
}

fn counterexample_tab(tab: &Tab, maze: &Maze, language: Language) -> Tab {
    let maze = Maze {
        title: language.translate("check-maze-title"),
        notes: String::new(),
        is_puzzle: false,
        ..maze.clone()
    };
    let mut new = tab.sibling(Document::new(maze, Origin::default()), TabKind::Counterexample);
    new.page = Page::Check;
    new.solving.start(&new.document);
    new
}
