//! The state of the Check page, which runs the user's program and shows the mazes that it fails on.
//!
//! All tabs share one [`CheckedProgram`], and each tab has its own [`CheckRun`]. The page's controls
//! change a whole tab, so they are applied in `actions/checking.rs`.

mod code_history;
pub(super) mod counterexamples;
mod finding;
mod job;
mod kept;
mod program;
mod program_form;
mod run;

pub(crate) use finding::Finding;
pub(crate) use job::CheckMode;
pub(crate) use program::CheckedProgram;
pub(crate) use program_form::ProgramForm;
pub(crate) use run::CheckRun;
