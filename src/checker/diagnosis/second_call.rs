//! Finds a function that is right only the first time, for a judge that calls it many times in one process.

use crate::cases::Case;
use crate::checker::judging::fault::{Fault, Name, Twin};
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::error::Result;
use crate::words::msg;

/// Calls the function on all of `cases` in one process, from the smallest up and then down again.
pub(super) fn fault(check: &Check<'_>, cases: &[Case]) -> Result<Option<Fault>> {
    let caller = check.program.source().and_then(|source| source.caller.as_ref());
    if !caller.is_some_and(|caller| caller.shares_globals()) {
        return Ok(None);
    }
    let mut calls: Vec<Case> =
        cases.iter().map(|case| check.plan.settled(case.clone(), check.task)).collect::<Result<_>>()?;
    calls.sort_by_key(|case| case.maze.cell_count());
    calls.extend(calls.clone().into_iter().rev());
    let Some((last, earlier)) = calls.split_last() else { return Ok(None) };
    let all = check.run_case(last.after(earlier))?;
    if !all.is_wrong_or_crashed() {
        return Ok(None);
    }
    let right = calls.iter().zip(all.output.lines()).take_while(|(call, value)| call.accepts(value)).count();
    let Some(wrong) = calls.get(right) else { return Ok(None) };
    let alone = check.run_case(wrong.clone())?;
    if alone.verdict.is_some() {
        return Ok(Some(Fault::bare(alone)));
    }
    let name = Name { id: "stale-state", text: msg!("mistake-stale-state_calls"), suspect: None };
    let twin = Twin { case: wrong.clone(), text: msg!("twin-first-call"), cell: None };
    let fault = |trial: Trial| Fault { name: Some(name), twin: Some(twin), ..Fault::bare(trial) };
    Ok(fewest_calls(check, &calls[..right], wrong)?.map(fault))
}

/// One earlier call is nearly always enough.
fn fewest_calls(check: &Check<'_>, earlier: &[Case], wrong: &Case) -> Result<Option<Trial>> {
    for calls in earlier.chunks(1).take_while(|_| !check.is_past_grace()).chain([earlier]) {
        let trial = check.run_case(wrong.after(calls))?;
        if trial.is_wrong_or_crashed() {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}
