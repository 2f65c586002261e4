//! Which program the Check panel runs, and how. All tabs share it.

use std::path::Path;

use crate::checker::{Launch, Toolchain, USUAL_BUDGET, split_command};
use crate::error::Result;
use crate::platform::files::typed_path;

pub(crate) const SOURCE_EXTENSIONS: &[&str] = &["cpp", "cc", "cxx", "c", "py", "java", "rs", "js"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProgramForm {
    pub from_source: bool,
    pub source: String,
    pub toolchain: Toolchain,
    pub command: String,
    /// In seconds; `None` is the usual one for the language.
    pub time_limit: Option<f64>,
    pub budget: f64,
    pub seed: u64,
    /// What was last proposed, so that a proposal replaces edited commands only for another language.
    proposed: Toolchain,
}

impl Default for ProgramForm {
    fn default() -> Self {
        Self {
            from_source: true,
            source: String::new(),
            toolchain: Toolchain::default(),
            command: String::new(),
            time_limit: None,
            budget: USUAL_BUDGET.as_secs_f64(),
            seed: 1,
            proposed: Toolchain::default(),
        }
    }
}

impl ProgramForm {
    pub fn choose_source(&mut self, path: &Path) {
        self.from_source = true;
        self.source = path.display().to_string();
        self.propose_toolchain();
    }

    pub fn propose_toolchain(&mut self) {
        if let Ok(usual) = Toolchain::usual_for(&typed_path(&self.source))
            && usual != self.proposed
        {
            self.toolchain = usual.clone();
            self.proposed = usual;
        }
    }

    pub fn has_program(&self) -> bool {
        let program = if self.from_source { &self.source } else { &self.command };
        !program.trim().is_empty()
    }

    pub(super) fn launch(&self) -> Result<Launch> {
        if !self.from_source {
            return split_command(&self.command).map(Launch::Command);
        }
        let source = typed_path(&self.source);
        let is_blank = self.toolchain.run.trim().is_empty();
        let toolchain = if is_blank { Toolchain::usual_for(&source)? } else { self.toolchain.clone() };
        Ok(Launch::Source(source, toolchain))
    }

    pub fn seconds_allowed(&self) -> f64 {
        self.time_limit.unwrap_or_else(|| {
            self.launch().unwrap_or(Launch::Command(Vec::new())).usual_time_limit().as_secs_f64()
        })
    }
}
