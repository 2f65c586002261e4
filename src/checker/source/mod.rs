//! A program's text with its language, and the files that a judge puts around it.

pub(super) mod function;
pub(super) mod java;
pub(super) mod languages;
mod refusals;
pub(super) mod scan;
mod support;

use std::borrow::Cow;
use std::path::Path;

use self::function::{Caller, JAVA_CLASS, SourceKind};
use self::java::JavaNames;
use self::languages::ProgramLanguage;
use crate::error::Result;
use crate::formats::SourceText;
use crate::platform::files;
use crate::problems::{Judge, Problem};
use crate::words::{Message, msg};

/// A file to write into the folder in which the program is built.
pub(crate) struct BuildFile {
    pub path: String,
    pub bytes: Cow<'static, [u8]>,
}

impl BuildFile {
    pub fn new(path: &str, text: &str) -> Self {
        Self { path: path.to_owned(), bytes: text.as_bytes().to_vec().into() }
    }
}

#[derive(Clone)]
pub(crate) struct Source {
    /// The name of the user's own file, which messages show in place of `copy`.
    pub name: String,
    /// The file name that it is built under.
    pub copy: String,
    pub code: String,
    pub language: Option<&'static ProgramLanguage>,
    pub judge: Judge,
    /// Java's main class.
    pub class: String,
    /// Set if the code is a function, and not a whole program.
    pub caller: Option<Caller>,
    pub warnings: Vec<Message>,
    /// Each is a path with its text.
    pub more_files: Vec<(&'static str, &'static str)>,
}

impl Source {
    pub fn read(path: &Path) -> Result<String> {
        let bytes =
            files::load(path).map_err(|error| msg!("open-failed", path = path, cause = error.message()))?;
        Ok(SourceText::of(&bytes).code)
    }

    /// `path` only names the code.
    pub fn new(
        path: &Path,
        code: String,
        language: Option<&'static ProgramLanguage>,
        problem: Problem,
    ) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let judge = Judge::of(problem);
        let mut warnings =
            language.map(|language| refusals::of(&code, &name, language, judge)).unwrap_or_default();
        let own_ending = path.extension().unwrap_or_default().to_string_lossy();
        let ending = language.map_or(&*own_ending, |language| language.endings[0]);
        let JavaNames { file, class } =
            if ending == "java" { JavaNames::of(&code) } else { JavaNames::usual() };
        warnings.extend(JavaNames::refusal(&class, judge));
        let (class, caller) = match SourceKind::of(&code, &name, language, problem)? {
            SourceKind::Function(caller) => {
                warnings.extend(caller.refusal(&code));
                (JAVA_CLASS.to_owned(), Some(caller))
            }
            SourceKind::Program(warning) => {
                warnings.extend(warning);
                (class, None)
            }
        };
        Ok(Self {
            name,
            copy: format!("{file}.{ending}"),
            code,
            language,
            judge,
            class,
            caller,
            warnings,
            more_files: Vec::new(),
        })
    }

    /// The first file is the one to build and run: the copy, or the caller around it.
    pub fn files(&self) -> Vec<BuildFile> {
        let code = if self.copy.ends_with(".py") { declaring_utf8(&self.code) } else { self.code.clone() };
        let mut files = match &self.caller {
            Some(caller) => caller.files(&self.copy, &code),
            None => vec![BuildFile::new(&self.copy, &code)],
        };
        files.extend(self.language.into_iter().flat_map(|language| support::files(language, self.judge)));
        files.extend(self.more_files.iter().map(|(path, text)| BuildFile::new(path, text)));
        files
    }

    /// `tool` is the compiler that printed `output`.
    pub fn compile_error(&self, tool: &Path, output: &str) -> Message {
        let failed = |output: &str| msg!("check-build-failed", tool = tool, output = output);
        let failed = match &self.caller {
            Some(caller) => caller
                .explain_errors(output, &self.code, &self.name)
                .unwrap_or_else(|| failed(&caller.without_our_lines(output))),
            None => failed(output),
        };
        // Some languages accept an invisible space, so it is named only here.
        let space =
            self.language.and_then(|language| refusals::invisible_space(&self.code, &self.name, language));
        let lines = space.into_iter().chain([failed.clone()]).chain(self.warnings.iter().cloned());
        lines.reduce(|first, second| msg!("two-lines", first = first, second = second)).unwrap_or(failed)
    }
}

/// Our copy is always UTF-8, whatever a comment such as `# coding: cp949` on the first two lines says.
fn declaring_utf8(code: &str) -> String {
    let line = |(index, line): (usize, &str)| match index {
        0 | 1 if line.trim_start().starts_with('#') => {
            line.replace("coding:", "coding ").replace("coding=", "coding ")
        }
        _ => line.to_owned(),
    };
    code.split_inclusive('\n').enumerate().map(line).collect()
}
