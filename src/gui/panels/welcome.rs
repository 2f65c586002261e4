//! What can be done here, in three lines, at the first launch.

use egui::{RichText, Ui};

use crate::editor::Action;
use crate::gui::screen::Screen;
use crate::gui::shortcut;
use crate::gui::widgets::card;
use crate::words::msg;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let lines = [
        msg!("welcome-draw"),
        msg!("welcome-paste", keys = shortcut::text("Ctrl+V")),
        msg!("welcome-check", keys = shortcut::text("F8")),
    ];
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in &lines {
            ui.label(RichText::new(screen.format(line)).size(12.0));
        }
        if ui.small_button(screen.translate("button-ok")).clicked() {
            screen.emit(Action::DismissWelcome);
        }
    });
}
