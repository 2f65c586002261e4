//! From a command or a source file to something that can be run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::build::{Built, build};
use super::command_line::first_word;
use super::languages::{ProgramLanguage, Toolchain};
use super::limits::Limits;
use super::process::{self, Role, Run};
use super::source::Source;
use super::{memory_pool, windows_stack};
use crate::error::{Error, Result};
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Launch {
    Command(Vec<OsString>),
    Source {
        path: PathBuf,
        /// Pasted code. `path` is then only a name for it.
        code: Option<String>,
        /// `None` goes by the file's ending.
        language: Option<&'static ProgramLanguage>,
        /// These take the place of the language's command lines.
        build: Option<String>,
        run: Option<String>,
    },
}

pub(crate) struct Program {
    pub limits: Limits,
    /// What the judge would refuse, and what had to be changed to run it.
    pub warnings: Vec<Message>,
    pub(super) language: Option<&'static ProgramLanguage>,
    pub(super) runnable: Runnable,
}

pub(super) enum Runnable {
    Command(Vec<OsString>),
    Built { source: Source, build: String, run: String },
}

impl Launch {
    pub fn language(&self) -> Option<&'static ProgramLanguage> {
        match self {
            Self::Command(command) => ProgramLanguage::of_command(command),
            Self::Source { path, language, run, .. } => {
                let by_runner = || ProgramLanguage::of_command(&[first_word(run.as_deref()?)?.into()]);
                let by_ending = || ProgramLanguage::for_file(path);
                language
                    .or_else(|| by_ending().find(|&own| Some(own) == by_runner()))
                    .or_else(|| by_ending().next())
            }
        }
    }

    pub fn prepare(&self, problem: Problem, wanted: Limits, task: &TaskHandle) -> Result<Program> {
        let limits = Limits { megabytes: wanted.megabytes.min(memory_pool::usable_megabytes()), ..wanted };
        let mut warnings = Vec::new();
        if limits != wanted {
            warnings.push(msg!("check-little-memory", limit = limits.megabytes, wanted = wanted.megabytes));
        }
        let language = self.language();
        let runnable = match self {
            Self::Command(command) => Runnable::Command(command.clone()),
            Self::Source { path, code, build, run, .. } => {
                let toolchains = toolchains(path, language, build.as_deref(), run.as_deref())?;
                let source = Source::copy(path, code.as_deref(), language, problem)?;
                build_with_any(source, &toolchains, limits, &mut warnings, task)?
            }
        };
        Ok(Program { limits, warnings, language, runnable })
    }
}

/// Those to try, with the user's own command lines in place of the usual ones.
fn toolchains<'a>(
    path: &Path,
    language: Option<&ProgramLanguage>,
    build: Option<&'a str>,
    run: Option<&'a str>,
) -> Result<Vec<Toolchain<'a>>> {
    let Some(language) = language else {
        let endings = ProgramLanguage::all_endings().join(" .");
        let run = run.or(build.map(|_| "{program}")).ok_or(msg!(
            "check-unknown-language",
            path = path,
            endings = endings
        ))?;
        return Ok(vec![Toolchain { build: build.unwrap_or_default(), run }]);
    };
    let usual = language.toolchains.iter().take(if build.is_some() { 1 } else { usize::MAX });
    Ok(usual
        .map(|usual| Toolchain { build: build.unwrap_or(usual.build), run: run.unwrap_or(usual.run) })
        .collect())
}

fn build_with_any(
    source: Source,
    toolchains: &[Toolchain<'_>],
    limits: Limits,
    warnings: &mut Vec<Message>,
    task: &TaskHandle,
) -> Result<Runnable> {
    let program = source.path_of_program("program");
    for toolchain in toolchains {
        match build(&source, toolchain.build, &program, task)? {
            Built::NoTool => {}
            Built::Failed(output) => {
                let mut message = msg!("check-build-failed", output = output);
                if let Some(space) = source.invisible_space {
                    message = msg!("two-lines", first = space, second = message);
                }
                for warning in source.warnings {
                    message = msg!("two-lines", first = message, second = warning);
                }
                return Err(message.into());
            }
            Built::Done { line, warning } => {
                warnings.extend(source.warnings.iter().cloned().chain(warning));
                // An interpreter has built no program, and needs none.
                let _ = windows_stack::enlarge(&program, limits.bytes());
                return Ok(Runnable::Built { source, build: line, run: toolchain.run.to_owned() });
            }
        }
    }
    Err(no_tool(toolchains))
}

fn no_tool(toolchains: &[Toolchain<'_>]) -> Error {
    let mut tools: Vec<String> =
        toolchains.iter().filter_map(|toolchain| first_word(toolchain.build)).collect();
    let is_msvc = |tool: &String| tool == "cl";
    let key = if cfg!(windows) && tools.iter().any(is_msvc) {
        "check-no-compiler-windows"
    } else {
        "check-not-found"
    };
    tools.retain(|tool| !is_msvc(tool));
    msg!(key, name = tools.join(" / ")).into()
}

impl Program {
    pub(super) fn run(&self, input: &[u8], limits: Limits, stop: &dyn Fn() -> bool) -> Result<Run> {
        match &self.runnable {
            Runnable::Command(words) => {
                let (name, args) = words.split_first().ok_or(msg!("check-no-command"))?;
                let mut command = Command::new(name);
                command.args(args);
                process::run(command, Role::Judged, input, limits, stop)
            }
            Runnable::Built { source, run, .. } => {
                let command =
                    source.command(run, &source.path_of_program("program"), limits.heap_megabytes())?;
                let run = process::run(command, Role::Judged, input, limits, stop)?;
                let [errors_start, errors_end] =
                    [&run.errors_start, &run.errors_end].map(|text| source.with_original_name(text));
                Ok(Run { errors_start, errors_end, ..run })
            }
        }
    }
}
