//! The plan of a check, its search for a failure, the verdicts and the report.

pub(super) mod fault;
pub(super) mod output_form;
pub(super) mod plan;
pub(super) mod progress;
pub(super) mod reference;
pub(super) mod report;
pub(super) mod search;
pub(super) mod suspect;
pub(super) mod trial;
mod turns;
