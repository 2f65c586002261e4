//! A source in a folder of its own, as a judge would have it, with the toolchain that builds and runs it.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::{NamedTempFile, TempDir, TempPath};

use super::command_line::split_command;
use super::shortfall;
use super::toolchain::Toolchain;
use crate::checker::running::limits::RunLimits;
use crate::checker::running::process::{self, Ending, PYTHON_IN_UTF8, ProcessRun, RunKind};
use crate::checker::running::warm::{Runner, WarmPool};
use crate::checker::source::function::{RESULT_VARIABLE, SYNTAX_ERROR, WRONG_SIGNATURE};
use crate::checker::source::languages::WarmRunner;
use crate::checker::source::{BuildFile, Source};
use crate::error::{Error, ErrorKind, Result, io_cause};
use crate::task::TaskHandle;
use crate::words::msg;

pub(crate) struct Executable {
    pub source: Source,
    /// After a build, its `build` is the command line that succeeded.
    pub toolchain: Toolchain,
    /// Before `folder`, so that its processes end before their files are deleted.
    pub(super) warm: WarmPool,
    folder: TempDir,
    /// The file that is built and run.
    entry: String,
}

impl Executable {
    /// Writes the source's files. `build::build` then builds them.
    pub(super) fn unbuilt(source: Source, toolchain: Toolchain) -> Result<Self> {
        let (files, parent) = (source.files(), temporary_folder());
        let folder = write_folder(&parent, &files).map_err(|error| write_failed(&parent, &error))?;
        Ok(Self { source, toolchain, warm: WarmPool::default(), folder, entry: files[0].path.clone() })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Where a compiled language puts the program.
    pub(super) fn path(&self) -> PathBuf {
        self.folder.path().join(format!("program{}", env::consts::EXE_SUFFIX))
    }

    /// Makes a command from one of the toolchain's command lines, with its placeholders filled in.
    pub(super) fn command(&self, line: &str, limits: RunLimits) -> Result<Command> {
        let fill = |word: OsString| {
            let word = word.to_string_lossy().replace("{heap}", &limits.heap_megabytes().to_string());
            let word = word.replace("{source}", &self.entry).replace("{class}", &self.source.class);
            word.split("{program}").map(OsStr::new).collect::<Vec<_>>().join(self.path().as_os_str())
        };
        let mut words = split_command(line)?.into_iter().map(fill);
        let mut command = self.toolchain.command(&words.next().ok_or(msg!("check-no-command"))?);
        command
            .args(words)
            .current_dir(self.folder.path())
            .envs([PYTHON_IN_UTF8, ("DOTNET_CLI_TELEMETRY_OPTOUT", "1")]);
        if cfg!(windows) {
            command.envs(["TMP", "TEMP"].map(|name| (name, self.folder.path())));
        }
        if let Some(caller) = &self.source.caller {
            caller.describe_to(&mut command, &self.source.copy);
        }
        Ok(command)
    }

    /// Rewrites a compiler's or a runtime's message so that it names the user's file in place of our copy.
    pub(super) fn with_original_name(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        text.replace(&folder, "").replace(&self.source.copy, &self.source.name)
    }

    pub(super) fn compile_error(&self, output: &str) -> Error {
        let error = self.source.compile_error(&self.toolchain.tool, output);
        match shortfall::in_build(&self.source, &self.toolchain, output) {
            Some(shortfall) => msg!("two-lines", first = shortfall, second = error).into(),
            None => Error::from(error).of_kind(ErrorKind::Build),
        }
    }

    /// It is an error, and no failed run, if the program needs something that the judge has and we lack.
    pub(super) fn run(&self, input: &[u8], limits: RunLimits, stop: &dyn Fn() -> bool) -> Result<ProcessRun> {
        let Runner { command, result } = self.runner(&self.toolchain.run, limits)?;
        let kind = if result.is_some() { RunKind::Called } else { RunKind::Judged };
        let run = process::run(command, kind, input, limits, stop)?.with_values_from(result.as_deref())?;
        let [errors_start, errors_end] =
            [&run.errors_start, &run.errors_end].map(|text| self.with_original_name(text));
        let run = ProcessRun { errors_start, errors_end, ..run };
        match shortfall::in_run(&self.source, &self.toolchain, &run) {
            Some(shortfall) => Err(msg!("two-lines", first = shortfall, second = run.errors_end).into()),
            None => Ok(run),
        }
    }

    pub(super) fn run_warm(
        &self,
        input: &[u8],
        limits: RunLimits,
        stop: &dyn Fn() -> bool,
    ) -> Option<ProcessRun> {
        let WarmRunner { runs, started_by, .. } = self.warm_runner()?;
        self.warm.run(
            || self.runner(&self.toolchain.run.replace(runs, started_by), limits),
            input,
            limits,
            stop,
        )
    }

    pub(super) fn warm_runner(&self) -> Option<WarmRunner> {
        self.source.language?.warm.filter(|_| self.toolchain.may_run_warm)
    }

    fn runner(&self, line: &str, limits: RunLimits) -> Result<Runner> {
        let mut command = self.command(line, limits)?;
        let result = self.source.caller.as_ref().map(|_| self.new_file()).transpose()?;
        // The folder's own name may have letters that a C library cannot open.
        command.envs(result.iter().filter_map(|result| Some((RESULT_VARIABLE, result.file_name()?))));
        Ok(Runner { command, result })
    }

    /// Makes an empty file in the folder. The file is deleted when the path is dropped.
    fn new_file(&self) -> Result<TempPath> {
        let file = NamedTempFile::with_prefix_in("result-", &self.folder);
        file.map(NamedTempFile::into_temp_path).map_err(|error| write_failed(self.folder.path(), &error))
    }

    /// Starts a function's caller without input, to refuse a wrong signature before any maze is blamed.
    pub(super) fn check_function(&self, limits: RunLimits, task: &TaskHandle) -> Result<()> {
        let Some(caller) = &self.source.caller else { return Ok(()) };
        let run = self.run(b"", limits, &|| task.is_cancelled())?;
        let Ending::Exited(status) = run.ending else { return task.check() };
        match status.code() {
            Some(WRONG_SIGNATURE) => Err(caller.wrong_signature(&self.source.name).into()),
            Some(SYNTAX_ERROR) => Err(self.compile_error(&run.errors_end)),
            _ => Ok(()),
        }
    }
}

/// Several MinGW builds cannot open a path with Hangul, and Windows puts the user's name in the path of the
/// temporary folder. The public folder is used then.
fn temporary_folder() -> PathBuf {
    let usual = env::temp_dir();
    if cfg!(windows)
        && !usual.as_os_str().is_ascii()
        && let Some(shared) = env::var_os("PUBLIC")
    {
        return shared.into();
    }
    usual
}

fn write_folder(parent: &Path, files: &[BuildFile]) -> io::Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("mazewright-").tempdir_in(parent)?;
    for file in files {
        let path = folder.path().join(&file.path);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, &file.bytes)?;
    }
    Ok(folder)
}

fn write_failed(folder: &Path, error: &io::Error) -> Error {
    msg!("write-failed", path = folder, cause = io_cause(error)).into()
}
