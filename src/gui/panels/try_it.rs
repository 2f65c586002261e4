//! The Try tab: walk or paste a route, and compare an output.

use egui::{RichText, TextEdit, Ui};

use crate::gui::App;
use crate::gui::widgets::text_field;
use crate::problems::{Standing, Tone};
use crate::words::msg;

impl App {
    pub(super) fn try_tab(&mut self, ui: &mut Ui) {
        ui.label(RichText::new(self.translate("try-hint")).size(12.5).weak());
        ui.horizontal(|ui| {
            if ui.button(self.translate("try-restart")).clicked() {
                self.editor.restart_walk();
            }
            let label = self.translate("try-reveal");
            ui.checkbox(&mut self.editor.walking.is_revealed, label);
        });
        // In a scope of its own, so that what it adds does not change the ids of the fields below.
        ui.vertical(|ui| {
            ui.set_min_height(40.0);
            self.verdict_on_walk(ui);
        });

        let (mut route, hint) =
            (std::mem::take(&mut self.editor.walking.typed_route), self.translate("try-route-hint"));
        let edited = self.field(ui, "field-route", |ui| {
            let field = TextEdit::multiline(&mut route)
                .font(egui::TextStyle::Monospace)
                .hint_text(hint)
                .desired_rows(1)
                .margin(6);
            egui::ScrollArea::vertical()
                .id_salt("route")
                .max_height(90.0)
                .show(ui, |ui| ui.add(field.desired_width(f32::INFINITY)).changed())
        });
        if edited.inner {
            self.editor.paste_route(route.clone(), false);
        }
        self.editor.walking.typed_route = route;

        let mut output = std::mem::take(&mut self.editor.walking.typed_output);
        self.field(ui, "field-output", |ui| ui.add(text_field(&mut output).font(egui::TextStyle::Monospace)));
        self.editor.walking.typed_output = output;
        match self.editor.typed_output_matches() {
            Some(true) => self.remark(ui, Tone::Good, self.translate("try-output-right")),
            Some(false) => self.remark(ui, Tone::Bad, self.translate("try-output-wrong")),
            None => {}
        }
    }

    fn verdict_on_walk(&mut self, ui: &mut Ui) {
        let walking = &self.editor.walking;
        if let Some(error) = &walking.error {
            return self.remark(ui, Tone::Bad, self.format(&error.message()));
        }
        let (Some(grade), notes) = (walking.grade.clone(), walking.notes.clone()) else { return };
        let tone = match grade.standing {
            Standing::Optimal => Tone::Good,
            Standing::Unfinished => Tone::Plain,
            Standing::Worse => Tone::Caution,
            Standing::Illegal => Tone::Bad,
        };
        let score = grade
            .tally
            .filter(|_| grade.standing != Standing::Unfinished)
            .map(|tally| self.editor.maze().problem.rules().answer(tally));
        self.remark(ui, tone, self.format(&grade.message));
        for note in
            score.map(|score| msg!("try-score", score = score.replace(' ', "  "))).into_iter().chain(notes)
        {
            ui.weak(self.format(&note));
        }
    }
}
