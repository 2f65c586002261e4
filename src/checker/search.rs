//! The search. Cases run in parallel, but the failure reported is the first in their order,
//! so that a seed gives the same result on any number of cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::plan::Check;
use super::trial::{Trial, Verdict, run_case, try_case};
use crate::error::Result;
use crate::generate::{Case, hard_case, large_cases_among};
use crate::platform::parallel;
use crate::platform::process_tree::Usage;

const MAX_WORKERS: usize = 8;

#[derive(Default)]
pub(super) struct Searched {
    /// With the one that failed.
    pub cases: usize,
    pub failure: Option<Trial>,
    /// The most that any case took that passed.
    pub usage: Usage,
    /// How many of `cases` were of the judge's largest sizes.
    pub large_cases: usize,
}

pub(super) fn first_failure(check: &Check<'_>) -> Result<Searched> {
    let first = check.plan.first.clone().and_then(Case::legal);
    let mut searched = Searched::default();
    loop {
        resume(check, first.as_ref(), &mut searched)?;
        let Some(failure) = searched.failure.take_if(|failure| failure.verdict == Some(Verdict::TimeLimit))
        else {
            let generated = searched.cases.saturating_sub(usize::from(first.is_some()));
            return Ok(Searched { large_cases: large_cases_among(generated), ..searched });
        };
        // Even CPU time grows when cores share their caches.
        let alone = run_case(check.program, failure.case, check.task)?;
        if alone.verdict.is_some() {
            return Ok(Searched { failure: Some(alone), ..searched });
        }
        searched.usage = searched.usage.max(alone.usage);
    }
}

/// Goes on from `searched.cases`, until a case fails, the budget ends or none is left. A case that has begun
/// may outlast the budget, or else a program that never ends on it would pass.
fn resume(check: &Check<'_>, first: Option<&Case>, searched: &mut Searched) -> Result<()> {
    let (next, end) = (AtomicUsize::new(searched.cases), AtomicUsize::new(check.plan.max_cases));
    let attempt = |index: usize| -> Result<Option<Trial>> {
        let stop = || check.task.is_cancelled() || index > end.load(Relaxed);
        let case = match first {
            Some(first) if index == 0 => first.clone(),
            _ => hard_case(check.plan.problem, check.plan.seed, index - usize::from(first.is_some()))?,
        };
        try_case(check.program, case, check.program.limits, &stop)
    };
    let work = |_| {
        let mut usage = Usage::default();
        loop {
            // The first case always runs, so a pass is never a pass of nothing.
            if next.load(Relaxed) > 0 && check.is_over() {
                return (usage, None);
            }
            let index = next.fetch_add(1, Relaxed);
            if index >= end.load(Relaxed) {
                return (usage, None);
            }
            match check.report_progress(index).and_then(|()| attempt(index)) {
                Ok(Some(passed @ Trial { verdict: None, .. })) => usage = usage.max(passed.usage),
                other => {
                    end.fetch_min(index, Relaxed);
                    return (usage, Some((index, other)));
                }
            }
            check.progress.cases.fetch_max(index + 1, Relaxed);
        }
    };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
    let (usages, stops): (Vec<Usage>, Vec<_>) = parallel::map(workers, work).into_iter().unzip();
    check.task.check()?;
    searched.usage = usages.into_iter().fold(searched.usage, Usage::max);
    searched.cases = end.into_inner().min(next.into_inner());
    for (index, stop) in stops.into_iter().flatten().collect::<BTreeMap<_, _>>() {
        if let Some(failure) = stop? {
            (searched.cases, searched.failure) = (index + 1, Some(failure));
            break;
        }
    }
    Ok(())
}
