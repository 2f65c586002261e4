//! Describes a failure in words when its maze is too large to look at.

use crate::cases::features::{extremes, rounded};
use crate::checker::judging::trial::{Trial, Verdict};
use crate::grid::Tile;
use crate::maze::Maze;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const MAX_CELLS_TO_LOOK_AT: usize = 900;

pub(crate) fn describe(trial: &Trial, task: &TaskHandle) -> Option<Message> {
    let whole = &trial.case.maze;
    if whole.cell_count() <= MAX_CELLS_TO_LOOK_AT {
        return None;
    }
    let maze = whole.cases().into_iter().max_by_key(Maze::cell_count)?;
    let route = maze.solve_in_task(task).ok().and_then(|solution| solution.outcome.route);
    let mut features = extremes(&maze, route.as_ref(), task);
    features.extend((whole.case_count() > 1).then(|| msg!("large-cases", count = whole.case_count())));
    let features = Message::list(features);
    let fault = match trial.verdict? {
        _ if trial.is_too_deep() => "large-recursion",
        Verdict::TimeLimit => "large-too-slow",
        Verdict::MemoryLimit => "large-too-much-memory",
        Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit => "large-overflow",
    };
    let size = maze.grid.size().to_string();
    Some(msg!(
        "large-failure",
        size = size,
        features = features.unwrap_or(msg!("large-walls", count = rounded(maze.grid.count(Tile::WALL)))),
        fault = msg!(fault)
    ))
}
