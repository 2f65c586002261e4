//! The compilers and runtimes that are installed on this machine.

use std::collections::HashSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::command_line::first_word;
use super::folders;
use crate::checker::source::languages::{CommandLines, ProgramLanguage, Version};
use crate::platform::files;

/// These ask each tool for English or UTF-8, in place of the system's code page.
const PLAIN_MESSAGES: [(&str, &str); 3] =
    [("VSLANG", "1033"), ("DOTNET_CLI_UI_LANGUAGE", "en"), ("LANGUAGE", "en")];

/// An installed tool, with the command lines that use it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toolchain {
    /// This is the program that the first word of `build` stands for.
    pub tool: PathBuf,
    pub build: String,
    pub run: String,
    pub variables: Vec<(OsString, OsString)>,
    /// Known once the toolchain has been tried.
    pub version: Option<Version>,
    /// False for the user's own command lines, which a warm runner may not suit.
    pub may_run_warm: bool,
}

impl Toolchain {
    fn new(tool: PathBuf, lines: CommandLines) -> Self {
        Self { tool, ..Self::given(lines.build, lines.run) }
    }

    /// Makes a toolchain from the user's own command lines, whose first word names the tool.
    pub fn given(build: &str, run: &str) -> Self {
        let tool = first_word(build).unwrap_or_default().into();
        Self {
            tool,
            build: build.to_owned(),
            run: run.to_owned(),
            variables: Vec::new(),
            version: None,
            may_run_warm: false,
        }
    }

    /// Lists the language's installed toolchains. Those on the PATH come first.
    pub fn installed(language: &ProgramLanguage) -> Vec<Self> {
        let mut found = in_folders(language, &folders::on_path());
        found.extend(in_folders(language, &folders::of_installers()));
        #[cfg(windows)]
        found.extend(visual_studio(language));
        let mut seen = HashSet::new();
        found
            .retain(|toolchain| seen.insert(toolchain.tool.canonicalize().unwrap_or(toolchain.tool.clone())));
        found
    }

    /// Finds the toolchain at a path that the user gave, which is the tool itself or a folder that has it.
    pub fn at(path: &Path, language: &ProgramLanguage) -> Option<Self> {
        let path = files::absolute(path);
        if path.is_dir() {
            return in_folders(language, &[path.join("bin"), path]).into_iter().next();
        }
        // Visual Studio's compiler needs the variables that come with finding it.
        let known = Self::installed(language).into_iter().find(|toolchain| toolchain.tool == path);
        known.or_else(|| is_there(&path).then(|| Self::new(path.clone(), language.lines_for(&path))))
    }

    pub fn is_older_than(&self, version: Version) -> bool {
        self.version.is_some_and(|own| own < version)
    }

    /// The tool's own folder comes first on the PATH. MSYS2's compiler needs that for its DLLs, and it keeps an
    /// older `java` from running what a newer `javac` has built.
    pub fn command(&self, name: &OsStr) -> Command {
        let is_tool = first_word(&self.build).is_some_and(|tool| name == tool.as_str());
        let mut command = Command::new(if is_tool { self.tool.as_os_str() } else { name });
        let own_folder = self.tool.parent().filter(|folder| folder.is_absolute());
        if let Some(folder) = own_folder
            && let Ok(path) = env::join_paths([folder.to_owned()].into_iter().chain(folders::on_path()))
        {
            command.env("PATH", path);
        }
        // Without this, Java cannot name the file of a Korean class.
        if cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        command.envs(PLAIN_MESSAGES).envs(self.variables.iter().cloned());
        command
    }
}

fn in_folders(language: &ProgramLanguage, folders: &[PathBuf]) -> Vec<Toolchain> {
    let mut found = Vec::new();
    for &lines in language.command_lines {
        let name = lines.tool();
        let file =
            if name.contains('.') { name.to_owned() } else { format!("{name}{}", env::consts::EXE_SUFFIX) };
        for tool in folders.iter().map(|folder| folder.join(&file)).filter(|tool| is_there(tool)) {
            // On Linux, `java` and `javac` are links that may lead to two different JDKs.
            let tool = if cfg!(unix) && name == "javac" { tool.canonicalize().unwrap_or(tool) } else { tool };
            found.push(Toolchain::new(tool, lines));
        }
    }
    found
}

/// This does not follow links, because a program from the Microsoft Store is a link that cannot be followed.
fn is_there(tool: &Path) -> bool {
    tool.symlink_metadata().is_ok_and(|metadata| !metadata.is_dir())
}

#[cfg(windows)]
fn visual_studio(language: &ProgramLanguage) -> Option<Toolchain> {
    let lines = *language.command_lines.iter().find(|lines| lines.tool() == "cl")?;
    let compiler = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
    let variables = compiler.env().into_iter().cloned().collect();
    Some(Toolchain { variables, ..Toolchain::new(compiler.path().to_owned(), lines) })
}
