//! What a run of the user's program found.

use crate::checker::printed::Printed;
use crate::checker::{Fault, SourceLine, Trial};
use crate::grid::{IndexedTrack, Pos};

use crate::problems::Tone;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

pub(crate) struct Finding {
    /// The headline and the tone of a finding without faults.
    pub headline: Message,
    pub tone: Tone,
    pub summary: Message,
    /// A search that found nothing has no faults. A run on one maze always has one entry, even if it was
    /// right.
    pub faults: Vec<DrawnFault>,
    /// The program fails on every maze, so the maze of its one fault is not shown as a counterexample.
    pub fails_everywhere: bool,
    /// The lines of undefined behaviour in a program that gave every answer right.
    pub undefined: Vec<SourceLine>,
    /// Whether a search has tried to name the faults and to find clues to them.
    pub is_diagnosed: bool,
    pub warnings: Vec<Message>,
}

/// A fault, together with what the canvas draws of it.
pub(crate) struct DrawnFault {
    pub fault: Fault,
    /// The route that a program with this mistake takes.
    pub route: Option<IndexedTrack>,
    pub mark: Option<(Pos, Message)>,
    pub printed: Printed,
}

impl DrawnFault {
    fn new(fault: Fault, task: &TaskHandle) -> Self {
        let suspect = fault.name.as_ref().and_then(|name| name.suspect);
        let shown = suspect.and_then(|suspect| suspect.shown_in(&fault.trial, task));
        let mark = shown.as_ref().and_then(|shown| Some((shown.culprit?, suspect?.model.mistake.mark())));
        let mark = mark.or_else(|| Some((fault.trial.difference()?.cell?, msg!("mark-wrong-number"))));
        let route = shown.and_then(|shown| shown.route).map(IndexedTrack::new);
        Self { route, mark, printed: fault.printed(task), fault }
    }
}

impl Finding {
    pub(super) fn new(
        summary: Message,
        faults: Vec<Fault>,
        warnings: Vec<Message>,
        task: &TaskHandle,
    ) -> Self {
        let faults = faults.into_iter().map(|fault| DrawnFault::new(fault, task)).collect();
        Self {
            headline: msg!("verdict-passed"),
            tone: Tone::Good,
            summary,
            faults,
            fails_everywhere: false,
            undefined: Vec::new(),
            is_diagnosed: false,
            warnings,
        }
    }

    /// Shows the first failure while the search goes on. It computes nothing, so the UI thread can call it.
    pub(super) fn first(trial: Trial) -> Self {
        let fault =
            DrawnFault { fault: Fault::bare(trial), route: None, mark: None, printed: Printed::default() };
        Self {
            faults: vec![fault],
            ..Self::new(msg!("check-first-failure"), Vec::new(), Vec::new(), &TaskHandle::default())
        }
    }
}
