//! Which program Code runs, and how. All tabs share it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::code_history::SharedEnds;
use crate::checker::{
    DEFAULT_BUDGET, LANGUAGES, Launch, ProgramLanguage, Reference, RunLimits, SourceLaunch, empty_function,
    split_command,
};
use crate::editor::settings::{Commands, ProgramChoice, ProgramKind};
use crate::error::Result;
use crate::platform::files::typed_path;
use crate::problems::Problem;
use crate::words::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProgramForm {
    pub choice: ProgramChoice,
    /// The id of the language to use where several take the file's extension, as Python and PyPy do.
    pub preferred_language: String,
    /// The build and run commands that the user has changed, by the id of their language.
    pub edited_commands: BTreeMap<String, Commands>,
    /// The toolchain that the user has chosen, by the id of its language.
    pub toolchains: BTreeMap<String, String>,
    /// The toolchains that were found to work, by the id of their language.
    pub working_tools: BTreeMap<&'static str, Vec<PathBuf>>,
    /// The time limit in seconds. `None` means the judge's own limit, here and for the memory.
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u32>,
    /// How many seconds a search for a counterexample may take.
    pub budget: f64,
    pub seed: u64,
}

impl Default for ProgramForm {
    fn default() -> Self {
        Self {
            choice: ProgramChoice::default(),
            preferred_language: String::new(),
            edited_commands: BTreeMap::new(),
            toolchains: BTreeMap::new(),
            working_tools: BTreeMap::new(),
            time_limit: None,
            memory_limit: None,
            budget: DEFAULT_BUDGET.as_secs_f64(),
            seed: 1,
        }
    }
}

impl ProgramForm {
    pub fn choose_source(&mut self, path: &Path) {
        self.choice.kind = ProgramKind::File;
        self.choice.source = path.display().to_string();
    }

    /// The language is guessed from the code. The user's own choice stays until that guess changes.
    pub fn set_code(&mut self, code: String) {
        // Guessing reads all of the code, and one more line of a long program tells nothing new.
        const TELLING_BYTES: usize = 300;
        let shared = SharedEnds::of(&self.choice.code, &code).bytes();
        if (self.choice.code_language.is_empty()
            || shared < TELLING_BYTES
            || code.len() - shared > TELLING_BYTES)
            && let Some(language) = ProgramLanguage::of_code(&code)
            && ProgramLanguage::of_code(&self.choice.code) != Some(language)
        {
            language.id.clone_into(&mut self.choice.code_language);
        }
        self.choice.code = code;
    }

    pub fn describe_code(code: &str) -> Message {
        let language = ProgramLanguage::of_code(code).map_or("?", |language| language.name);
        msg!("check-earlier-entry", language = language, lines = code.lines().count())
    }

    /// Returns the empty function that the judge's editor starts with, in each language. There are none once
    /// the user has code, or if the problem has no function.
    pub fn empty_functions(&self, problem: Problem) -> Vec<(&'static ProgramLanguage, String)> {
        if self.choice.kind != ProgramKind::Pasted || self.has_program() {
            return Vec::new();
        }
        let usual = LANGUAGES.iter().filter(|language| language.id != "pypy");
        usual.filter_map(|language| Some((language, empty_function(problem, language)?))).collect()
    }

    pub fn has_program(&self) -> bool {
        let ProgramChoice { kind, source, code, command, .. } = &self.choice;
        let text = match kind {
            ProgramKind::File => source,
            ProgramKind::Pasted => code,
            ProgramKind::Command => command,
        };
        !text.trim().is_empty()
    }

    pub fn source_file(&self) -> Option<PathBuf> {
        (self.choice.kind == ProgramKind::File && self.has_program()).then(|| typed_path(&self.choice.source))
    }

    /// Names the program for its kept counterexamples, so the name must not change when the code is edited.
    pub fn name(&self) -> String {
        match self.choice.kind {
            ProgramKind::File => typed_path(&self.choice.source).display().to_string(),
            ProgramKind::Pasted => String::new(),
            ProgramKind::Command => self.choice.command.trim().to_owned(),
        }
    }

    /// Returns the languages that the user can choose from for this program.
    pub fn languages(&self) -> Vec<&'static ProgramLanguage> {
        match self.choice.kind {
            ProgramKind::File => ProgramLanguage::for_file(&typed_path(&self.choice.source)).collect(),
            ProgramKind::Pasted => LANGUAGES.iter().collect(),
            ProgramKind::Command => Vec::new(),
        }
    }

    pub fn language(&self) -> Option<&'static ProgramLanguage> {
        let wanted = if self.choice.kind == ProgramKind::Pasted {
            &self.choice.code_language
        } else {
            &self.preferred_language
        };
        let languages = self.languages();
        languages.iter().find(|language| language.id == wanted).or(languages.first()).copied()
    }

    pub fn set_language(&mut self, language: &ProgramLanguage) {
        let is_pasted = self.choice.kind == ProgramKind::Pasted;
        let id = if is_pasted { &mut self.choice.code_language } else { &mut self.preferred_language };
        language.id.clone_into(id);
    }

    /// A file of no known language has its commands under the empty id.
    fn language_id(&self) -> &'static str {
        self.language().map_or("", |language| language.id)
    }

    pub fn chosen_tool(&self) -> Option<PathBuf> {
        self.toolchains.get(self.language_id()).map(PathBuf::from)
    }

    /// `None` goes back to the first toolchain that works.
    pub fn choose_tool(&mut self, tool: Option<&Path>) {
        match tool {
            Some(tool) => self.toolchains.insert(self.language_id().to_owned(), tool.display().to_string()),
            None => self.toolchains.remove(self.language_id()),
        };
    }

    /// Returns the toolchains that work for the program's language, or `None` until they have been looked
    /// for.
    pub fn found_tools(&self) -> Option<&[PathBuf]> {
        self.working_tools.get(self.language_id()).map(Vec::as_slice)
    }

    /// Returns the toolchain that a run will use.
    pub fn tool(&self) -> Option<PathBuf> {
        self.chosen_tool().or_else(|| self.found_tools()?.first().cloned())
    }

    pub fn default_commands(&self) -> Commands {
        let usual = self.language().map(|language| language.lines_for(&self.tool().unwrap_or_default()));
        usual.map(|usual| Commands { build: usual.build.into(), run: usual.run.into() }).unwrap_or_default()
    }

    pub fn commands(&self) -> Commands {
        self.edited_commands.get(self.language_id()).cloned().unwrap_or_else(|| self.default_commands())
    }

    pub fn set_commands(&mut self, commands: Commands) {
        if commands == self.default_commands() {
            self.edited_commands.remove(self.language_id());
        } else {
            self.edited_commands.insert(self.language_id().to_owned(), commands);
        }
    }

    fn path(&self) -> PathBuf {
        match self.language() {
            Some(language) if self.choice.kind == ProgramKind::Pasted => {
                format!("code.{}", language.endings[0]).into()
            }
            _ => typed_path(&self.choice.source),
        }
    }

    /// Returns the name that a compiler's messages give the code.
    pub fn file_name(&self) -> String {
        self.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether the same code would be built and judged in the same way.
    pub(super) fn runs_as(&self, other: &Self, problem: Problem) -> bool {
        let setup = |form: &Self| {
            let own_commands = form.edited_commands.get(form.language_id()).cloned();
            let limits = form.limits(problem);
            (
                form.name(),
                form.language_id(),
                form.chosen_tool(),
                own_commands,
                limits,
                form.choice.reference.clone(),
            )
        };
        setup(self) == setup(other)
    }

    pub fn launch(&self) -> Result<Launch> {
        if self.choice.kind == ProgramKind::Command {
            return split_command(&self.choice.command).map(Launch::Command);
        }
        let Commands { build, run } = self.commands();
        let usual = self.default_commands();
        let is_pasted = self.choice.kind == ProgramKind::Pasted;
        let unsaved = self.choice.unsaved().map(|unsaved| unsaved.code.clone());
        Ok(Launch::Source(SourceLaunch {
            path: self.path(),
            code: if is_pasted { Some(self.choice.code.clone()) } else { unsaved },
            language: self.language(),
            toolchain: self.chosen_tool(),
            build: Some(build).filter(|build| *build != usual.build),
            run: Some(run).filter(|run| *run != usual.run && !run.trim().is_empty()),
        }))
    }

    /// Returns the user's trusted solution, which is built with the toolchain that was chosen for its
    /// language.
    pub fn reference(&self, problem: Problem) -> Option<Arc<Reference>> {
        if self.choice.reference.trim().is_empty() {
            return None;
        }
        let path = typed_path(&self.choice.reference);
        let toolchain =
            ProgramLanguage::for_file(&path).next().and_then(|language| self.toolchains.get(language.id));
        let launch =
            SourceLaunch { toolchain: toolchain.map(PathBuf::from), path, ..SourceLaunch::default() };
        Some(Arc::new(Reference::new(Launch::Source(launch), problem)))
    }

    pub fn limits(&self, problem: Problem) -> RunLimits {
        let language = self.language().or_else(|| self.launch().ok()?.language());
        let usual = RunLimits::of_judge(problem, language);
        let time = self.time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        RunLimits {
            time: time.unwrap_or(usual.time),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
        }
    }
}
