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
pub(crate) use plan::{Plan, Progress, USUAL_BUDGET, USUAL_CASES};
pub(crate) use program::{Launch, Program};
pub(crate) use report::Report;
pub(crate) use trial::{Trial, Verdict};

use crate::error::Result;
use crate::generate::{Case, family_case};
use crate::problems::Mistake;
use crate::task::TaskHandle;
use crate::words::{Message, msg};
use diagnosis::Diagnosis;
use plan::Check;

const SANITIZED_SMALL: usize = 50;
const SANITIZED_LARGE: usize = 8;

pub(crate) fn check(
    program: &Program,
    plan: &Plan,
    progress: &Progress,
    task: &TaskHandle,
) -> Result<Report> {
    let check = Check { program, plan, progress, task, started: Instant::now() };
    let search::Searched { cases, failure, usage } = search::first_failure(&check)?;
    let (limits, warnings) = (program.limits, program.warnings.clone());
    let mut report = Report {
        cases,
        failure: None,
        fails_everywhere: false,
        likely: Vec::new(),
        out_of_budget: false,
        limits,
        usage,
        warnings,
    };
    match failure {
        Some(failure) => investigate(&check, failure, &mut report)?,
        None => {
            report.warnings.extend(
                (cases < plan.most_cases)
                    .then(|| msg!("check-cut-short", cases = cases, most = plan.most_cases)),
            );
            let of_size = |large: bool, count: usize| {
                (0..count).filter_map(move |nth| family_case(plan.problem, large, nth, plan.seed).ok())
            };
            let cases = of_size(false, SANITIZED_SMALL).chain(of_size(true, SANITIZED_LARGE));
            report.warnings.extend(sanitizer::warnings(program, cases, task)?);
        }
    }
    task.check()?;
    Ok(report)
}

fn investigate(check: &Check<'_>, failure: Trial, report: &mut Report) -> Result<()> {
    let probed = probe::probe(check, &failure, report.cases - 1)?;
    report.fails_everywhere = probed.fails_everywhere;
    let may_be_logic = matches!(failure.verdict, Some(Verdict::WrongAnswer | Verdict::RuntimeError))
        && !probed.fails_everywhere;
    let diagnoses = if may_be_logic { diagnosis::diagnose(check, &failure)? } else { Vec::new() };
    report.likely = diagnoses.iter().map(|diagnosis| diagnosis.model).collect();
    let failure = match diagnoses.into_iter().next() {
        _ if probed.fails_everywhere => failure,
        // The counterexample is to show the mistake that is named.
        Some(Diagnosis { model, evidence }) if model.mistake != Mistake::SidesSwapped => {
            let shows_it = |trial: &Trial| diagnosis::shown_in(model, trial, check.task).is_some();
            let is_better =
                shows_it(&failure) && failure.case.maze.cell_count() <= evidence.case.maze.cell_count();
            shrink::shrink(check, if is_better { failure } else { evidence }, &shows_it)?
        }
        _ => shrink::shrink(check, failure, &|_| true)?,
    };
    report.out_of_budget = check.is_over();
    let mut hints = probed.hints;

    hints.extend(large_maze::describe(&failure, check.task).filter(|_| !probed.fails_everywhere));
    if failure.verdict == Some(Verdict::TimeLimit) && !probed.fails_everywhere {
        hints.extend(
            check
                .program
                .language
                .and_then(|language| language.faster)
                .map(|name| msg!("check-try-faster", name = name)),
        );
    }
    hints.extend(undefined_behaviour(check.program, &failure, check.task)?);
    report.warnings.splice(..0, hints);
    report.failure = Some(failure);
    Ok(())
}

/// On this case alone.
pub(crate) fn run_case(program: &Program, case: Case, task: &TaskHandle) -> Result<Trial> {
    Ok(trial::try_case(program, case, program.limits, &|| task.is_cancelled())?.ok_or(msg!("cancelled"))?)
}

/// Behind a crash or a wrong answer.
pub(crate) fn undefined_behaviour(
    program: &Program,
    trial: &Trial,
    task: &TaskHandle,
) -> Result<Vec<Message>> {
    match trial.verdict {
        Some(Verdict::WrongAnswer | Verdict::RuntimeError) => {
            sanitizer::warnings(program, [trial.case.clone()].into_iter(), task)
        }
        _ => Ok(Vec::new()),
    }
}

#[cfg(test)]
mod tests;
