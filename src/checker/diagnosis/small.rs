//! The faults that show on the survey's small mazes.

use super::evidence::Evidence;
use super::sorting::{FaultKind, Group};
use super::survey::SurveyRun;
use super::{answers, clues, mirror, sides, slow, threshold, twin};
use crate::cases::Case;
use crate::checker::judging::fault::{Fault, Name};
use crate::checker::judging::trial::Trial;
use crate::checker::shrink::{Wanted, shrink};
use crate::error::Result;
use crate::platform::parallel;

pub(super) fn faults(evidence: &Evidence<'_>, _: &[Fault]) -> Result<Vec<Fault>> {
    let groups = evidence.groups();
    let describe = |index: usize| match (&groups[index].kind, &evidence.too_slow) {
        (FaultKind::Slow, Some(trial)) => slow::fault(evidence, trial.clone(), &groups[index].runs),
        _ => fault(evidence, &groups[index]),
    };
    parallel::map(groups.len(), describe).into_iter().collect()
}

/// Shrinks, names and explains one group of wrong answers or crashes.
fn fault(evidence: &Evidence<'_>, group: &Group<'_>) -> Result<Fault> {
    let (Evidence { check, sorter, .. }, right) = (evidence, &evidence.right());
    let suspected = clues::suspected(&group.runs, right);
    // Without a name, the first clue leads the report, so the shrunk maze must be one that it is about.
    let kept = suspected.first().filter(|_| matches!(group.kind, FaultKind::Wrong | FaultKind::Crash(_)));
    let keeps_clue = |case: &Case| {
        kept.is_none_or(|kept| case.circumstances(check.task).is_ok_and(|all| all.contains(kept)))
    };
    let wanted = Wanted {
        may_fail: &|case| group.kind.may_show_on(case, check.task) && keeps_clue(case),
        is_alike: &|trial| {
            SurveyRun::new(trial.clone(), check.task)
                .is_ok_and(|run| sorter.kind_of(&run).as_ref() == Some(&group.kind))
        },
        first_try: None,
    };
    let starts = group.runs.iter().filter(|run| kept.is_none_or(|kept| run.circumstances.contains(kept)));
    let shown =
        SurveyRun::new(shrink(check, starts.map(|run| run.trial.clone()).collect(), &wanted)?, check.task)?;
    let (name, clues) = match &group.kind {
        FaultKind::Form => (
            sorter.form.mistake().map(Name::of_mistake),
            answers::of_form(&group.runs, sorter.form).into_iter().collect(),
        ),
        FaultKind::Named(suspect) => (
            Some(Name::of_suspect(*suspect, check.plan.problem.spec())),
            clues::of(&shown, &group.runs, right, sorter.form),
        ),
        _ => {
            let failures: Vec<&Trial> = group.runs.iter().map(|run| &run.trial).collect();
            let passes: Vec<&Trial> = right.iter().map(|run| &run.trial).collect();
            let name = sides::name(check, &failures, &passes)?
                .or_else(|| threshold::small_infinity(&failures, &passes));
            let mut clues = clues::of(&shown, &group.runs, right, sorter.form);
            // Any mix-up of rows and columns shows on a maze that is not square, so that clue makes the
            // mirror test needless.
            if name.is_none() && !clues.iter().any(|clue| clue.id == "not-square") {
                clues.splice(..0, mirror::clue(check, &shown.trial, &group.runs, right)?);
            }
            (name, clues)
        }
    };
    let twin = twin::find(check, &shown.trial, suspected.first())?;
    Ok(Fault { name, clues, twin, ..Fault::bare(shown.trial) })
}
