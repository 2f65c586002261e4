//! One thing that is wrong with a program.

use std::sync::Arc;

use super::suspect::Suspect;
use super::trial::Trial;
use crate::cases::Case;
use crate::checker::printed::Printed;
use crate::grid::Pos;
use crate::problems::Mistake;
use crate::problems::Spec;
use crate::recording::Recording;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(crate) const MAX_LINES: usize = 3;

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
    /// It is `None` until the recorder has run, and then a recording or why there is none.
    pub recording: Option<Result<Arc<Recording>, Message>>,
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
    /// The recording goes wrong here.
    WrongStep,
    /// It has a part in a wrong step, or in the answer.
    Related,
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

impl SourceLine {
    /// The others have the file and the line in their own words.
    pub fn is_recorded(&self) -> bool {
        matches!(self.kind, LineKind::WrongStep | LineKind::Related)
    }

    pub fn add_detail(&mut self, detail: Message) {
        self.text = msg!("record-two-sentences", first = self.text.clone(), second = detail);
    }

    pub fn sentence(&self) -> Message {
        let text = self.text.clone();
        if self.is_recorded() { msg!("record-line", line = self.number, text = text) } else { text }
    }
}

impl Fault {
    pub fn recorded(&self) -> Option<&Arc<Recording>> {
        self.recording.as_ref()?.as_ref().ok()
    }

    /// Makes a fault that has only its counterexample, with no name, clues or twin yet.
    pub fn bare(trial: Trial) -> Self {
        Self {
            trial,
            name: None,
            clues: Vec::new(),
            twin: None,
            lines: Vec::new(),
            recording: None,
            is_unfinished: false,
        }
    }

    /// Lists all that is known of the fault, the most telling first. Where a program has read outside an
    /// array, its outputs may mean anything, so that comes before a name.
    fn statements(&self) -> impl Iterator<Item = Message> {
        let lines = |kinds: &'static [LineKind]| {
            self.lines.iter().filter(|line| kinds.contains(&line.kind)).map(SourceLine::sentence)
        };
        // A name without a model, such as deep recursion, is about the run as a whole, and not about one step.
        let name = |is_of_run: bool| {
            self.name
                .iter()
                .filter(move |name| name.suspect.is_none() == is_of_run)
                .map(|name| name.text.clone())
        };
        let form = |is_wanted: bool| {
            self.clues.iter().filter(move |clue| clue.is_of_form() == is_wanted).map(|clue| clue.text.clone())
        };
        lines(&[LineKind::OutsideArray, LineKind::Undefined])
            .chain(name(true))
            .chain(form(true).filter(|_| self.name.is_none()))
            .chain(lines(&[LineKind::WrongStep]).take(1))
            .chain(name(false))
            .chain(form(true).filter(|_| self.name.is_some()))
            .chain(lines(&[LineKind::WrongStep]).skip(1))
            .chain(form(false))
            .chain(lines(&[LineKind::Crash, LineKind::Related]))
    }

    /// Printed tables matter only where no recording has the program's arrays.
    pub fn printed(&self, task: &TaskHandle) -> Printed {
        let mut printed = self.trial.printed(task);
        printed.tables.retain(|_| self.recorded().is_none());
        printed
    }

    /// Says what is wrong in one sentence.
    pub fn sentence(&self) -> Option<Message> {
        self.statements().next()
    }

    /// Lists what `sentence` has not said. A fault without a cause also gets a line that says why.
    pub fn evidence(&self) -> Vec<Message> {
        let has_cause = self.name.is_some()
            || self.clues.iter().any(Clue::is_of_form)
            || self.lines.iter().any(|line| line.kind < LineKind::Related);
        let excuse = msg!(if self.is_unfinished { "check-name-unfinished" } else { "check-no-name" });
        self.statements()
            .skip(1)
            .chain((!has_cause).then_some(excuse))
            .chain(self.recording.clone().and_then(Result::err))
            .collect()
    }
}

impl Clue {
    /// Whether it is about how the answer is written.
    pub fn is_of_form(&self) -> bool {
        ["extra-output", "letter-case", "invisible-character"].contains(&self.id)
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
