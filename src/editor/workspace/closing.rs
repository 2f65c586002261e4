//! Closing tabs, and the window, without losing anything.

use super::tabs::Tabs;
use crate::editor::dialogs::{Dialog, Question};
use crate::editor::tab::{Closing, Tab, TabId};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Running,
    /// Every tab is asked in turn. None closes until all agree, so Cancel loses nothing.
    Quitting,
    Ended,
}

#[derive(PartialEq)]
enum Readiness {
    Ready,
    Waiting,
    Unsaved,
}

fn readiness(tab: &Tab) -> Readiness {
    if tab.tasks.delays_closing() || tab.dialogs.iter().any(Dialog::is_about_saving) {
        Readiness::Waiting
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
    if let Some(tab) = tabs.all().iter().find(|tab| readiness(tab) != Readiness::Ready) {
        if readiness(tab) == Readiness::Unsaved {
            ask_to_save(tabs, tab.id, language);
        }
        return Phase::Quitting;
    }
    for tab in tabs.all_mut() {
        tab.recovery.remove();
    }
    Phase::Ended
}

pub(super) fn close_requested_tabs(tabs: &mut Tabs, language: Language) {
    let closing = tabs.all().iter().filter(|tab| tab.closing.is_some());
    let closing: Vec<(TabId, Readiness)> = closing.map(|tab| (tab.id, readiness(tab))).collect();
    for (id, readiness) in closing {
        match readiness {
            Readiness::Ready => tabs.remove(id),
            Readiness::Unsaved => ask_to_save(tabs, id, language),
            Readiness::Waiting => {}
        }
    }
}

fn ask_to_save(tabs: &mut Tabs, id: TabId, language: Language) {
    tabs.show(id);
    let tab = tabs.front_mut();
    tab.ask(Question::Unsaved { name: tab.name(language) });
}
