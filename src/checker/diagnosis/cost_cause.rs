//! Finds what in a maze makes a program slow or large, by taking one thing away at a time.

use super::gauge::{Gauge, measured_run, needed_work};
use super::ladder::has_winding_route;
use crate::cases::Case;
use crate::checker::judging::fault::Clue;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::error::Result;
use crate::grid::Tile;
use crate::maze::Maze;
use crate::problems::HeaderField;
use crate::words::{Message, msg};

/// A change is blamed only if it divides the cost by at least this.
const SAVING: f64 = 5.0;

/// A maze with one possible cause of the cost taken away.
struct LighterMaze {
    clue_id: &'static str,
    maze: Maze,
    change: Message,
}

/// Names the first change to the maze of `heavy` that takes most of the cost away.
pub(super) fn clue(check: &Check<'_>, gauge: Gauge, heavy: &Trial) -> Result<Option<Clue>> {
    let own_work = needed_work(check, &heavy.case.maze).unwrap_or(0);
    for LighterMaze { clue_id, maze, change } in lighter_mazes(&heavy.case) {
        // A change that also makes the maze much easier for a correct search says nothing about the program.
        if needed_work(check, &maze).is_none_or(|work| 2 * work < own_work) {
            continue;
        }
        let Some(case) = Case::legal(maze) else { continue };
        let Some(light) = measured_run(check, case)? else { continue };
        if SAVING * gauge.level(&light) <= gauge.level(heavy) {
            let text = msg!(
                "clue-cost-goes-with",
                size = heavy.case.maze.grid.size().to_string(),
                change = change,
                before = gauge.resource.describe(heavy),
                after = gauge.resource.describe(&light)
            );
            return Ok(Some(Clue { id: clue_id, text }));
        }
    }
    Ok(None)
}

/// Makes copies of the maze with only one source, with a budget of 1, and without walls.
fn lighter_mazes(case: &Case) -> Vec<LighterMaze> {
    let (maze, grid, spec) = (&case.maze, &case.maze.grid, case.maze.problem.spec());
    let mut all = Vec::new();
    for tile in grid.kinds().filter(|&tile| tile.is_marker() && grid.count(tile) > 1) {
        let mut with_one = grid.with_replaced(tile, Tile::FLOOR);
        if let Some(kept) = grid.find(tile).next() {
            with_one.set(kept, tile);
        }
        let change = msg!("growth-one-source", tile = spec.tile_name(tile), count = grid.count(tile));
        all.push(LighterMaze { clue_id: "grows-with-sources", maze: maze.with_grid(with_one), change });
    }
    if let Some(budget) = spec.number(HeaderField::Budget, maze.parameters).filter(|&budget| budget > 1) {
        let mut with_least_budget = maze.clone();
        with_least_budget.parameters.set(HeaderField::Budget, 1);
        let change = msg!("growth-least-budget", budget = budget);
        all.push(LighterMaze { clue_id: "grows-with-budget", maze: with_least_budget, change });
    }
    let open = maze.with_grid(grid.with_replaced(Tile::WALL, Tile::FLOOR));
    if has_winding_route(case) {
        let steps = case.outcome().route.as_ref().map_or(0, |route| route.steps());
        let change = msg!("growth-short-route", steps = steps);
        all.push(LighterMaze { clue_id: "grows-with-route", maze: open, change });
    } else if grid.count(Tile::WALL) > 0 {
        let change = msg!("growth-no-walls", count = grid.count(Tile::WALL));
        all.push(LighterMaze { clue_id: "grows-with-walls", maze: open, change });
    }
    all
}
