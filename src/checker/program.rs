//! From a command or a source file to something that can be run. No shell is involved.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, Ending, Run};
use crate::error::{Result, io_cause};
use crate::formats::decode;
use crate::platform::files;
use crate::task::TaskHandle;
use crate::words::msg;

const BUILD_TIME: Duration = Duration::from_secs(120);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Command lines in which `{source}`, `{program}` and `{class}` stand for the source file, the
/// built program and Java's main class.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Toolchain {
    /// May be empty.
    pub build: String,
    pub run: String,
}

impl Toolchain {
    pub fn usual_for(source: &Path) -> Result<Self> {
        let (build, run) = match ending(source).as_str() {
            "cpp" | "cc" | "cxx" => {
                ("g++ -O2 -std=c++20 -DONLINE_JUDGE -o {program} {source}".into(), "{program}".into())
            }
            "c" => ("gcc -O2 -DONLINE_JUDGE -o {program} {source} -lm".into(), "{program}".into()),
            "rs" => ("rustc -O --edition 2021 -o {program} {source}".into(), "{program}".into()),
            "py" => (format!("{PYTHON} -m py_compile {{source}}"), format!("{PYTHON} {{source}}")),
            "java" => ("javac -encoding UTF-8 -d . {source}".into(), "java -Xss64m -cp . {class}".into()),
            "js" => ("node --check {source}".into(), "node {source}".into()),
            _ => return Err(msg!("check-unknown-language", path = source).into()),
        };
        Ok(Self { build, run })
    }
}

fn ending(source: &Path) -> String {
    source.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Launch {
    Command(Vec<OsString>),
    Source(PathBuf, Toolchain),
}

impl Launch {
    /// The judges' 2 seconds, with the extra time that Baekjoon gives to slower languages.
    pub fn usual_time_limit(&self) -> Duration {
        let command = match self {
            Self::Command(command) => command.clone(),
            Self::Source(_, toolchain) => split_command(&toolchain.run).unwrap_or_default(),
        };
        let names = command.iter().take(2).filter_map(|word| Path::new(word).file_name()?.to_str());
        let seconds = names.map(|name| match name.to_ascii_lowercase() {
            name if ["py", "node"].iter().any(|slow| name.starts_with(slow)) => 8,
            name if name.ends_with(".py") || name.ends_with(".js") => 8,
            name if name.starts_with("java") => 5,
            _ => 2,
        });
        Duration::from_secs(seconds.max().unwrap_or(2))
    }

    /// Builds a copy of the source in a temporary folder, as a judge does.
    pub fn prepare(&self, task: &TaskHandle) -> Result<Program> {
        let (path, toolchain) = match self {
            Self::Command(command) => return Ok(Program { command: command.clone(), folder: None }),
            Self::Source(path, toolchain) => (path, toolchain),
        };
        let mut code = files::load(path)
            .map_err(|error| msg!("open-failed", path = &**path, cause = error.message()))?;
        let mut names = JavaNames { file: "Main".into(), class: "Main".into() };
        if ending(path) == "java" {
            let text = decode(&code).text.into_owned();
            names = JavaNames::of(&text).unwrap_or(names);
            code = text.into_bytes();
        }
        let copy = format!("{}.{}", names.file, ending(path));
        let no_folder = |error| msg!("write-failed", path = &*std::env::temp_dir(), cause = io_cause(&error));
        let folder = tempfile::Builder::new().prefix("mazewright-").tempdir().map_err(no_folder)?;
        std::fs::write(folder.path().join(&copy), code).map_err(no_folder)?;
        let program = folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let fill = |line: &str| -> Result<Vec<OsString>> {
            let words = split_command(line)?.into_iter().map(|word| {
                let word = word.to_string_lossy().replace("{source}", &copy).replace("{class}", &names.class);
                word.split("{program}").map(OsStr::new).collect::<Vec<_>>().join(program.as_os_str())
            });
            Ok(words.collect())
        };
        if !toolchain.build.trim().is_empty() {
            build(&fill(&toolchain.build)?, folder.path(), task)?;
        }
        Ok(Program { command: fill(&toolchain.run)?, folder: Some(folder) })
    }
}

fn build(command: &[OsString], folder: &Path, task: &TaskHandle) -> Result<()> {
    let run = process::run(command, Some(folder), b"", BUILD_TIME, &|| task.is_cancelled())?;
    task.check()?;
    match run.ending {
        Ending::Exited(status) if status.success() => Ok(()),
        Ending::TimedOut => Err(msg!("check-build-slow", seconds = BUILD_TIME.as_secs()).into()),
        _ => {
            let said: String = run.errors_start.chars().chain(run.output.chars()).take(6000).collect();
            Err(msg!("check-build-failed", output = said.trim()).into())
        }
    }
}

/// Java wants a file named after its public class, whatever the learner called the file.
pub(super) struct JavaNames {
    pub file: String,
    pub class: String,
}

impl JavaNames {
    pub fn of(code: &str) -> Option<Self> {
        let code: Vec<&str> = code.lines().map(|line| line.split("//").next().unwrap_or(line)).collect();
        let code = code.join("\n").replace('{', " { ").replace('}', " } ");
        let words: Vec<&str> = code
            .split(|c: char| !c.is_alphanumeric() && !"_$.{}".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        let (mut depth, mut package, mut class, mut public, mut main) = (0, String::new(), None, None, None);
        for (index, pair) in words.windows(2).enumerate() {
            match *pair {
                ["{", _] => depth += 1,
                ["}", _] => depth -= 1,
                ["package", name] if class.is_none() => package = format!("{name}."),
                ["class", name] if depth == 0 => {
                    class = Some(name);
                    public = public
                        .or(class.filter(|_| words[index.saturating_sub(2)..index].contains(&"public")));
                }
                ["void", "main"] => main = main.or(class),
                _ => {}
            }
        }
        let main = main.or(public)?;
        Some(Self { file: public.unwrap_or(main).to_owned(), class: format!("{package}{main}") })
    }
}

/// Splits at white space outside quotes. A backslash is an ordinary character, as in Windows paths.
pub(crate) fn split_command(line: &str) -> Result<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for character in line.chars() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (None, '"' | '\'') => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    if quote.is_some() {
        return Err(msg!("check-open-quote").into());
    }
    Ok(words.into_iter().chain(word).map(OsString::from).collect())
}

pub(crate) struct Program {
    command: Vec<OsString>,
    folder: Option<TempDir>,
}

impl Program {
    pub(super) fn run(&self, input: &[u8], time_limit: Duration, stop: &dyn Fn() -> bool) -> Result<Run> {
        process::run(&self.command, self.folder.as_ref().map(TempDir::path), input, time_limit, stop)
    }
}
