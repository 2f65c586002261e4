//! Sorts a program's failures into distinct faults.

use std::cmp::Reverse;

use super::lines::is_outside_array;
use super::survey::SurveyRun;
use crate::cases::Case;
use crate::checker::judging::output_form::OutputForm;
use crate::checker::judging::suspect::Suspect;
use crate::checker::judging::trial::{Trial, Verdict};
use crate::problems::Circumstance;
use crate::task::TaskHandle;

#[derive(Clone, PartialEq)]
pub(super) enum FaultKind {
    Named(Suspect),
    /// A crash, with the name of its error if the program printed one.
    Crash(String),
    /// Wrong answers in a corner case that the program has forgotten.
    Forgotten(Circumstance),
    /// Any other wrong answers.
    Wrong,
    Slow,
    /// The answer is right, but not its form.
    Form,
}

impl FaultKind {
    /// Returns false if this fault certainly cannot show on `case`, which saves running it.
    pub fn may_show_on(&self, case: &Case, task: &TaskHandle) -> bool {
        match self {
            Self::Named(suspect) => suspect.may_show_on(case, task),
            Self::Forgotten(corner) => case.circumstances(task).is_ok_and(|all| all.contains(corner)),
            _ => true,
        }
    }
}

/// The failing runs that show the same fault.
pub(super) struct Group<'a> {
    pub kind: FaultKind,
    /// The smallest maze comes first.
    pub runs: Vec<&'a SurveyRun>,
}

pub(super) struct Sorter {
    pub form: OutputForm,
    /// The rarer mistake comes first, so that it gets the mazes that show both.
    suspects: Vec<Suspect>,
    forgotten: Vec<Circumstance>,
    task: TaskHandle,
}

impl Sorter {
    pub fn new(runs: &[SurveyRun], mut suspects: Vec<Suspect>, form: OutputForm, task: &TaskHandle) -> Self {
        suspects.sort_by_cached_key(|suspect| {
            runs.iter().filter(|run| suspect.shown_in(&run.trial, task).is_some()).count()
        });
        let mut sorter = Self { form, suspects, forgotten: Vec::new(), task: task.clone() };
        while let Some(corner) = sorter.next_forgotten(runs) {
            sorter.forgotten.push(corner);
        }
        // One slip often fails always in a corner case and sometimes elsewhere.
        let fails_elsewhere = runs.iter().any(|run| sorter.kind_of(run) == Some(FaultKind::Wrong));
        if sorter.suspects.is_empty() && (fails_elsewhere || sorter.forgotten.len() > 1) {
            sorter.forgotten.clear();
        }
        sorter
    }

    /// Finds a corner case that the program nearly always gets wrong, while it gets most other mazes right.
    fn next_forgotten(&self, runs: &[SurveyRun]) -> Option<Circumstance> {
        // The runs that already have an explanation are left out of both lists.
        let (mut wrong, mut right) = (Vec::new(), Vec::new());
        for run in runs {
            match self.kind_of(run) {
                Some(FaultKind::Wrong) => wrong.push(run),
                None | Some(FaultKind::Form) => right.push(run),
                Some(_) => {}
            }
        }
        let count_in = |runs: &[&SurveyRun], corner: &Circumstance| {
            runs.iter().filter(|run| run.circumstances.contains(corner)).count()
        };
        let is_forgotten = |corner: &&Circumstance| {
            let (wrong_inside, right_inside) = (count_in(&wrong, corner), count_in(&right, corner));
            let (wrong_outside, right_outside) = (wrong.len() - wrong_inside, right.len() - right_inside);
            let nearly_all_fail_inside = 20 * wrong_inside >= 19 * (wrong_inside + right_inside);
            let few_fail_outside = 3 * wrong_outside <= wrong_outside + right_outside;
            // One or two mazes may fail by chance, unless they are all that there can be.
            let is_enough = wrong_inside >= 5 || corner.id == "one-cell";
            nearly_all_fail_inside && few_fail_outside && is_enough
        };
        let corners = wrong.iter().flat_map(|run| run.corner_cases());
        corners.filter(is_forgotten).min_by_key(|corner| Reverse(count_in(&wrong, corner))).cloned()
    }

    /// Returns `None` if the run is right.
    pub fn kind_of(&self, run: &SurveyRun) -> Option<FaultKind> {
        let trial = &run.trial;
        let verdict = trial.verdict?;
        if trial.exceeds_time_or_memory() {
            return Some(FaultKind::Slow);
        } else if self.form.is_right(trial) {
            return Some(FaultKind::Form);
        }
        let named = self.suspects.iter().find(|suspect| suspect.shown_in(trial, &self.task).is_some());
        let forgotten = self.forgotten.iter().find(|corner| run.circumstances.contains(corner));
        Some(match (named, forgotten) {
            (Some(&suspect), _) => FaultKind::Named(suspect),
            _ if verdict == Verdict::RuntimeError => FaultKind::Crash(error_name(trial)),
            (None, Some(corner)) => FaultKind::Forgotten(corner.clone()),
            (None, None) => FaultKind::Wrong,
        })
    }

    /// The largest group comes first. A fault of form comes last, since it shows on every maze and would hide
    /// the rest.
    pub fn groups<'a>(&self, runs: &'a [SurveyRun]) -> Vec<Group<'a>> {
        let mut groups: Vec<Group<'a>> = Vec::new();
        for run in runs {
            let Some(kind) = self.kind_of(run) else { continue };
            match groups.iter_mut().find(|group| group.kind == kind) {
                Some(group) => group.runs.push(run),
                None => groups.push(Group { kind, runs: vec![run] }),
            }
        }
        groups.sort_by_key(|group| (group.kind == FaultKind::Form, Reverse(group.runs.len())));
        self.one_for_each_slip(groups, runs)
    }

    /// Failures without a name count as a further fault only where something shows that their cause is another.
    fn one_for_each_slip<'a>(&self, mut groups: Vec<Group<'a>>, runs: &[SurveyRun]) -> Vec<Group<'a>> {
        let is_unnamed = |group: &Group<'_>| {
            matches!(group.kind, FaultKind::Wrong | FaultKind::Forgotten(_) | FaultKind::Crash(_))
        };
        let is_corner_crash = |group: &Group<'_>| {
            let has_just_these = |corner: &Circumstance| {
                group.runs.iter().all(|run| run.circumstances.contains(corner))
                    && runs.iter().filter(|run| run.circumstances.contains(corner)).count()
                        == group.runs.len()
            };
            matches!(group.kind, FaultKind::Crash(_)) && group.runs[0].corner_cases().any(has_just_these)
        };
        let is_in_doubt = |group: &Group<'_>| is_unnamed(group) && !is_corner_crash(group);
        if let Some(suspect) = self.suspects.first() {
            // The named mistake may be behind a failure on which it cannot be simulated.
            let is_foreseen =
                |run: &&SurveyRun| !run.trial.case.mistaken(&suspect.models(), &self.task).is_empty();
            let has_named = groups.iter().any(|group| matches!(group.kind, FaultKind::Named(_)));
            groups.retain(|group| !has_named || !is_in_doubt(group) || group.runs.iter().any(is_foreseen));
            return groups;
        }
        // A crash at a wrong index tells the most, since it names a line.
        let kept = (groups.iter().filter(|group| is_in_doubt(group)))
            .min_by_key(|group| !is_outside_array(&group.runs[0].trial))
            .map(|group| group.kind.clone());
        groups.retain(|group| !is_in_doubt(group) || Some(&group.kind) == kept.as_ref());
        groups
    }
}

/// Finds the name of the error, such as `IndexError` or `java.lang.NullPointerException`.
fn error_name(trial: &Trial) -> String {
    let mut words = trial.errors_end.split(|sign: char| sign.is_whitespace() || sign == ':');
    words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception")).unwrap_or_default().to_owned()
}
