//! A mistake that a program is thought to have, and whether a run bears that out.

use super::output_form::OutputForm;
use super::trial::{Trial, Verdict};
use crate::cases::Case;
use crate::problems::{Mistaken, Model};
use crate::task::TaskHandle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suspect {
    pub model: Model,
    /// This is a second mistake that the same program is thought to have.
    pub second: Option<Model>,
    pub(crate) form: OutputForm,
}

impl Suspect {
    /// Lists the suspect's mistakes, with the main one first.
    pub(crate) fn models(self) -> Vec<Model> {
        [self.model].into_iter().chain(self.second).collect()
    }

    /// Returns the same two mistakes with the second as the main one, or `None` if there is only one.
    pub(crate) fn swapped(self) -> Option<Self> {
        Some(Self { model: self.second?, second: Some(self.model), ..self })
    }

    /// Returns what the main mistake does on this maze, if that explains the failure and the second mistake
    /// alone does not.
    pub fn shown_in(self, trial: &Trial, task: &TaskHandle) -> Option<Mistaken> {
        let explains =
            |mistaken: &Mistaken| !trial.case.is_answered_by(mistaken) && self.agrees(mistaken, trial);
        let shown = trial.case.mistaken(&self.models(), task).into_iter().find(explains)?;
        let by_second = self.second.map(|second| trial.case.mistaken(&[second], task)).unwrap_or_default();
        (!by_second.iter().any(explains)).then_some(shown)
    }

    pub(crate) fn may_show_on(self, case: &Case, task: &TaskHandle) -> bool {
        case.mistaken(&self.models(), task).iter().any(|mistaken| !case.is_answered_by(mistaken))
    }

    /// Whether the program printed what the simulated mistake prints.
    pub(crate) fn agrees(self, mistaken: &Mistaken, trial: &Trial) -> bool {
        match (&mistaken.output, trial.verdict) {
            (Some(output), None | Some(Verdict::WrongAnswer)) => self.form.prints(trial, output),
            (None, Some(Verdict::WrongAnswer | Verdict::RuntimeError)) => {
                !self.form.prints(trial, &trial.case.expected)
            }
            _ => false,
        }
    }
}
