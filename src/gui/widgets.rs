//! Widgets that need nothing of the editor.

use egui::{Color32, Context, Key, Response, RichText, ScrollArea, StrokeKind, Ui, vec2};

pub(super) fn card(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(7).inner_margin(9);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        add(ui);
    });
}

/// Makes an area that grows to `height` before it scrolls, even in a dialog or a menu, which takes its own
/// size from its contents.
pub(super) fn scroll_area(height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

/// Shows a hint or a caption in small, faint letters.
pub(super) fn small_print(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).small().weak());
}

pub(super) fn text_field(text: &mut String) -> egui::TextEdit<'_> {
    egui::TextEdit::singleline(text).desired_width(f32::INFINITY).margin(vec2(6.0, 3.0))
}

/// Whether Enter has just ended the typing in a text field.
pub(super) fn is_submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Draws a ring around the button that has the focus, since egui's own rim does not show on a blue fill.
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
