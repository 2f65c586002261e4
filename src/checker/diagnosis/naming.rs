//! Finds the one or two known mistakes that give the program's outputs.
//!
//! A wrong name is worse than none, so one output that does not fit rules a mistake out. Only two things
//! excuse a misfit: a crash, and a corner case that the program has forgotten besides.

use std::cmp::Reverse;

use super::survey::{Sample, Survey, SurveyRun};
use crate::cases::mistakes::Prediction;
use crate::checker::judging::output_form::OutputForm;
use crate::checker::judging::suspect::Suspect;
use crate::checker::judging::trial::Verdict;
use crate::error::Result;
use crate::platform::parallel;
use crate::problems::{Circumstance, Model};
use crate::task::TaskHandle;

/// A mistake is named only if it explains this many failures. More are needed if the program has other faults
/// too.
const MIN_EXPLAINED_ALONE: usize = 4;
const MIN_EXPLAINED_WITH_OTHER_FAULTS: usize = 7;
/// The best hypothesis is tested on this many new mazes on which its mistake shows.
const REVEALING: usize = 12;
/// It is also tested on this many mazes on which it predicts another output than a rival does.
const FOR_EACH_RIVAL: usize = 3;
const MAX_RIVALS: usize = 8;

/// A suspect that fits every run, except in the corner cases that it is excused from.
pub(super) struct Hypothesis {
    suspect: Suspect,
    excuses: Vec<Circumstance>,
    /// This many runs do not fit, but are excused as a crash or a corner case.
    misfits: usize,
    /// This many failures are explained. With two mistakes, it is the count of the one that explains fewer.
    explained: usize,
    was_tested: bool,
}

impl Hypothesis {
    fn is_excused(&self, circumstances: &[Circumstance]) -> bool {
        self.excuses.iter().any(|excuse| circumstances.contains(excuse))
    }
}

/// Lists the mistakes that fit the survey, the best first. Pairs are tried only if no single mistake fits
/// every run.
pub(super) fn hypotheses(survey: &Survey<'_>, form: OutputForm) -> Vec<Hypothesis> {
    if has_one_answer(survey) {
        return Vec::new();
    }
    let models = survey.check.plan.problem.rules().models();
    let alone = |&model: &Model| Suspect { model, second: None, form };
    let mut found = those_that_fit(survey, models.iter().map(alone).collect());
    if found.first().is_none_or(|best| best.misfits > 0) {
        let pairs = models.iter().enumerate().flat_map(|(index, &model)| {
            let others = models[..index].iter().filter(move |other| other.mistake != model.mistake);
            others.map(move |&other| Suspect { model: other, second: Some(model), form })
        });
        found.extend(those_that_fit(survey, pairs.collect()));
    }
    in_order(found)
}

/// A program that prints the same on every maze fits any mistake that keeps it from moving, so none is named.
fn has_one_answer(survey: &Survey<'_>) -> bool {
    let answered =
        survey.runs.iter().filter(|run| matches!(run.trial.verdict, None | Some(Verdict::WrongAnswer)));
    let mut answers = answered.filter(|run| run.trial.case.maze.cell_count() > 1).map(|run| &run.trial.got);
    let first = answers.next();
    answers.all(|answer| Some(answer) == first)
}

/// Returns the hypotheses that still fit after the survey has made more runs.
pub(super) fn those_left(survey: &Survey<'_>, old: Vec<Hypothesis>) -> Vec<Hypothesis> {
    let mut left =
        in_order(those_that_fit(survey, old.iter().map(|hypothesis| hypothesis.suspect).collect()));
    for hypothesis in &mut left {
        hypothesis.was_tested = old.iter().any(|old| old.suspect == hypothesis.suspect && old.was_tested);
    }
    left
}

fn in_order(mut hypotheses: Vec<Hypothesis>) -> Vec<Hypothesis> {
    hypotheses.sort_by_key(|hypothesis| {
        (hypothesis.misfits, hypothesis.suspect.second.is_some(), Reverse(hypothesis.explained))
    });
    hypotheses
}

/// Runs mazes that could refute the best hypothesis. Returns false if that has been done, or there is none.
pub(super) fn test_best(survey: &mut Survey<'_>, hypotheses: &mut [Hypothesis]) -> Result<bool> {
    let Some((best, rivals)) = hypotheses.split_first_mut().filter(|(best, _)| !best.was_tested) else {
        return Ok(false);
    };
    best.was_tested = true;
    if best.explained < MIN_EXPLAINED_WITH_OTHER_FAULTS {
        // The pool may have too few mazes on which a rare mistake shows.
        survey.fill_pool()?;
    }
    let task = survey.check.task;
    let mut chosen = Vec::new();
    for suspect in [best.suspect].into_iter().chain(best.suspect.swapped()) {
        chosen.extend(survey.take(REVEALING, |sample| {
            let outputs = |models: &[Model]| -> Vec<Option<String>> {
                sample.case.mistaken(models, task).into_iter().map(|mistaken| mistaken.output).collect()
            };
            let is_explained_by_second = |other: Model| outputs(&[other]) == outputs(&suspect.models());
            !best.is_excused(&sample.circumstances)
                && sample.case.predict(&suspect.models(), task) == Prediction::Wrong
                && !suspect.second.is_some_and(is_explained_by_second)
        }));
    }
    // Some mistakes show only with some orders of the moves.
    let may_show = |sample: &Sample| {
        !best.is_excused(&sample.circumstances) && best.suspect.may_show_on(&sample.case, task)
    };
    chosen.extend(survey.take(REVEALING, may_show));
    let mistakes = |suspect: Suspect| (suspect.model.mistake, suspect.second.map(|other| other.mistake));
    for rival in
        rivals.iter().filter(|rival| mistakes(rival.suspect) != mistakes(best.suspect)).take(MAX_RIVALS)
    {
        chosen.extend(survey.take(FOR_EACH_RIVAL, |sample| {
            let [own, other] =
                [best.suspect, rival.suspect].map(|suspect| sample.case.mistaken(&suspect.models(), task));
            !best.is_excused(&sample.circumstances)
                && own.iter().any(|own| other.iter().all(|other| other.output != own.output))
        }));
    }
    survey.run(chosen)?;
    Ok(true)
}

/// Returns the mistakes of the best hypothesis, if it has been tested and explains enough failures.
pub(super) fn proven(survey: &Survey<'_>, hypotheses: &[Hypothesis]) -> Vec<Suspect> {
    let is_proven = |best: &&Hypothesis| {
        let is_alone = best.misfits == 0 && best.suspect.second.is_none();
        let enough = if is_alone { MIN_EXPLAINED_ALONE } else { MIN_EXPLAINED_WITH_OTHER_FAULTS };
        best.was_tested && best.explained >= enough && !survey.check.is_past_grace()
    };
    let best = hypotheses.first().filter(is_proven).map(|best| best.suspect);
    best.into_iter().chain(best.and_then(Suspect::swapped)).collect()
}

fn those_that_fit(survey: &Survey<'_>, suspects: Vec<Suspect>) -> Vec<Hypothesis> {
    let Some(form) = suspects.first().map(|suspect| suspect.form) else { return Vec::new() };
    // Failures without a corner case go first, since one of them is enough to rule out most suspects.
    let mut runs: Vec<&SurveyRun> =
        survey.runs.iter().filter(|run| !run.trial.exceeds_time_or_memory()).collect();
    runs.sort_by_key(|run| (form.is_right(&run.trial), run.corner_cases().count()));
    if runs.iter().all(|run| form.is_right(&run.trial)) {
        return Vec::new();
    }
    parallel::map(suspects.len(), |index| fit(suspects[index], &runs, survey.check.task))
        .into_iter()
        .flatten()
        .collect()
}

/// Returns `None` if some run contradicts `suspect` and nothing excuses it.
fn fit(suspect: Suspect, runs: &[&SurveyRun], task: &TaskHandle) -> Option<Hypothesis> {
    // Each entry is a set of up to two corner cases that together cover every misfit so far.
    let mut excuses: Vec<Vec<&Circumstance>> = vec![Vec::new()];
    let mut misfits = 0;
    for run in runs {
        let outcomes = run.trial.case.mistaken(&suspect.models(), task);
        if outcomes.is_empty() || outcomes.iter().any(|mistaken| suspect.agrees(mistaken, &run.trial)) {
            continue;
        }
        misfits += 1;
        if run.trial.verdict != Some(Verdict::RuntimeError) {
            excuses = excuses.into_iter().flat_map(|excuse| widened(excuse, run)).collect();
        }
        if excuses.is_empty() || 2 * misfits > runs.len() || task.is_cancelled() {
            return None;
        }
    }
    let is_in =
        |run: &SurveyRun, excuse: &[&Circumstance]| excuse.iter().any(|one| run.circumstances.contains(one));
    let narrowest =
        excuses.into_iter().min_by_key(|excuse| runs.iter().filter(|run| is_in(run, excuse)).count())?;
    let failures = || runs.iter().filter(|run| !suspect.form.is_right(&run.trial) && !is_in(run, &narrowest));
    let explained_by =
        |suspect: Suspect| failures().filter(|run| suspect.shown_in(&run.trial, task).is_some()).count();
    let explained = [suspect].into_iter().chain(suspect.swapped()).map(explained_by).min()?;
    let excuses = narrowest.iter().map(|&excuse| excuse.clone()).collect();
    (explained > 0).then_some(Hypothesis { suspect, excuses, misfits, explained, was_tested: false })
}

/// Lists the ways to make `excuse` cover `run` too, by adding at most one of its corner cases.
fn widened<'a>(excuse: Vec<&'a Circumstance>, run: &'a SurveyRun) -> Vec<Vec<&'a Circumstance>> {
    const MAX_CORNER_CASES: usize = 2;
    if excuse.iter().any(|one| run.circumstances.contains(one)) {
        return vec![excuse];
    }
    if excuse.len() >= MAX_CORNER_CASES {
        return Vec::new();
    }
    run.corner_cases().map(|one| [&excuse[..], &[one]].concat()).collect()
}
