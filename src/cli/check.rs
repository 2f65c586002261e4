use std::io::{self, Write};

use serde::Serialize;

use super::args;
use super::convert::Output;
use super::terminal::warn;
use super::terminal::{print, with_progress};
use crate::checker::Trial;
use crate::checker::{self, Launch, Limits, MEGABYTE, Plan, Progress, Report, USUAL_BUDGET, Verdict};
use crate::error::Result;
use crate::maze::Maze;
use crate::picture::text;
use crate::printed::Printed;
use crate::problems::Model;
use crate::problems::Standing;
use crate::task::TaskHandle;
use crate::words::Message;
use crate::words::msg;

/// A longer input is not printed for people to read; `--save` and `--json` still give it.
const MOST_PRINTED: usize = 20_000;
const MOST_CASES_SUMMED_UP: usize = 5;

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'a str,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fails_everywhere: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    likely: Vec<JsonMistake>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    /// Only where it is the verdict, since all else is the same for the same seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    usage: Option<JsonUsage>,
}

#[derive(Serialize)]
struct JsonMistake {
    id: &'static str,
    text: String,
}

#[derive(Serialize)]
struct JsonUsage {
    seconds: f64,
    time_limit: f64,
    megabytes: u64,
    memory_limit: u32,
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
        Some(path) => Launch::Source {
            path: path.clone(),
            code: None,
            language: args.language,
            build: args.build,
            run: args.run,
        },
        None => Launch::Command(args.command),
    };
    let plan = Plan {
        problem: args.subject.problem,
        seed: args.subject.seed,

        budget: args.budget.unwrap_or(USUAL_BUDGET),
        most_cases: args.cases as usize,
        first: None,
    };
    let usual = Limits::of_judge(plan.problem, launch.language());
    let limits = Limits {
        time: args.time_limit.unwrap_or(usual.time),
        megabytes: args.memory_limit.unwrap_or(usual.megabytes),
    };
    let (task, progress) = (TaskHandle::default(), Progress::default());
    // The program runs in a process group of its own, which the terminal's Ctrl+C does not reach.
    let interrupted = task.clone();
    let _ = ctrlc::set_handler(move || interrupted.cancel());
    let mut report = with_progress(&task, &|| progress.message(), || {
        checker::check(&launch.prepare(limits, &task)?, &plan, &progress, &task)
    })?;
    if let Some(failure) = report.failure.as_ref().filter(|_| !report.fails_everywhere) {
        report.warnings.extend(faults_in(&failure.printed(&task)));
    }
    print(|out| if args.json { json(out, &report, &plan) } else { plain(out, &report, &plan) })?;
    if !args.json {
        warn(&report.warnings.iter().map(Message::english).collect::<Vec<_>>());
    }
    if let Some((save, failure)) = save.zip(report.failure.as_ref()).filter(|_| !report.fails_everywhere) {
        save.write(&failure.titled_maze(crate::words::Language::English), true, Default::default())?;
    }
    Ok(report.failure.is_none())
}

fn json(out: &mut dyn Write, report: &Report, plan: &Plan) -> io::Result<()> {
    let failure = report.failure.as_ref();
    let usage = failure.filter(|trial| trial.exceeds_time_or_memory()).map(|trial| trial.usage);
    let json = Json {
        verdict: failure.and_then(|trial| trial.verdict).map_or("passed", Verdict::id),
        cases: report.cases,
        seed: plan.seed,
        failure: failure.map(|trial| JsonFailure {
            input: if report.fails_everywhere { "" } else { &trial.case.input },
            expected: if report.fails_everywhere { "" } else { &trial.case.expected },
            got: &trial.got,
            stderr: &trial.errors_end,
        }),
        fails_everywhere: report.fails_everywhere,
        likely: report
            .likely
            .iter()
            .map(|model| JsonMistake { id: model.mistake.id(), text: model.mistake.text().english() })
            .collect(),
        warnings: report.warnings.iter().map(Message::english).collect(),
        usage: usage.map(|usage| JsonUsage {
            seconds: usage.cpu.as_millis() as f64 / 1000.0,
            time_limit: report.limits.time.as_secs_f64(),
            megabytes: usage.peak_bytes.div_ceil(MEGABYTE),
            memory_limit: report.limits.megabytes,
        }),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}

fn plain(out: &mut dyn Write, report: &Report, plan: &Plan) -> io::Result<()> {
    let Some(trial) = &report.failure else {
        return writeln!(out, "{}", report.summary(plan.seed).english());
    };
    if report.fails_everywhere {
        let parts = [Some(trial.errors_end.clone()), trial.crash.as_ref().map(Message::english)];
        for part in parts.into_iter().flatten().filter(|part| !part.is_empty()) {
            writeln!(out, "{part}")?;
        }
        return writeln!(out, "\n{}. {}", trial.headline().english(), report.summary(plan.seed).english());
    }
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
    if trial.exceeds_time_or_memory() {
        writeln!(out, "{}", msg!("check-stopped-at", usage = report.limits.beside(trial.usage)).english())?;
    }
    if let Some(crash) = &trial.crash {
        writeln!(out, "{}\n{}", crash.english(), trial.errors_end)?;
    }
    let cases = trial.case.maze.cases();
    for (case, number) in cases.iter().zip(1usize..).take(MOST_CASES_SUMMED_UP) {
        let Some(reason) = reason(case) else { continue };
        let reason = if cases.len() > 1 { msg!("in-case", number = number, cause = reason) } else { reason };
        writeln!(out, "\n{}", reason.english())?;
    }
    report.likely.first().map_or(Ok(()), |&model| mistake(out, model, trial))
}

fn mistake(out: &mut dyn Write, model: Model, trial: &Trial) -> io::Result<()> {
    writeln!(out, "\n{}", model.mistake.text().english())?;
    let Some(mistaken) = checker::shown_in(model, trial, &TaskHandle::default()) else { return Ok(()) };
    let maze = &trial.case.maze;
    let right = maze.solve().ok().and_then(|solution| solution.outcome.route);
    let [right, own] =
        [right, mistaken.route].map(|route| text::route(maze, route.as_ref()).unwrap_or_default());
    let width = maze.grid.size().cols().max(8);
    let [first, second] = ["check-column-right", "check-column-mistake"].map(|key| msg!(key).english());
    writeln!(out)?;
    for (right, own) in [(&*first, &*second)].into_iter().chain(right.lines().zip(own.lines())) {
        writeln!(out, "{right:width$}   {own}")?;
    }
    mistaken.culprit.map_or(Ok(()), |cell| writeln!(out, "\n{cell}: {}", model.mistake.mark().english()))
}

/// The answer in a line or, where there is no route, what stops it.
fn reason(case: &Maze) -> Option<Message> {
    let solution = case.solve().ok()?;
    if solution.outcome.route.is_some() || case.problem.is_tuned() {
        return Some(solution.outcome.summary);
    }
    case.explain(&solution, Default::default(), &TaskHandle::default()).ok()?.lines.into_iter().next()
}

fn faults_in(printed: &Printed) -> Vec<Message> {
    let grade =
        printed.route.iter().map(|(_, grade)| grade).find(|grade| grade.standing != Standing::Optimal);
    let table = printed.tables.iter().find(|table| !table.faults.is_empty());
    let of_table =
        table.map(|table| msg!("printed-table", layer = table.name.clone(), verdict = table.verdict.clone()));
    grade
        .map(|grade| msg!("check-route-fault", fault = grade.message.clone()))
        .into_iter()
        .chain(of_table)
        .collect()
}
