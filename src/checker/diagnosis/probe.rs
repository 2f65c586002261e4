//! Runs a failing program on a few small mazes, to tell a fault in its logic from one in how it
//! starts or prints.

use super::other_problem;
use crate::cases::family_case;
use crate::checker::judging::output_form::OutputForm;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::{Trial, Verdict};
use crate::error::Result;
use crate::problems::Scale;
use crate::words::{Message, msg};

const MAX_PROBES: usize = 12;
/// Probing stops after more slow runs than this, because each one takes the whole time limit.
const MAX_SLOW_PROBES: usize = 2;

pub(crate) struct Probed {
    /// The program answered no maze at all, so no single maze is to blame.
    pub fails_everywhere: bool,
    pub hints: Vec<Message>,
}

/// `passed` is the number of cases that passed before `failure`.
pub(crate) fn probe(check: &Check<'_>, failure: &Trial, passed: usize) -> Result<Probed> {
    let has_answered = |trial: &Trial| {
        trial.verdict.is_none() || (trial.verdict == Some(Verdict::WrongAnswer) && !trial.got.is_empty())
    };
    let mut trials = vec![failure.clone()];
    for nth in 1..=MAX_PROBES {
        let is_answered = passed > 0 || trials.iter().any(has_answered);
        let slow = trials.iter().filter(|trial| trial.exceeds_time_or_memory()).count();
        if slow > MAX_SLOW_PROBES || (is_answered && (!has_answered(failure) || check.is_over())) {
            break;
        }
        let case = family_case(check.plan.problem, Scale::Small, nth, check.plan.seed)?;
        let trial = check.try_case(case, check.program.limits, &|| check.task.is_cancelled())?;
        trials.push(trial.ok_or(msg!("cancelled"))?);
    }
    let fails_everywhere = passed == 0 && !trials.iter().any(has_answered);
    let mut hints = Vec::new();
    if fails_everywhere || (trials.len() > MAX_PROBES && trials.iter().all(|trial| trial.got == failure.got))
    {
        hints.extend(opens_a_file(check));
    }
    if has_answered(failure) && OutputForm::of(trials.iter()) == OutputForm::Exact {
        hints.extend(other_problem::hint(&trials));
    }
    Ok(Probed { fails_everywhere, hints })
}

/// Finds a line that names a file, since learners often leave in the code that reads their test input.
fn opens_a_file(check: &Check<'_>) -> Option<Message> {
    let source = &check.program.executable()?.source;
    let line = source
        .code
        .lines()
        .position(|line| [".txt", ".in\"", ".in'"].iter().any(|ending| line.contains(ending)))?;
    Some(msg!("check-opens-file", name = &*source.name, line = line + 1))
}
