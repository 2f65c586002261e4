//! Closing tabs, and the window, without losing anything.

use super::tabs::Tabs;
use crate::editor::TabId;
use crate::editor::actions::saving;
use crate::editor::dialogs::{Answer, Dialog, UserQuestion};
use crate::editor::tab::{Closing, Tab};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Running,
    /// No tab closes until all are ready to, so Cancel loses nothing.
    Quitting,
    Ended,
}

#[derive(PartialEq)]
enum Readiness {
    Ready,
    Waiting,
    HasTypedText,
    Unsaved,
}

fn readiness(tab: &Tab) -> Readiness {
    if tab.tasks.delays_closing() || tab.dialogs.iter().any(Dialog::is_about_saving) {
        Readiness::Waiting
    } else if tab.has_typed_text() {
        Readiness::HasTypedText
    } else if tab.document.is_unsaved() && tab.closing != Some(Closing::Discarding(tab.document.revision())) {
        Readiness::Unsaved
    } else {
        Readiness::Ready
    }
}

pub(super) fn begin_quitting(tabs: &mut Tabs) -> Phase {
    for tab in tabs.all_mut() {
        tab.finish_gesture();
        tab.dialogs.remove_those_about_saving();
        tab.closing = Some(Closing::Requested);
    }
    Phase::Quitting
}

pub(super) fn continue_quitting(tabs: &mut Tabs, language: Language) -> Phase {
    if tabs.all().iter().any(|tab| tab.closing.is_none()) {
        for tab in tabs.all_mut() {
            tab.closing = None;
        }
        return Phase::Running;
    }
    if tabs.all().iter().any(|tab| readiness(tab) == Readiness::Waiting) {
        return Phase::Quitting;
    }
    if let Some(typed_in) = tabs.all().iter().find(|tab| readiness(tab) == Readiness::HasTypedText) {
        ask_about_text(tabs, typed_in.id);
        return Phase::Quitting;
    }
    let unsaved: Vec<&Tab> = tabs.all().iter().filter(|tab| readiness(tab) == Readiness::Unsaved).collect();
    let next_to_save = unsaved.iter().find(|tab| tab.closing == Some(Closing::Saving)).map(|tab| tab.id);
    match (next_to_save, &unsaved[..]) {
        (Some(id), _) => {
            tabs.show(id);
            tabs.front_mut().closing = Some(Closing::Requested);
            saving::save(tabs.front_mut());
        }
        (None, []) => {
            for tab in tabs.all_mut() {
                tab.recovery.remove();
            }
            return Phase::Ended;
        }
        (None, [only]) => ask_to_save(tabs, only.id, language),
        (None, _) => ask_to_save_all(tabs, language),
    }
    Phase::Quitting
}

fn ask_to_save_all(tabs: &mut Tabs, language: Language) {
    let mut names = Vec::new();
    for tab in tabs.all_mut().iter_mut().filter(|tab| readiness(tab) == Readiness::Unsaved) {
        tab.closing = Some(Closing::Listed(tab.document.revision()));
        names.push(tab.name(language));
    }
    tabs.front_mut().ask(UserQuestion::SeveralUnsaved { names });
}

/// The answer holds only for the tabs that were listed, and for what they held then.
pub(super) fn answer_for_all(tabs: &mut Tabs, answer: Answer) {
    for tab in tabs.all_mut() {
        if let Some(Closing::Listed(revision)) = tab.closing {
            let discards = answer == Answer::DiscardAll;
            tab.closing = Some(if discards { Closing::Discarding(revision) } else { Closing::Saving });
        }
    }
}

pub(super) fn close_requested_tabs(tabs: &mut Tabs, language: Language) {
    let closing = tabs.all().iter().filter(|tab| tab.closing.is_some());
    let closing: Vec<(TabId, Readiness)> = closing.map(|tab| (tab.id, readiness(tab))).collect();
    for (id, readiness) in closing {
        match readiness {
            Readiness::Ready => tabs.remove(id),
            Readiness::Unsaved => ask_to_save(tabs, id, language),
            Readiness::HasTypedText => ask_about_text(tabs, id),
            Readiness::Waiting => {}
        }
    }
}

fn ask_about_text(tabs: &mut Tabs, id: TabId) {
    tabs.show(id);
    tabs.front_mut().ask(UserQuestion::UnsavedText);
}

fn ask_to_save(tabs: &mut Tabs, id: TabId, language: Language) {
    tabs.show(id);
    let tab = tabs.front_mut();
    tab.ask(UserQuestion::Unsaved { name: tab.name(language) });
}
