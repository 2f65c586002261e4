//! Stepping through an input of several cases, and changing which it has.

use crate::editor::tab::Tab;
use crate::problems::Instance;

pub(super) fn go_to(tab: &mut Tab, index: usize) {
    tab.finish_editing();
    tab.tools.selection = None;
    tab.document.go_to_case(index);
}

/// Adds a blank case after the current one.
pub(super) fn add(tab: &mut Tab) {
    let maze = tab.maze();
    let mut cases = maze.instances();
    let index = maze.case_index() + 1;
    let grid = maze.problem.rules().blank(tab.spec().shaped(maze.grid.size()));
    cases.insert(index, Instance::from(grid));
    replace(tab, cases, index);
}

pub(super) fn delete(tab: &mut Tab) {
    let mut cases = tab.maze().instances();
    let index = tab.maze().case_index();
    cases.remove(index);
    let nearest = index.min(cases.len().saturating_sub(1));
    replace(tab, cases, nearest);
}

fn replace(tab: &mut Tab, cases: Vec<Instance>, current: usize) {
    if let Some(maze) = tab.maze().with_cases(cases, current) {
        tab.replace_maze(maze);
    }
}
