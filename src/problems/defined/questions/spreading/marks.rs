//! Grades the cells that a user has marked: the people who are reached, or the cells that are last or never filled.

use super::Spreading;
use super::explain::never_reached;
use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::problems::grade::{Grade, Standing};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) fn grade(problem: &Spreading, grid: &Grid, marks: &[Pos], task: &TaskHandle) -> Result<Grade> {
    let ticks = problem.wavefront(grid).into_ticks(task)?;
    let (never, last_tick) = (never_reached(grid, &ticks), ticks.max());
    let (asks_people, has_unreached) = (problem.basics.prints("{people}"), never.count() > 0);
    let is_wanted = |pos: Pos| match (asks_people, has_unreached) {
        (true, _) => grid.at(pos) == Tile::PERSON && ticks.get(pos).is_some(),
        (false, true) => never.contains(pos),
        (false, false) => ticks.get(pos) == Some(last_tick),
    };
    if let Some(&cell) = marks.iter().find(|&&cell| !is_wanted(cell)) {
        let key = if asks_people { "marks-nobody" } else { "marks-not-last" };
        return Ok(Grade::illegal(msg!(key, cell = cell), Some(cell)));
    }
    Ok(if marks.len() == grid.size().area().cells().filter(|&pos| is_wanted(pos)).count() {
        Grade::new(Standing::Optimal, None, msg!("marks-all", count = marks.len()))
    } else {
        Grade::new(Standing::Unfinished, None, msg!("marks-so-far", count = marks.len()))
    })
}
