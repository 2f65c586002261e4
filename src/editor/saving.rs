//! Saving, and closing without losing anything.

use std::path::PathBuf;

use super::dialog::Question;
use super::document::Origin;
use super::errands::Errand;
use super::picker::Pick;
use super::{Editor, Request, Then};
use crate::formats::fingerprint;
use crate::formats::maze_file;
use crate::platform::{files, safe_write};
use crate::words::msg;

impl Editor {
    /// `then` runs only if the maze was saved.
    pub(super) fn save(&mut self, then: Then) {
        match self.document.origin.clone() {
            // The save in progress may be about to name the file, and will change its fingerprint.
            _ if self.has_errand(Errand::Save) => self.wait_for_save(|editor| editor.save(then)),
            Origin { path: Some(path), fingerprint: expected @ Some(_) } => self.write(path, expected, then),
            _ => self.save_as(then),
        }
    }

    pub(super) fn save_as(&mut self, then: Then) {
        self.pick("pick-save", Pick::Save(&["ron"]), |editor, path| editor.write(path, None, then));
    }

    fn wait_for_save(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        let document = self.document.id;
        self.after_save.push(Box::new(move |editor| {
            if editor.document.id == document {
                then(editor);
            }
        }));
    }

    /// With an `expected` fingerprint, a file that has another is left alone and the user is asked.
    fn write(&mut self, path: PathBuf, expected: Option<u64>, then: Then) {
        if self.has_errand(Errand::Save) {
            return self.wait_for_save(move |editor| editor.write(path, expected, then));
        }
        let (maze, document, revision) = (self.maze().clone(), self.document.id, self.document.revision());
        let path = std::path::absolute(&path).unwrap_or(path);
        let target = path.clone();
        let write = move |_: &_| {
            let found = || files::load(&target).ok().map(|bytes| fingerprint(&bytes));
            if expected.is_some() && target.is_file() && found() != expected {
                return Ok(None);
            }
            let text = maze_file::write(&maze);
            safe_write::write(&target, text.as_bytes())?;
            Ok(Some(fingerprint(text.as_bytes())))
        };
        self.errand(Errand::Save, write, move |editor, fingerprint| match fingerprint {
            _ if editor.document.id != document => {}
            None => editor.ask_about_outside_change(path, then),
            Some(_) => {
                editor.settings.remember(&path);
                editor.document.origin = Origin { path: Some(path), fingerprint };
                editor.document.saved = Some(revision);
                editor.toast(msg!("toast-saved", name = editor.name()));
                then(editor);
            }
        });
    }

    fn ask_about_outside_change(&mut self, path: PathBuf, then: Then) {
        self.closing = None;
        self.after_save.clear();
        let text = msg!("changed-text", path = &*path);
        let answers = ["button-save-copy", "button-overwrite", "button-reload"];
        self.ask(Question::new("changed-title", text, &answers, |editor, answer| match answer {
            0 => editor.save_as(then),
            1 => editor.write(path, None, then),
            _ => editor.load(path, None),
        }));
    }

    pub fn request_close(&mut self) {
        self.after_unsaved(|editor| editor.closing = Some(editor.document.revision()));
    }

    pub(super) fn continue_saving_and_closing(&mut self) {
        while !self.has_errand(Errand::Save) && !self.after_save.is_empty() {
            self.after_save.remove(0)(self);
        }
        if [Errand::Save, Errand::Export, Errand::Rework].into_iter().any(|kind| self.has_errand(kind)) {
            return;
        }
        match self.closing.take() {
            Some(agreed) if agreed == self.document.revision() => {
                self.recovery.discard(&self.document);
                self.requests.push(Request::Close);
            }
            Some(_) => self.request_close(),
            None => {}
        }
    }
}
