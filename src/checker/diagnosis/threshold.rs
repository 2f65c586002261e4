//! Finds the size or the answer from which a program is wrong, when it is right on small mazes.

use std::cell::RefCell;

use super::evidence::Evidence;
use super::ladder::Ladder;
use crate::cases::Case;
use crate::cases::mistakes::answer_tokens;
use crate::checker::judging::fault::{Clue, Fault, Name};
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::{Trial, Verdict};
use crate::checker::shrink::{Wanted, shrink};
use crate::error::Result;
use crate::grid::Tile;
use crate::words::msg;

/// Below this, a limit on the answer is more likely another fault.
const LEAST_INFINITY: u32 = 8;
const MIN_FAILURES: usize = 3;

pub(super) fn faults(evidence: &Evidence<'_>, found: &[Fault]) -> Result<Vec<Fault>> {
    if !found.is_empty() {
        return Ok(Vec::new());
    }
    let (Evidence { check, first: failure, .. }, right) = (evidence, evidence.right());
    let mut trials = vec![failure.clone()];
    for ladder in Ladder::both(&failure.case.maze) {
        trials.extend(bisect(check, &ladder)?);
    }
    // Without walls, the maze is as large but its route is short. That tells a limit on the size from one on
    // the answer.
    let open = failure.case.maze.with_grid(failure.case.maze.grid.with_replaced(Tile::WALL, Tile::FLOOR));
    if let Some(case) = Case::legal(open) {
        trials.extend(check.try_within_budget(case)?);
    }
    trials.sort_by_key(|trial| trial.case.maze.cell_count());
    let (failures, others): (Vec<Trial>, Vec<Trial>) =
        trials.into_iter().partition(|trial| trial.verdict == failure.verdict);
    // Shrinking goes down to the threshold, so its failures are evidence too.
    let on_the_way = RefCell::new(Vec::new());
    let keep = |trial: &Trial| {
        on_the_way.borrow_mut().push(trial.clone());
        true
    };
    let trial = shrink(check, failures.clone(), &Wanted { is_alike: &keep, ..Wanted::ANY })?;
    let on_the_way = on_the_way.into_inner();
    let failures: Vec<&Trial> = failures.iter().chain(&on_the_way).collect();
    let passes: Vec<&Trial> = right
        .iter()
        .map(|run| &run.trial)
        .chain(others.iter().filter(|trial| trial.verdict.is_none()))
        .collect();
    let (name, clue) = match from_size(&failures, &passes) {
        Some(clue) => (None, Some(clue)),
        None => (small_infinity(&failures, &passes), from_score(&failures, &passes)),
    };
    Ok(vec![Fault { name, clues: clue.into_iter().collect(), ..Fault::bare(trial) }])
}

/// Searches by bisection for the smallest rung that fails, and returns all the runs that it made.
fn bisect(check: &Check<'_>, ladder: &Ladder) -> Result<Vec<Trial>> {
    let (mut passes, mut fails, mut trials) = (1, ladder.longest_side(), Vec::new());
    while fails - passes > 1 + fails / 100 && !check.is_over() {
        let side = usize::midpoint(passes, fails);
        let trial = ladder.rung(side).map(|case| check.try_within_budget(case)).transpose()?.flatten();
        if trial.as_ref().is_some_and(|trial| trial.verdict.is_some()) {
            fails = side;
        } else {
            passes = side;
        }
        trials.extend(trial);
    }
    Ok(trials)
}

fn from_size(failures: &[&Trial], passes: &[&Trial]) -> Option<Clue> {
    let cells = |trial: &&&Trial| trial.case.maze.cell_count();
    let (smallest, largest) = (failures.iter().min_by_key(cells)?, passes.iter().max_by_key(cells)?);
    let size = |trial: &Trial| trial.case.maze.grid.size().to_string();
    let text = msg!(
        "clue-from-size",
        failed = failures.len(),
        from = size(smallest),
        passed = passes.len(),
        up_to = size(largest)
    );
    (cells(&largest) < cells(&smallest) && smallest.case.maze.case_count() == 1)
        .then_some(Clue { id: "many-cells", text })
}

/// A gap between the scores of the mazes that pass and of those that fail.
struct ScoreGap {
    highest_passing: u32,
    lowest_failing: u32,
}

/// Returns `None` unless every failing maze has a higher score than every passing one.
fn score_gap(failures: &[&Trial], passes: &[&Trial]) -> Option<ScoreGap> {
    let failing: Vec<u32> = failures.iter().map(|trial| trial.case.score()).collect::<Option<_>>()?;
    let highest_passing = passes.iter().filter_map(|trial| trial.case.score()).max()?;
    let lowest_failing = failing.into_iter().min()?;
    (highest_passing < lowest_failing).then_some(ScoreGap { highest_passing, lowest_failing })
}

fn from_score(failures: &[&Trial], passes: &[&Trial]) -> Option<Clue> {
    let gap = score_gap(failures, passes)?;
    let text = msg!(
        "clue-from-score",
        failed = failures.len(),
        from = gap.lowest_failing,
        passed = passes.len(),
        up_to = gap.highest_passing
    );
    Some(Clue { id: "long-route", text })
}

/// Names a program that prints the same for every score past some limit: its "infinity", or the word for no
/// route.
pub(super) fn small_infinity(failures: &[&Trial], passes: &[&Trial]) -> Option<Name> {
    let ScoreGap { highest_passing, lowest_failing } = score_gap(failures, passes)?;
    // Only the lower scores are looked at, because far above the limit a number may overflow as well.
    let mut failures = failures.to_vec();
    failures.sort_by_key(|trial| trial.case.score());
    failures.truncate(failures.len().div_ceil(2).max(MIN_FAILURES));
    let printed = answer_tokens(&failures[0].got);
    let is_same =
        |trial: &&Trial| trial.verdict == Some(Verdict::WrongAnswer) && answer_tokens(&trial.got) == printed;
    let has_other_scores = failures.iter().any(|trial| trial.case.score() != Some(lowest_failing));
    if failures.len() < MIN_FAILURES
        || highest_passing < LEAST_INFINITY
        || !has_other_scores
        || !failures.iter().all(is_same)
    {
        return None;
    }
    let limit = match printed.last()?.parse::<u32>() {
        Ok(infinity) if (highest_passing.saturating_sub(1)..=lowest_failing).contains(&infinity) => {
            msg!("verbatim", text = infinity)
        }
        Err(_) => msg!("infinity-between", low = highest_passing, high = lowest_failing),
        Ok(_) => return None,
    };
    Some(Name { id: "small-infinity", text: msg!("mistake-small-infinity", limit = limit), suspect: None })
}
