//! The Text page: the maze as judge input, to read and to type in.

use egui::{ScrollArea, TextEdit, Ui};

use crate::editor::{Command, PanelAction};
use crate::gui::code_field::marked;
use crate::gui::long_paste::{self, LongPaste};
use crate::gui::screen::Screen;
use crate::gui::widgets::small_print;
use crate::problems::{Severity, Tone};

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    ui.horizontal_wrapped(|ui| {
        screen.text_button(ui, Command::CopyInput);
        screen.text_button(ui, Command::CopyOutput);
    });
    let panel = &screen.tab.text_panel;
    let Some(mut text) = panel.text.clone() else {
        if !screen.tab.document.has_notice(Severity::StopsJudgeText) {
            screen.remark(ui, Tone::Plain, screen.translate("text-too-large"));
            screen.text_button(ui, Command::ExportText);
        }
        return;
    };
    let error = &panel.error;
    let fault = error.as_ref().and_then(|error| error.line_and_column());
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| {
        let job = marked(ui, text.as_str(), 14.0, fault);
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let name = screen.translate("text-name");
    let height =
        (ui.clip_rect().bottom() - ui.cursor().top() - if error.is_some() { 100.0 } else { 30.0 }).max(90.0);
    let edited = ScrollArea::both().id_salt("judge text").max_height(height).auto_shrink([false, true]).show(
        ui,
        |ui| {
            let field = TextEdit::multiline(&mut text)
                .id(egui::Id::unique((screen.tab.id, "judge text")))
                .font(egui::TextStyle::Monospace)
                .interactive(!screen.tab.is_open_puzzle())
                .layouter(&mut layouter);
            ui.add(field.desired_width(ui.available_width()).desired_rows(4).margin(6)).accessible_name(name)
        },
    );
    long_paste::declare(&edited.inner, LongPaste::ToTab);
    if edited.inner.changed() {
        screen.emit(PanelAction::EditText(text));
    }
    for warning in &panel.warnings {
        screen.remark(ui, Tone::Caution, screen.format(warning));
    }
    match error {
        Some(error) => {
            screen.error(ui, error);
            if ui.button(screen.translate("text-revert")).clicked() {
                screen.emit(PanelAction::RevertText);
            }
        }
        None if screen.tab.is_open_puzzle() => {}
        None => {
            small_print(ui, screen.translate("text-hint"));
        }
    }
}
