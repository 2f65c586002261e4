//! The maze as judge text that can be edited.

use crate::editor::document::{Document, Revision};
use crate::error::{Error, Result};
use crate::formats::{self, ReadOptions, judge_text};
use crate::grid::{Grid, Pos, Tile};
use crate::maze::Maze;
use crate::problems::Cases;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

/// A larger maze is not shown as text, since laying the text out on every dab would slow the brush.
const MAX_EDITABLE_CELLS: usize = 10_000;
const LONGEST_SIDE: usize = 500;
/// Longer text is handled as a paste of a whole maze, off the UI thread.
pub(crate) const MAX_TYPED_BYTES: usize = 4 * MAX_EDITABLE_CELLS;

#[derive(Default)]
pub(crate) struct TextPanel {
    /// There is no text if the maze is too large to edit this way, or cannot be written for the judge.
    pub text: Option<String>,
    /// What is wrong with the typed text. Meanwhile the maze stays as it was when the text last made sense.
    pub error: Option<Error>,
    pub warnings: Vec<Message>,
    shown: Option<Revision>,
}

impl TextPanel {
    pub fn follow(&mut self, document: &Document) {
        if self.shown != Some(document.revision()) {
            let size = document.maze().grid.size();
            let is_editable = document.maze().cell_count() <= MAX_EDITABLE_CELLS
                && size.rows().max(size.cols()) <= LONGEST_SIDE;
            let text = if is_editable { judge_text::write(document.maze()).ok() } else { None };
            *self = Self { text, shown: Some(document.revision()), ..Self::default() };
        }
    }

    pub fn revert(&mut self) {
        self.shown = None;
    }

    pub fn edit(&mut self, text: String, document: &mut Document) {
        match read_over(&text, document.maze()) {
            Ok((maze, warnings)) => {
                document.change(maze);
                *self = Self { warnings, shown: Some(document.revision()), ..Self::default() };
            }
            Err(error) => self.error = Some(error),
        }
        self.text = Some(text);
    }
}

/// Reads the typed maze. Whatever the text cannot show, such as the title or ignored tiles, is kept from
/// `old`.
fn read_over(text: &str, old: &Maze) -> Result<(Maze, Vec<Message>)> {
    let reading = formats::read_text(text, &ReadOptions::asking(Some(old.problem)), &TaskHandle::default())?;
    let typed = reading.pick(Some(old.problem)).ok_or(msg!("text-ambiguous"))?;
    let problem = typed.problem;
    let old_problem = old.problem;
    let old = &old.with_problem(problem);
    let mut maze = match problem.spec().form.cases {
        Cases::One => old.with_instance(typed.instance()),
        _ => old.with_cases(typed.instances(), old.case_index().min(typed.case_count() - 1)).unwrap_or(typed),
    };

    maze.parameters = maze.parameters.or(old.parameters);
    let grid = maze.grid.clone();
    if (problem, grid.size()) == (old_problem, old.grid.size()) {
        let is_hidden = |pos: Pos| grid.at(pos) == Tile::FLOOR && problem.spec().ignores(old.grid.at(pos));
        maze.grid =
            Grid::from_fn(grid.size(), |pos| if is_hidden(pos) { old.grid.at(pos) } else { grid.at(pos) });
    }
    Ok((maze, reading.warnings))
}
