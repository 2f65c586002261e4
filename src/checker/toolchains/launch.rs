//! Turns the user's command or source file into a program that is ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::thread;

use super::build::{Built, build};
use super::command_line::first_word;
use super::executable::Executable;
use super::health;
use super::program::{Program, Runnable};
use super::toolchain::Toolchain;
use crate::checker::running::limits::RunLimits;
use crate::checker::running::memory_pool;
use crate::checker::source::Source;
use crate::checker::source::languages::ProgramLanguage;
use crate::error::{Error, Result};
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::msg;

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
        let mut program = match self {
            Self::Command(command) => Program {
                limits,
                warnings: Vec::new(),
                language: self.language(),
                runnable: Runnable::Command(command.clone()),
            },
            Self::Source(launch) => {
                let executable = launch.build(problem, task)?;
                executable.check_function(limits, task)?;
                Program::of_executable(executable, limits)
            }
        };
        if limits != wanted {
            program.warnings.push(msg!(
                "check-little-memory",
                limit = limits.megabytes,
                wanted = wanted.megabytes
            ));
        }
        Ok(program)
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
            toolchain.may_run_warm = build.is_none() && run.is_none();
        }
        Ok(found)
    }

    /// Builds the source with the first toolchain that works and is as new as the judge's, or else with the
    /// newest that works.
    fn build(&self, problem: Problem, task: &TaskHandle) -> Result<Executable> {
        let toolchains = self.toolchains()?;
        let code = self.code.clone().map_or_else(|| Source::read(&self.path), Ok)?;
        let source = Source::new(&self.path, code, self.language(), problem)?;
        let judges_version = self.language().map(|language| language.judges_version).unwrap_or_default();
        let (mut older, mut broken) = (Vec::new(), None);
        for toolchain in toolchains {
            match self.build_with(&source, toolchain, task)? {
                Err(reason) => broken = broken.or(Some(reason)),
                Ok((_, Built::NoTool)) => {}
                Ok((executable, built)) => {
                    let is_old = matches!(built, Built::Failed { is_old_compiler: true, .. });
                    if !is_old && !executable.toolchain.is_older_than(judges_version) {
                        return finished(executable, built);
                    }
                    older.push((executable, built));
                }
            }
        }
        match older.into_iter().rev().max_by_key(|(executable, _)| executable.toolchain.version) {
            Some((executable, built)) => finished(executable, built),
            None => Err(broken.unwrap_or_else(|| self.no_tool())),
        }
    }

    /// Builds the source while another thread tests the toolchain itself. The inner error is that of a broken
    /// toolchain. The test is skipped for the user's own command lines, which may not suit the test program.
    fn build_with(
        &self,
        source: &Source,
        toolchain: Toolchain,
        task: &TaskHandle,
    ) -> Result<Result<(Executable, Built)>> {
        let (built, tried) = thread::scope(|scope| {
            let tried = scope.spawn(|| match self.language() {
                Some(language) if self.build.is_none() && self.run.is_none() => {
                    health::tried(language, &toolchain, task)
                }
                _ => Ok(toolchain.clone()),
            });
            let built = build(source.clone(), toolchain.clone(), task);
            (built, tried.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        task.check()?;
        let tried = match tried {
            Ok(tried) => tried,
            Err(reason) => return Ok(Err(reason)),
        };
        let (mut executable, built) = built?;
        if matches!(&built, Built::Failed { output, .. } if output.is_empty()) {
            return Ok(Err(health::broken(&toolchain, msg!("check-toolchain-silent"))));
        }
        // The build may have settled on other flags.
        let has_other_flags = executable.toolchain.build != toolchain.build;
        let build = if has_other_flags { executable.toolchain.build.clone() } else { tried.build.clone() };
        executable.toolchain = Toolchain { build, may_run_warm: toolchain.may_run_warm, ..tried };
        Ok(Ok((executable, built)))
    }

    fn no_tool(&self) -> Error {
        match (self.build.as_deref().and_then(first_word), self.language()) {
            (None, Some(language)) => language.not_installed().into(),
            (tool, _) => msg!("check-not-found", name = tool.unwrap_or_default()).into(),
        }
    }
}

fn finished(executable: Executable, built: Built) -> Result<Executable> {
    let Built::Failed { output, is_old_compiler } = built else { return Ok(executable) };
    let error = executable.compile_error(&output);
    let warning = msg!("check-old-compiler", tool = &*executable.toolchain.tool);
    Err(if is_old_compiler {
        msg!("two-lines", first = warning, second = error.message()).into()
    } else {
        error
    })
}
