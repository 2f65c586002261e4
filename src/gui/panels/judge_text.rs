//! The Text tab: the maze as judge input, to read and to type in.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, ScrollArea, TextEdit, Ui};

use crate::editor::Command;
use crate::gui::App;
use crate::problems::{Severity, Tone};

impl App {
    pub(super) fn text_tab(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            self.text_button(ui, Command::CopyInput);
            self.text_button(ui, Command::CopyOutput);
        });
        if !self.editor.refresh_text() {
            if !self.editor.document.has_notice(Severity::StopsJudgeText) {
                self.remark(ui, Tone::Plain, self.translate("text-too-large"));
                self.text_button(ui, Command::ExportText);
            }
            return;
        }
        let error = self.editor.text_panel.error.clone();
        let fault = error.as_ref().and_then(|error| error.line_and_column());
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| {
            ui.fonts_mut(|fonts| fonts.layout_job(marked(ui, text.as_str(), fault)))
        };
        let (name, mut text) =
            (self.translate("text-name"), std::mem::take(&mut self.editor.text_panel.text));
        let height =
            (ui.clip_rect().bottom() - ui.cursor().top() - if error.is_some() { 100.0 } else { 30.0 })
                .max(90.0);
        let edited = ScrollArea::both()
            .id_salt("judge text")
            .max_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                let field = TextEdit::multiline(&mut text)
                    .id(egui::Id::unique("judge text"))
                    .font(egui::TextStyle::Monospace)
                    .layouter(&mut layouter);
                ui.add(field.desired_width(ui.available_width()).desired_rows(4).margin(6))
                    .accessible_name(name)
                    .changed()
            });
        self.editor.text_panel.text = text;
        if edited.inner {
            self.editor.text_was_edited();
            ui.ctx().request_repaint();
        }
        match error {
            Some(error) => {
                self.remark(ui, Tone::Bad, self.format(&error.message()));
                if ui.button(self.translate("text-revert")).clicked() {
                    self.editor.revert_text();
                }
            }
            None => drop(ui.label(egui::RichText::new(self.translate("text-hint")).small().weak())),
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
    let glaring =
        TextFormat { background: visuals.error_fg_color, color: visuals.extreme_bg_color, ..plain.clone() };
    job.append(&text[..start], 0.0, plain.clone());
    let parts = [
        (start..from, underlined.clone()),
        (from..to, glaring),
        (to..end, underlined),
        (end..text.len(), plain),
    ];
    for (part, format) in parts.into_iter().filter(|(part, _)| !part.is_empty()) {
        job.append(&text[part], 0.0, format);
    }
    job
}
