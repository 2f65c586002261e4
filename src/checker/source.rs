//! The user's source file, copied to a folder of its own as a judge would have it.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::{NamedTempFile, TempDir, TempPath};

use super::command_line::split_command;
use super::function::{BuildFile, Caller, JAVA_CLASS, SourceKind};
use super::java::JavaNames;
use super::languages::ProgramLanguage;
use super::refusals;
use super::toolchains::Toolchain;
use crate::error::{Error, Result, io_cause};
use crate::formats::decode;
use crate::platform::files;
use crate::problems::{Judge, Problem};
use crate::words::{Message, msg};

pub(super) struct Source {
    folder: TempDir,
    /// This is the file name of our copy.
    copy: String,
    /// This is the name of the user's own file, which messages show in place of the copy's.
    pub name: String,
    /// This is the file that is built and run: the copy, or the caller around it.
    entry: String,
    class: String,
    pub code: String,
    /// This is set if the code is a function, and not a whole program.
    pub caller: Option<Caller>,
    pub warnings: Vec<Message>,
    /// This warning is shown only if the build fails, since some languages accept an invisible space.
    invisible_space: Option<Message>,
}

impl Source {
    pub fn copy(
        path: &Path,
        pasted: Option<&str>,
        language: Option<&ProgramLanguage>,
        problem: Problem,
    ) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (judge, mut warnings) = (Judge::of(problem), Vec::new());
        let code = read(path, pasted, &name, &mut warnings)?;
        warnings
            .extend(language.into_iter().flat_map(|language| refusals::of(&code, &name, language, judge)));
        let own_ending = path.extension().unwrap_or_default().to_string_lossy();
        let ending = language.map_or(&*own_ending, |language| language.endings[0]);
        let names = if ending == "java" { JavaNames::of(&code) } else { None };
        let JavaNames { file, class } =
            names.unwrap_or(JavaNames { file: "Main".into(), class: "Main".into() });
        warnings.extend(JavaNames::refusal(&class, judge));
        let copy = format!("{file}.{ending}");
        let (mut files, class, caller) = match SourceKind::of(&code, &name, language, problem)? {
            SourceKind::Function(caller) => (caller.files(&copy, &code), JAVA_CLASS.to_owned(), Some(caller)),
            SourceKind::Program(warning) => {
                warnings.extend(warning);
                (vec![BuildFile::new(&copy, &code)], class, None)
            }
        };
        let entry = files[0].path.clone();
        let support = language.into_iter().flat_map(|language| language.support_files);
        files.extend(support.map(|&(path, text)| BuildFile::new(path, text)));
        let parent = temporary_folder();
        let folder = write_folder(&parent, &files).map_err(|error| write_failed(&parent, &error))?;
        let invisible_space = language.and_then(|language| refusals::invisible_space(&code, &name, language));
        Ok(Self { folder, copy, name, entry, class, code, caller, warnings, invisible_space })
    }

    pub fn path_of_program(&self, stem: &str) -> PathBuf {
        self.folder.path().join(format!("{stem}{}", env::consts::EXE_SUFFIX))
    }

    /// Makes an empty file in the source's folder. The file is deleted when the path is dropped.
    pub fn new_file(&self) -> Result<TempPath> {
        let file = NamedTempFile::with_prefix_in("result-", &self.folder);
        file.map(NamedTempFile::into_temp_path).map_err(|error| write_failed(self.folder.path(), &error))
    }

    /// Makes a command from one of the toolchain's command lines, with its placeholders filled in.
    pub fn command(
        &self,
        toolchain: &Toolchain,
        line: &str,
        program: &Path,
        heap_megabytes: u32,
    ) -> Result<Command> {
        let fill = |word: OsString| {
            let word = word.to_string_lossy().replace("{heap}", &heap_megabytes.to_string());
            let word = word.replace("{source}", &self.entry).replace("{class}", &self.class);
            word.split("{program}").map(OsStr::new).collect::<Vec<_>>().join(program.as_os_str())
        };
        let mut words = split_command(line)?.into_iter().map(fill);
        let mut command = toolchain.command(&words.next().ok_or(msg!("check-no-command"))?);
        command.args(words).current_dir(self.folder.path()).env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        if cfg!(windows) {
            command.envs(["TMP", "TEMP"].map(|name| (name, self.folder.path())));
        }
        if let Some(caller) = &self.caller {
            caller.describe_to(&mut command, &self.copy);
        }
        Ok(command)
    }

    /// Rewrites a compiler's or a runtime's message so that it names the user's file in place of our copy.
    pub fn with_original_name(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        text.replace(&folder, "").replace(&self.copy, &self.name)
    }

    pub fn compile_error(&self, toolchain: &Toolchain, output: &str) -> Message {
        let failed = |output: &str| msg!("check-build-failed", tool = &*toolchain.tool, output = output);
        let failed = match &self.caller {
            Some(caller) => caller
                .explain_errors(output, &self.code, &self.name)
                .unwrap_or_else(|| failed(&caller.without_our_lines(output))),
            None => failed(output),
        };
        let lines = self.invisible_space.iter().chain([&failed]).chain(&self.warnings).cloned();
        lines.reduce(|first, second| msg!("two-lines", first = first, second = second)).unwrap_or(failed)
    }
}

fn read(path: &Path, pasted: Option<&str>, name: &str, warnings: &mut Vec<Message>) -> Result<String> {
    let bytes = pasted
        .map_or_else(|| files::load(path), |code| Ok(code.into()))
        .map_err(|error| msg!("open-failed", path = path, cause = error.message()))?;
    let decoded = decode(&bytes);
    warnings.extend(decoded.is_lossy.then(|| msg!("check-source-lossy", name = name)));
    // A question mark is harmless in a comment, and valid in whatever encoding the file declares.
    Ok(decoded.text.replace(char::REPLACEMENT_CHARACTER, "?"))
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
        fs::write(path, &file.text)?;
    }
    Ok(folder)
}

fn write_failed(folder: &Path, error: &io::Error) -> Error {
    msg!("write-failed", path = folder, cause = io_cause(error)).into()
}
