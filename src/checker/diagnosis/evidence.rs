//! All the runs of a diagnosis, which each of its steps can look at.

use super::sorting::{FaultKind, Group, Sorter};
use super::survey::{Survey, SurveyRun};
use super::{clues, naming};
use crate::checker::judging::output_form::OutputForm;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::error::Result;

pub(super) const MAX_FAULTS: usize = 3;
/// The survey is extended at most this many times to test the best hypothesis.
const MAX_ROUNDS: usize = 4;

pub(super) struct Evidence<'a> {
    pub check: &'a Check<'a>,
    /// The failure that the search found.
    pub first: Trial,
    /// The runs on small mazes, the smallest first.
    pub runs: Vec<SurveyRun>,
    pub sorter: Sorter,
    /// A run past the real limits, if the program is slow on small mazes.
    pub too_slow: Option<Trial>,
}

impl<'a> Evidence<'a> {
    pub fn gather(check: &'a Check<'a>, first: Trial) -> Result<Self> {
        let mut survey = Survey::begin(check, &first)?;
        let trials = survey.runs.iter().map(|run| &run.trial);
        // A returned value has no debug prints in it.
        let form = if check.program.is_function() { OutputForm::Exact } else { OutputForm::of(trials) };
        let sorter = tested_sorter(&mut survey, form)?;
        let too_slow = too_slow(check, &first, &sorter.groups(&survey.runs))?;
        Ok(Self { check, first, runs: survey.runs, sorter, too_slow })
    }

    /// The failing runs, by fault.
    pub fn groups(&self) -> Vec<Group<'_>> {
        let mut groups = self.sorter.groups(&self.runs);
        groups.retain(|group| group.kind != FaultKind::Slow || self.too_slow.is_some());
        groups.truncate(MAX_FAULTS);
        groups
    }

    /// The runs whose answer is right, once the form of the output is allowed for.
    pub fn right(&self) -> Vec<&SurveyRun> {
        self.runs.iter().filter(|run| self.sorter.form.is_right(&run.trial)).collect()
    }
}

/// Names and clues are guesses until they have held on mazes that were chosen to refute them.
fn tested_sorter(survey: &mut Survey<'_>, form: OutputForm) -> Result<Sorter> {
    let mut hypotheses = naming::hypotheses(survey, form);
    for _ in 0..MAX_ROUNDS {
        if !naming::test_best(survey, &mut hypotheses)? {
            break;
        }
        hypotheses = naming::those_left(survey, hypotheses);
    }
    let sorter = Sorter::new(&survey.runs, naming::proven(survey, &hypotheses), form, survey.check.task);
    let right = survey.right_runs(form);
    let groups = sorter.groups(&survey.runs);
    let suspected: Vec<_> =
        groups.iter().take(MAX_FAULTS).flat_map(|group| clues::suspected(&group.runs, &right)).collect();
    survey.test_circumstances(&suspected)?;
    survey.test_squares(form)?;
    let hypotheses = naming::those_left(survey, hypotheses);
    Ok(Sorter::new(&survey.runs, naming::proven(survey, &hypotheses), form, survey.check.task))
}

/// Finds a run that is past the real limits. A slow run of the survey proves nothing, because the survey's
/// time limit is shorter.
fn too_slow(check: &Check<'_>, first: &Trial, groups: &[Group<'_>]) -> Result<Option<Trial>> {
    let Some(group) = groups.iter().find(|group| group.kind == FaultKind::Slow) else { return Ok(None) };
    if first.exceeds_time_or_memory() {
        return Ok(Some(first.clone()));
    }
    if check.is_over() {
        return Ok(None);
    }
    let Some(largest) = group.runs.last() else { return Ok(None) };
    let trial = check.run_case(largest.trial.case.clone())?;
    Ok(Some(trial).filter(Trial::exceeds_time_or_memory))
}
