//! Finds a program that reads the numbers of rows and columns the wrong way round.

use crate::cases::Case;
use crate::checker::judging::fault::Name;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::error::Result;
use crate::problems::{Body, Cases, HeaderField, Mistake};

const MIN_FAILURES: usize = 5;
const MAX_TRIED: usize = 12;

/// Such a program is right once the header's two numbers change places.
pub(super) fn name(check: &Check<'_>, failures: &[&Trial], passes: &[&Trial]) -> Result<Option<Name>> {
    let is_oblong = |trial: &Trial| trial.case.maze.grid.size().rows() != trial.case.maze.grid.size().cols();
    if failures.len() < MIN_FAILURES || !failures.iter().all(|trial| is_oblong(trial)) {
        return Ok(None);
    }
    let passing = passes.iter().copied().filter(|trial| is_oblong(trial));
    for trial in failures.iter().copied().rev().take(MAX_TRIED).chain(passing.take(MAX_TRIED)) {
        let Some(case) = with_sides_swapped(&trial.case) else { return Ok(None) };
        let swapped = check.try_within_grace(case)?;
        if swapped.is_none_or(|swapped| swapped.verdict.is_some()) {
            return Ok(None);
        }
    }
    Ok(Some(Name::of_mistake(Mistake::SIDES_SWAPPED)))
}

/// Swaps the numbers of rows and columns in the header of an input of one case.
fn with_sides_swapped(case: &Case) -> Option<Case> {
    let form = &case.maze.problem.spec().form;
    if form.body != Body::Rows {
        return None;
    }
    let (line, fields) =
        form.header.iter().enumerate().find(|(_, fields)| fields.contains(&HeaderField::Rows))?;
    let rows = fields.iter().position(|&field| field == HeaderField::Rows)?;
    let cols = fields.iter().position(|&field| field == HeaderField::Cols)?;
    let line = if form.cases == Cases::Counted { line + 1 } else { line };
    let mut lines: Vec<String> = case.input.lines().map(str::to_owned).collect();
    let mut numbers: Vec<&str> = lines.get(line)?.split(' ').collect();
    numbers.swap(rows, cols);
    lines[line] = numbers.join(" ");
    let mut swapped = case.clone();
    swapped.input = lines.join("\n") + "\n";
    Some(swapped)
}
