//! The time and the memory that one run may take.

use std::time::Duration;

use crate::checker::source::languages::{Allowance, ProgramLanguage};
use crate::platform::process_tree::Usage;
use crate::problems::{Judge, Problem};
use crate::words::{Message, msg};

pub(crate) const MEGABYTE: u64 = 1 << 20;
/// A runtime such as the JVM needs about this much memory besides its heap.
const RUNTIME_MEGABYTES: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RunLimits {
    /// This is CPU time and not wall-clock time, so a busy machine does not change the verdict.
    pub time: Duration,
    pub megabytes: u32,
}

impl RunLimits {
    /// Returns the judge's limits, with the allowance that it makes for a slower language.
    pub fn of_judge(problem: Problem, language: Option<&ProgramLanguage>) -> Self {
        let spec = problem.spec();
        let allowance = match language {
            Some(language) if spec.has_extra_time && Judge::of(problem).has_allowances => language.allowance,
            _ => Allowance::NONE,
        };
        let megabytes = spec.megabytes.saturating_mul(allowance.memory_factor);
        Self {
            time: Duration::from_secs_f64(spec.seconds * allowance.time_factor + allowance.extra_seconds),
            megabytes: megabytes.saturating_add(allowance.extra_megabytes),
        }
    }

    pub fn bytes(self) -> u64 {
        u64::from(self.megabytes) * MEGABYTE
    }

    pub(crate) fn heap_megabytes(self) -> u32 {
        self.megabytes.saturating_sub(RUNTIME_MEGABYTES).max(self.megabytes.div_ceil(2))
    }

    pub(crate) fn with_time_at_most(self, longest: Duration) -> Self {
        Self { time: self.time.min(longest), ..self }
    }

    pub(crate) fn widened(self, factor: f64) -> Self {
        let time = Duration::try_from_secs_f64(self.time.as_secs_f64() * factor).unwrap_or(Duration::MAX);
        Self { time, megabytes: (f64::from(self.megabytes) * factor) as u32 }
    }

    /// Puts the time and memory that a run used beside these limits.
    pub fn describe_usage(self, usage: Usage) -> Message {
        let seconds = |time: Duration| ((100.0 * time.as_secs_f64()).ceil() / 100.0).to_string();
        msg!(
            "check-usage",
            seconds = seconds(usage.cpu),
            time_limit = seconds(self.time),
            megabytes = usage.peak_bytes.div_ceil(MEGABYTE),
            memory_limit = self.megabytes
        )
    }
}
