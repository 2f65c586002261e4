//! Turns the user's command or source file into a program that is ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;

use super::build::{Built, build};
use super::command_line::first_word;
use super::languages::ProgramLanguage;
use super::limits::RunLimits;
use super::program::{Executable, Program, Runnable};
use super::source::Source;
use super::toolchains::Toolchain;
use super::{health, memory_pool, shim, windows_stack};
use crate::error::{Error, Result};
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Launch {
    Command(Vec<OsString>),
    Source(SourceLaunch),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SourceLaunch {
    pub path: PathBuf,
    /// If the code was pasted, it is here, and `path` is only a name for it.
    pub code: Option<String>,
    /// If this is `None`, the file's ending decides.
    pub language: Option<&'static ProgramLanguage>,
    /// This is the compiler or runtime to use, or its folder. With `None`, the first one that works is used.
    pub toolchain: Option<PathBuf>,
    /// The user's own command lines, `build` and `run`, take the place of the language's usual ones.
    pub build: Option<String>,
    pub run: Option<String>,
}

/// What came of building the source with one toolchain.
enum BuildAttempt {
    Finished(Built),
    /// The toolchain itself does not work, so the source is not to blame.
    ToolchainBroken(Message),
}

impl Launch {
    pub fn of_file(path: &Path) -> Self {
        Self::Source(SourceLaunch { path: path.to_owned(), ..SourceLaunch::default() })
    }

    pub fn language(&self) -> Option<&'static ProgramLanguage> {
        match self {
            Self::Command(command) => ProgramLanguage::of_command(command),
            Self::Source(launch) => launch.language(),
        }
    }

    pub fn prepare(&self, problem: Problem, wanted: RunLimits, task: &TaskHandle) -> Result<Program> {
        let limits = RunLimits { megabytes: wanted.megabytes.min(memory_pool::usable_megabytes()), ..wanted };
        let mut warnings = Vec::new();
        if limits != wanted {
            warnings.push(msg!("check-little-memory", limit = limits.megabytes, wanted = wanted.megabytes));
        }
        let runnable = match self {
            Self::Command(command) => Runnable::Command(command.clone()),
            Self::Source(launch) => {
                let executable = launch.build(problem, &mut warnings, task)?;
                // This fails for an interpreted language, which has no built file and needs none.
                let _ = windows_stack::enlarge(&executable.path, limits.bytes());
                executable.check_function(limits, task)?;
                Runnable::Built(Box::new(executable))
            }
        };
        Ok(Program { limits, warnings, language: self.language(), runnable })
    }
}

impl SourceLaunch {
    fn language(&self) -> Option<&'static ProgramLanguage> {
        let by_runner = || ProgramLanguage::of_command(&[first_word(self.run.as_deref()?)?.into()]);
        let by_ending = || ProgramLanguage::for_file(&self.path);
        self.language
            .or_else(|| by_ending().find(|&own| Some(own) == by_runner()))
            .or_else(|| by_ending().next())
    }

    /// Lists the toolchains to try, with the user's own command lines in place of the usual ones.
    fn toolchains(&self) -> Result<Vec<Toolchain>> {
        let (build, run) = (self.build.as_deref(), self.run.as_deref());
        let Some(language) = self.language() else {
            let endings = ProgramLanguage::all_endings().join(" .");
            let unknown = msg!("check-unknown-language", path = &*self.path, endings = endings);
            let run = run.or(build.map(|_| "{program}")).ok_or(unknown)?;
            return Ok(vec![Toolchain::given(build.unwrap_or_default(), run)]);
        };
        let mut found = match &self.toolchain {
            Some(path) => {
                let missing = || msg!("check-toolchain-missing", path = &**path, language = language.name);
                vec![Toolchain::at(path, language).ok_or_else(missing)?]
            }
            None => Toolchain::installed(language),
        };
        if let Some(build) = build {
            found.retain(|toolchain| first_word(&toolchain.build) == first_word(build));
            if found.is_empty() {
                found.push(Toolchain::given(build, language.command_lines[0].run));
            }
        }
        for toolchain in &mut found {
            toolchain.build = build.unwrap_or(&toolchain.build).to_owned();
            toolchain.run = run.unwrap_or(&toolchain.run).to_owned();
        }
        Ok(found)
    }

    /// Builds the source with the first toolchain that works.
    fn build(&self, problem: Problem, warnings: &mut Vec<Message>, task: &TaskHandle) -> Result<Executable> {
        let toolchains = self.toolchains()?;
        let source = Source::copy(&self.path, self.code.as_deref(), self.language(), problem)?;
        let path = source.path_of_program("program");
        let (mut with_old_compiler, mut broken) = (None, None);
        for mut toolchain in toolchains {
            match self.build_with(&source, &toolchain, task)? {
                BuildAttempt::ToolchainBroken(reason) => broken = broken.or(Some(reason)),
                BuildAttempt::Finished(Built::NoTool) => {}
                BuildAttempt::Finished(Built::Failed { output, is_old_compiler }) => {
                    let error = source.compile_error(&toolchain, &output);
                    if !is_old_compiler {
                        return Err(error.into());
                    }
                    let warning = msg!("check-old-compiler", tool = &*toolchain.tool);
                    with_old_compiler.get_or_insert(msg!("two-lines", first = warning, second = error));
                }
                BuildAttempt::Finished(Built::Done { line, warning }) => {
                    warnings.extend(source.warnings.iter().cloned().chain(warning));
                    toolchain.build = line;
                    let folder = path.parent().unwrap_or(&path);
                    toolchain.tool =
                        shim::interpreter_behind(&toolchain.tool, folder, task).unwrap_or(toolchain.tool);
                    return Ok(Executable { source, toolchain, path });
                }
            }
        }
        Err(with_old_compiler.or(broken).map_or_else(|| self.no_tool(), Error::from))
    }

    /// Builds the source while another thread tests the toolchain itself. The test is skipped for the user's
    /// own command lines, which may not suit the test program.
    fn build_with(&self, source: &Source, toolchain: &Toolchain, task: &TaskHandle) -> Result<BuildAttempt> {
        let has_usual_commands = self.build.is_none() && self.run.is_none();
        let (built, reason) = thread::scope(|scope| {
            let health = scope.spawn(|| match self.language() {
                Some(language) if has_usual_commands => health::why_broken(language, toolchain, task),
                _ => Ok(None),
            });
            let built = build(source, toolchain, &toolchain.build, &source.path_of_program("program"), task);
            (built, health.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        if let Some(reason) = reason? {
            return Ok(BuildAttempt::ToolchainBroken(reason));
        }
        Ok(match built? {
            Built::Failed { output, .. } if output.is_empty() => {
                BuildAttempt::ToolchainBroken(health::broken(toolchain, msg!("check-toolchain-silent")))
            }
            built => BuildAttempt::Finished(built),
        })
    }

    fn no_tool(&self) -> Error {
        match (self.build.as_deref().and_then(first_word), self.language()) {
            (None, Some(language)) => language.not_installed().into(),
            (tool, _) => msg!("check-not-found", name = tool.unwrap_or_default()).into(),
        }
    }
}
