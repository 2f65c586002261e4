//! The status bar: the cell under the pointer, the size, the zoom and what is going on.

use egui::{Align, Layout, RichText, Ui};

use crate::editor::Command;
use crate::gui::App;
use crate::gui::canvas::NATURAL_ZOOM;
use crate::words::msg;

impl App {
    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let small = |text: String| RichText::new(text).size(12.0);
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 25.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                if let Some((doing, done)) = self.editor.busy_with() {
                    ui.ctx().request_repaint_after_secs(0.1);
                    if self.editor.can_cancel_work() {
                        self.command_button(
                            ui,
                            Command::Cancel,
                            egui::Button::new(small(self.name_of(Command::Cancel))).small(),
                        );
                    }
                    ui.add(self.progress_bar(done).desired_width(90.0))
                        .accessible_name(self.translate(doing));
                    ui.label(small(self.translate(doing)));
                } else if let Some(solved) = self.editor.solving.current() {
                    let millis = (solved.took.as_secs_f64() * 1000.0).max(0.01);
                    let millis = if millis < 10.0 { format!("{millis:.2}") } else { format!("{millis:.0}") };
                    ui.label(small(self.format(&msg!("status-solved", millis = millis))).weak());
                }
                let percent = 100.0 * f64::from(self.view().cell_side()) / NATURAL_ZOOM;
                ui.label(
                    small(if percent < 2.0 { format!("{percent:.2}%") } else { format!("{percent:.0}%") })
                        .weak(),
                );
                ui.label(small(self.editor.maze().grid.size().to_string()));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(small(self.pointed_values())).truncate())
                });
            },
        );
    }

    fn pointed_values(&self) -> String {
        let editor = &self.editor;
        let selection = editor
            .drawing
            .selection
            .map(|area| self.format(&msg!("status-selection", rows = area.rows(), cols = area.cols())));
        let mut parts: Vec<String> = Vec::new();
        if let Some(cell) = editor.pointed_cell() {
            parts.push(format!(
                "{cell} {}",
                self.translate(editor.spec().tile_name(editor.maze().grid.at(cell)))
            ));
            let layers = editor
                .solving
                .why()
                .filter(|_| !editor.hides_solution())
                .into_iter()
                .flat_map(|why| &why.layers);
            parts.extend(layers.filter_map(|layer| {
                Some(format!("{}: {}", self.translate(layer.name), layer.field.get(cell)?))
            }));
        }
        parts.extend(selection);
        parts.join("   ·   ")
    }
}
