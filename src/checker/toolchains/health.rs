//! Tries a toolchain on a program that is known to be right, so that a broken compiler is never blamed on the
//! user's code.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::build::{Built, build};
use super::toolchain::Toolchain;
use crate::checker::running::crash;
use crate::checker::running::limits::RunLimits;
use crate::checker::running::process::Ending;
use crate::checker::source::Source;
use crate::checker::source::languages::ProgramLanguage;
use crate::error::{Error, Result};
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(20), megabytes: 512 };

/// Lists the installed tools that work, in the order in which a check would try them.
pub(crate) fn working_tools(language: &'static ProgramLanguage, task: &TaskHandle) -> Result<Vec<PathBuf>> {
    let mut tools = Vec::new();
    for toolchain in Toolchain::installed(language) {
        let tried = tried(language, &toolchain, task);
        task.check()?;
        tools.extend(tried.map(|tried| {
            (tried.is_older_than(language.judges_version).then_some(Reverse(tried.version)), toolchain.tool)
        }));
    }
    tools.sort_by_key(|&(age, _)| age);
    Ok(tools.into_iter().map(|(_, tool)| tool).collect())
}

/// Returns the toolchain with its version, or why it does not work. Only success is remembered, since the user
/// may repair a broken one.
pub(super) fn tried(
    language: &'static ProgramLanguage,
    toolchain: &Toolchain,
    task: &TaskHandle,
) -> Result<Toolchain> {
    let toolchain = &Toolchain { may_run_warm: false, ..toolchain.clone() };
    static WORKING: Mutex<Vec<(Toolchain, Toolchain)>> = Mutex::new(Vec::new());
    let working = || WORKING.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, tried)) = working().iter().find(|(known, _)| known == toolchain) {
        return Ok(tried.clone());
    }
    let said = what_it_says(language, toolchain, task).map_err(|error| broken(toolchain, error.message()))?;
    let mut lines = said.lines();
    let mut numbers = lines.next().unwrap_or_default().split(' ').filter_map(|word| word.parse().ok());
    let version = numbers.next().map(|major| [major, numbers.next().unwrap_or(0)]);
    let mut tried = Toolchain { version, ..toolchain.clone() };
    if let Some(runtime) =
        lines.next().map(PathBuf::from).filter(|path| is_launcher(&toolchain.tool) && path.is_file())
    {
        tried.tool = runtime;
        for line in [&mut tried.build, &mut tried.run] {
            *line = line.replace("py -3 ", "py ");
        }
    }
    working().push((toolchain.clone(), tried.clone()));
    Ok(tried)
}

/// A version manager's shim, or Windows' `py`, takes longer to start Python than most runs take.
fn is_launcher(tool: &Path) -> bool {
    tool.parent().is_some_and(|folder| folder.ends_with("shims") || folder.ends_with("WindowsApps"))
        || tool.file_stem().is_some_and(|name| name == "py")
}

pub(super) fn broken(toolchain: &Toolchain, output: Message) -> Error {
    msg!("check-toolchain-broken", tool = &*toolchain.tool, output = output).into()
}

/// Builds and runs the language's test program, and returns its output.
fn what_it_says(
    language: &'static ProgramLanguage,
    toolchain: &Toolchain,
    task: &TaskHandle,
) -> Result<String> {
    let words = |text: &str| match text.trim() {
        "" => msg!("check-toolchain-silent"),
        text => msg!("verbatim", text = text),
    };
    let name = format!("test.{}", language.endings[0]);
    let source =
        Source::new(Path::new(&name), language.prints_ok.to_owned(), Some(language), Problem::Ghosts)?;
    let run = match build(source, toolchain.clone(), task)? {
        (executable, Built::Done) => executable.run(b"", LIMITS, &|| task.is_cancelled())?,
        (_, Built::NoTool) => return Err(msg!("check-not-found", name = &*toolchain.tool).into()),
        (_, Built::Failed { output, .. }) => return Err(words(&output).into()),
    };
    match run.ending {
        Ending::Exited(status) if status.success() && run.output.starts_with("ok") => Ok(run.output),
        Ending::Exited(status) if !status.success() && run.errors_start.is_empty() => {
            Err(crash::describe(status).into())
        }
        _ => Err(words(&format!("{}{}", run.errors_start, run.output)).into()),
    }
}
