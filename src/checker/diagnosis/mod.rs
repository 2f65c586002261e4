//! Goes from a program's first failure to its faults. It first measures where the program fails, and only
//! then looks for a name. `docs/diagnosis.md` describes the steps.

mod answers;
mod clues;
mod cost_cause;
mod gauge;
mod growth;
mod hidden_slowness;
mod ladder;
mod later_case;
mod mirror;
mod naming;
mod sides;
mod sorting;
mod survey;
mod threshold;
mod twin;

use super::fault::{Clue, Fault, Name};
use super::output_form::OutputForm;
use super::plan::Check;
use super::shrink::{Wanted, shrink};
use super::trial::{Trial, Verdict};
use crate::error::Result;
use crate::platform::parallel;
use crate::words::msg;
use sorting::{FaultKind, Group, Sorter};
use survey::{Survey, SurveyRun};

const MAX_FAULTS: usize = 3;
/// Even trying every route is quick on this few cells, so a time-out there means an endless loop.
const TINY: usize = 16;
/// The survey is extended at most this many times to test the best hypothesis.
const MAX_ROUNDS: usize = 4;

/// Returns at least one fault. The one that shows on the most mazes comes first.
pub(super) fn faults(check: &Check<'_>, first: Trial) -> Result<Vec<Fault>> {
    let mut survey = Survey::begin(check, &first)?;
    let trials = survey.runs.iter().map(|run| &run.trial);
    // A returned value has no debug prints in it.
    let form = if check.program.is_function() { OutputForm::Exact } else { OutputForm::of(trials) };
    let sorter = tested_sorter(&mut survey, form)?;
    let mut groups = sorter.groups(&survey.runs);
    let too_slow = too_slow(check, &first, &groups)?;
    groups.retain(|group| group.kind != FaultKind::Slow || too_slow.is_some());
    groups.truncate(MAX_FAULTS);
    let right = survey.right_runs(form);
    let describe = |index: usize| match (&groups[index].kind, &too_slow) {
        (FaultKind::Slow, Some(trial)) => slow_fault(check, trial.clone(), &groups[index].runs, &right),
        _ => small_fault(check, &sorter, &groups[index], &right),
    };
    let mut faults: Vec<Fault> = parallel::map(groups.len(), describe).into_iter().collect::<Result<_>>()?;
    if form == OutputForm::Exact && faults.len() < MAX_FAULTS {
        faults.extend(later_case::fault(check, &first, &right)?);
    }
    let has_room = faults.len() < MAX_FAULTS;
    let has_slow_group = groups.iter().any(|group| group.kind == FaultKind::Slow);
    if has_room && first.exceeds_time_or_memory() && !has_slow_group {
        // The program is too slow, but not on any of the survey's small mazes.
        faults.push(slow_fault(check, first, &[], &right)?);
    } else if faults.is_empty() {
        // The program is right on every small maze, so it must go wrong from some size or score on.
        faults.push(threshold::fault(check, first, &right)?);
    } else if has_room && too_slow.is_none() && first.case.is_small_and_single() {
        // The search stopped before the large cases, so the program may be too slow as well. Such a maze is
        // not shrunk, since each try would take the whole time limit.
        if let Some(trial) = hidden_slowness::failure(check, &survey.runs)? {
            let (name, clues) = growth::measure(check, &trial)?;
            faults.push(Fault { trial, name, clues, twin: None });
        }
    }
    Ok(faults)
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

fn slow_fault(check: &Check<'_>, trial: Trial, slow: &[&SurveyRun], right: &[&SurveyRun]) -> Result<Fault> {
    let (mut name, mut clues) = growth::measure(check, &trial)?;
    let smaller = slow.first().map(|run| run.trial.case.clone());
    let trial = shrink(check, vec![trial], &Wanted { first_try: smaller, ..Wanted::ANY })?;
    // The shrunk maze is simpler, and may scale down where the first did not.
    if clues.is_empty() {
        (name, clues) = growth::measure(check, &trial)?;
    }
    if name.is_none() {
        clues.extend(clues::where_slow(slow, right));
    }
    // A stalled run has a `crash` message. It was waiting, and not looping.
    let was_computing = trial.verdict == Some(Verdict::TimeLimit) && trial.crash.is_none();
    if name.is_none() && was_computing && trial.case.maze.cell_count() <= TINY {
        clues.push(Clue {
            id: "never-ends",
            text: msg!("clue-never-ends", size = trial.case.maze.grid.size().to_string()),
        });
    }
    Ok(Fault { trial, name, clues, twin: None })
}

/// Shrinks, names and explains one group of wrong answers or crashes on small mazes.
fn small_fault(check: &Check<'_>, sorter: &Sorter, group: &Group<'_>, right: &[&SurveyRun]) -> Result<Fault> {
    let wanted = Wanted {
        may_fail: &|case| group.kind.may_show_on(case, check.task),
        is_alike: &|trial| {
            SurveyRun::new(trial.clone(), check.task)
                .is_ok_and(|run| sorter.kind_of(&run).as_ref() == Some(&group.kind))
        },
        first_try: None,
    };
    let trial = shrink(check, group.runs.iter().map(|run| run.trial.clone()).collect(), &wanted)?;
    let (name, clues) = match &group.kind {
        FaultKind::Form => (
            sorter.form.mistake().map(Name::of_mistake),
            answers::of_form(&group.runs, sorter.form).into_iter().collect(),
        ),
        FaultKind::Named(suspect) => (
            Some(Name::of_suspect(*suspect, check.plan.problem.spec())),
            clues::of(&group.runs, right, sorter.form),
        ),
        _ => {
            let failures: Vec<&Trial> = group.runs.iter().map(|run| &run.trial).collect();
            let passes: Vec<&Trial> = right.iter().map(|run| &run.trial).collect();
            let name = sides::name(check, &failures, &passes)?
                .or_else(|| threshold::small_infinity(&failures, &passes));
            let mut clues = clues::of(&group.runs, right, sorter.form);
            // Any mix-up of rows and columns shows on a maze that is not square, so that clue makes the
            // mirror test needless.
            if name.is_none() && !clues.iter().any(|clue| clue.id == "not-square") {
                clues.splice(..0, mirror::clue(check, &group.runs, right)?);
            }
            (name, clues)
        }
    };
    let twin = twin::find(check, &trial, clues::suspected(&group.runs, right).first())?;
    Ok(Fault { trial, name, clues, twin })
}
