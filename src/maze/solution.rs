//! What solving a maze gives.

use crate::error::Result;
use crate::grid::Track;
use crate::problems::{Outcome, Score};

/// The judge's answer for a maze, and the route that gives it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) answer: Option<String>,
    pub(crate) outcome: Outcome,
}

impl Solution {
    /// Exactly what the judge expects, without the last line's end. `None` where it has no answer:
    /// there is no route, and the judge promises one.
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// The route from the start as letters of `UDLR`, or `None` if there is none. A jump, a diagonal
    /// or a slide has its steps in brackets.
    pub fn moves(&self) -> Option<String> {
        self.outcome.route.as_ref().map(Track::letters)
    }

    /// Returns the answer on one line, with wide gaps between numbers so that "1 5" does not read as 15. It
    /// is cut short, since an answer may hold a route of a million letters.
    pub(crate) fn short_answer(&self) -> Option<String> {
        const MAX_SHOWN: usize = 200;
        let answer = self.answer()?;
        let start: String = answer.chars().take(MAX_SHOWN).collect();
        let mut short = String::new();
        for word in start.split_whitespace() {
            if short.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
                short.push_str("\u{a0}\u{a0}");
            }
            if !short.is_empty() {
                short.push(' ');
            }
            short.push_str(word);
        }
        if start.len() < answer.len() {
            short.push('…');
        }
        Some(short)
    }

    /// Whether the answer is that it cannot be done.
    pub(crate) fn is_failure(&self) -> bool {
        self.outcome.score.map_or(self.outcome.parts.is_empty(), |score| score == Score::Caught)
    }

    pub(crate) fn answer_or_reason(&self) -> Result<&str> {
        self.answer().ok_or_else(|| self.outcome.summary.clone().into())
    }

    pub(crate) fn whole_answer(cases: &[Self]) -> Option<String> {
        Some(cases.iter().map(Self::answer).collect::<Option<Vec<&str>>>()?.join("\n"))
    }
}
