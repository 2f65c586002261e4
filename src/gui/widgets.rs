//! Widgets that need nothing of the editor.

use egui::{Ui, vec2};

pub(super) fn card<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = egui::Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(7).inner_margin(9);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        add(ui)
    });
    shown.inner
}

pub(super) fn text_field(text: &mut String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).desired_width(f32::INFINITY).margin(vec2(6.0, 3.0))
}
