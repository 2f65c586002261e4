//! A second build with the compiler's sanitizers, which name the line of undefined behaviour.

use std::time::{Duration, Instant};

use crate::cases::Case;
use crate::checker::judging::fault::{LineKind, SourceLine};
use crate::checker::running::limits::RunLimits;
use crate::checker::running::memory_pool::usable_megabytes;
use crate::checker::toolchains::command_line::first_word;
use crate::checker::toolchains::program::Program;
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::msg;

const COMPILERS: [&str; 5] = ["g++", "gcc", "clang", "c++", "cc"];
const FLAGS: &str = "-O0 -g1 -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
/// Leaks are ignored, as on a judge. An abort prints its stack too, and each frame is printed as only a file
/// and a line, which `read_report` relies on.
const OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:stack_trace_format='frame %s:%l'";
/// All the sanitized runs together get this much time.
const LONGEST: Duration = Duration::from_secs(5);

/// A case on which the sanitizers report something.
pub(super) struct Sanitized {
    pub case: Case,
    pub lines: Vec<SourceLine>,
}

/// Builds the program with sanitizers and runs it on `cases`. A compiler without sanitizers finds nothing.
pub(super) fn lines(
    program: &Program,
    cases: impl Iterator<Item = Case>,
    task: &TaskHandle,
) -> Result<Vec<Sanitized>> {
    let (mut cases, mut found) = (cases.peekable(), Vec::new());
    let Some(executable) = program.executable() else { return Ok(found) };
    let Some(line) = with_sanitizers(&executable.toolchain.build).filter(|_| cases.peek().is_some()) else {
        return Ok(found);
    };
    let limits = program.limits.widened(3.0);
    let limits = RunLimits { megabytes: limits.megabytes.min(usable_megabytes()), ..limits };
    let sanitized = program.variant(limits, task, |_, toolchain| {
        toolchain.build = line;
        toolchain.variables.push(("ASAN_OPTIONS".into(), OPTIONS.into()));
    })?;
    let Some(sanitized) = sanitized else { return Ok(found) };
    let started = Instant::now();
    let stop = || started.elapsed() > LONGEST || task.is_cancelled();
    for case in cases.take_while(|_| !stop()) {
        let run = sanitized.run(case.input.as_bytes(), limits, &stop)?;
        let lines = read_report(&run.errors_start, &executable.source.name);
        if !lines.is_empty() {
            found.push(Sanitized { case, lines });
        }
    }
    Ok(found)
}

fn with_sanitizers(build: &str) -> Option<String> {
    let path = first_word(build)?;
    let compiler = path.rsplit(['/', '\\']).next()?;
    let is_known = COMPILERS.iter().any(|known| compiler.starts_with(known)) && build.contains("{program}");
    is_known.then(|| format!("{} {FLAGS}", build.replace(" -static ", " ")))
}

/// Returns each error in a sanitizer's report that has a line in the file `name`.
fn read_report(report: &str, name: &str) -> Vec<SourceLine> {
    let line_in = |text: &str| -> Option<usize> {
        text.split_once(&format!("{name}:"))?.1.split(':').next()?.trim().parse().ok()
    };
    let undefined = |number: usize, what: &str| {
        let is_outside =
            ["out of bounds", "buffer-overflow", "buffer-underflow"].iter().any(|words| what.contains(words));
        let (kind, key) = if is_outside {
            (LineKind::OutsideArray, "check-outside")
        } else {
            (LineKind::Undefined, "check-undefined")
        };
        SourceLine {
            number,
            kind,
            text: msg!(key, name = name, line = number, what = what.chars().take(200).collect::<String>()),
        }
    };
    let survived = report.lines().filter_map(|text| {
        let (place, what) = text.split_once(": runtime error: ")?;
        Some(undefined(line_in(place)?, what))
    });
    let fatal = report.split_once("ERROR: AddressSanitizer: ").and_then(|(before, rest)| {
        let number = rest.lines().filter(|text| text.starts_with("frame ")).find_map(line_in)?;
        let about = |kind: LineKind, key: &'static str| SourceLine {
            number,
            kind,
            text: msg!(key, name = name, line = number),
        };
        Some(match rest.split([' ', ':', '\n']).next()? {
            "ABRT" if before.contains("Assertion '") && before.contains("size()") => {
                about(LineKind::OutsideArray, "check-outside-container")
            }
            "ABRT" if before.contains("Assertion '") => about(LineKind::Undefined, "check-empty-container"),
            "ABRT" | "ILL" | "FPE" | "stack-overflow" => about(LineKind::Crash, "check-crash-line"),
            kind => undefined(number, kind),
        })
    });
    survived.chain(fatal).collect()
}
