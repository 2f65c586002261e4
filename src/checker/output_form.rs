//! Wrong outputs whose fault is their form, not their value.

use std::collections::BTreeSet;

use super::trial::{Trial, Verdict};
use crate::generate::family_case;
use crate::problems::Problem;
use crate::words::{Message, excerpt, msg};

/// So many small cases show every form of a problem's output.
const SAMPLES: usize = 30;
/// A digit among extra output is the right answer by chance, but not this many times.
const MIN_TRIALS: usize = 5;
const MAX_NAMED: usize = 4;

/// The first of `trials` is a wrong answer.
pub(super) fn hint(trials: &[Trial]) -> Option<Message> {
    let is_always = |is_right: fn(&Trial) -> bool| {
        let is_wrong_in_form = |trial: &Trial| trial.verdict == Some(Verdict::WrongAnswer) && is_right(trial);
        let fits = |trial: &Trial| trial.verdict.is_none() || is_wrong_in_form(trial) || trial.is_cut();
        trials.len() >= MIN_TRIALS && trials.iter().all(fits) && trials.iter().any(is_wrong_in_form)
    };
    if is_always(is_right_but_for_letter_case) {
        return Some(msg!("check-letter-case"));
    }
    if is_always(has_answer_among_more) {
        return Some(msg!("check-extra-output"));
    }
    of_another_problem(trials)
}

fn is_right_but_for_letter_case(trial: &Trial) -> bool {
    let tokens = |text| str::split_whitespace(text).map(str::to_lowercase);
    tokens(&trial.got).eq(tokens(&trial.case.expected))
}

/// After a prompt, before a remark, or on lines of its own between others.
fn has_answer_among_more(trial: &Trial) -> bool {
    let tokens: Vec<&str> = trial.got.split_whitespace().collect();
    let count = trial.case.expected.split_whitespace().count();
    if tokens.len() <= count {
        return false;
    }
    let is_at_an_end = [&tokens[..count], &tokens[tokens.len() - count..]]
        .iter()
        .any(|part| trial.case.accepts(&part.join(" ")));
    let mut lines = trial.got.lines();
    let comes_next =
        |expected: &str| lines.any(|line| line.split_whitespace().eq(expected.split_whitespace()));
    is_at_an_end || trial.case.expected.lines().all(comes_next)
}

fn of_another_problem(trials: &[Trial]) -> Option<Message> {
    let problem = trials[0].case.maze.problem;
    let mut own = forms_of(problem);
    own.extend(trials.iter().flat_map(|trial| forms(&trial.case.expected)));
    // A -1 is as often an unvisited cell as another judge's word.
    let odd =
        trials[0].got.lines().find(|line| forms(line).any(|form| !own.contains(&form) && form != "-#"))?;
    let printed: BTreeSet<String> = trials.iter().flat_map(|trial| forms(&trial.got)).collect();
    let others = Problem::all().iter().copied().filter(|&other| forms_of(other).is_superset(&printed));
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

fn forms_of(problem: Problem) -> BTreeSet<String> {
    let cases = (0..SAMPLES).filter_map(|nth| family_case(problem, false, nth, 1).ok());
    cases.flat_map(|case| forms(&case.expected).collect::<Vec<_>>()).collect()
}

/// Each line, with `#` for every number and `route` for a route.
fn forms(output: &str) -> impl Iterator<Item = String> + '_ {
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
