//! A check's report for scripts. Its fields are promised: add, but never change.

use std::io::{self, Write};

use serde::Serialize;

use crate::checker::{Clue, Fault, LineKind, MEGABYTE, Name, Report, Verdict};
use crate::words::Message;

#[derive(Serialize)]
struct JsonReport<'a> {
    verdict: &'a str,
    cases: usize,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    toolchain: Option<String>,
    #[serde(flatten)]
    fault: Option<JsonFault<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fails_everywhere: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    more: Vec<JsonFurtherFault<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    /// This is given only for a verdict of time or memory. It varies from run to run, and all else is the
    /// same for the same seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    usage: Option<JsonUsage>,
}

#[derive(Serialize)]
struct JsonSentence {
    id: &'static str,
    text: String,
}

impl From<&Name> for JsonSentence {
    fn from(name: &Name) -> Self {
        Self { id: name.id, text: name.text.english() }
    }
}

impl From<&Clue> for JsonSentence {
    fn from(clue: &Clue) -> Self {
        Self { id: clue.id, text: clue.text.english() }
    }
}

#[derive(Serialize)]
struct JsonUsage {
    seconds: f64,
    time_limit: f64,
    megabytes: u64,
    memory_limit: u32,
}

#[derive(Serialize)]
struct JsonFault<'a> {
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    stderr: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    likely: Vec<JsonSentence>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<JsonSentence>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twin: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<JsonLine>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unfinished: bool,
}

#[derive(Serialize)]
struct JsonLine {
    line: usize,
    text: String,
}

#[derive(Serialize)]
struct JsonFurtherFault<'a> {
    verdict: &'a str,
    #[serde(flatten)]
    fault: JsonFault<'a>,
}

impl<'a> From<&'a Fault> for JsonFault<'a> {
    fn from(Fault { trial, name, clues, twin, lines, is_unfinished, .. }: &'a Fault) -> Self {
        Self {
            input: &trial.case.input,
            expected: &trial.case.expected,
            got: &trial.got,
            stderr: &trial.errors_end,
            likely: name.iter().map(JsonSentence::from).collect(),
            clues: clues.iter().map(JsonSentence::from).collect(),
            twin: twin.as_ref().map(|twin| &*twin.case.input),
            lines: lines
                .iter()
                .map(|line| JsonLine { line: line.number, text: line.text.english() })
                .collect(),
            unfinished: *is_unfinished && name.is_none(),
        }
    }
}

fn verdict(fault: Option<&Fault>) -> &'static str {
    fault.and_then(|fault| fault.trial.verdict).map_or("passed", Verdict::id)
}

pub(super) fn write(out: &mut dyn Write, report: &Report, seed: u64) -> io::Result<()> {
    let mut fault = report.faults.first().map(JsonFault::from);
    if let Some(fault) = &mut fault {
        // The top level lists every mistake that the program's outputs match.
        fault.likely = report.faults.iter().flat_map(|fault| &fault.name).map(JsonSentence::from).collect();
        if report.fails_everywhere {
            (fault.input, fault.expected) = ("", "");
        }
    }
    let further = |fault| JsonFurtherFault { verdict: verdict(Some(fault)), fault: JsonFault::from(fault) };
    let usage = report.failure().filter(|trial| trial.exceeds_time_or_memory()).map(|trial| trial.usage);
    let lines = report.faults.iter().flat_map(|fault| &fault.lines).chain(&report.undefined);
    let about_lines =
        lines.filter(|line| line.kind != LineKind::Named && !line.is_recorded()).map(|line| &line.text);
    let json = JsonReport {
        verdict: verdict(report.faults.first()),
        cases: report.cases,
        seed,
        toolchain: report.tool.as_ref().map(|tool| tool.display().to_string()),
        fault,
        fails_everywhere: report.fails_everywhere,
        partial: report.is_partial_pass(),
        more: report.faults.iter().skip(1).map(further).collect(),
        warnings: about_lines.chain(&report.warnings).map(Message::english).collect(),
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
