//! One thing that is wrong with a program.

use std::ops::RangeInclusive;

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
    /// The places in the source that it is about, the likeliest first.
    pub lines: Vec<SourceLine>,
    /// The time ran out before its cause was found.
    pub is_unfinished: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct SourceLine {
    /// Counted from 1.
    pub number: usize,
    pub text: Message,
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LineKind {
    OutsideArray,
    /// Other undefined behaviour, such as an overflow.
    Undefined,
    /// The line that a name is about.
    Named,
    /// The program ended here, perhaps far from the cause.
    Crash,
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
        Self { trial, name: None, clues: Vec::new(), twin: None, lines: Vec::new(), is_unfinished: false }
    }

    /// Lists all that is known of the fault, the most telling first. Where a program has read outside an
    /// array, its outputs may mean anything, so that comes before a name.
    fn statements(&self) -> impl Iterator<Item = Message> {
        let lines = |kinds: RangeInclusive<LineKind>| {
            self.lines.iter().filter(move |line| kinds.contains(&line.kind)).map(|line| line.text.clone())
        };
        lines(LineKind::OutsideArray..=LineKind::Undefined)
            .chain(self.name.iter().map(|name| name.text.clone()))
            .chain(self.clues.iter().map(|clue| clue.text.clone()))
            .chain(lines(LineKind::Crash..=LineKind::Crash))
    }

    /// Says what is wrong in one sentence.
    pub fn sentence(&self) -> Option<Message> {
        self.statements().next()
    }

    /// Lists what `sentence` has not said. A fault without a cause also gets a line that says why.
    pub fn evidence(&self) -> Vec<Message> {
        let is_of_form =
            |clue: &Clue| ["extra-output", "letter-case", "invisible-character"].contains(&clue.id);
        let has_cause = self.name.is_some()
            || self.clues.iter().any(is_of_form)
            || self.lines.iter().any(|line| line.kind != LineKind::Crash);
        let excuse = msg!(if self.is_unfinished { "check-name-unfinished" } else { "check-no-name" });
        self.statements().skip(1).chain((!has_cause).then_some(excuse)).collect()
    }
}

impl Name {
    pub(crate) fn of_suspect(suspect: Suspect, spec: &Spec) -> Self {
        Self { id: suspect.model.mistake.id(), text: suspect.model.text(spec), suspect: Some(suspect) }
    }

    pub(crate) fn of_mistake(mistake: Mistake) -> Self {
        Self { id: mistake.id(), text: mistake.text(), suspect: None }
    }
}
