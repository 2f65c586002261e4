//! What a run of the user's program found.

use crate::checker::{self, Trial};
use crate::grid::{IndexedTrack, Pos};
use crate::printed::Printed;
use crate::problems::Model;
use crate::task::TaskHandle;
use crate::words::Message;

pub(crate) struct Finding {
    pub summary: Message,
    /// `None` after a search that found nothing.
    pub trial: Option<Trial>,
    /// The trial's maze is then no counterexample.
    pub fails_everywhere: bool,
    /// The search found nothing, but did not try every kind of maze.
    pub is_partial_pass: bool,
    pub warnings: Vec<Message>,
    pub mistake: Option<NamedMistake>,
    pub printed: Printed,
}

/// With what it does on the trial's maze.
pub(crate) struct NamedMistake {
    pub model: Model,
    pub route: Option<IndexedTrack>,
    pub mark: Option<(Pos, Message)>,
}

impl Finding {
    pub(super) fn new(
        summary: Message,
        trial: Option<Trial>,
        warnings: Vec<Message>,
        model: Option<Model>,
        task: &TaskHandle,
    ) -> Self {
        let mistake = model.zip(trial.as_ref()).map(|(model, trial)| {
            let shown = checker::shown_in(model, trial, task);
            let mark = shown.as_ref().and_then(|shown| Some((shown.culprit?, model.mistake.mark())));
            NamedMistake { model, route: shown.and_then(|shown| shown.route).map(IndexedTrack::new), mark }
        });
        let printed = trial.as_ref().map(|trial| trial.printed(task)).unwrap_or_default();
        Self { summary, trial, fails_everywhere: false, is_partial_pass: false, warnings, mistake, printed }
    }
}
