//! Finds a program that gets a case right alone, and wrong after another.

use super::evidence::Evidence;
use super::survey::SurveyRun;
use crate::cases::Case;
use crate::checker::judging::fault::{Clue, Fault, Name, Twin};
use crate::checker::judging::output_form::OutputForm;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::{Trial, Verdict};
use crate::checker::shrink::{Wanted, shrink};
use crate::error::Result;
use crate::maze::Maze;
use crate::platform::parallel;
use crate::problems::Mistake;
use crate::words::msg;

const PAIRS: usize = 24;
const WITHOUT_ROUTE: usize = 3;

pub(super) fn faults(evidence: &Evidence<'_>, found: &[Fault]) -> Result<Vec<Fault>> {
    let (Evidence { check, first, .. }, right) = (evidence, &evidence.right());
    // An unexplained slip may well show between cases too, as when it reads what an earlier case has left.
    let has_unexplained = found.iter().any(|fault| fault.name.is_none() && fault.trial.is_wrong_or_crashed());
    if check.plan.problem.rules().max_cases() == 1
        || evidence.sorter.form != OutputForm::Exact
        || has_unexplained
    {
        return Ok(Vec::new());
    }
    let run = |case: Case| check.try_within_grace(case);
    let pairs = pairs(check, right);
    let mut trials: Vec<Trial> = Vec::new();
    for trial in parallel::map(pairs.len(), |index| run(pairs[index].clone())) {
        trials.extend(trial?);
    }
    let is_right_alone = |maze: Maze| {
        Case::of(maze).and_then(run).is_ok_and(|alone| alone.is_some_and(|alone| alone.verdict.is_none()))
    };
    let fails_together = |trial: &Trial| {
        trial.case.maze.case_count() > 1 && trial.case.maze.cases().into_iter().all(is_right_alone)
    };
    if first.is_wrong_or_crashed() && first.case.maze.case_count() <= PAIRS && fails_together(first) {
        trials.push(first.clone());
    }
    let tried = trials.len();
    let (mut failures, passes): (Vec<Trial>, Vec<Trial>) =
        trials.into_iter().partition(Trial::is_wrong_or_crashed);
    if failures.is_empty() {
        return Ok(Vec::new());
    }
    failures.sort_by_key(|trial| trial.case.maze.cell_count());
    let clue =
        Clue { id: "later-case", text: msg!("clue-later-case", failed = failures.len(), tried = tried) };
    let mut wrong_answers =
        failures.iter().filter(|trial| trial.verdict == Some(Verdict::WrongAnswer)).peekable();
    // A program that reads or numbers its cases wrongly fails on every pair, so stale state is named only if
    // some pass.
    let is_stale =
        wrong_answers.peek().is_some() && wrong_answers.all(has_other_later_answer) && !passes.is_empty();
    let trial = shrink(check, failures, &Wanted { is_alike: &fails_together, ..Wanted::ANY })?;
    let twin = twin(&trial);
    let name = is_stale.then(|| Name::of_mistake(Mistake::STALE_STATE));
    Ok(vec![Fault { name, clues: vec![clue], twin, ..Fault::bare(trial) }])
}

/// Makes inputs of two cases that the program gets right alone, with the larger one first in some and last in
/// others.
fn pairs(check: &Check<'_>, right: &[&SurveyRun]) -> Vec<Case> {
    let of_every_size = right.iter().step_by(right.len().div_ceil(PAIRS).max(1));
    // A case without a route may leave other state behind than one with a route.
    let without_route = right.iter().filter(|run| run.trial.case.score().is_none()).take(WITHOUT_ROUTE);
    let spread: Vec<&Maze> = of_every_size.chain(without_route).map(|run| &run.trial.case.maze).collect();
    let pair = |(index, maze): (usize, &&Maze)| {
        let other = spread[(index + spread.len() / 2) % spread.len()];
        Case::legal(Maze::of_cases(check.plan.problem, vec![maze.instance(), other.instance()])?)
    };
    spread.iter().enumerate().filter_map(pair).collect()
}

/// Whether the output has every line and its first case is right, so that only a later value is wrong.
fn has_other_later_answer(trial: &Trial) -> bool {
    let has_every_line = trial.output.trim().lines().count() == trial.case.expected.lines().count();
    has_every_line && trial.difference().is_some_and(|difference| difference.case > 0)
}

/// The twin is the failing case on its own, which the program gets right.
fn twin(trial: &Trial) -> Option<Twin> {
    let index = trial.difference().map_or(trial.case.maze.case_count() - 1, |difference| difference.case);
    let case = Case::legal(trial.case.maze.cases().swap_remove(index))?;
    Some(Twin { case, text: msg!("twin-alone", number = index + 1), cell: None })
}
