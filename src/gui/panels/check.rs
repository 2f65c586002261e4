//! The Check tab: run the user's program, and show what breaks it.

use egui::{Button, DragValue, RichText, Ui};

use crate::gui::App;
use crate::gui::paint::colour;
use crate::gui::widgets::{card, output_box, text_field};
use crate::problems::Tone;

impl App {
    pub(super) fn check_tab(&mut self, ui: &mut Ui) {
        let progress = self.editor.checking.progress();
        ui.add_enabled_ui(progress.is_none(), |ui| self.program_form(ui));
        if let Some((done, doing)) = progress {
            ui.ctx().request_repaint_after_secs(0.1);
            ui.add(self.progress_bar(done)).accessible_name(self.format(&doing));
            ui.label(self.format(&doing));
            if ui.button(self.translate("button-cancel")).clicked() {
                self.editor.checking.cancel();
            }
        } else {
            ui.add_enabled_ui(self.editor.checking.has_program(), |ui| {
                ui.horizontal_wrapped(|ui| {
                    if ui
                        .add(self.primary(self.translate("check-search")))
                        .on_hover_text(self.translate("check-search-hint"))
                        .clicked()
                    {
                        self.editor.start_check(true);
                    }
                    if ui
                        .button(self.translate("check-once"))
                        .on_hover_text(self.translate("check-once-hint"))
                        .clicked()
                    {
                        self.editor.start_check(false);
                    }
                });
            });
        }
        ui.vertical(|ui| self.finding(ui));
        ui.add_enabled_ui(self.editor.checking.progress().is_none(), |ui| self.check_options(ui));
    }

    fn program_form(&mut self, ui: &mut Ui) {
        let words = self.editor.language();
        let checking = &mut self.editor.checking;
        ui.horizontal(|ui| {
            ui.radio_value(&mut checking.from_source, true, words.translate("check-from-source"));
            ui.radio_value(&mut checking.from_source, false, words.translate("check-from-command"));
        });
        if !checking.from_source {
            let field = text_field(&mut checking.command).hint_text("python3 main.py");
            ui.add(field).accessible_name(words.translate("field-command"));
            return;
        }
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 26.0),
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| {
                if ui.button(words.translate("button-browse")).clicked() {
                    self.editor.pick_source();
                }
                let field =
                    text_field(&mut self.editor.checking.source).hint_text(".cpp .c .py .java .rs .js");
                if ui.add(field).accessible_name(words.translate("field-source")).changed() {
                    self.editor.checking.source_was_edited();
                }
            },
        );
    }

    fn check_options(&mut self, ui: &mut Ui) {
        let checking = &self.editor.checking;
        let (mut toolchain, mut seconds, mut budget, mut seed) =
            (checking.toolchain.clone(), checking.seconds_allowed(), checking.budget, checking.seed);
        ui.separator();
        ui.spacing_mut().item_spacing.y = 3.0;
        if checking.from_source && checking.has_program() {
            for (name, line) in [("field-build", &mut toolchain.build), ("field-run", &mut toolchain.run)] {
                let field = egui::TextEdit::multiline(line)
                    .font(egui::FontId::monospace(11.5))
                    .desired_rows(1)
                    .margin(5);
                self.field(ui, name, |ui| ui.add(field.desired_width(f32::INFINITY)));
            }
        }
        let limit_was_set = egui::Grid::new("check options").show(ui, |ui| {
            let limit = self.field(ui, "field-time-limit", |ui| {
                ui.add(DragValue::new(&mut seconds).range(0.1..=600.0).speed(0.1))
            });
            ui.end_row();
            self.field(ui, "field-budget", |ui| {
                ui.add(DragValue::new(&mut budget).range(1.0..=3600.0).max_decimals(0))
            });
            ui.end_row();
            self.field(ui, "field-seed", |ui| ui.add(DragValue::new(&mut seed).range(0..=u32::MAX)));
            ui.end_row();
            limit.changed()
        });
        ui.label(RichText::new(self.translate("check-rights")).small().weak());
        let checking = &mut self.editor.checking;
        checking.time_limit = if limit_was_set.inner { Some(seconds) } else { checking.time_limit };
        (checking.toolchain, checking.budget, checking.seed) = (toolchain, budget, seed);
    }

    fn finding(&mut self, ui: &mut Ui) {
        let (summary, trial) = match &self.editor.checking.finding {
            None => return,
            Some(Ok(finding)) => (self.format(&finding.summary), finding.trial.as_ref()),
            Some(Err(error)) => {
                // A compiler's output follows the first line.
                let text = self.format(&error.message());
                let (headline, output) = text.split_once('\n').unwrap_or((&text, ""));
                self.remark(ui, Tone::Bad, headline.to_owned());
                if !output.is_empty() {
                    output_box(ui, "build output", output, 150.0);
                }
                return;
            }
        };
        let Some(trial) = trial else { return self.remark(ui, Tone::Good, summary) };
        let tone = if trial.verdict.is_some() { Tone::Bad } else { Tone::Good };
        let is_elsewhere = self.editor.finding_is_elsewhere();
        card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(
                RichText::new(self.format(&trial.headline()))
                    .size(16.0)
                    .color(colour(self.palette().tone(tone))),
            );
            ui.columns(2, |columns| {
                for (ui, (name, text)) in columns
                    .iter_mut()
                    .zip([("check-expected", &trial.case.expected), ("check-got", &trial.got)])
                {
                    ui.label(RichText::new(self.translate(name)).small().weak());
                    let shown: String = if text.is_empty() {
                        self.translate("check-nothing")
                    } else {
                        text.chars().take(200).collect()
                    };
                    ui.add(
                        egui::Label::new(
                            RichText::new(shown.replace(char::is_control, " ")).monospace().size(15.0),
                        )
                        .truncate(),
                    );
                }
            });
            ui.label(
                RichText::new(if is_elsewhere { self.translate("check-elsewhere") } else { summary })
                    .small()
                    .weak(),
            );
        });
        if let Some(crash) = &trial.crash {
            ui.label(self.format(crash));
        }
        if !trial.errors.is_empty() {
            output_box(ui, "error output", &trial.errors, 90.0);
        }
        if is_elsewhere && ui.add(Button::new(self.translate("check-show"))).clicked() {
            self.editor.show_finding();
        }
    }
}
