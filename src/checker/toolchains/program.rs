//! A program that is ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::build::{Built, build};
use super::executable::Executable;
use super::toolchain::Toolchain;
use super::windows_stack;
use crate::checker::running::limits::RunLimits;
use crate::checker::running::process::{self, ProcessRun, RunKind};
use crate::checker::source::Source;
use crate::checker::source::languages::ProgramLanguage;
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(crate) struct Program {
    pub limits: RunLimits,
    /// What the judge would refuse, and what had to be changed to run the program.
    pub warnings: Vec<Message>,
    pub language: Option<&'static ProgramLanguage>,
    pub(super) runnable: Runnable,
}

pub(super) enum Runnable {
    Command(Vec<OsString>),
    Built(Box<Executable>),
}

impl Program {
    pub(super) fn of_executable(executable: Executable, limits: RunLimits) -> Self {
        // This fails for an interpreted language, which has no built file and needs none.
        let _ = windows_stack::enlarge(&executable.path(), limits.bytes());
        let Source { warnings, language, .. } = &executable.source;
        Self {
            limits,
            warnings: warnings.clone(),
            language: *language,
            runnable: Runnable::Built(Box::new(executable)),
        }
    }

    /// Builds the program again, with other code or other flags. Returns `None` if that does not build.
    pub fn variant(
        &self,
        limits: RunLimits,
        task: &TaskHandle,
        change: impl FnOnce(&mut Source, &mut Toolchain),
    ) -> Result<Option<Self>> {
        let Some(Executable { source, toolchain, .. }) = self.executable() else { return Ok(None) };
        let (mut source, mut toolchain) = (source.clone(), toolchain.clone());
        change(&mut source, &mut toolchain);
        let (executable, built) = build(source, toolchain, task)?;
        Ok(matches!(built, Built::Done).then(|| Self::of_executable(executable, limits)))
    }

    pub fn executable(&self) -> Option<&Executable> {
        match &self.runnable {
            Runnable::Command(_) => None,
            Runnable::Built(executable) => Some(executable),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        Some(&self.executable()?.source)
    }

    pub fn is_function(&self) -> bool {
        self.source().is_some_and(|source| source.caller.is_some())
    }

    /// Returns the compiler or runtime that was found for the program.
    pub fn tool(&self) -> Option<&Path> {
        Some(&*self.executable()?.toolchain.tool).filter(|tool| tool.is_absolute())
    }

    /// Returns `None` if the case needs a new process.
    pub fn run_warm(&self, input: &[u8], stop: &dyn Fn() -> bool) -> Option<ProcessRun> {
        self.executable()?.run_warm(input, self.limits, stop)
    }

    pub fn stop_running_warm(&self) {
        if let Some(executable) = self.executable() {
            executable.warm.give_up();
        }
    }

    pub fn run(&self, input: &[u8], limits: RunLimits, stop: &dyn Fn() -> bool) -> Result<ProcessRun> {
        match &self.runnable {
            Runnable::Command(words) => {
                let (name, args) = words.split_first().ok_or(msg!("check-no-command"))?;
                let mut command = Command::new(name);
                command.args(args).envs([process::PYTHON_IN_UTF8]);
                process::run(command, RunKind::Judged, input, limits, stop)
            }
            Runnable::Built(executable) => executable.run(input, limits, stop),
        }
    }
}
