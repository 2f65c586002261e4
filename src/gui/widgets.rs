//! Widgets that need nothing of the editor.

use egui::{RichText, Ui, vec2};

pub(super) fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = egui::Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(7).inner_margin(9);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        add(ui)
    });
    shown.inner
}

/// Text that can be selected and copied, in a box that scrolls.
pub(super) fn output_box(ui: &mut Ui, salt: &str, text: &str, height: f32) {
    card(ui, |ui| {
        egui::ScrollArea::both().id_salt(salt).max_height(height).min_scrolled_height(0.0).show(ui, |ui| {
            ui.add(egui::Label::new(RichText::new(text).monospace().size(11.5)).selectable(true).extend());
        });
    });
}

pub(super) fn text_field(text: &mut String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).desired_width(f32::INFINITY).margin(vec2(6.0, 3.0))
}
