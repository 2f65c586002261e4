//! Grades the cells that a user has marked: one in each region, or all of the largest.

use std::collections::HashMap;

use super::Regions;
use super::flood::flood;
use crate::error::Result;
use crate::grid::{Grid, Pos};
use crate::problems::grade::{Grade, Standing};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) fn asks_only_largest(problem: &Regions) -> bool {
    problem.basics.prints("{largest}")
        && !["{count}", "{sizes}", "{sums}"].iter().any(|name| problem.basics.prints(name))
}

pub(super) fn grade(problem: &Regions, grid: &Grid, marks: &[Pos], task: &TaskHandle) -> Result<Grade> {
    let flooded = flood(grid, problem.joining, |_| 1, task)?;
    let only_largest = asks_only_largest(problem);
    let mut first_marks: HashMap<u32, Pos> = HashMap::new();
    for &cell in marks {
        let Some(number) = flooded.numbers.get(cell) else {
            return Ok(Grade::illegal(msg!("marks-no-region", cell = cell), Some(cell)));
        };
        let first = *first_marks.entry(number).or_insert(cell);
        if only_largest && first_marks.len() > 1 {
            return Ok(Grade::illegal(msg!("marks-other-region", cell = cell, first = marks[0]), Some(cell)));
        } else if !only_largest && first != cell {
            return Ok(Grade::illegal(msg!("marks-same-region", cell = cell, first = first), Some(cell)));
        }
    }
    let wanted = if only_largest {
        flooded.regions.iter().map(|region| region.size as usize).max().unwrap_or(0)
    } else {
        flooded.regions.len()
    };
    Ok(if marks.len() == wanted {
        Grade::new(Standing::Optimal, None, msg!("marks-all", count = marks.len()))
    } else {
        Grade::new(Standing::Unfinished, None, msg!("marks-so-far", count = marks.len()))
    })
}
