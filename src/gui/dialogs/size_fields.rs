//! The rows and columns of a maze, in a form.

use egui::{DragValue, Ui};

use super::buttons::focus_at_first;
use crate::editor::dialogs::SizeForm;
use crate::grid::Size;
use crate::gui::screen::Screen;
use crate::problems::Tone;

/// Rows of a grid. A size past the limits can be typed, so that the refusal can say why.
pub(super) fn size_fields(ui: &mut Ui, screen: &Screen<'_>, form: &mut SizeForm, is_square: bool) {
    let fields = [
        (if is_square { "field-side" } else { "field-rows" }, &mut form.rows),
        ("field-cols", &mut form.cols),
    ];
    for (index, (name, side)) in fields.into_iter().take(if is_square { 1 } else { 2 }).enumerate() {
        let response = screen.field(ui, name, |ui| {
            ui.add_sized([84.0, 25.0], DragValue::new(side).range(0..=999_999_999).speed(0.2))
        });
        if index == 0 {
            focus_at_first(ui, &response);
        }
        ui.end_row();
    }
    if is_square {
        form.cols = form.rows;
    }
}

pub(super) fn checked_size(ui: &mut Ui, screen: &mut Screen<'_>, form: SizeForm) -> Option<Size> {
    form.size().inspect_err(|error| screen.remark(ui, Tone::Bad, screen.format(&error.message()))).ok()
}
