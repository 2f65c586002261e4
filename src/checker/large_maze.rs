//! A failure on a maze too large to look at, in words.

use super::trial::{Trial, Verdict};
use crate::grid::Tile;
use crate::maze::Maze;
use crate::search::Board;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const MOST_CELLS_TO_LOOK_AT: usize = 900;
const LONG_ROUTE: usize = 200;
/// Fewer of a tile than this are no reason for a failure that needs a large maze.
const MANY: usize = 10;

const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflow", "call stack size"];

const CROWDS: [(Tile, &str); 7] = [
    (Tile::EXIT, "large-exits"),
    (Tile::PERSON, "large-people"),
    (Tile::GHOST, "large-ghosts"),
    (Tile::TRASH, "large-trash"),
    (Tile::FIRE, "large-fires"),
    (Tile::WATER, "large-water"),
    (Tile::MONSTER, "large-monsters"),
];

pub(super) fn describe(trial: &Trial, task: &TaskHandle) -> Option<Message> {
    let whole = &trial.case.maze;
    let maze = whole
        .cases()
        .into_iter()
        .max_by_key(Maze::cell_count)
        .filter(|_| whole.cell_count() > MOST_CELLS_TO_LOOK_AT)?;
    let mut features = features(&maze, task);
    features.extend((whole.case_count() > 1).then(|| msg!("large-cases", count = whole.case_count())));
    let features =
        features.into_iter().reduce(|first, second| msg!("list-of-two", first = first, second = second));
    let fault = match trial.verdict? {
        _ if TOO_DEEP.iter().any(|words| trial.error_output.contains(words)) => "large-recursion",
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

fn features(maze: &Maze, task: &TaskHandle) -> Vec<Message> {
    let (grid, spec) = (&maze.grid, maze.problem.spec());
    let crowds = CROWDS.into_iter().filter(|&(tile, _)| grid.count(tile) >= MANY);
    let mut features: Vec<Message> =
        crowds.map(|(tile, key)| msg!(key, count = rounded(grid.count(tile)))).collect();
    let route = maze.solve_in_task(task).ok().and_then(|solution| solution.outcome.route);
    let steps = route.map(|route| route.steps()).filter(|&steps| steps >= LONG_ROUTE);
    features.extend(steps.map(|steps| msg!("large-route", count = rounded(steps))));
    let ends = spec.start_in(grid).into_iter().chain(spec.exit_in(&maze.puzzle()));
    let front = ends.filter_map(|end| Some(Board::new(grid).distances(end, task).ok()?.widest_front())).max();
    // Open ground has at most twice its side.
    let is_wide = |&front: &usize| front > grid.size().rows() + grid.size().cols();
    features.extend(front.filter(is_wide).map(|front| msg!("large-front", count = rounded(front))));
    features
}

/// Two digits say enough of a large count.
fn rounded(count: usize) -> Message {
    let unit = 10usize.pow(count.max(1).ilog10().saturating_sub(1));
    match (count + unit / 2) / unit * unit {
        _ if count < 10_000 => msg!("verbatim", text = count),
        1_000_000 => msg!("large-million"),
        round => msg!("large-about", thousands = round / 1000),
    }
}
