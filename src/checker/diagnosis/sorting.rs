//! Sorts a program's failures into distinct faults.

use std::cmp::Reverse;

use super::survey::Run;
use crate::cases::Case;
use crate::checker::output_form::Form;
use crate::checker::suspect::Suspect;
use crate::checker::trial::{Trial, Verdict};
use crate::problems::Circumstance;
use crate::task::TaskHandle;

#[derive(Clone, PartialEq)]
pub(super) enum Kind {
    Named(Suspect),
    /// With the name of the error, if it printed one.
    Crash(String),
    /// Wrong answers in a corner case.
    Forgotten(Circumstance),
    /// Any other wrong answers.
    Wrong,
    Slow,
    /// The answer is right, but not its form.
    Form,
}

impl Kind {
    /// False where that is certain without a run.
    pub fn may_show_on(&self, case: &Case, task: &TaskHandle) -> bool {
        match self {
            Self::Named(suspect) => suspect.may_show_on(case, task),
            Self::Forgotten(corner) => case.circumstances(task).is_ok_and(|all| all.contains(corner)),
            _ => true,
        }
    }
}

pub(super) struct Group<'a> {
    pub kind: Kind,
    /// The smallest maze first.
    pub runs: Vec<&'a Run>,
}

pub(super) struct Sorter {
    pub form: Form,
    /// The rarer first, so that a maze that shows both is left to it.
    suspects: Vec<Suspect>,
    forgotten: Vec<Circumstance>,
    task: TaskHandle,
}

impl Sorter {
    pub fn new(runs: &[Run], mut suspects: Vec<Suspect>, form: Form, task: &TaskHandle) -> Self {
        suspects.sort_by_cached_key(|suspect| {
            runs.iter().filter(|run| suspect.shown_in(&run.trial, task).is_some()).count()
        });
        let mut sorter = Self { form, suspects, forgotten: Vec::new(), task: task.clone() };
        while let Some(corner) = sorter.next_forgotten(runs) {
            sorter.forgotten.push(corner);
        }
        sorter
    }

    /// A corner case that the program nearly always gets wrong, where it mostly gets other mazes right.
    fn next_forgotten(&self, runs: &[Run]) -> Option<Circumstance> {
        let with_kind = runs.iter().map(|run| (run, self.kind_of(run)));
        let left: Vec<(&Run, bool)> = with_kind
            .filter(|(_, kind)| matches!(kind, None | Some(Kind::Wrong | Kind::Form)))
            .map(|(run, kind)| (run, kind == Some(Kind::Wrong)))
            .collect();
        let all_wrong = left.iter().filter(|(_, is_wrong)| *is_wrong).count();
        let wrong_in = |corner: &Circumstance| {
            let inside = || left.iter().filter(|(run, _)| run.circumstances.contains(corner));
            let (total, wrong) = (inside().count(), inside().filter(|(_, is_wrong)| *is_wrong).count());
            let stands_out = 20 * wrong >= 19 * total && 3 * (all_wrong - wrong) <= left.len() - total;
            // One or two mazes may fail by chance, unless they are all that there can be.
            let is_enough = wrong >= 5 || corner.id == "one-cell";
            stands_out.then_some(wrong).filter(|_| is_enough)
        };
        let corners = left.iter().filter(|(_, is_wrong)| *is_wrong).flat_map(|(run, _)| &run.circumstances);
        let counted = corners
            .filter(|corner| corner.is_corner_case)
            .filter_map(|corner| Some((wrong_in(corner)?, corner)));
        counted.min_by_key(|&(wrong, _)| Reverse(wrong)).map(|(_, corner)| corner.clone())
    }

    /// `None` if the run is right.
    pub fn kind_of(&self, run: &Run) -> Option<Kind> {
        let trial = &run.trial;
        let verdict = trial.verdict?;
        if trial.exceeds_time_or_memory() {
            return Some(Kind::Slow);
        } else if self.form.is_right(trial) {
            return Some(Kind::Form);
        }
        let named = self.suspects.iter().find(|suspect| suspect.shown_in(trial, &self.task).is_some());
        let forgotten = self.forgotten.iter().find(|corner| run.circumstances.contains(corner));
        Some(match (named, forgotten) {
            (Some(&suspect), _) => Kind::Named(suspect),
            _ if verdict == Verdict::RuntimeError => Kind::Crash(error_name(trial)),
            (None, Some(corner)) => Kind::Forgotten(corner.clone()),
            (None, None) => Kind::Wrong,
        })
    }

    /// The widest first. A fault of form comes last, since it is on every maze and would hide the rest.
    pub fn groups<'a>(&self, runs: &'a [Run]) -> Vec<Group<'a>> {
        let mut groups: Vec<Group<'a>> = Vec::new();
        for run in runs {
            let Some(kind) = self.kind_of(run) else { continue };
            match groups.iter_mut().find(|group| group.kind == kind) {
                Some(group) => group.runs.push(run),
                None => groups.push(Group { kind, runs: vec![run] }),
            }
        }
        groups.sort_by_key(|group| (group.kind == Kind::Form, Reverse(group.runs.len())));
        groups
    }
}

/// Such as `IndexError` or `java.lang.NullPointerException`.
fn error_name(trial: &Trial) -> String {
    let mut words = trial.errors_end.split(|sign: char| sign.is_whitespace() || sign == ':');
    words.rfind(|word| word.ends_with("Error") || word.ends_with("Exception")).unwrap_or_default().to_owned()
}
