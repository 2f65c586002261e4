//! The languages that a program may be in, and how to tell which one it is.

mod marks;
mod table;

use std::ffi::OsString;
use std::path::Path;

pub(crate) use table::LANGUAGES;

use crate::syntax::Grammar;
use crate::words::{Message, msg};

/// `{source}` is the copied file, `{program}` the built one, `{class}` Java's main
/// class, and `{heap}` the megabytes that a runtime may use for its heap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CommandLines {
    pub build: &'static str,
    pub run: &'static str,
}

impl CommandLines {
    /// Returns the name of the compiler or the runtime.
    pub fn tool(self) -> &'static str {
        self.build.split(' ').next().unwrap_or_default()
    }
}

/// What a judge grants a slower language: each limit is multiplied, and then the extra is added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Allowance {
    pub time_factor: f64,
    pub extra_seconds: f64,
    pub memory_factor: u32,
    pub extra_megabytes: u32,
}

/// A program that runs the user's on many inputs in one process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WarmRunner {
    /// Its path and its text.
    pub file: (&'static str, &'static str),
    /// It is built together with the user's source.
    pub is_compiled: bool,
    /// The word of the usual command that names the program, and the words that take its place.
    pub runs: &'static str,
    pub started_by: &'static str,
}

/// The major and the minor number.
pub(crate) type Version = [u32; 2];

#[derive(Debug, PartialEq)]
pub(crate) struct ProgramLanguage {
    pub id: &'static str,
    pub name: &'static str,
    /// These are the language's file endings. Our copy of a source gets the first.
    pub endings: &'static [&'static str],
    pub grammar: Option<Grammar>,
    /// There is an entry for each tool that can build the language, the preferred one first.
    pub command_lines: &'static [CommandLines],
    /// A command that runs one of these programs is taken to be in this language.
    pub runners: &'static [&'static str],
    pub allowance: Allowance,
    /// This names a language that runs the same source faster, as PyPy does for Python.
    pub faster: Option<&'static str>,
    /// These files are written beside the source. Each is a path with its text.
    pub support_files: &'static [(&'static str, &'static str)],
    pub warm: Option<WarmRunner>,
    /// The judge refuses or cannot run code that contains any of these.
    pub refused: &'static [&'static str],
    /// Packages that some judges have, and others lack.
    pub packages: &'static [&'static str],
    /// This begins a comment that runs to the end of its line.
    pub comment: &'static str,
    /// A toolchain of this version builds all that most judges do. An older one is used only if there is no other.
    pub judges_version: Version,
    /// A whole program to test a toolchain. It prints `ok`, then the version, and then where the runtime is.
    pub prints_ok: &'static str,
    /// The user can copy this line to print the array `dist` to standard error.
    pub prints_table: &'static str,
}

impl Allowance {
    pub const NONE: Self =
        Self { time_factor: 1.0, extra_seconds: 0.0, memory_factor: 1, extra_megabytes: 0 };
    const VIRTUAL_MACHINE: Self =
        Self { time_factor: 2.0, extra_seconds: 1.0, memory_factor: 2, extra_megabytes: 16 };

    const fn script(extra_megabytes: u32) -> Self {
        Self { time_factor: 3.0, extra_seconds: 2.0, memory_factor: 2, extra_megabytes }
    }
}

impl ProgramLanguage {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.id == id)
    }

    /// Lists the languages that take a file with this ending, the usual one first.
    pub fn for_file(path: &Path) -> impl Iterator<Item = &'static Self> + use<> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        LANGUAGES.iter().filter(move |language| language.endings.contains(&ending.as_str()))
    }

    /// Tells the language by the program that a command runs, as in `python3.12 main.py`, or else by a
    /// script's ending.
    pub fn of_command(command: &[OsString]) -> Option<&'static Self> {
        let words = || command.iter().map(Path::new);
        let by_runner = words().find_map(|word| {
            let name = word.file_name()?.to_str()?.to_ascii_lowercase();
            let name = name
                .trim_end_matches(".exe")
                .trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
            LANGUAGES.iter().find(|language| language.runners.contains(&name))
        });
        by_runner.or_else(|| words().find_map(|word| Self::for_file(word).next()))
    }

    /// Picks the command lines for `tool`, whose file may have a longer name such as `g++-13`.
    pub fn lines_for(&self, tool: &Path) -> CommandLines {
        let name = tool.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let fitting = self.command_lines.iter().filter(|lines| name.contains(lines.tool()));
        *fitting.max_by_key(|lines| lines.tool().len()).unwrap_or(&self.command_lines[0])
    }

    pub fn without_comments_and_strings(&self, code: &str) -> String {
        match self.grammar {
            Some(grammar) => grammar.without_comments_and_strings(code),
            None => super::scan::without_comments_and_strings(code, self.comment),
        }
    }

    pub fn can_be_recorded(&self) -> bool {
        self.grammar.is_some_and(|grammar| grammar != Grammar::C)
    }

    pub fn not_installed(&self) -> Message {
        let tools: Vec<&str> = self.command_lines.iter().map(|lines| lines.tool()).collect();
        msg!("check-no-toolchain", language = self.name, tools = tools.join(" / "))
    }

    pub fn all_endings() -> Vec<&'static str> {
        let mut endings: Vec<&str> =
            LANGUAGES.iter().flat_map(|language| language.endings).copied().collect();
        endings.dedup();
        endings
    }
}
