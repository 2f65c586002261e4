//! A second build with the compiler's sanitizers, which name the line of undefined behaviour.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::build::{Built, build_once};
use super::command_line::first_word;
use super::limits::RunLimits;
use super::memory_pool::usable_megabytes;
use super::program::Program;
use crate::cases::Case;
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const COMPILERS: [&str; 5] = ["g++", "gcc", "clang", "c++", "cc"];
const FLAGS: &str = "-O0 -g1 -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
/// Leaks are ignored, as on a judge. An abort prints its stack too, and each frame is printed as only a file
/// and a line, which `read_report` relies on.
const OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:stack_trace_format='frame %s:%l'";
/// All the sanitized runs together get this much time.
const LONGEST: Duration = Duration::from_secs(5);
const MAX_REPORTED: usize = 3;

/// Builds the program with sanitizers and runs it on `cases`. A compiler without sanitizers gives no
/// warnings.
pub(super) fn warnings(
    program: &Program,
    cases: impl Iterator<Item = Case>,
    task: &TaskHandle,
) -> Result<Vec<Message>> {
    let Some(executable) = program.executable() else { return Ok(Vec::new()) };
    let (source, toolchain) = (&executable.source, &executable.toolchain);
    let path = source.path_of_program("sanitized");
    let Some(line) = with_sanitizers(&toolchain.build) else { return Ok(Vec::new()) };
    if !matches!(build_once(source, toolchain, &line, &path, task)?, Built::Done { .. }) {
        return Ok(Vec::new());
    }
    let limits = program.limits.widened(3.0);
    let limits = RunLimits { megabytes: limits.megabytes.min(usable_megabytes()), ..limits };
    let (started, mut faults) = (Instant::now(), BTreeMap::new());
    let stop = || started.elapsed() > LONGEST || task.is_cancelled();
    for case in cases.take_while(|_| !stop()) {
        let mut command = executable.command(&path, limits)?;
        command.env("ASAN_OPTIONS", OPTIONS);
        let run = executable.run(command, case.input.as_bytes(), limits, &stop)?;
        for (line, fault) in read_report(&run.errors_start, &source.name) {
            faults.entry(line).or_insert(fault);
        }
    }
    Ok(faults.into_values().take(MAX_REPORTED).collect())
}

fn with_sanitizers(build: &str) -> Option<String> {
    let path = first_word(build)?;
    let compiler = path.rsplit(['/', '\\']).next()?;
    let is_known = COMPILERS.iter().any(|known| compiler.starts_with(known)) && build.contains("{program}");
    is_known.then(|| format!("{} {FLAGS}", build.replace(" -static ", " ")))
}

/// Returns each error in a sanitizer's report, with the number of its line in the file `name`.
fn read_report(report: &str, name: &str) -> Vec<(usize, Message)> {
    let line_in = |text: &str| -> Option<usize> {
        text.split_once(&format!("{name}:"))?.1.split(':').next()?.trim().parse().ok()
    };
    let undefined = report.lines().filter_map(|text| {
        let (place, what) = text.split_once(": runtime error: ")?;
        let line = line_in(place)?;
        let what: String = what.chars().take(200).collect();
        Some((line, msg!("check-undefined", name = name, line = line, what = what)))
    });
    let fatal = report.split_once("ERROR: AddressSanitizer: ").and_then(|(before, rest)| {
        let line = rest.lines().filter(|text| text.starts_with("frame ")).find_map(line_in)?;
        let fault = match rest.split([' ', ':', '\n']).next()? {
            "ABRT" if before.contains("Assertion '") => {
                msg!("check-undefined", name = name, line = line, what = msg!("check-outside-container"))
            }
            "ABRT" | "ILL" | "FPE" => msg!("check-crash-line", name = name, line = line),
            kind => msg!("check-undefined", name = name, line = line, what = kind),
        };
        Some((line, fault))
    });
    undefined.chain(fatal).collect()
}
