//! Reading and writing. Open, drop, paste and the command line all come through [`read_text`].

pub(crate) mod clip;
mod decode;
mod fingerprint;
pub(crate) mod judge_text;
pub(crate) mod maze_file;
mod ron_tokens;
pub(crate) mod route;

pub(crate) use decode::decode;
pub(crate) use fingerprint::fingerprint;

use crate::error::Result;
use crate::limits::check_length;
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::msg;

#[derive(Debug)]
pub(crate) enum Reading {
    MazeFile(Maze),
    /// One maze for each problem whose alphabet fits, and at least one.
    JudgeText(Vec<Maze>),
}

pub(crate) fn read_bytes(bytes: &[u8], task: &TaskHandle) -> Result<Reading> {
    check_length(bytes.len() as u64)?;
    read_within_limit(&decode(bytes)?, task)
}

pub(crate) fn read_text(text: &str, task: &TaskHandle) -> Result<Reading> {
    check_length(text.len() as u64)?;
    read_within_limit(text, task)
}

fn read_within_limit(text: &str, task: &TaskHandle) -> Result<Reading> {
    let text = decode::with_plain_line_ends(text.trim_start_matches('\u{feff}'));
    if ron_tokens::is_ron(&text) {
        maze_file::read(&text, task).map(Reading::MazeFile)
    } else {
        judge_text::read(&text, task).map(Reading::JudgeText)
    }
}

impl Reading {
    /// The maze, in the alphabet of `chosen` where several fit; or the mazes to choose from.
    pub fn pick(self, chosen: Option<Problem>) -> Result<Maze, Vec<Maze>> {
        match self {
            Self::MazeFile(maze) => Ok(maze),
            Self::JudgeText(mut mazes) => {
                match mazes.iter().position(|maze| mazes.len() == 1 || Some(maze.problem) == chosen) {
                    Some(index) => Ok(mazes.swap_remove(index)),
                    None => Err(mazes),
                }
            }
        }
    }

    /// The maze, with the question of `problem` asked of it if one is given.
    pub fn asked_as(self, problem: Option<Problem>) -> Result<Maze> {
        let maze = self.pick(problem).map_err(|mazes| {
            msg!("read-ambiguous", problems = Problem::list(mazes.iter().map(Maze::problem)))
        })?;
        Ok(Maze { problem: problem.unwrap_or(maze.problem), ..maze })
    }
}

/// A character in quotes, or its code point if it would not show.
fn quoted(character: char) -> String {
    if character.is_whitespace() || character.escape_debug().len() > 2 || character.is_control() {
        format!("U+{:04X}", u32::from(character))
    } else {
        format!("'{character}'")
    }
}

#[cfg(test)]
mod tests;
