//! Which program the Check panel runs, and how. All tabs share it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use crate::checker::{Launch, Limits, ProgramLanguage, USUAL_BUDGET, split_command};
use crate::editor::settings::Commands;
use crate::error::Result;
use crate::platform::files::typed_path;
use crate::problems::Problem;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProgramForm {
    pub from_source: bool,
    pub source: String,
    /// It counts where several languages take the source's ending.
    pub preferred_language: String,
    /// By the id of their language, where they are not the usual ones.
    pub edited_commands: BTreeMap<String, Commands>,
    pub command: String,
    /// `None` is the judge's.
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u32>,
    pub budget: f64,
    pub seed: u64,
}

impl Default for ProgramForm {
    fn default() -> Self {
        Self {
            from_source: true,
            source: String::new(),
            preferred_language: String::new(),
            edited_commands: BTreeMap::new(),
            command: String::new(),
            time_limit: None,
            memory_limit: None,
            budget: USUAL_BUDGET.as_secs_f64(),
            seed: 1,
        }
    }
}

impl ProgramForm {
    pub fn choose_source(&mut self, path: &Path) {
        self.from_source = true;
        self.source = path.display().to_string();
    }

    pub fn has_program(&self) -> bool {
        let program = if self.from_source { &self.source } else { &self.command };
        !program.trim().is_empty()
    }

    pub fn languages(&self) -> Vec<&'static ProgramLanguage> {
        ProgramLanguage::for_file(&typed_path(&self.source)).collect()
    }

    pub fn language(&self) -> Option<&'static ProgramLanguage> {
        let languages = self.languages();
        languages
            .iter()
            .find(|language| language.id == self.preferred_language)
            .or(languages.first())
            .copied()
    }

    /// A file of no known language has its commands under the empty id.
    fn language_id(&self) -> &'static str {
        self.language().map_or("", |language| language.id)
    }

    pub fn usual_commands(&self) -> Commands {
        let usual = self.language().map(|language| language.toolchains[0]);
        usual.map(|usual| Commands { build: usual.build.into(), run: usual.run.into() }).unwrap_or_default()
    }

    pub fn commands(&self) -> Commands {
        self.edited_commands.get(self.language_id()).cloned().unwrap_or_else(|| self.usual_commands())
    }

    pub fn set_commands(&mut self, commands: Commands) {
        if commands == self.usual_commands() {
            self.edited_commands.remove(self.language_id());
        } else {
            self.edited_commands.insert(self.language_id().to_owned(), commands);
        }
    }

    pub(super) fn launch(&self) -> Result<Launch> {
        if !self.from_source {
            return split_command(&self.command).map(Launch::Command);
        }
        let (Commands { build, run }, usual) = (self.commands(), self.usual_commands());
        Ok(Launch::Source {
            path: typed_path(&self.source),
            language: self.language(),
            build: Some(build).filter(|build| *build != usual.build),
            run: Some(run).filter(|run| *run != usual.run && !run.trim().is_empty()),
        })
    }

    pub fn limits(&self, problem: Problem) -> Limits {
        let usual = Limits::of_judge(problem, self.launch().ok().and_then(|launch| launch.language()));
        let time = self.time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        Limits { time: time.unwrap_or(usual.time), megabytes: self.memory_limit.unwrap_or(usual.megabytes) }
    }
}
