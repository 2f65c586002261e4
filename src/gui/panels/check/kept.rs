//! The counterexamples that were kept.

use egui::{Button, Ui};

use crate::art::art;
use crate::editor::CheckAction;
use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::problems::Tone;
use crate::words::msg;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let tab = screen.tab;
    if tab.check.kept.mazes.is_empty() {
        return;
    }
    screen.section(ui, "section-kept");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        for (index, kept) in tab.check.kept.mazes.iter().enumerate() {
            let (sign, tone, key) = if kept.passes {
                (art!("icons/correct"), Tone::Good, "check-kept-passes")
            } else {
                (art!("icons/close"), Tone::Bad, "check-kept-fails")
            };
            let size = kept.maze.grid.size().to_string();
            let name = screen.format(&msg!(key, size = size.as_str()));
            let icon = screen.icon(ui, sign, colour(screen.palette().tone(tone)));
            let button = Button::new((icon, size))
                .selected(kept.maze.is_same_input(tab.maze()))
                .wrap_mode(egui::TextWrapMode::Extend);
            if ui.add(button).accessible_name(&name).on_hover_text(name).clicked() {
                screen.emit(CheckAction::OpenKept(index));
            }
        }
    });
}
