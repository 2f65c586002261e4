//! Widgets that need nothing of the editor.

use egui::{Color32, Context, StrokeKind, Ui, vec2};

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

/// Around whichever button has the focus. Its own rim does not show on a blue fill.
pub(super) fn focus_ring(ctx: &Context, ink: Color32) {
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    if let Some(button) = focused.filter(|widget| {
        !widget.sense.senses_drag() && !ctx.text_edit_focused() && widget.interact_rect.is_positive()
    }) {
        ctx.layer_painter(button.layer_id).rect_stroke(
            button.interact_rect.expand(1.0),
            6.0,
            (2.0, ink),
            StrokeKind::Outside,
        );
    }
}
