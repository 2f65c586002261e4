//! The maze as judge text that can be edited.

use super::Editor;
use super::document::Revision;
use crate::error::Error;
use crate::formats::{self, judge_text};
use crate::grid::{Grid, Size, Tile};
use crate::maze::Maze;
use crate::task::TaskHandle;

/// Beyond these, laying the text out on every dab would slow the brush.
const MOST_CELLS: usize = 10_000;
const LONGEST_SIDE: usize = 500;
/// Longer text is handled as a paste of a whole maze, off the UI thread.
pub(crate) const MOST_TYPED_BYTES: usize = 4 * MOST_CELLS;

#[derive(Default)]
pub(crate) struct TextPanel {
    pub text: String,
    /// What is wrong with the text as it is typed. The maze is then as it last made sense.
    pub error: Option<Error>,
    shown: Option<Revision>,
}

fn is_editable(size: Size) -> bool {
    size.cells() <= MOST_CELLS && size.rows().max(size.cols()) <= LONGEST_SIDE
}

impl Editor {
    /// Brings the text up to date, and says whether there is any to edit.
    pub fn refresh_text(&mut self) -> bool {
        let (maze, panel) = (self.document.maze(), &mut self.text_panel);
        if !is_editable(maze.grid.size()) {
            return false;
        }
        if panel.shown != Some(self.document.revision()) {
            let Ok(text) = judge_text::write(maze) else { return false };
            *panel = TextPanel { text, error: None, shown: Some(self.document.revision()) };
        }
        true
    }

    pub fn revert_text(&mut self) {
        self.text_panel.shown = None;
    }

    pub fn text_was_edited(&mut self) {
        let old = self.maze().clone();
        let reading = formats::read_text(&self.text_panel.text, &TaskHandle::default());
        let typed = reading.and_then(|reading| {
            reading.pick(Some(old.problem)).ok_or_else(|| crate::words::msg!("text-ambiguous").into())
        });
        match typed {
            Err(error) => self.text_panel.error = Some(error),
            Ok(Maze { problem, mut grid, .. }) => {
                if (problem, grid.size()) == (old.problem, old.grid.size()) {
                    // Tiles that this problem ignores show as floor in the text, and must not be lost by it.
                    let is_hidden =
                        |pos| grid.at(pos) == Tile::Floor && problem.spec().ignores(old.grid.at(pos));
                    grid = Grid::from_fn(grid.size(), |pos| {
                        if is_hidden(pos) { old.grid.at(pos) } else { grid.at(pos) }
                    });
                }
                self.replace_maze(Maze { problem, grid, ..old });
                (self.text_panel.error, self.text_panel.shown) = (None, Some(self.document.revision()));
            }
        }
    }
}
