//! Reads, solves and writes the mazes of three judge problems. The `mazewright` program, a desktop
//! editor with a command line, is built on the same code.
//!
//! ```
//! use mazewright::{Maze, Problem};
//!
//! let maze = Maze::read(b"1 4\nN.DG\n", None)?;
//! assert_eq!(maze.problem(), Problem::Ghosts);
//!
//! let solution = maze.solve()?;
//! assert_eq!(solution.answer(), Some("No"));
//! assert_eq!(solution.moves().as_deref(), Some("RR"));
//!
//! let reopened = Maze::read(maze.to_ron().as_bytes(), None)?;
//! assert_eq!(reopened.to_judge_text()?, "1 4\nN.DG\n");
//! # Ok::<(), mazewright::Error>(())
//! ```

mod art;
mod checker;
mod cli;
mod editor;
mod error;
mod formats;
mod generate;
mod grid;
mod gui;
mod limits;
mod maze;
mod picture;
mod platform;
mod problems;
mod search;
mod task;
mod terrain;
mod words;

pub use error::Error;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use gui::bench::Screenless;
pub use maze::{Maze, Solution};
pub use problems::Problem;

impl Maze {
    /// Reads a maze file or judge text, in any form that the editor opens.
    ///
    /// `problem` asks that problem's question of the drawing, and picks the alphabet where the
    /// letters fit several.
    ///
    /// # Errors
    /// If the bytes hold no single, whole maze within the size limits.
    pub fn read(bytes: &[u8], problem: Option<Problem>) -> Result<Self, Error> {
        formats::read_bytes(bytes, &task::TaskHandle::default())?.asked_as(problem)
    }

    /// The text of a maze file.
    pub fn to_ron(&self) -> String {
        formats::maze_file::write(self)
    }

    /// The maze as its judge's input.
    ///
    /// # Errors
    /// If it has walls and its judge has no letter for them.
    pub fn to_judge_text(&self) -> Result<String, Error> {
        formats::judge_text::write(self)
    }
}

/// Runs the `mazewright` program on this process's arguments.
pub fn main() -> std::process::ExitCode {
    cli::run()
}
