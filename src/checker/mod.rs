//! Runs a user's program on hard cases, judges it, and finds out what is wrong with it.

mod axis;
mod build;
mod capture;
mod code;
mod command_line;
mod crash;
mod diagnosis;
mod fault;
mod function;
mod health;
mod java;
mod languages;
mod large_maze;
mod launch;
mod limits;
mod memory_pool;
mod other_problem;
mod output_form;
mod plan;
pub(crate) mod printed;
mod probe;
mod process;
mod program;
mod progress;
mod reference;
mod refusals;
mod report;
mod sanitizer;
mod search;
mod second_call;
mod shim;
mod shrink;
mod source;
mod suspect;
mod toolchains;
mod trial;
mod windows_stack;

use std::path::Path;
use std::time::Instant;

pub(crate) use command_line::split_command;
pub(crate) use fault::{Clue, Fault, Name, Twin};
pub(crate) use function::empty_function;
pub(crate) use health::working_tools;
pub(crate) use languages::{LANGUAGES, ProgramLanguage};
pub(crate) use launch::{Launch, SourceLaunch};
pub(crate) use limits::{MEGABYTE, RunLimits};
pub(crate) use plan::{DEFAULT_BUDGET, DEFAULT_CASES, Plan};
pub(crate) use program::Program;
pub(crate) use progress::CheckProgress;
pub(crate) use reference::Reference;
pub(crate) use report::{Coverage, Report};
pub(crate) use trial::{Trial, Verdict};

use crate::cases::family_case;
use crate::error::Result;
use crate::problems::Scale;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

use plan::Check;
use probe::Probed;

/// A program that passes is run again with sanitizers on this many small and large cases.
const SANITIZED_SMALL: usize = 50;
const SANITIZED_LARGE: usize = 8;

pub(crate) fn check(
    program: &Program,
    plan: &Plan,
    progress: &CheckProgress,
    task: &TaskHandle,
) -> Result<Report> {
    plan.prepare(task)?;
    let check = Check { program, plan, progress, task, started: Instant::now() };
    let outcome = search::first_failure(&check)?;
    let cases = outcome.cases();
    let search::SearchOutcome { failure, usage, large_cases, .. } = outcome;
    let coverage = match large_cases {
        0 => Coverage::OnlySmall,
        _ if cases < plan.max_cases => Coverage::CutShort,
        _ => Coverage::Full,
    };
    let mut report = Report {
        cases,
        coverage,
        faults: Vec::new(),
        fails_everywhere: false,
        out_of_budget: false,
        limits: program.limits,
        tool: program.tool().map(Path::to_owned),
        usage,
        warnings: program.warnings.clone(),
    };
    match failure {
        Some(failure) => investigate(&check, failure, &mut report)?,
        None => report.warnings.extend(warnings_after_pass(&check, cases, coverage)?),
    }
    report.warnings.extend(plan.reference.as_ref().and_then(|reference| reference.disagreement()));
    if plan.problem.spec().are_limits_assumed && report.failure().is_none_or(Trial::exceeds_time_or_memory) {
        report.warnings.push(msg!("check-assumed-limits"));
    }
    task.check()?;
    Ok(report)
}

/// A program that has passed may still fail on the judge, so this lists what the pass does not prove.
fn warnings_after_pass(check: &Check<'_>, passed: usize, coverage: Coverage) -> Result<Vec<Message>> {
    let plan = check.plan;
    let mut warnings = Vec::new();
    if passed < plan.max_cases {
        warnings.push(msg!("check-cut-short", cases = passed, most = plan.max_cases));
        warnings.extend((coverage == Coverage::OnlySmall).then(|| msg!("check-no-large-cases")));
    }
    let of_size = |scale: Scale, count: usize| {
        (0..count).filter_map(move |nth| family_case(plan.problem, scale, nth, plan.seed).ok())
    };
    warnings.extend(second_call::warning(check, of_size(Scale::Small, SANITIZED_SMALL))?);
    let cases = of_size(Scale::Small, SANITIZED_SMALL).chain(of_size(Scale::Large, SANITIZED_LARGE));
    warnings.extend(sanitizer::warnings(check.program, cases, check.task)?);
    Ok(warnings)
}

/// Finds the faults behind `failure`, and puts them in `report` with their hints.
fn investigate(check: &Check<'_>, failure: Trial, report: &mut Report) -> Result<()> {
    let Probed { fails_everywhere, mut hints } = probe::probe(check, &failure, report.cases - 1)?;
    report.fails_everywhere = fails_everywhere;
    if fails_everywhere {
        report.faults = vec![Fault::bare(failure)];
    } else {
        let failure = failure.at_differing_case();
        check.progress.announce(&failure);
        report.faults = diagnosis::faults(check, failure)?;
        hints.extend(report.faults.iter().filter_map(|fault| large_maze::describe(&fault.trial, check.task)));
    }
    report.out_of_budget = check.is_over();
    let trials: Vec<&Trial> = report.faults.iter().map(|fault| &fault.trial).collect();
    hints.extend(undefined_behaviour(check.program, &trials, check.task)?);
    report.warnings.splice(..0, hints);
    Ok(())
}

/// Runs the crashes and wrong answers among `trials` again with sanitizers, and returns what those report.
pub(crate) fn undefined_behaviour(
    program: &Program,
    trials: &[&Trial],
    task: &TaskHandle,
) -> Result<Vec<Message>> {
    let mut cases =
        trials.iter().filter(|trial| trial.is_wrong_or_crashed()).map(|trial| trial.case.clone()).peekable();
    if cases.peek().is_none() {
        return Ok(Vec::new());
    }
    sanitizer::warnings(program, cases, task)
}

#[cfg(test)]
mod tests;
