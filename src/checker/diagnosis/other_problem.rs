//! Notices that a program prints the output of another problem, as when the wrong one was chosen.

use std::collections::BTreeSet;

use crate::cases::family_case;
use crate::checker::judging::trial::Trial;
use crate::problems::{Problem, Scale};
use crate::words::{Message, excerpt, msg};

/// This many small cases are enough to show every pattern of line that a problem prints.
const SAMPLES: usize = 30;
const MAX_NAMED: usize = 4;

/// Names the problems whose outputs look like the program's. The first of `trials` must be a wrong answer.
pub(crate) fn hint(trials: &[Trial]) -> Option<Message> {
    let problem = trials[0].case.maze.problem;
    let mut own = patterns_of_problem(problem);
    own.extend(trials.iter().flat_map(|trial| line_patterns(&trial.case.expected)));
    // A line of -1 proves nothing: it is as often an unvisited cell as another judge's word for "no route".
    let odd = trials[0]
        .got
        .lines()
        .find(|line| line_patterns(line).any(|pattern| !own.contains(&pattern) && pattern != "-#"))?;
    let printed: BTreeSet<String> = trials.iter().flat_map(|trial| line_patterns(&trial.got)).collect();
    let others =
        Problem::all().iter().copied().filter(|&other| patterns_of_problem(other).is_superset(&printed));
    let others: Vec<Problem> = others.take(MAX_NAMED).collect();
    let line = excerpt(odd.trim());
    (!others.is_empty()).then(|| {
        msg!(
            "check-other-problem",
            line = line,
            problem = problem.to_string(),
            others = Problem::list(others)
        )
    })
}

fn patterns_of_problem(problem: Problem) -> BTreeSet<String> {
    let cases = (0..SAMPLES).filter_map(|nth| family_case(problem, Scale::Small, nth, 1).ok());
    cases.flat_map(|case| line_patterns(&case.expected).collect::<Vec<_>>()).collect()
}

/// Turns each line into its pattern, with `#` for every number and `route` for a word of moves.
fn line_patterns(output: &str) -> impl Iterator<Item = String> + '_ {
    let of_token = |token: &str| {
        if token.chars().all(|letter| "UDLR".contains(letter)) {
            return "route".to_owned();
        }
        let mut letters: Vec<char> =
            token.chars().map(|letter| if letter.is_ascii_digit() { '#' } else { letter }).collect();
        letters.dedup_by(|letter, before| *letter == '#' && *before == '#');
        letters.into_iter().collect()
    };
    let lines = output.lines().filter(|line| !line.trim().is_empty());
    lines.map(move |line| line.split_whitespace().map(of_token).collect::<Vec<_>>().join(" "))
}
