//! Builds a source with a toolchain's command line, and retries with other flags where that may help.

use std::path::Path;
use std::time::Duration;

use super::crash::STORE_STUB_STATUS;
use super::limits::RunLimits;
use super::process::{self, Ending, RunKind};
use super::source::Source;
use super::toolchains::Toolchain;
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(180), megabytes: 2048 };
const MAX_ERROR_CHARS: usize = 6000;

/// A change of flags to try after a build has failed.
struct Retry {
    from: &'static str,
    to: &'static str,
    /// The retry is made only if the compiler's output contains this, which shows that the compiler is at
    /// fault. Without a cause, the retry guesses that the source needs C++20.
    cause: Option<&'static str>,
}

const CPP_11: &str = "-std=gnu++11";
const CPP_14: &str = "-std=gnu++14";
const CPP_17: &str = "-std=gnu++17";

const RETRIES: [Retry; 7] = [
    // Dev-C++ comes with GCC 4.9, which does not know C++17.
    Retry { from: CPP_17, to: CPP_14, cause: Some(CPP_17) },
    Retry { from: CPP_14, to: CPP_11, cause: Some(CPP_14) },
    // MinGW 8.1 cannot build its own <filesystem>. Our bits/stdc++.h leaves that out, and so does C++14.
    Retry { from: "-idirafter .", to: "-I .", cause: Some("fs_path.h") },
    Retry { from: CPP_17, to: CPP_14, cause: Some("fs_path.h") },
    Retry { from: " -static", to: "", cause: Some("cannot find -l") },
    // This is the name for C++20 that GCC 8 and 9 know too.
    Retry { from: CPP_17, to: "-std=gnu++2a", cause: None },
    Retry { from: "/std:c++17", to: "/std:c++20", cause: None },
];

pub(super) enum Built {
    /// `line` is the command line that succeeded, which may be a retry.
    Done {
        line: String,
        warning: Option<Message>,
    },
    NoTool,
    Failed {
        output: String,
        /// The compiler knows only an older C++ than the judge's, so the source may still be right.
        is_old_compiler: bool,
    },
}

pub(super) fn build(
    source: &Source,
    toolchain: &Toolchain,
    line: &str,
    program: &Path,
    task: &TaskHandle,
) -> Result<Built> {
    let built = build_once(source, toolchain, line, program, task)?;
    let Built::Failed { output, .. } = &built else { return Ok(built) };
    let applies =
        |retry: &&Retry| line.contains(retry.from) && retry.cause.is_none_or(|cause| output.contains(cause));
    let Some(retry) = RETRIES.iter().find(applies) else { return Ok(built) };
    Ok(match build(source, toolchain, &line.replace(retry.from, retry.to), program, task)? {
        second if retry.cause.is_some() => second,
        Built::Done { line, .. } => Built::Done { line, warning: Some(msg!("check-needs-cpp20")) },
        _ => built,
    })
}

pub(super) fn build_once(
    source: &Source,
    toolchain: &Toolchain,
    line: &str,
    program: &Path,
    task: &TaskHandle,
) -> Result<Built> {
    if line.trim().is_empty() {
        return Ok(Built::Done { line: String::new(), warning: None });
    }
    let command = source.command(toolchain, line, program, LIMITS.heap_megabytes())?;
    let run = match process::run(command, RunKind::Tool, b"", LIMITS, &|| task.is_cancelled()) {
        Err(error) if error.key() == "check-not-found" => return Ok(Built::NoTool),
        run => run?,
    };
    task.check()?;
    match run.ending {
        Ending::Exited(status) if status.success() => {
            Ok(Built::Done { line: line.to_owned(), warning: None })
        }
        Ending::Exited(status) if status.code() == Some(STORE_STUB_STATUS) => Ok(Built::NoTool),
        Ending::TimedOut | Ending::Stalled | Ending::OutOfMemory => {
            Err(msg!("check-build-slow", seconds = LIMITS.time.as_secs(), megabytes = LIMITS.megabytes)
                .into())
        }
        _ => {
            let output: String =
                run.errors_start.chars().chain(run.output.chars()).take(MAX_ERROR_CHARS).collect();
            let is_old_compiler =
                [CPP_14, CPP_11].iter().any(|old| line.contains(old) && !toolchain.build.contains(old));
            Ok(Built::Failed { output: source.with_original_name(output.trim()), is_old_compiler })
        }
    }
}
