//! A check's report for scripts. Its fields are promised: add, but never change.

use std::io::{self, Write};

use serde::Serialize;

use crate::checker::{MEGABYTE, Report, Verdict};
use crate::words::Message;

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'a str,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    fails_everywhere: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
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

pub(super) fn write(out: &mut dyn Write, report: &Report, seed: u64) -> io::Result<()> {
    let failure = report.failure.as_ref();
    let usage = failure.filter(|trial| trial.exceeds_time_or_memory()).map(|trial| trial.usage);
    let json = Json {
        verdict: failure.and_then(|trial| trial.verdict).map_or("passed", Verdict::id),
        cases: report.cases,
        seed,
        failure: failure.map(|trial| JsonFailure {
            input: if report.fails_everywhere { "" } else { &trial.case.input },
            expected: if report.fails_everywhere { "" } else { &trial.case.expected },
            got: &trial.got,
            stderr: &trial.errors_end,
        }),
        fails_everywhere: report.fails_everywhere,
        partial: report.is_partial_pass(),
        likely: report
            .likely
            .iter()
            .map(|model| JsonMistake { id: model.mistake.id(), text: model.text().english() })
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
