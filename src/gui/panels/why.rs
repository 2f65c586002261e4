//! The Why tab: the reasoning, its alternatives, the layers and the legend.

use egui::{Button, ComboBox, RichText, Sense, Ui, Vec2};

use crate::editor::Command;
use crate::gui::{App, canvas};
use crate::problems::Explanation;

impl App {
    pub(super) fn why_tab(&mut self, ui: &mut Ui) {
        let Some(why) = self.editor.solving.explained.as_ref().map(|explained| explained.why.clone()) else {
            ui.weak(self.translate(if self.editor.solving.progress().is_some() {
                "why-working"
            } else {
                "why-empty"
            }));
            return;
        };
        ui.scope(|ui| {
            if self.editor.solving.looks_stale() || self.editor.solving.why().is_none() {
                ui.multiply_opacity(0.4);
            }
            ui.spacing_mut().item_spacing.y = 3.0;
            self.choices(ui, &why);
            for line in &why.lines {
                ui.label(RichText::new(self.format(line)).size(12.5));
            }
        });
        self.section(ui, "section-layers");
        ui.spacing_mut().item_spacing.y = 2.0;
        self.command_checkbox(ui, Command::Reasons);
        self.command_checkbox(ui, Command::OptimalCells);
        self.heat_map_choice(ui, &why);
        ui.add_space(4.0);
        self.section(ui, "section-legend");
        for (swatch, label) in canvas::scene(&self.editor, self.palette()).legend() {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
                self.paint_swatch(ui, swatch, rect.center().round(), 20.0);
                ui.add(egui::Label::new(RichText::new(self.format(&label)).size(12.5)).wrap());
            });
        }
    }

    fn choices(&mut self, ui: &mut Ui, why: &Explanation) {
        const ROW: f32 = 25.0;
        if why.choices.is_empty() {
            return;
        }
        let list = egui::ScrollArea::vertical()
            .id_salt("choices")
            .max_height(4.5 * (ROW + 3.0))
            .min_scrolled_height(0.0);
        list.show_rows(ui, ROW, why.choices.len(), |ui, rows| {
            for choice in &why.choices[rows] {
                let button = Button::new(RichText::new(self.format(&choice.label)).size(12.5))
                    .wrap()
                    .min_size(egui::vec2(ui.available_width(), ROW));
                if ui
                    .add(button.selected(self.editor.solving.ask.focus == Some(choice.key)))
                    .on_hover_text(self.translate("why-choice-hint"))
                    .clicked()
                {
                    self.editor.toggle_choice(choice.key);
                }
            }
        });
        ui.add_space(2.0);
    }

    fn heat_map_choice(&mut self, ui: &mut Ui, why: &Explanation) {
        let name = |heat: Option<usize>| {
            self.translate(
                heat.and_then(|index| why.layers.get(index)).map_or("why-no-heat-map", |layer| layer.name),
            )
        };
        let mut heat = self.editor.layers.heat;
        ui.horizontal(|ui| {
            self.field(ui, "field-heat-map", |ui| {
                ComboBox::from_id_salt("heat").width(ui.available_width()).selected_text(name(heat)).show_ui(
                    ui,
                    |ui| {
                        for choice in std::iter::once(None).chain((0..why.layers.len()).map(Some)) {
                            ui.selectable_value(&mut heat, choice, name(choice));
                        }
                    },
                );
            });
        });
        self.editor.layers.heat = heat;
        if heat.is_some()
            && ui
                .button(self.translate("why-copy-numbers"))
                .on_hover_text(self.translate("why-copy-numbers-hint"))
                .clicked()
        {
            self.editor.copy_heat_map();
        }
    }
}
