//! One thing that is wrong with a program.

use super::suspect::Suspect;
use super::trial::Trial;
use crate::cases::Case;
use crate::grid::Pos;
use crate::problems::{Mistake, Model};
use crate::words::{Message, msg};

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    /// The counterexample.
    pub trial: Trial,
    pub name: Option<Name>,
    /// The most telling first.
    pub clues: Vec<Clue>,
    pub twin: Option<Twin>,
}

/// A known mistake that the program behaves as if it had.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub id: &'static str,
    pub text: Message,
    /// Set where the mistake can be played out on a maze.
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
    /// Says what the edit is.
    pub text: Message,
    /// The cell that differs, if it is a cell.
    pub cell: Option<Pos>,
}

impl Fault {
    /// Before anything else is known of it.
    pub fn bare(trial: Trial) -> Self {
        Self { trial, name: None, clues: Vec::new(), twin: None }
    }

    /// What is wrong, in a sentence: its name, or else its best clue.
    pub fn sentence(&self) -> Option<Message> {
        self.name.as_ref().map(|name| name.text.clone()).or_else(|| Some(self.clues.first()?.text.clone()))
    }

    /// What is known besides its sentence, and that it has no name if it has none.
    pub fn evidence(&self) -> Vec<Message> {
        let clues = self.clues.iter().map(|clue| clue.text.clone());
        match self.name {
            Some(_) => clues.collect(),
            None => clues.skip(1).chain([msg!("check-no-name")]).collect(),
        }
    }
}

impl Name {
    pub(super) fn of_suspect(suspect: Suspect) -> Self {
        Self { id: suspect.model.mistake.id(), text: suspect.model.text(), suspect: Some(suspect) }
    }

    pub(super) fn of_mistake(mistake: Mistake) -> Self {
        Self { id: mistake.id(), text: Model { mistake, variant: 0 }.text(), suspect: None }
    }
}
