//! Text and bytes to and from mazes. Open, drop, paste and the command line all come through
//! [`read_text`]. Nothing here touches the disk.

pub(crate) mod clip;
mod decode;
mod fingerprint;
pub(crate) mod judge_text;
pub(crate) mod maze_file;
mod quoted;
mod ron_tokens;
pub(crate) mod route;

pub(crate) use decode::decode;
pub(crate) use fingerprint::fingerprint;

use crate::error::Result;
use crate::limits::check_length;
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

#[derive(Debug)]
pub(crate) struct Reading {
    /// One for each problem whose alphabet fits, and at least one.
    pub mazes: Vec<Maze>,
    pub is_maze_file: bool,
    /// It is a maze file whose title, notes or comments had bytes that are not UTF-8.
    pub is_lossy: bool,
    pub warnings: Vec<Message>,
}

pub(crate) fn read_bytes(bytes: &[u8], task: &TaskHandle) -> Result<Reading> {
    check_length(bytes.len() as u64)?;
    let decoded = decode(bytes);
    match read_within_limit(&decoded.text, task) {
        Ok(reading) if decoded.is_lossy && reading.is_maze_file => {
            Ok(Reading { is_lossy: true, warnings: vec![msg!("read-lossy")], ..reading })
        }
        Err(error) if decoded.is_lossy => {
            Err(error.reworded(|cause| msg!("read-not-unicode", cause = cause)))
        }
        other => other,
    }
}

pub(crate) fn read_text(text: &str, task: &TaskHandle) -> Result<Reading> {
    check_length(text.len() as u64)?;
    read_within_limit(text, task)
}

fn read_within_limit(text: &str, task: &TaskHandle) -> Result<Reading> {
    let text = decode::plain_lines(text);
    let is_maze_file = ron_tokens::is_ron(&text);
    let (mazes, warnings) = if is_maze_file {
        (vec![maze_file::read(&text, task)?], Vec::new())
    } else {
        judge_text::read(&text, task)?
    };
    Ok(Reading { mazes, is_maze_file, is_lossy: false, warnings })
}

impl Reading {
    /// The maze, in the alphabet of `chosen` where several fit; `None` if that does not decide it.
    pub fn pick(&self, chosen: Option<Problem>) -> Option<Maze> {
        self.mazes.iter().find(|maze| self.mazes.len() == 1 || Some(maze.problem) == chosen).cloned()
    }

    /// The maze, with the question of `problem` asked of it if one is given.
    pub fn asked_as(&self, problem: Option<Problem>) -> Result<Maze> {
        let ambiguous =
            || msg!("read-ambiguous", problems = Problem::list(self.mazes.iter().map(Maze::problem)));
        let maze = self.pick(problem).ok_or_else(ambiguous)?;
        Ok(Maze { problem: problem.unwrap_or(maze.problem), ..maze })
    }
}

#[cfg(test)]
mod tests;
