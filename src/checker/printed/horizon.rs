//! Works out how far the program's search must have got. A search that stops at the goal leaves the cells
//! beyond it unfinished, and those are no faults.

use super::RunResult;
use super::our_tables::OurTable;
use super::pairing::{Horizon, Pairing};
use crate::grid::{Pos, Tile, Track};
use crate::maze::Maze;

pub(super) fn find(
    maze: &Maze,
    pairings: &[Pairing<'_>],
    main: &OurTable,
    route: Option<&Track>,
    result: RunResult,
) -> Horizon {
    let walkers: Vec<&Pairing<'_>> =
        pairings.iter().filter(|pairing| pairing.our_table.kind.is_walkers()).collect();
    let scores_at =
        |pos: Pos| walkers.iter().filter_map(move |pairing| Some(pairing.theirs(pos)? - pairing.offset));
    let is_filled = |pos: Pos| scores_at(pos).next().is_some();
    let size = maze.grid.size();
    let Some(route) = route else { return Horizon { of_walker: i64::MAX, of_others: i64::MAX } };

    let answer = main.field.raw(route.end());
    let is_goal = |&pos: &Pos| {
        let is_end = if maze.problem.spec().goal.is_border() {
            size.on_border(pos)
        } else {
            maze.grid.at(pos) == Tile::EXIT
        };
        pos == route.end() || (is_end && main.field.raw(pos) == answer)
    };
    let goals: Vec<Pos> = size.area().cells().filter(is_goal).collect();
    let beside_goals = goals.iter().flat_map(|&goal| size.neighbours(goal));
    let a_move_short =
        size.area().cells().filter(|&pos| main.field.get(pos).is_some_and(|score| score + 1 == answer));
    let has_come_near = beside_goals.chain(a_move_short).any(is_filled);
    let has_stopped = match result {
        RunResult::Right => true,
        // If the program had seen the goal from the cell before, it would have answered, so coming near is
        // not enough.
        RunResult::NoRoute => goals.iter().any(|&goal| is_filled(goal)),
        RunResult::Wrong | RunResult::Unknown => has_come_near || goals.iter().any(|&goal| is_filled(goal)),
    };
    let at_goal = goals.iter().flat_map(|&goal| scores_at(goal)).fold(i64::from(answer), i64::min);
    if has_stopped || walkers.is_empty() {
        return Horizon { of_walker: at_goal, of_others: at_goal };
    }
    let farthest = size.area().cells().flat_map(scores_at).max().unwrap_or(0);
    Horizon { of_walker: i64::MAX, of_others: farthest.min(at_goal) }
}
