use std::io::{self, Write};

use serde::Serialize;

use super::args;
use super::convert::Output;
use super::terminal::{print, with_progress};
use crate::checker::{self, Launch, Plan, Progress, Report, Toolchain, USUAL_BUDGET, Verdict};
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::msg;

/// A longer input is not printed for people to read; `--save` and `--json` still give it.
const MOST_PRINTED: usize = 20_000;

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'a str,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    stderr: &'a str,
}

/// Whether the program passed.
pub(super) fn run(args: args::Check) -> Result<bool> {
    let save = args.save.as_deref().map(Output::new).transpose()?;
    let launch = match &args.source {
        Some(source) => Launch::Source(source.clone(), Toolchain::usual_for(source)?),
        None => Launch::Command(args.command),
    };
    let plan = Plan {
        problem: args.subject.problem,
        seed: args.subject.seed,
        time_limit: args.time_limit.unwrap_or_else(|| launch.usual_time_limit()),
        budget: args.budget.unwrap_or(USUAL_BUDGET),
        most_cases: args.cases as usize,
        first: None,
    };
    let (task, progress) = (TaskHandle::default(), Progress::default());
    // The program runs in a process group of its own, which the terminal's Ctrl+C does not reach.
    let interrupted = task.clone();
    let _ = ctrlc::set_handler(move || interrupted.cancel());
    let report = with_progress(&task, &|| progress.message(), || {
        checker::check(&launch.prepare(&task)?, &plan, &progress, &task)
    })?;
    print(|out| if args.json { json(out, &report, &plan) } else { plain(out, &report, &plan) })?;
    if let Some((save, failure)) = save.zip(report.failure.as_ref()) {
        save.write(&failure.titled_maze(crate::words::Language::English), true)?;
    }
    Ok(report.failure.is_none())
}

fn json(out: &mut dyn Write, report: &Report, plan: &Plan) -> io::Result<()> {
    let failure = report.failure.as_ref();
    let json = Json {
        verdict: failure.and_then(|trial| trial.verdict).map_or("passed", Verdict::id),
        cases: report.cases,
        seed: plan.seed,
        failure: failure.map(|trial| JsonFailure {
            input: &trial.case.input,
            expected: &trial.case.expected,
            got: &trial.got,
            stderr: &trial.errors,
        }),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

fn plain(out: &mut dyn Write, report: &Report, plan: &Plan) -> io::Result<()> {
    let Some(trial) = &report.failure else {
        return writeln!(out, "{}", report.summary(plan.seed).english());
    };
    writeln!(out, "{}. {}\n", trial.headline().english(), report.summary(plan.seed).english())?;
    if trial.case.input.len() <= MOST_PRINTED {
        writeln!(out, "{}", trial.case.input)?;
    } else {
        writeln!(out, "{}\n", msg!("check-input-too-long").english())?;
    }
    writeln!(
        out,
        "{}: {}",
        msg!("check-expected").english(),
        trial.case.expected.chars().take(MOST_PRINTED).collect::<String>()
    )?;
    writeln!(out, "{}: {}", msg!("check-got").english(), trial.got)?;
    if let Some(crash) = &trial.crash {
        writeln!(out, "{}\n{}", crash.english(), trial.errors)?;
    }
    for case in trial.case.maze.cases() {
        if let Ok(solution) = case.solve() {
            writeln!(out, "\n{}", solution.outcome.summary.english())?;
        }
    }
    Ok(())
}
