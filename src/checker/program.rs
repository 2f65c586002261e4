//! A program that is ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::function::{RESULT_VARIABLE, SYNTAX_ERROR, WRONG_SIGNATURE};
use super::languages::ProgramLanguage;
use super::limits::RunLimits;
use super::process::{self, Ending, ProcessRun, RunKind};
use super::source::Source;
use super::toolchains::Toolchain;
use crate::error::Result;
use crate::formats::decode;
use crate::platform::files;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(crate) struct Program {
    pub limits: RunLimits,
    /// These say what the judge would refuse, and what had to be changed to run the program.
    pub warnings: Vec<Message>,
    pub(super) language: Option<&'static ProgramLanguage>,
    pub(super) runnable: Runnable,
}

pub(super) enum Runnable {
    Command(Vec<OsString>),
    Built(Box<Executable>),
}

pub(super) struct Executable {
    pub source: Source,
    /// Its `build` is the command line that succeeded.
    pub toolchain: Toolchain,
    pub path: PathBuf,
}

impl Program {
    pub(super) fn executable(&self) -> Option<&Executable> {
        match &self.runnable {
            Runnable::Command(_) => None,
            Runnable::Built(executable) => Some(executable),
        }
    }

    pub(super) fn is_function(&self) -> bool {
        self.executable().is_some_and(|executable| executable.source.caller.is_some())
    }

    /// Returns the compiler or runtime that was found for the program.
    pub fn tool(&self) -> Option<&Path> {
        Some(&*self.executable()?.toolchain.tool).filter(|tool| tool.is_absolute())
    }

    pub(super) fn run(&self, input: &[u8], limits: RunLimits, stop: &dyn Fn() -> bool) -> Result<ProcessRun> {
        match &self.runnable {
            Runnable::Command(words) => {
                let (name, args) = words.split_first().ok_or(msg!("check-no-command"))?;
                let mut command = Command::new(name);
                command.args(args);
                process::run(command, RunKind::Judged, input, limits, stop)
            }
            Runnable::Built(executable) => {
                executable.run(executable.command(&executable.path, limits)?, input, limits, stop)
            }
        }
    }
}

impl Executable {
    /// Makes the command that runs `path`, which is this executable or another build of the same source.
    pub fn command(&self, path: &Path, limits: RunLimits) -> Result<Command> {
        self.source.command(&self.toolchain, &self.toolchain.run, path, limits.heap_megabytes())
    }

    pub fn run(
        &self,
        command: Command,
        input: &[u8],
        limits: RunLimits,
        stop: &dyn Fn() -> bool,
    ) -> Result<ProcessRun> {
        let run = match self.source.caller {
            Some(_) => self.call(command, input, limits, stop)?,
            None => process::run(command, RunKind::Judged, input, limits, stop)?,
        };
        let [errors_start, errors_end] =
            [&run.errors_start, &run.errors_end].map(|text| self.source.with_original_name(text));
        Ok(ProcessRun { errors_start, errors_end, ..run })
    }

    /// The returned value becomes the output, and what the function prints joins its errors.
    fn call(
        &self,
        mut command: Command,
        input: &[u8],
        limits: RunLimits,
        stop: &dyn Fn() -> bool,
    ) -> Result<ProcessRun> {
        let result = self.source.new_file()?;
        // The folder's own name may have letters that a C library cannot open.
        command.env(RESULT_VARIABLE, result.file_name().unwrap_or_default());
        let run = process::run(command, RunKind::Called, input, limits, stop)?;
        let errors_start = if run.output.is_empty() {
            run.errors_start
        } else {
            format!("{}\n{}", run.output, run.errors_start)
        };
        Ok(ProcessRun { output: decode(&files::load(&result)?).text.into_owned(), errors_start, ..run })
    }

    /// Starts a function's caller without input, to refuse a wrong signature before any maze is blamed.
    pub fn check_function(&self, limits: RunLimits, task: &TaskHandle) -> Result<()> {
        let Some(caller) = &self.source.caller else { return Ok(()) };
        let run = self.run(self.command(&self.path, limits)?, b"", limits, &|| task.is_cancelled())?;
        let Ending::Exited(status) = run.ending else { return task.check() };
        match status.code() {
            Some(WRONG_SIGNATURE) => Err(caller.wrong_signature(&self.source.name).into()),
            Some(SYNTAX_ERROR) => Err(self.source.compile_error(&self.toolchain, &run.errors_end).into()),
            _ => Ok(()),
        }
    }
}
