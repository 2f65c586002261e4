//! Tries a toolchain on a program that is known to be right, so that a broken compiler is never blamed on the
//! user's code.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::build::{Built, build};
use super::crash;
use super::languages::ProgramLanguage;
use super::limits::RunLimits;
use super::process::{self, Ending, RunKind};
use super::source::Source;
use super::toolchains::Toolchain;
use crate::error::Result;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(20), megabytes: 512 };

/// Lists the installed tools that work, in the order in which a check would try them.
pub(crate) fn working_tools(language: &'static ProgramLanguage, task: &TaskHandle) -> Result<Vec<PathBuf>> {
    let mut tools = Vec::new();
    for toolchain in Toolchain::installed(language) {
        if why_broken(language, &toolchain, task)?.is_none() {
            tools.push(toolchain.tool);
        }
    }
    Ok(tools)
}

/// Returns `None` if the toolchain works. Only success is remembered, since the user may repair a broken one.
pub(super) fn why_broken(
    language: &'static ProgramLanguage,
    toolchain: &Toolchain,
    task: &TaskHandle,
) -> Result<Option<Message>> {
    static WORKING: Mutex<Vec<Toolchain>> = Mutex::new(Vec::new());
    let working = || WORKING.lock().unwrap_or_else(PoisonError::into_inner);
    if working().contains(toolchain) {
        return Ok(None);
    }
    let complaint = complaint(language, toolchain, task).unwrap_or_else(|error| Some(error.message()));
    task.check()?;
    if complaint.is_none() {
        working().push(toolchain.clone());
    }
    Ok(complaint.map(|output| broken(toolchain, output)))
}

pub(super) fn broken(toolchain: &Toolchain, output: Message) -> Message {
    msg!("check-toolchain-broken", tool = &*toolchain.tool, output = output)
}

/// Builds and runs a program that prints `ok`, and returns what went wrong, if anything.
fn complaint(
    language: &'static ProgramLanguage,
    toolchain: &Toolchain,
    task: &TaskHandle,
) -> Result<Option<Message>> {
    let words = |text: &str| match text.trim() {
        "" => msg!("check-toolchain-silent"),
        text => msg!("verbatim", text = text),
    };
    let name = format!("test.{}", language.endings[0]);
    let source = Source::copy(Path::new(&name), Some(language.prints_ok), Some(language), Problem::Ghosts)?;
    let program = source.path_of_program("program");
    match build(&source, toolchain, &toolchain.build, &program, task)? {
        Built::Done { .. } => {}
        Built::NoTool => return Ok(Some(msg!("check-not-found", name = &*toolchain.tool))),
        Built::Failed { output, .. } => return Ok(Some(words(&output))),
    }
    let command = source.command(toolchain, &toolchain.run, &program, LIMITS.heap_megabytes())?;
    let run = process::run(command, RunKind::Judged, b"", LIMITS, &|| task.is_cancelled())?;
    Ok(match run.ending {
        Ending::Exited(status) if status.success() && run.output.trim() == "ok" => None,
        Ending::Exited(status) if !status.success() && run.errors_start.is_empty() => {
            Some(crash::describe(status))
        }
        _ => Some(words(&format!("{}{}", run.errors_start, run.output))),
    })
}
