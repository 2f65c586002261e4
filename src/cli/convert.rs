use std::path::Path;

use super::args::{self, Walls};
use super::input::{load, warnings};
use super::terminal::{print, warn};

use crate::error::Result;
use crate::formats::{judge_text, maze_file};
use crate::grid::Tile;
use crate::maze::Maze;
use crate::picture::export::{Export, Format};
use crate::platform::safe_write;
use crate::problems::Severity;
use crate::task::TaskHandle;
use crate::words::{Language, msg};

/// A place to write a maze, in the format that its name asks for.
pub(super) struct Output<'a> {
    path: &'a Path,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    MazeFile,
    JudgeText,
    Picture(Format),
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let kind = match Format::of(path) {
            Some(format) => Kind::Picture(format),
            None if ending == "ron" => Kind::MazeFile,
            None if ending == "txt" || ending == "in" || path == Path::new("-") => Kind::JudgeText,
            None => return Err(msg!("convert-unknown-ending", path = path).into()),
        };
        Ok(Self { path, kind })
    }

    /// Only a picture can show the solution.
    pub fn write(&self, maze: &Maze, with_solution: bool) -> Result<()> {
        let bytes = match self.kind {
            Kind::MazeFile => maze_file::write(maze).into_bytes(),
            Kind::JudgeText => {
                let text = judge_text::write(maze).map_err(|error| {
                    if maze.has_unwritable_walls() {
                        error.reworded(|cause| msg!("convert-walls", cause = cause))
                    } else {
                        error
                    }
                })?;
                warn(&warnings(maze, Severity::StopsSolving));
                text.into_bytes()
            }
            Kind::Picture(format) => {
                if maze.case_count() > 1 {
                    warn(&[msg!("convert-first-case", count = maze.case_count()).english()]);
                }
                let solution = with_solution.then(Default::default);
                Export { solution, is_dark: false, language: Language::English }.bytes(
                    maze,
                    format,
                    &TaskHandle::default(),
                )?
            }
        };
        if self.path == Path::new("-") {
            print(|out| out.write_all(&bytes))
        } else {
            safe_write::write(self.path, &bytes)
        }
    }
}

pub(super) fn run(args: &args::Convert) -> Result<()> {
    let output = Output::new(&args.output)?;
    if args.solution && !matches!(output.kind, Kind::Picture(_)) {
        return Err(msg!("convert-solution").into());
    }
    if args.puzzle && output.kind != Kind::MazeFile {
        return Err(msg!("convert-puzzle").into());
    }
    let (mut maze, _) = load(&args.input, args.question.problem)?;
    if args.puzzle {
        maze = maze.as_puzzle()?;
    }
    if let Some(walls) = args.walls {
        maze.grid = maze
            .grid
            .with_replaced(Tile::WALL, if matches!(walls, Walls::Trash) { Tile::TRASH } else { Tile::FLOOR });
    }
    output.write(&maze, args.solution)
}
