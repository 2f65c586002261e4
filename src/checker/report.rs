//! What a check found.

use std::path::PathBuf;

use super::fault::Fault;
use super::limits::Limits;
use super::trial::{Trial, Verdict};
use crate::maze::Maze;
use crate::platform::process_tree::Usage;

use crate::words::{Message, msg};

/// How much of the search a pass stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Coverage {
    Full,
    /// The budget ended first.
    CutShort,
    OnlySmall,
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// How many mazes were tried before shrinking.
    pub cases: usize,
    pub coverage: Coverage,
    /// The widest first. There are none if it passed.
    pub faults: Vec<Fault>,
    /// No maze got an answer, so the maze of its one fault is no counterexample.
    pub fails_everywhere: bool,

    pub out_of_budget: bool,
    pub limits: Limits,
    /// The compiler or runtime that was found.
    pub tool: Option<PathBuf>,
    /// The most that any case took that passed.
    pub usage: Usage,
    pub warnings: Vec<Message>,
}

impl Report {
    /// The run that shows its widest fault.
    pub fn failure(&self) -> Option<&Trial> {
        self.faults.first().map(|fault| &fault.trial)
    }

    pub fn is_partial_pass(&self) -> bool {
        self.faults.is_empty() && self.coverage != Coverage::Full
    }

    pub fn summary(&self, seed: u64) -> Message {
        let Some(failure) = self.failure() else {
            let key = match self.coverage {
                Coverage::Full => "check-passed",
                Coverage::CutShort => "check-passed-part",
                Coverage::OnlySmall => "check-passed-small",
            };
            return msg!(key, cases = self.cases, usage = self.limits.describe_usage(self.usage));
        };
        if self.fails_everywhere {
            return match failure.verdict {
                Some(Verdict::MemoryLimit) => {
                    msg!("check-large-everywhere", usage = self.limits.describe_usage(failure.usage))
                }
                Some(Verdict::RuntimeError) if failure.case.accepts(&failure.output) => {
                    msg!("check-status-everywhere")
                }
                Some(Verdict::RuntimeError) => msg!("check-crashes-everywhere"),
                _ => msg!("check-fails-everywhere"),
            };
        }
        let key = if self.out_of_budget { "check-found-unfinished" } else { "check-found" };
        msg!(key, cases = self.cases, seed = seed.to_string(), size = sizes(&failure.case.maze))
    }
}

fn sizes(maze: &Maze) -> String {
    const MAX_LISTED: usize = 4;
    let sizes = maze.instances().into_iter().take(MAX_LISTED).map(|case| case.grid.size().to_string());
    sizes.chain((maze.case_count() > MAX_LISTED).then(|| "…".to_owned())).collect::<Vec<_>>().join(" + ")
}
