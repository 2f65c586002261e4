//! Bringing a cell into view, and putting the cell cursor on it.

use crate::editor::tab::{Request, Tab};
use crate::grid::{Pos, Tile};

/// "Go to the exit" steps through at most this many exits.
const MAX_EXITS: usize = 1000;

pub(super) fn go_to_cell(tab: &mut Tab, cell: Pos) {
    if tab.maze().grid.size().contains(cell) {
        tab.tools.by_keyboard = true;
        tab.tools.move_to(cell.into(), &mut tab.document);
        tab.request(Request::ShowCell(cell));
    }
}

pub(super) fn go_to_end(tab: &mut Tab, end: Tile) {
    if let Some(cell) = next_end(tab, end) {
        go_to_cell(tab, cell);
    }
}

/// Returns the cell that "Go to the start" or "Go to the exit" leads to. Several exits are visited in turn.
pub(super) fn next_end(tab: &Tab, end: Tile) -> Option<Pos> {
    let maze = tab.maze();
    let spec = tab.spec();
    if end == Tile::START {
        return spec.start_in(&maze.grid);
    }
    exit_after_cursor(tab).or_else(|| spec.exit_in(&maze.instance())).or_else(|| end_of_route(tab))
}

fn exit_after_cursor(tab: &Tab) -> Option<Pos> {
    if tab.spec().ignores(Tile::EXIT) {
        return None;
    }
    let exits = tab.maze().grid.find(Tile::EXIT).take(MAX_EXITS);
    exits.skip_while(|&exit| Some(exit) != tab.pointed_cell()).nth(1)
}

/// Where the goal is the border, the only exit to go to is the cell where the route leaves.
fn end_of_route(tab: &Tab) -> Option<Pos> {
    if tab.hides_solution() {
        return None;
    }
    Some(tab.solving.current()?.route.as_ref()?.at(usize::MAX))
}
