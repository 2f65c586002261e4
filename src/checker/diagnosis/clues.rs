//! Finds what the failing mazes share and the passing ones lack.

use super::answers;
use super::survey::{SurveyRun, is_roomy_square};
use crate::checker::judging::fault::Clue;
use crate::checker::judging::output_form::OutputForm;
use crate::problems::Circumstance;
use crate::words::msg;

/// A clue needs at least this G statistic, which chance reaches about once in ten thousand times.
const SIGNIFICANT: f64 = 15.0;
/// A clue may miss this share of the failures, or this share of the mazes that it describes may pass.
const EXCEPTIONS: f64 = 0.06;
/// A clue with more exceptions must have this G statistic.
const STRONG: f64 = 30.0;
const MAX_CONDITIONS: usize = 2;
const MIN_FAILURES_FOR_EVERY_MAZE: usize = 50;

/// Something that may be true of a maze.
#[derive(Clone, PartialEq)]
enum Condition {
    Has(Circumstance),
    ScoreFrom(u32),
    CellsFrom(usize),
}

impl Condition {
    fn holds(&self, run: &SurveyRun) -> bool {
        match self {
            Self::Has(circumstance) => run.circumstances.contains(circumstance),
            Self::ScoreFrom(least) => run.trial.case.score().is_some_and(|score| score >= *least),
            Self::CellsFrom(least) => run.trial.case.maze.cell_count() >= *least,
        }
    }

    fn circumstance(&self) -> Circumstance {
        match self {
            Self::Has(circumstance) => circumstance.clone(),
            Self::ScoreFrom(least) => {
                Circumstance::new("long-route", msg!("where-long-route", score = *least))
            }
            Self::CellsFrom(least) => Circumstance::new("many-cells", msg!("where-large", cells = *least)),
        }
    }
}

/// How many mazes fail, of how many.
#[derive(Clone, Copy)]
struct Rate {
    failed: usize,
    tried: usize,
}

impl Rate {
    fn log_likelihood(self) -> f64 {
        let term = |count: usize| {
            if count == 0 { 0.0 } else { count as f64 * (count as f64 / self.tried as f64).ln() }
        };
        term(self.failed) + term(self.tried - self.failed)
    }

    fn share(self) -> f64 {
        self.failed as f64 / self.tried.max(1) as f64
    }
}

/// The failure rates of the mazes that meet a condition and of those that do not.
struct Split {
    with: Rate,
    without: Rate,
}

impl Split {
    fn new(condition: &Condition, failing: &[&SurveyRun], passing: &[&SurveyRun]) -> Self {
        let failed = failing.iter().filter(|run| condition.holds(run)).count();
        let passed = passing.iter().filter(|run| condition.holds(run)).count();
        let with = Rate { failed, tried: failed + passed };
        let without =
            Rate { failed: failing.len() - failed, tried: failing.len() + passing.len() - with.tried };
        Self { with, without }
    }

    /// Returns the G statistic, which says how much better the split predicts a failure than one rate for all
    /// mazes.
    fn strength(&self) -> f64 {
        let all = Rate {
            failed: self.with.failed + self.without.failed,
            tried: self.with.tried + self.without.tried,
        };
        2.0 * (self.with.log_likelihood() + self.without.log_likelihood() - all.log_likelihood())
    }

    /// A split is worth a clue if nearly every failure meets the condition, nearly every maze that meets it
    /// fails, or the two rates are far apart.
    fn is_telling(&self) -> bool {
        let is_needed =
            self.without.failed as f64 <= EXCEPTIONS * (self.with.failed + self.without.failed) as f64;
        let is_enough = self.with.share() >= 1.0 - EXCEPTIONS;
        // A perfect split needs no statistic, because there may be only one maze of its kind, such as the 1 ×
        // 1 maze.
        let is_exact = self.with.share() == 1.0 && self.without.failed == 0 && self.without.tried >= 30;
        let is_clear = self.with.share() >= 2.0 * self.without.share() && self.strength() >= SIGNIFICANT;
        is_exact || (is_clear && (is_needed || is_enough || self.strength() >= STRONG))
    }
}

/// A program that is right on every square maze has mixed up rows and columns. Squares are few, so nearly any
/// other condition would predict its failures better, though it is not their cause.
fn shape_that_fails(
    offered: &[Condition],
    failing: &[&SurveyRun],
    passing: &[&SurveyRun],
) -> Option<Condition> {
    /// So many of the squares would have failed, had the shape not mattered.
    const LEAST_MISSING_FAILURES: f64 = 6.0;
    let shapes =
        offered.iter().filter(|condition| ["not-square", "one-line"].contains(&condition.circumstance().id));
    let splits = shapes.map(|shape| (shape, Split::new(shape, failing, passing)));
    let (shape, split) =
        splits.filter(|(_, split)| split.without.failed == 0).min_by_key(|(_, split)| split.with.tried)?;
    let roomy_squares = passing.iter().filter(|run| is_roomy_square(&run.trial.case)).count();
    (split.with.share() * roomy_squares as f64 >= LEAST_MISSING_FAILURES).then(|| shape.clone())
}

/// Chooses the conditions that best predict a failure, the best first. Each must add something on the mazes
/// that the earlier ones leave in doubt.
fn conditions(failing: &[&SurveyRun], passing: &[&SurveyRun]) -> Vec<Condition> {
    let mut offered: Vec<Condition> = Vec::new();
    for circumstance in failing.iter().flat_map(|run| &run.circumstances) {
        if !offered.contains(&Condition::Has(circumstance.clone())) {
            offered.push(Condition::Has(circumstance.clone()));
        }
    }
    let scores: Option<Vec<u32>> = failing.iter().map(|run| run.trial.case.score()).collect();
    let thresholds = [
        scores.and_then(|scores| scores.into_iter().min()).map(Condition::ScoreFrom),
        failing.iter().map(|run| run.trial.case.maze.cell_count()).min().map(Condition::CellsFrom),
    ];
    // Any fault is likelier on a larger maze, so a threshold tells something only if it is sharp.
    let is_sharp = |threshold: &Condition| {
        Split::new(threshold, failing, passing).with.share() >= 1.0 - 2.0 * EXCEPTIONS
    };
    offered.extend(
        thresholds.into_iter().flatten().filter(|threshold| failing.len() >= 5 && is_sharp(threshold)),
    );
    let (mut failing_left, mut passing_left, mut chosen) = (failing.to_vec(), passing.to_vec(), Vec::new());
    if let Some(shape) = shape_that_fails(&offered, failing, passing) {
        passing_left.retain(|run| shape.holds(run));
        chosen.push(shape);
    }
    while chosen.len() < MAX_CONDITIONS {
        let telling = offered.iter().filter(|condition| Split::new(condition, failing, passing).is_telling());
        let splits =
            telling.map(|condition| (condition, Split::new(condition, &failing_left, &passing_left)));
        let best = splits
            .filter(|(_, split)| split.is_telling())
            .min_by(|(_, one), (_, other)| other.strength().total_cmp(&one.strength()));
        let Some((condition, split)) = best else { break };
        // If nearly every maze with the condition fails, the next clue must explain the failures without it.
        // Otherwise it must tell apart the mazes that have the condition.
        let is_enough = split.with.share() >= 1.0 - EXCEPTIONS;
        let is_in_doubt =
            |run: &&SurveyRun| if is_enough { !condition.holds(run) } else { condition.holds(run) };
        failing_left.retain(is_in_doubt);
        passing_left.retain(is_in_doubt);
        chosen.push(condition.clone());
    }
    chosen
}

/// Lists the circumstances that look like clues, so that they can be tested on new mazes.
pub(super) fn suspected(failing: &[&SurveyRun], passing: &[&SurveyRun]) -> Vec<Circumstance> {
    let all = conditions(failing, passing).into_iter();
    all.filter(|condition| matches!(condition, Condition::Has(_)))
        .map(|condition| condition.circumstance())
        .collect()
}

/// Gives the clues about where the program fails, and about how its answers are off. Each is true of `shown`.
pub(super) fn of(
    shown: &SurveyRun,
    failing: &[&SurveyRun],
    passing: &[&SurveyRun],
    form: OutputForm,
) -> Vec<Clue> {
    let mut clues = condition_clues("clue-fails-where", shown, failing, passing);
    clues.extend(answers::how_wrong(&shown.trial, failing, form));
    if passing.is_empty() && failing.len() >= MIN_FAILURES_FOR_EVERY_MAZE {
        clues.push(Clue { id: "every-maze", text: msg!("clue-every-maze", count = failing.len()) });
    }
    clues
}

pub(super) fn where_slow(shown: &SurveyRun, slow: &[&SurveyRun], passing: &[&SurveyRun]) -> Vec<Clue> {
    condition_clues("clue-slow-where", shown, slow, passing)
}

fn condition_clues(
    key: &'static str,
    shown: &SurveyRun,
    failing: &[&SurveyRun],
    passing: &[&SurveyRun],
) -> Vec<Clue> {
    let clue = |condition: Condition| {
        let Split { with, without } = Split::new(&condition, failing, passing);
        let Circumstance { id, words, .. } = condition.circumstance();
        let text = msg!(
            key,
            place = words,
            failed = with.failed,
            tried = with.tried,
            others_failed = without.failed,
            others = without.tried
        );
        Clue { id, text }
    };
    conditions(failing, passing).into_iter().filter(|condition| condition.holds(shown)).map(clue).collect()
}
