//! A check's report for people.

use std::io::{self, Write};

use crate::checker::{Fault, Name, Report, Trial};
use crate::grid::Track;
use crate::maze::Maze;
use crate::picture::text;
use crate::task::TaskHandle;
use crate::words::{Message, clipped, msg, visible};

const MAX_ROWS_DRAWN: usize = 40;
const MAX_CASES_SUMMED_UP: usize = 5;

pub(super) fn write(out: &mut dyn Write, report: &Report, seed: u64) -> io::Result<()> {
    findings(out, report, seed)?;
    match &report.tool {
        Some(tool) => writeln!(out, "\n{}: {}", msg!("field-toolchain").english(), tool.display()),
        None => Ok(()),
    }
}

fn findings(out: &mut dyn Write, report: &Report, seed: u64) -> io::Result<()> {
    let summary = report.summary(seed).english();
    let Some(first) = report.faults.first() else { return writeln!(out, "{summary}") };
    let (trial, headline) = (&first.trial, first.trial.headline().english());
    let sentence = first.sentence().map(|sentence| sentence.english() + "\n").unwrap_or_default();
    writeln!(out, "{headline}. {sentence}{summary}")?;
    if report.fails_everywhere {
        return ending(out, trial);
    }
    for (found, number) in report.faults.iter().zip(1usize..) {
        if number > 1 {
            let title = msg!(
                "check-fault-of",
                number = number,
                count = report.faults.len(),
                verdict = found.trial.headline()
            );
            writeln!(out, "\n== {} ==", title.english())?;
            found.sentence().map_or(Ok(()), |sentence| writeln!(out, "\n{}", sentence.english()))?;
        }
        fault(out, report, found)?;
    }
    Ok(())
}

fn fault(out: &mut dyn Write, report: &Report, fault: &Fault) -> io::Result<()> {
    let trial = &fault.trial;
    if let Some(name) = &fault.name {
        mistake(out, name, trial)?;
    }
    writeln!(out)?;
    counterexample(out, report, trial)?;
    if let Some(difference) = trial.difference() {
        writeln!(out, "{}", difference.message(&trial.case.maze).english())?;
    }
    writeln!(out)?;
    if trial.case.is_solved_by_us() {
        reasons(out, &trial.case.maze)?;
    }
    for evidence in fault.evidence() {
        writeln!(out, "- {}", evidence.english())?;
    }
    match &fault.twin {
        Some(twin) => write!(out, "\n{}\n\n{}", twin.text.english(), clipped(&twin.case.input)),
        None => Ok(()),
    }
}

fn counterexample(out: &mut dyn Write, report: &Report, trial: &Trial) -> io::Result<()> {
    let input = clipped(&trial.case.input);
    writeln!(out, "{input}")?;
    if input != trial.case.input {
        writeln!(out, "{}\n", msg!("check-input-too-long").english())?;
    }
    for (name, text) in [("check-expected", &trial.case.expected), ("check-got", &trial.got)] {
        writeln!(out, "{}: {}", msg!(name).english(), visible(clipped(text).trim_ascii_end()))?;
    }
    if trial.exceeds_time_or_memory() {
        writeln!(
            out,
            "{}",
            msg!("check-stopped-at", usage = report.limits.describe_usage(trial.usage)).english()
        )?;
    }
    if trial.crash.is_some() { ending(out, trial) } else { Ok(()) }
}

/// Writes how the program ended, and the last of its errors.
fn ending(out: &mut dyn Write, trial: &Trial) -> io::Result<()> {
    const MAX_LINES: usize = 20;
    if let Some(crash) = &trial.crash {
        writeln!(out, "{}", crash.english())?;
    }
    let lines: Vec<&str> = trial.errors_end.lines().collect();
    lines[lines.len().saturating_sub(MAX_LINES)..]
        .iter()
        .try_for_each(|line| writeln!(out, "{}", visible(line)))
}

fn reasons(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    let cases = maze.cases();
    for (case, number) in cases.iter().zip(1usize..).take(MAX_CASES_SUMMED_UP) {
        let Some(reason) = reason(case) else { continue };
        let reason = if cases.len() > 1 { msg!("in-case", number = number, cause = reason) } else { reason };
        writeln!(out, "- {}", reason.english())?;
    }
    Ok(())
}

fn mistake(out: &mut dyn Write, name: &Name, trial: &Trial) -> io::Result<()> {
    let Some(suspect) = name.suspect else { return Ok(()) };
    let Some(mistaken) = suspect.shown_in(trial, &TaskHandle::default()) else { return Ok(()) };
    let maze = &trial.case.maze;
    if maze.problem.spec().asks_route() && maze.grid.size().rows() <= MAX_ROWS_DRAWN {
        both_routes(out, maze, mistaken.route)?;
    }
    mistaken
        .culprit
        .map_or(Ok(()), |cell| writeln!(out, "\n{cell}: {}", suspect.model.mistake.mark().english()))
}

fn both_routes(out: &mut dyn Write, maze: &Maze, own: Option<Track>) -> io::Result<()> {
    let right = maze.solve().ok().and_then(|solution| solution.outcome.route);
    let right = text::route(maze, right.as_ref()).unwrap_or_default();
    let own = text::route(maze, own.as_ref()).unwrap_or_default();
    let width = maze.grid.size().cols().max(8);
    let right_heading = msg!("check-column-right").english();
    let own_heading = msg!("check-column-mistake").english();
    writeln!(out, "\n{right_heading:width$}   {own_heading}")?;
    for (right, own) in right.lines().zip(own.lines()) {
        writeln!(out, "{right:width$}   {own}")?;
    }
    Ok(())
}

/// Sums up the answer in one line or, where there is no route, says what stops it.
fn reason(case: &Maze) -> Option<Message> {
    let solution = case.solve().ok()?;
    if solution.outcome.route.is_some() || case.problem.is_tuned() || !case.problem.spec().asks_route() {
        return Some(solution.outcome.summary);
    }
    case.explain(&solution, Default::default(), &TaskHandle::default()).ok()?.lines.into_iter().next()
}
