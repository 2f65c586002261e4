//! A mistake that a program is thought to have, and whether a run bears that out.

use super::output_form::OutputForm;
use super::trial::{Trial, Verdict};
use crate::cases::Case;
use crate::problems::{Mistaken, Model};
use crate::task::TaskHandle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suspect {
    pub model: Model,
    /// Another mistake of the same program.
    pub company: Option<Model>,
    pub(super) form: OutputForm,
}

impl Suspect {
    /// Its own is the first.
    pub(super) fn models(self) -> Vec<Model> {
        [self.model].into_iter().chain(self.company).collect()
    }

    /// The same two mistakes, with the other one first.
    pub(super) fn swapped(self) -> Option<Self> {
        Some(Self { model: self.company?, company: Some(self.model), ..self })
    }

    /// What the mistake does in this run, if the run failed as it did because of it.
    pub fn shown_in(self, trial: &Trial, task: &TaskHandle) -> Option<Mistaken> {
        let explains =
            |mistaken: &Mistaken| !trial.case.is_answered_by(mistaken) && self.agrees(mistaken, trial);
        let shown = trial.case.mistaken(&self.models(), task).into_iter().find(explains)?;
        let by_company =
            self.company.map(|company| trial.case.mistaken(&[company], task)).unwrap_or_default();
        (!by_company.iter().any(explains)).then_some(shown)
    }

    pub(super) fn may_show_on(self, case: &Case, task: &TaskHandle) -> bool {
        case.mistaken(&self.models(), task).iter().any(|mistaken| !case.is_answered_by(mistaken))
    }

    pub(super) fn agrees(self, mistaken: &Mistaken, trial: &Trial) -> bool {
        match (&mistaken.output, trial.verdict) {
            (Some(output), None | Some(Verdict::WrongAnswer)) => self.form.prints(trial, output),
            (None, Some(Verdict::WrongAnswer | Verdict::RuntimeError)) => {
                !self.form.prints(trial, &trial.case.expected)
            }
            _ => false,
        }
    }
}
