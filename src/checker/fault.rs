//! One thing that is wrong with a program.

use super::suspect::Suspect;
use super::trial::Trial;
use crate::cases::Case;
use crate::grid::Pos;
use crate::problems::Mistake;
use crate::problems::Spec;
use crate::words::{Message, msg};

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    /// This is the run on the counterexample.
    pub trial: Trial,
    pub name: Option<Name>,
    /// The most telling clue comes first.
    pub clues: Vec<Clue>,
    pub twin: Option<Twin>,
}

/// A known mistake that the program behaves as if it had.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub id: &'static str,
    pub text: Message,
    /// This is set if the mistake can be simulated on a maze, so that its route can be shown.
    pub suspect: Option<Suspect>,
}

/// A measured fact about where or how the program fails.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    pub id: &'static str,
    pub text: Message,
}

/// An input that is one small edit from the counterexample, and that the program gets right.
#[derive(Clone, Debug)]
pub(crate) struct Twin {
    pub case: Case,
    /// This sentence says what the edit is.
    pub text: Message,
    /// This is the edited cell. It is `None` if the edit is to a number, a whole line or the cases.
    pub cell: Option<Pos>,
}

impl Fault {
    /// Makes a fault that has only its counterexample, with no name, clues or twin yet.
    pub fn bare(trial: Trial) -> Self {
        Self { trial, name: None, clues: Vec::new(), twin: None }
    }

    /// Says what is wrong in one sentence: the fault's name, or else its best clue.
    pub fn sentence(&self) -> Option<Message> {
        self.name.as_ref().map(|name| name.text.clone()).or_else(|| Some(self.clues.first()?.text.clone()))
    }

    /// Lists the clues that `sentence` has not used. A fault without a name also gets a line that says so.
    pub fn evidence(&self) -> Vec<Message> {
        let clues = self.clues.iter().map(|clue| clue.text.clone());
        match self.name {
            Some(_) => clues.collect(),
            None => clues.skip(1).chain([msg!("check-no-name")]).collect(),
        }
    }
}

impl Name {
    pub(super) fn of_suspect(suspect: Suspect, spec: &Spec) -> Self {
        Self { id: suspect.model.mistake.id(), text: suspect.model.text(spec), suspect: Some(suspect) }
    }

    pub(super) fn of_mistake(mistake: Mistake) -> Self {
        Self { id: mistake.id(), text: mistake.text(), suspect: None }
    }
}
