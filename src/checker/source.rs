//! The user's source file, copied to a folder of its own as a judge would have it.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;

use super::command_line::split_command;
use super::java::JavaNames;
use super::languages::ProgramLanguage;
use super::refusals;
use super::toolchains::Toolchain;
use crate::error::{Result, io_cause};
use crate::problems::{Judge, Problem};
use crate::formats::decode;
use crate::platform::files;
use crate::words::{Message, msg};

pub(super) struct Source {
    folder: TempDir,
    /// The names of the copy, and of the user's own file.
    copy: String,
    pub name: String,
    class: String,
    pub code: String,
    pub warnings: Vec<Message>,
    /// It matters only if the build fails, since some languages take such a space.
    pub invisible_space: Option<Message>,
}

impl Source {
    pub fn copy(path: &Path, pasted: Option<&str>, language: Option<&ProgramLanguage>, problem: Problem) -> Result<Self> {
        let bytes = pasted
            .map_or_else(|| files::load(path), |code| Ok(code.into()))
            .map_err(|error| msg!("open-failed", path = path, cause = error.message()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let decoded = decode(&bytes);
        // A question mark is harmless in a comment, and valid in whatever encoding the file declares.
        let code = decoded.text.replace(char::REPLACEMENT_CHARACTER, "?");
        let mut warnings: Vec<Message> =
            decoded.is_lossy.then(|| msg!("check-source-lossy", name = &*name)).into_iter().collect();
        let judge = Judge::of(problem);
        warnings.extend(language.into_iter().flat_map(|language| refusals::of(&code, &name, language, judge)));
        let own_ending = path.extension().unwrap_or_default().to_string_lossy();
        let ending = language.map_or(&*own_ending, |language| language.endings[0]);
        let names = if ending == "java" { JavaNames::of(&code) } else { None };
        let JavaNames { file, class } =
            names.unwrap_or(JavaNames { file: "Main".into(), class: "Main".into() });
        warnings.extend(JavaNames::refusal(&class, judge));
        let copy = format!("{file}.{ending}");
        let files = [(copy.as_str(), code.as_str())]
            .into_iter()
            .chain(language.into_iter().flat_map(|language| language.support_files).copied());
        let parent = temporary_folder();
        let folder = write_folder(&parent, files)
            .map_err(|error| msg!("write-failed", path = &*parent, cause = io_cause(&error)))?;
        let invisible_space = language.and_then(|language| refusals::invisible_space(&code, &name, language));
        Ok(Self { folder, copy, name, class, code, warnings, invisible_space })
    }

    pub fn path_of_program(&self, stem: &str) -> PathBuf {
        self.folder.path().join(format!("{stem}{}", env::consts::EXE_SUFFIX))
    }

    /// A toolchain's command line, with its placeholders filled.
    pub fn command(&self, toolchain: &Toolchain, line: &str, program: &Path, heap_megabytes: u32) -> Result<Command> {
        let fill = |word: OsString| {
            let word = word.to_string_lossy().replace("{heap}", &heap_megabytes.to_string());
            let word = word.replace("{source}", &self.copy).replace("{class}", &self.class);
            word.split("{program}").map(OsStr::new).collect::<Vec<_>>().join(program.as_os_str())
        };
        let mut words = split_command(line)?.into_iter().map(fill);
        let mut command = toolchain.command(&words.next().ok_or(msg!("check-no-command"))?);
        command.args(words).current_dir(self.folder.path()).env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        if cfg!(windows) {
            command.envs(["TMP", "TEMP"].map(|name| (name, self.folder.path())));
        }
        Ok(command)
    }

    /// Messages of compilers and runtimes, with the user's file in place of the copy.
    pub fn with_original_name(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        text.replace(&folder, "").replace(&self.copy, &self.name)
    }
}

/// Several MinGW builds cannot open a path with Hangul, and Windows puts the user's name in this one.
fn temporary_folder() -> PathBuf {
    let usual = env::temp_dir();
    let shared = env::var_os("PUBLIC").filter(|_| cfg!(windows) && !usual.as_os_str().is_ascii());
    shared.map_or(usual, PathBuf::from)
}

fn write_folder<'a>(parent: &Path, files: impl Iterator<Item = (&'a str, &'a str)>) -> io::Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("mazewright-").tempdir_in(parent)?;
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
        fs::write(path, text)?;
    }
    Ok(folder)
}
