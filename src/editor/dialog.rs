//! What the editor is asking the user. The window only shows it and passes the answer back.

use super::picker::PathQuestion;
use super::reshaping::{GenerateForm, ResizeForm, SizeForm};
use super::{Editor, Then};
use crate::error::Result;
use crate::words::{Message, msg};

pub(crate) enum Dialog {
    Question(Question),
    Path(PathQuestion),
    New(SizeForm),
    Resize(ResizeForm),
    Generate(GenerateForm),
    Details { title: String, notes: String },
    TestSet { count: usize, seed: u64 },
    Gallery,
    Help,
}

/// Gets the index of the chosen answer.
type OnAnswer = Box<dyn FnOnce(&mut Editor, usize)>;

pub(crate) struct Question {
    pub title: &'static str,
    pub text: Message,
    /// The first is the safe and usual one.
    pub answers: Vec<&'static str>,
    /// The button that only closes it.
    pub dismissal: &'static str,
    on_answer: OnAnswer,
}

impl Question {
    pub(super) fn new(
        title: &'static str,
        text: Message,
        answers: &[&'static str],
        on_answer: impl FnOnce(&mut Editor, usize) + 'static,
    ) -> Self {
        Self {
            title,
            text,
            answers: answers.to_vec(),
            dismissal: "button-cancel",
            on_answer: Box::new(on_answer),
        }
    }

    pub(super) fn dismissed_by(self, dismissal: &'static str) -> Self {
        Self { dismissal, ..self }
    }
}

impl Editor {
    /// The user has confirmed `dialog`, with the answer or the example numbered `choice`.
    pub fn accept(&mut self, dialog: Dialog, choice: usize) {
        match dialog {
            Dialog::Question(question) => (question.on_answer)(self, choice),
            Dialog::Path(question) => self.accept_typed_path(question),
            Dialog::New(form) => {
                let created = form.size().map(|size| self.new_maze(size));
                self.report(created);
            }
            Dialog::Resize(form) => self.resize(form),
            Dialog::Generate(form) => {
                form.preview.into_iter().flatten().for_each(|maze| self.replace_maze(maze))
            }
            Dialog::Details { title, notes } => self.set_details(&title, &notes),
            Dialog::TestSet { count, seed } => self.write_test_set(count, seed),
            Dialog::Gallery => self.open_example(choice),
            Dialog::Help => {}
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.release();
        self.dialogs.push(Dialog::Question(question));
    }

    /// Shows a failure. It also stops a close that is waiting, so that it is seen.
    pub(super) fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.closing = None;
            self.ask(Question::new("error-title", error.message(), &[], |_, _| {}).dismissed_by("button-ok"));
        }
    }

    /// Goes on at once if nothing would be lost, and else after the user has saved or declined to.
    pub(super) fn after_unsaved(&mut self, then: impl FnOnce(&mut Self) + 'static) {
        const TITLE: &str = "unsaved-title";
        self.end_gesture();
        if !self.document.is_unsaved() {
            return then(self);
        }
        self.dialogs
            .retain(|dialog| !matches!(dialog, Dialog::Question(question) if question.title == TITLE));
        let text = msg!("unsaved-text", name = self.name());
        self.ask(Question::new(
            TITLE,
            text,
            &["button-save", "button-discard"],
            |editor, answer| match answer {
                // More may be drawn while it is being saved.
                0 => editor.save(Box::new(|editor| editor.after_unsaved(Box::new(then) as Then))),
                _ => then(editor),
            },
        ));
    }
}
