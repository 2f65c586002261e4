//! The search. Cases run in parallel, but the failure reported is the first in their order, so
//! that a seed gives the same result on any number of cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Check, Trial, Verdict, try_case};
use crate::error::Result;
use crate::generate::{Case, hard_case};
use crate::words::msg;

const MOST_WORKERS: usize = 8;

/// How many cases were tried, and the last of them if it failed.
pub(super) fn first_failure(check: &Check<'_>) -> Result<(usize, Option<Trial>)> {
    let first = check.plan.first.clone().and_then(Case::legal);
    let mut next = 0;
    loop {
        let (index, failure) = run_from(check, first.as_ref(), next)?;
        let Some(mut failure) = failure else { return Ok((index, None)) };
        if failure.verdict == Some(Verdict::TimeLimit) {
            // The other workers may have slowed it. This run may outlast the budget: else a
            // program that never ends could pass.
            let alone =
                try_case(check.program, failure.case, check.plan.time_limit, &|| check.task.is_cancelled())?;
            failure = alone.ok_or(msg!("cancelled"))?;
        }
        if failure.verdict.is_some() {
            return Ok((index + 1, Some(failure)));
        }
        next = index + 1;
    }
}

/// The index of the first case from `start` that did not pass, and its trial if it failed.
fn run_from(check: &Check<'_>, first: Option<&Case>, start: usize) -> Result<(usize, Option<Trial>)> {
    let (next, end) = (AtomicUsize::new(start), AtomicUsize::new(check.plan.most_cases));
    let attempt = |index: usize| -> Result<Option<Trial>> {
        // The budget never cuts the first case short, so a pass is never a pass of nothing.
        let stop =
            || check.task.is_cancelled() || index > end.load(Relaxed) || (index > 0 && check.is_over());
        if stop() {
            return Ok(None);
        }
        let case = match first {
            Some(first) if index == 0 => first.clone(),
            _ => hard_case(check.plan.problem, check.plan.seed, index - usize::from(first.is_some()))?,
        };
        try_case(check.program, case, check.plan.time_limit, &stop)
    };
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= end.load(Relaxed) {
            return None;
        }
        match check.report_progress(index).and_then(|()| attempt(index)) {
            Ok(Some(Trial { verdict: None, .. })) => check.progress.cases.fetch_max(index + 1, Relaxed),
            other => {
                end.fetch_min(index, Relaxed);
                return Some((index, other));
            }
        };
    };
    let count = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    let mut stops: BTreeMap<usize, Result<Option<Trial>>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined.filter_map(|stop| stop.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    check.task.check()?;
    match stops.pop_first() {
        Some((index, trial)) => Ok((index, trial?)),
        None => Ok((check.plan.most_cases, None)),
    }
}
