//! The fault of a program that needs too much time or memory.

use std::time::Duration;

use super::evidence::Evidence;
use super::survey::SurveyRun;
use super::{clues, growth};
use crate::checker::judging::fault::{Clue, Fault};
use crate::checker::judging::trial::{Trial, Verdict};
use crate::checker::shrink::{Wanted, shrink};
use crate::error::Result;
use crate::words::msg;

/// Even trying every route is quick on this few cells, so a time-out there means an endless loop.
const TINY: usize = 16;
/// Each try at shrinking takes the whole time limit. Past this, it is not worth the wait once the growth is known.
const LONGEST_SHRUNK: Duration = Duration::from_secs(2);

/// For a program that is too slow, but not on any of the survey's small mazes.
pub(super) fn only_on_large(evidence: &Evidence<'_>, _: &[Fault]) -> Result<Vec<Fault>> {
    if !evidence.first.exceeds_time_or_memory() || evidence.too_slow.is_some() {
        return Ok(Vec::new());
    }
    Ok(vec![fault(evidence, evidence.first.clone(), &[])?])
}

/// `slow` holds the survey's slow runs.
pub(super) fn fault(evidence: &Evidence<'_>, trial: Trial, slow: &[&SurveyRun]) -> Result<Fault> {
    let check = evidence.check;
    let (mut name, mut clues) = growth::measure(check, &trial)?;
    let smaller = slow.first().map(|run| run.trial.case.clone());
    let cells_before = trial.case.maze.cell_count();
    let is_dear = trial.verdict == Some(Verdict::TimeLimit) && check.program.limits.time > LONGEST_SHRUNK;
    let trial = if is_dear && !clues.is_empty() {
        trial
    } else {
        shrink(check, vec![trial], &Wanted { first_try: smaller, ..Wanted::ANY })?
    };
    // The shrunk maze is simpler, and may scale down where the first did not.
    if clues.is_empty() && trial.case.maze.cell_count() < cells_before {
        (name, clues) = growth::measure(check, &trial)?;
    }
    if name.is_none() {
        clues.extend(clues::where_slow(&SurveyRun::new(trial.clone(), check.task)?, slow, &evidence.right()));
    }
    // A stalled run has a `crash` message. It was waiting, and not looping.
    let was_computing = trial.verdict == Some(Verdict::TimeLimit) && trial.crash.is_none();
    if name.is_none() && was_computing && trial.case.maze.cell_count() <= TINY {
        clues.push(Clue {
            id: "never-ends",
            text: msg!("clue-never-ends", size = trial.case.maze.grid.size().to_string()),
        });
    }
    Ok(Fault { name, clues, ..Fault::bare(trial) })
}
