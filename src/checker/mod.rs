//! Runs a user's program on hard cases, judges it, and shrinks the first failure.

mod build;
mod capture;
mod code;
mod command_line;
mod crash;
mod diagnosis;
mod java;
mod languages;
mod large_maze;
mod limits;
mod memory_pool;
mod output_form;
mod plan;
mod probe;
mod process;
mod program;
mod report;
mod sanitizer;
mod search;
mod shrink;
mod source;
mod trial;
mod windows_stack;

use std::time::Instant;

pub(crate) use command_line::split_command;
pub(crate) use diagnosis::shown_in;
pub(crate) use languages::{LANGUAGES, ProgramLanguage};
pub(crate) use limits::{Limits, MEGABYTE};
pub(crate) use plan::{DEFAULT_BUDGET, DEFAULT_CASES, Plan, Progress};
pub(crate) use program::{Launch, Program};
pub(crate) use report::{Coverage, Report};
pub(crate) use trial::{Trial, Verdict, run_case};

use crate::error::Result;
use crate::generate::family_case;
use crate::problems::Mistake;
use crate::task::TaskHandle;
use crate::words::{Message, msg};
use diagnosis::Diagnosis;
use plan::Check;
use probe::Probed;

const SANITIZED_SMALL: usize = 50;
const SANITIZED_LARGE: usize = 8;

pub(crate) fn check(
    program: &Program,
    plan: &Plan,
    progress: &Progress,
    task: &TaskHandle,
) -> Result<Report> {
    let check = Check { program, plan, progress, task, started: Instant::now() };
    let searched = search::first_failure(&check)?;
    let cases = searched.cases();
    let search::Searched { failure, usage, large_cases, .. } = searched;
    let coverage = match large_cases {
        0 => Coverage::OnlySmall,
        _ if cases < plan.max_cases => Coverage::CutShort,
        _ => Coverage::Full,
    };
    let mut report = Report {
        cases,
        coverage,
        failure: None,
        fails_everywhere: false,
        likely: Vec::new(),
        out_of_budget: false,
        limits: program.limits,
        usage,
        warnings: program.warnings.clone(),
    };
    match failure {
        Some(failure) => investigate(&check, failure, &mut report)?,
        None => report.warnings.extend(warnings_after_pass(&check, cases, coverage)?),
    }
    let is_about_limits =
        |failure: &Trial| matches!(failure.verdict, Some(Verdict::TimeLimit | Verdict::MemoryLimit));
    if plan.problem.spec().are_limits_assumed && report.failure.as_ref().is_none_or(is_about_limits) {
        report.warnings.push(msg!("check-assumed-limits"));
    }
    task.check()?;
    Ok(report)
}

fn warnings_after_pass(check: &Check<'_>, passed: usize, coverage: Coverage) -> Result<Vec<Message>> {
    let plan = check.plan;
    let mut warnings = Vec::new();
    if passed < plan.max_cases {
        warnings.push(msg!("check-cut-short", cases = passed, most = plan.max_cases));
        warnings.extend((coverage == Coverage::OnlySmall).then(|| msg!("check-no-large-cases")));
    }
    let of_size = |large: bool, count: usize| {
        (0..count).filter_map(move |nth| family_case(plan.problem, large, nth, plan.seed).ok())
    };
    let cases = of_size(false, SANITIZED_SMALL).chain(of_size(true, SANITIZED_LARGE));
    warnings.extend(sanitizer::warnings(check.program, cases, check.task)?);
    Ok(warnings)
}

/// Names the mistake behind `failure`, shrinks it, and puts it in `report` with its hints.
fn investigate(check: &Check<'_>, mut failure: Trial, report: &mut Report) -> Result<()> {
    let Probed { fails_everywhere, mut hints } = probe::probe(check, &failure, report.cases - 1)?;
    if !fails_everywhere {
        let diagnoses =
            if failure.is_wrong_or_crashed() { diagnosis::diagnose(check, &failure)? } else { Vec::new() };
        report.likely = diagnoses.iter().map(|diagnosis| diagnosis.model).collect();
        failure = counterexample(check, failure, diagnoses.into_iter().next())?;
    }
    report.fails_everywhere = fails_everywhere;
    report.out_of_budget = check.is_over();
    if !fails_everywhere {
        hints.extend(large_maze::describe(&failure, check.task));
        if failure.verdict == Some(Verdict::TimeLimit)
            && let Some(name) = check.program.language.and_then(|language| language.faster)
        {
            hints.push(msg!("check-try-faster", name = name));
        }
    }
    hints.extend(undefined_behaviour(check.program, &failure, check.task)?);
    report.warnings.splice(..0, hints);
    report.failure = Some(failure);
    Ok(())
}

/// A small failure that shows the mistake, if one is named.
fn counterexample(check: &Check<'_>, failure: Trial, diagnosis: Option<Diagnosis>) -> Result<Trial> {
    match diagnosis {
        Some(Diagnosis { model, evidence }) if model.mistake != Mistake::SIDES_SWAPPED => {
            let shows_it = |trial: &Trial| diagnosis::shown_in(model, trial, check.task).is_some();
            let is_better =
                shows_it(&failure) && failure.case.maze.cell_count() <= evidence.case.maze.cell_count();
            shrink::shrink(check, if is_better { failure } else { evidence }, &shows_it)
        }
        _ => shrink::shrink(check, failure, &|_| true),
    }
}

/// What the sanitizers find behind a crash or a wrong answer.
pub(crate) fn undefined_behaviour(
    program: &Program,
    trial: &Trial,
    task: &TaskHandle,
) -> Result<Vec<Message>> {
    if !trial.is_wrong_or_crashed() {
        return Ok(Vec::new());
    }
    sanitizer::warnings(program, std::iter::once(trial.case.clone()), task)
}

#[cfg(test)]
mod tests;
