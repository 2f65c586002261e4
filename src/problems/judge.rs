//! The online judges that the built-in problems come from.

use super::Problem;
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Judge {
    /// The key of its name.
    pub name: &'static str,
    /// As a problem's source writes it in English.
    word: &'static str,
}

impl Judge {
    pub const ALL: [Self; 6] = [
        Self { name: "judge-baekjoon", word: "Baekjoon" },
        Self { name: "judge-programmers", word: "Programmers" },
        Self { name: "judge-leetcode", word: "LeetCode" },
        Self { name: "judge-cses", word: "CSES" },
        Self { name: "judge-atcoder", word: "AtCoder" },
        Self { name: "judge-softeer", word: "Softeer" },
    ];

    pub fn has(self, problem: Problem) -> bool {
        Language::English.translate(problem.spec().source).contains(self.word)
    }
}
