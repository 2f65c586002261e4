//! Shows the editor's topmost dialog, and passes the answer back.

mod forms;
mod gallery;
mod help;

use egui::{Align, Button, Context, Key, Layout, Modal, RichText, Ui, vec2};

pub(super) use gallery::Thumbnails;

use super::App;
use super::widgets::text_field;
use crate::editor::{Dialog, PathQuestion, Question};

/// What the user did with a dialog in this frame.
#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Pending,
    Dismissed,
    Chose(usize),
}

impl App {
    pub(super) fn dialogs(&mut self, ctx: &Context) {
        let Some(mut dialog) = self.editor.dialogs.pop() else { return self.thumbnails.clear() };
        let (title, width) = match &dialog {
            Dialog::Question(question) => (question.title, 430.0),
            Dialog::Path(question) => (question.title, 480.0),
            Dialog::New(_) => ("form-new", 320.0),
            Dialog::Resize(_) => ("form-resize", 470.0),
            Dialog::Generate(_) => ("form-generate", 560.0),
            Dialog::Details { .. } => ("form-details", 430.0),
            Dialog::TestSet { .. } => ("form-tests", 360.0),
            Dialog::Gallery => ("menu-examples", 720.0),
            Dialog::Help => ("help-title", 780.0),
        };
        let frame = egui::Frame::window(&ctx.global_style()).inner_margin(18);
        let modal =
            Modal::new(egui::Id::unique((title, self.editor.dialogs.len()))).frame(frame).show(ctx, |ui| {
                ui.set_width(f32::min(width, ctx.content_rect().width() - 70.0));
                ui.label(RichText::new(self.translate(title)).heading());
                ui.add_space(4.0);
                match &mut dialog {
                    Dialog::Question(question) => self.question(ui, question),
                    Dialog::Path(question) => self.path_question(ui, question),
                    Dialog::New(form) => self.new_form(ui, form),
                    Dialog::Resize(form) => self.resize_form(ui, form),
                    Dialog::Generate(form) => self.generate_form(ui, form),
                    Dialog::Details { title, notes } => self.details_form(ui, title, notes),
                    Dialog::TestSet { count, seed } => self.test_set_form(ui, count, seed),
                    Dialog::Gallery => self.gallery(ui),
                    Dialog::Help => self.help(ui),
                }
            });
        // A click beside a form must not throw away what was typed into it.
        let is_browsing = matches!(dialog, Dialog::Gallery | Dialog::Help);
        let is_escaped = !modal.any_popup_open && ctx.input(|input| input.key_pressed(Key::Escape));
        match modal.inner {
            Reply::Pending if is_escaped || (is_browsing && modal.backdrop_response.clicked()) => {}
            Reply::Pending => return self.editor.dialogs.push(dialog),
            Reply::Dismissed => {}
            Reply::Chose(index) => self.editor.accept(dialog, index),
        }
        ctx.request_repaint();
    }

    /// The row of buttons at the foot. Enter presses the first, unless another button has the focus.
    fn buttons(
        &self,
        ui: &mut Ui,
        answers: &[&'static str],
        dismissal: &'static str,
        is_ready: bool,
    ) -> Reply {
        ui.add_space(8.0);
        let mut reply = Reply::Pending;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 28.0),
            Layout::left_to_right(Align::Center).with_main_wrap(true),
            |ui| {
                ui.spacing_mut().button_padding = vec2(13.0, 4.0);
                for (index, &answer) in answers.iter().enumerate() {
                    let button = if index == 0 {
                        self.primary(self.translate(answer))
                    } else {
                        Button::new(self.translate(answer))
                    };
                    if ui.add_enabled(is_ready, button).clicked() {
                        reply = Reply::Chose(index);
                    }
                }
                if ui.button(self.translate(dismissal)).clicked() {
                    reply = Reply::Dismissed;
                }
            },
        );
        let is_unfocused =
            ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == self.canvas.id());
        // A held key must not run on through the next question.
        let is_enter = |event: &egui::Event| {
            matches!(event, egui::Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
        };
        let is_entered = is_unfocused && ui.input(|input| input.events.iter().any(is_enter));
        match reply {
            Reply::Pending if is_entered && answers.is_empty() => Reply::Dismissed,
            Reply::Pending if is_entered && is_ready => Reply::Chose(0),
            reply => reply,
        }
    }

    fn question(&mut self, ui: &mut Ui, question: &Question) -> Reply {
        ui.label(self.format(&question.text));
        self.buttons(ui, &question.answers, question.dismissal, true)
    }

    fn path_question(&mut self, ui: &mut Ui, question: &mut PathQuestion) -> Reply {
        if question.is_waiting {
            ui.label(self.translate("path-waiting"));
            question.is_waiting = !ui.button(self.translate("path-type-instead")).clicked();
            return self.buttons(ui, &[], "button-cancel", false);
        }
        ui.label(self.translate("path-hint"));
        let response = ui.add(text_field(&mut question.typed)).accessible_name(self.translate("field-path"));
        focus_at_first(ui, &response);
        self.buttons(ui, &["button-ok"], "button-cancel", !question.typed.trim().is_empty())
    }
}

/// Gives a dialog's first field the focus as the dialog opens, with its text selected to be typed over.
fn focus_at_first(ui: &Ui, response: &egui::Response) {
    let (id, now) = (response.id.with("last shown"), ui.ctx().cumulative_pass_nr());
    if ui.is_sizing_pass() {
        return;
    }
    let last = ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(now));
    if last.is_none_or(|last: u64| last + 1 < now) {
        response.request_focus();
        let mut state = egui::TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
        let [start, end] = [0, usize::MAX].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
        state.store(ui.ctx(), response.id);
    }
}
