//! The lines of the source that a failed run points to, by its traceback, the sanitizers or its recording.

use super::sanitizer;
use crate::checker::judging::fault::MAX_LINES;
use crate::checker::judging::fault::{Fault, LineKind, SourceLine};
use crate::checker::judging::plan::Plan;
use crate::checker::judging::trial::{Trial, Verdict};
use crate::checker::recorder::Recorder;
use crate::checker::source::Source;
use crate::checker::toolchains::program::Program;
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::msg;

/// The errors for an index past an array's end. JavaScript notices only when the missing row is indexed.
const OUTSIDE: [&str; 6] = [
    "IndexError",
    "IndexOutOfBoundsException",
    "IndexOutOfRangeException",
    "index out of range",
    "index out of bounds",
    "properties of undefined",
];

/// Gives each of `faults` its lines and its recording. The two builds that this may need run side by side.
pub(crate) fn find_lines(
    program: &Program,
    plan: &Plan,
    faults: &mut [Fault],
    task: &TaskHandle,
) -> Result<()> {
    let (lines, recorder) = std::thread::scope(|scope| {
        let recorder = scope.spawn(|| Recorder::new(program, plan, task));
        let lines = lines_of(program, &faults.iter().map(|fault| &fault.trial).collect::<Vec<_>>(), task);
        (lines, recorder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    let recorder = recorder.unwrap_or_else(|_| Err(msg!("record-not-rewritten")));
    for (fault, lines) in faults.iter_mut().zip(lines?) {
        fault.lines.extend(lines);
        match &recorder {
            // A recording only adds to a verdict, so its own failure must not take that away.
            Ok(recorder) if recorder.record(fault).is_ok() => {}
            Ok(_) => fault.recording = Some(Err(msg!("record-not-rewritten"))),
            Err(reason) => fault.recording = Some(Err(reason.clone())),
        }
    }
    task.check()
}

fn lines_of(program: &Program, trials: &[&Trial], task: &TaskHandle) -> Result<Vec<Vec<SourceLine>>> {
    let failures = trials.iter().filter(|trial| trial.is_wrong_or_crashed());
    let sanitized = sanitizer::lines(program, failures.map(|trial| trial.case.clone()), task)?;
    let of = |trial: &&Trial| {
        let own = sanitized.iter().filter(|found| found.case.input == trial.case.input);
        let traced = program.source().and_then(|source| in_traceback(source, trial));
        likeliest(own.flat_map(|found| found.lines.clone()).chain(traced))
    };
    Ok(trials.iter().map(of).collect())
}

pub(super) fn likeliest(lines: impl Iterator<Item = SourceLine>) -> Vec<SourceLine> {
    let mut lines: Vec<SourceLine> = lines.collect();
    lines.sort_by_key(|line| (line.number, line.kind));
    lines.dedup_by_key(|line| line.number);
    lines.sort_by_key(|line| line.kind);
    lines.truncate(MAX_LINES);
    lines
}

pub(super) fn is_outside_array(trial: &Trial) -> bool {
    error_of_index(trial).is_some()
}

fn error_of_index(trial: &Trial) -> Option<&str> {
    let is_of_index = |line: &&str| {
        // Python gives the same error for an empty queue, and JavaScript for any missing field.
        let is_of_field = line.contains("of undefined") && !line.contains(|sign: char| sign.is_ascii_digit());
        OUTSIDE.iter().any(|words| line.contains(words)) && !line.contains("empty") && !is_of_field
    };
    trial.errors_end.lines().rfind(is_of_index).filter(|_| trial.verdict == Some(Verdict::RuntimeError))
}

/// Python lists the innermost call last, and the others list it first.
fn in_traceback(source: &Source, trial: &Trial) -> Option<SourceLine> {
    if trial.verdict != Some(Verdict::RuntimeError) {
        return None;
    }
    let (name, errors) = (&*source.name, &trial.error_output);
    let (_, after) =
        errors.rsplit_once(&format!("{name}\", line ")).or_else(|| errors.split_once(&format!("{name}:")))?;
    let number = after.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()?;
    Some(match error_of_index(trial) {
        Some(error) => {
            let what: String = error.rsplit("java.lang.").next()?.trim().chars().take(200).collect();
            SourceLine {
                number,
                kind: LineKind::OutsideArray,
                text: msg!("check-outside", name = name, line = number, what = what),
            }
        }
        None => SourceLine {
            number,
            kind: LineKind::Crash,
            text: msg!("check-crash-line", name = name, line = number),
        },
    })
}
