//! The status bar: the cell under the pointer, the size, the zoom and what is going on.

use egui::{Align, Layout, RichText, Ui};

use crate::editor::Command;
use crate::gui::canvas::NATURAL_ZOOM;
use crate::gui::screen::Screen;
use crate::gui::toast::Toast;
use crate::picture::View;
use crate::words::msg;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, view: &View, toast: &Toast) {
    let small = |text: String| RichText::new(text).size(12.0);
    ui.spacing_mut().item_spacing.x = 16.0;
    ui.allocate_ui_with_layout(
        egui::vec2(ui.available_width(), 25.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            if let Some((doing, done)) = screen.tab.tasks.status() {
                ui.ctx().request_repaint_after_secs(0.1);
                if screen.tab.tasks.can_cancel() {
                    screen.command_button(
                        ui,
                        Command::Cancel,
                        egui::Button::new(small(screen.name_of(Command::Cancel))).small(),
                    );
                }
                ui.add(screen.progress_bar(done).desired_width(90.0))
                    .accessible_name(screen.translate(doing));
                ui.label(small(screen.translate(doing)));
            } else if !screen.tab.is_walking()
                && let Some(solved) = screen.tab.solving.current()
            {
                let millis = (solved.took.as_secs_f64() * 1000.0).max(0.01);
                let millis = if millis < 10.0 { format!("{millis:.2}") } else { format!("{millis:.0}") };
                ui.label(small(screen.format(&msg!("status-solved", millis = millis))).weak());
            }
            let percent = 100.0 * f64::from(view.cell_side()) / NATURAL_ZOOM;
            ui.label(
                small(if percent < 2.0 { format!("{percent:.2}%") } else { format!("{percent:.0}%") }).weak(),
            );
            ui.label(small(screen.tab.maze().grid.size().to_string()));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if !toast.show(ui, screen) {
                    ui.add(egui::Label::new(small(pointed_values(screen))).truncate());
                }
            });
        },
    );
}

fn pointed_values(screen: &Screen<'_>) -> String {
    let tab = screen.tab;
    let selection = tab
        .tools
        .selection
        .map(|area| screen.format(&msg!("status-selection", rows = area.rows(), cols = area.cols())));
    let mut parts: Vec<String> = Vec::new();
    if let Some(cell) = tab.pointed_cell() {
        parts.push(format!("{cell} {}", screen.translate(tab.spec().tile_name(tab.maze().grid.at(cell)))));
        if !tab.hides_solution()
            && let Some(why) = tab.solving.why()
        {
            parts.extend(why.layers.iter().filter_map(|layer| {
                Some(format!("{}: {}", screen.translate(layer.name), layer.field.get(cell)?))
            }));
        }
    }
    parts.extend(selection);
    parts.join("   ·   ")
}
