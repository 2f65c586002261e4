//! Asking for a path through the system's dialog or, where there is none, a field of our own.

use std::time::Duration;

use super::tabs::Tabs;
use crate::editor::TabId;
use crate::editor::actions::{Env, opening, paths};
use crate::editor::dialogs::{Dialog, DialogId, Form, PathForm, PathPurpose};
use crate::editor::tab::Tab;
use crate::platform::file_dialog::{DialogOutcome, FileDialogs};
use crate::platform::tasks::TaskSlot;
use crate::words::msg;

/// A file dialog of the system. On some systems we cannot close it, so it may outlive our own prompt and even
/// its tab.
struct SystemDialog {
    tab: TabId,
    prompt: DialogId,
    purpose: PathPurpose,
    task: TaskSlot<DialogOutcome>,
}

pub(super) struct PathPrompts {
    file_dialogs: Option<FileDialogs>,
    open: Vec<SystemDialog>,
}

impl PathPrompts {
    pub fn new(file_dialogs: Option<FileDialogs>) -> Self {
        Self { file_dialogs, open: Vec::new() }
    }

    pub fn ask(&mut self, tab: &mut Tab, env: Env<'_>, purpose: PathPurpose) {
        let known =
            tab.document.origin.path.iter().chain(&env.settings.recent).find_map(|path| path.parent());
        let folder = known.map_or_else(|| std::env::current_dir().unwrap_or_default(), ToOwned::to_owned);
        let request = purpose.request(&tab.document, &folder, env.language);
        let form = PathForm::new(purpose, &request);
        let Some(file_dialogs) = &self.file_dialogs else { return tab.open_form(Form::Path(form)) };
        let choice = file_dialogs(request);
        let mut task = TaskSlot::new(&tab.tasks.waker);
        task.start(move |task| Ok(choice(task)));
        self.open.push(SystemDialog {
            tab: tab.id,
            prompt: tab.open_dialog(Dialog::WaitingForPath(form)),
            purpose,
            task,
        });
    }

    pub fn poll(&mut self, tabs: &mut Tabs, env: Env<'_>) {
        self.open.retain_mut(|dialog| {
            if tabs.get_mut(dialog.tab).is_none_or(|tab| tab.dialogs.get(dialog.prompt).is_none()) {
                dialog.task.interrupt();
            }
            let Some(choice) = dialog.task.poll() else { return true };
            finish(dialog, choice.unwrap_or(DialogOutcome::Unavailable), tabs, env);
            false
        });
    }
}

/// A pick counts even if its prompt was cancelled: it is the last thing that the user asked for.
fn finish(dialog: &SystemDialog, choice: DialogOutcome, tabs: &mut Tabs, env: Env<'_>) {
    let Some(tab) = tabs.get_mut(dialog.tab) else {
        match (choice, dialog.purpose) {
            (DialogOutcome::Picked(path), PathPurpose::Open | PathPurpose::Source) => {
                paths::picked(tabs.front_mut(), env, dialog.purpose, path);
            }
            (DialogOutcome::PickedSeveral(paths), _) => opening::open_files(tabs.front_mut(), env, paths),
            (DialogOutcome::Picked(_), _) => tabs.front_mut().report(&msg!("path-abandoned").into()),
            _ => {}
        }
        return;
    };
    match (choice, tab.dialogs.remove(dialog.prompt)) {
        (DialogOutcome::Picked(path), _) => paths::picked(tab, env, dialog.purpose, path),
        (DialogOutcome::PickedSeveral(paths), _) => opening::open_files(tab, env, paths),
        (DialogOutcome::Unavailable, Some(Dialog::WaitingForPath(form))) => tab.open_form(Form::Path(form)),
        (_, Some(prompt)) if prompt.is_about_saving() => tab.closing = None,
        _ => {}
    }
}

impl Drop for PathPrompts {
    /// Waits a moment for each system dialog to close, so that it does not stay after the window.
    fn drop(&mut self) {
        for dialog in &mut self.open {
            dialog.task.interrupt();
            dialog.task.wait(Duration::from_millis(100));
        }
    }
}
