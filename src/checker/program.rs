//! A program that is ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::languages::ProgramLanguage;
use super::limits::Limits;
use super::process::{self, Role, Run};
use super::source::Source;
use super::toolchains::Toolchain;
use crate::error::Result;
use crate::words::{Message, msg};

pub(crate) struct Program {
    pub limits: Limits,
    /// What the judge would refuse, and what had to be changed to run it.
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

    /// The compiler or runtime that was found for it.
    pub fn tool(&self) -> Option<&Path> {
        Some(&*self.executable()?.toolchain.tool).filter(|tool| tool.is_absolute())
    }

    pub(super) fn run(&self, input: &[u8], limits: Limits, stop: &dyn Fn() -> bool) -> Result<Run> {
        match &self.runnable {
            Runnable::Command(words) => {
                let (name, args) = words.split_first().ok_or(msg!("check-no-command"))?;
                let mut command = Command::new(name);
                command.args(args);
                process::run(command, Role::Judged, input, limits, stop)
            }
            Runnable::Built(executable) => executable.run(executable.command(&executable.path, limits)?, input, limits, stop),
        }
    }
}

impl Executable {
    /// `path` is its own, or that of another build of its source.
    pub fn command(&self, path: &Path, limits: Limits) -> Result<Command> {
        self.source.command(&self.toolchain, &self.toolchain.run, path, limits.heap_megabytes())
    }

    pub fn run(&self, command: Command, input: &[u8], limits: Limits, stop: &dyn Fn() -> bool) -> Result<Run> {
        let run = process::run(command, Role::Judged, input, limits, stop)?;
        let [errors_start, errors_end] = [&run.errors_start, &run.errors_end].map(|text| self.source.with_original_name(text));
        Ok(Run { errors_start, errors_end, ..run })
    }
}
