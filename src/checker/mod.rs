//! Runs a user's program on hard cases, judges it, and shrinks the first failure.

mod build;
mod capture;
mod code;
mod command_line;
mod crash;
mod hunt;
mod java;
mod languages;
mod limits;
mod memory_pool;
mod plan;
mod process;
mod program;
mod report;
mod shrink;
mod source;
mod trial;
mod windows_stack;

use std::time::Instant;

pub(crate) use command_line::split_command;
pub(crate) use languages::{LANGUAGES, ProgramLanguage};
pub(crate) use limits::{Limits, MEGABYTE};
pub(crate) use plan::{Plan, Progress, USUAL_BUDGET, USUAL_CASES};
pub(crate) use program::{Launch, Program};
pub(crate) use report::Report;
pub(crate) use trial::{Trial, Verdict};

use crate::error::Result;
use crate::generate::Case;
use crate::task::TaskHandle;
use crate::words::msg;
use plan::Check;

pub(crate) fn check(
    program: &Program,
    plan: &Plan,
    progress: &Progress,
    task: &TaskHandle,
) -> Result<Report> {
    let check = Check { program, plan, progress, task, started: Instant::now() };
    let hunt::Hunted { cases, failure, usage } = hunt::first_failure(&check)?;
    let failure = failure.map(|failure| shrink::shrink(&check, failure)).transpose()?;
    task.check()?;
    let (out_of_budget, mut warnings) = (check.is_over(), program.warnings.clone());
    if failure.is_none() && cases < plan.most_cases {
        warnings.push(msg!("check-cut-short", cases = cases, most = plan.most_cases));
    }
    Ok(Report { cases, failure, out_of_budget, limits: program.limits, usage, warnings })
}

/// On this case alone.
pub(crate) fn run_once(program: &Program, case: Case, task: &TaskHandle) -> Result<Trial> {
    Ok(trial::try_case(program, case, program.limits, &|| task.is_cancelled())?.ok_or(msg!("cancelled"))?)
}

#[cfg(test)]
mod tests;
