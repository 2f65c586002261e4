//! Builds a source with a toolchain's command line, and retries with other flags where that may help.

use std::time::Duration;

use super::executable::Executable;
use super::toolchain::Toolchain;
use crate::checker::running::crash::STORE_STUB_STATUS;
use crate::checker::running::limits::RunLimits;
use crate::checker::running::process::{self, Ending, RunKind};
use crate::checker::source::Source;
use crate::error::{ErrorKind, Result};
use crate::task::TaskHandle;
use crate::words::msg;

const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(180), megabytes: 2048 };
const MAX_ERROR_CHARS: usize = 6000;

/// A change of flags to try after a build has failed.
struct Retry {
    from: &'static str,
    to: &'static str,
    /// The retry is made only if the compiler's output contains this, which shows that the compiler is at
    /// fault. Without a cause, the retry guesses that the source needs a newer C++.
    cause: Option<&'static str>,
}

const CPP_11: &str = "-std=gnu++11";
const CPP_14: &str = "-std=gnu++14";
const CPP_17: &str = "-std=gnu++17";

/// These are the names for C++20 and C++23 that older compilers know too.
const CPP_20: &str = "-std=gnu++2a";
const CPP_23: &str = "-std=gnu++2b";

const RETRIES: [Retry; 9] = [
    Retry { from: CPP_23, to: CPP_20, cause: Some(CPP_23) },
    Retry { from: CPP_20, to: CPP_17, cause: Some(CPP_20) },
    // Dev-C++ comes with GCC 4.9, which does not know C++17.
    Retry { from: CPP_17, to: CPP_14, cause: Some(CPP_17) },
    Retry { from: CPP_14, to: CPP_11, cause: Some(CPP_14) },
    // MinGW 8.1 cannot build its own <filesystem>. Our bits/stdc++.h leaves that out, and so does C++14.
    Retry { from: "-idirafter .", to: "-I .", cause: Some("fs_path.h") },
    Retry { from: CPP_17, to: CPP_14, cause: Some("fs_path.h") },
    Retry { from: " -static", to: "", cause: Some("cannot find -l") },
    Retry { from: CPP_17, to: CPP_23, cause: None },
    Retry { from: "/std:c++17", to: "/std:c++latest", cause: None },
];

pub(crate) enum Built {
    Done,
    NoTool,
    Failed {
        output: String,
        /// The compiler knows only an older C++ than the judge's, so the source may still be right.
        is_old_compiler: bool,
    },
}

/// Builds any source with any toolchain, in a new folder.
pub(super) fn build(source: Source, toolchain: Toolchain, task: &TaskHandle) -> Result<(Executable, Built)> {
    let mut executable = Executable::unbuilt(source, toolchain)?;
    let mut line = executable.toolchain.build.clone();
    if executable.source.judge.is_like_leetcode {
        line = line.replace(CPP_17, CPP_23).replace("/std:c++17", "/std:c++latest");
    }
    let built = with_retries(&mut executable, line, &mut RETRIES.iter().collect(), task)?;
    Ok((executable, built))
}

/// Each retry is made once at most.
fn with_retries(
    executable: &mut Executable,
    line: String,
    left: &mut Vec<&Retry>,
    task: &TaskHandle,
) -> Result<Built> {
    let built = build_once(executable, &line, task)?;
    let Built::Failed { output, .. } = &built else {
        executable.toolchain.build = line;
        return Ok(built);
    };
    let applies =
        |retry: &&Retry| line.contains(retry.from) && retry.cause.is_none_or(|cause| output.contains(cause));
    let Some(retry) = left.iter().position(applies).map(|index| left.remove(index)) else { return Ok(built) };
    Ok(match with_retries(executable, line.replace(retry.from, retry.to), left, task)? {
        second if retry.cause.is_some() => second,
        Built::Done => {
            executable.source.warnings.push(msg!("check-needs-cpp20"));
            Built::Done
        }
        _ => built,
    })
}

fn build_once(executable: &Executable, line: &str, task: &TaskHandle) -> Result<Built> {
    if line.trim().is_empty() {
        return Ok(Built::Done);
    }
    let mut command = executable.command(line, LIMITS)?;
    command.args(executable.warm_runner().filter(|runner| runner.is_compiled).map(|runner| runner.file.0));
    let run = match process::run(command, RunKind::Tool, b"", LIMITS, &|| task.is_cancelled()) {
        Err(error) if error.is(ErrorKind::MissingProgram) => return Ok(Built::NoTool),
        run => run?,
    };
    task.check()?;
    match run.ending {
        Ending::Exited(status) if status.success() => Ok(Built::Done),
        Ending::Exited(status) if status.code() == Some(STORE_STUB_STATUS) => Ok(Built::NoTool),
        Ending::TimedOut | Ending::Stalled | Ending::OutOfMemory => {
            Err(msg!("check-build-slow", seconds = LIMITS.time.as_secs(), megabytes = LIMITS.megabytes)
                .into())
        }
        _ => {
            let output: String =
                run.errors_start.chars().chain(run.output.chars()).take(MAX_ERROR_CHARS).collect();
            let is_old_compiler = [CPP_14, CPP_11]
                .iter()
                .any(|old| line.contains(old) && !executable.toolchain.build.contains(old));
            Ok(Built::Failed { output: executable.with_original_name(output.trim()), is_old_compiler })
        }
    }
}
