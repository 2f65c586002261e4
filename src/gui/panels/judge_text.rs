//! The Text page: the maze as judge input, to read and to type in.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, ScrollArea, TextEdit, Ui};

use crate::editor::{Command, PanelAction};
use crate::gui::long_paste::{self, LongPaste};
use crate::gui::screen::Screen;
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
        ui.fonts_mut(|fonts| fonts.layout_job(marked(ui, text.as_str(), fault)))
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
            ui.label(egui::RichText::new(screen.translate("text-hint")).small().weak());
        }
    }
}

/// The line of a fault is underlined, and its character stands out.
fn marked(ui: &Ui, text: &str, fault: Option<(usize, usize)>) -> LayoutJob {
    let (visuals, mut job) = (ui.visuals(), LayoutJob::default());
    let plain = TextFormat::simple(FontId::monospace(14.0), visuals.text_color());
    let (line, column) = fault.unwrap_or((usize::MAX, 1));
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
    let mut offsets = text[start..end].char_indices().map(|(at, _)| start + at).skip(column - 1);
    let [from, to] = [offsets.next(), offsets.next()].map(|offset| offset.unwrap_or(end));
    let underlined =
        TextFormat { underline: egui::Stroke::new(1.5, visuals.error_fg_color), ..plain.clone() };
    let highlighted =
        TextFormat { background: visuals.error_fg_color, color: visuals.extreme_bg_color, ..plain.clone() };
    job.append(&text[..start], 0.0, plain.clone());
    let parts = [
        (start..from, underlined.clone()),
        (from..to, highlighted),
        (to..end, underlined),
        (end..text.len(), plain),
    ];
    for (part, format) in parts.into_iter().filter(|(part, _)| !part.is_empty()) {
        job.append(&text[part], 0.0, format);
    }
    job
}
