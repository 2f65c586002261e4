//! The rows and columns of a maze, in a form.

use egui::{DragValue, Ui};

use super::focus::focus_at_first;
use crate::editor::dialogs::SizeForm;
use crate::gui::screen::Screen;
use crate::problems::Spec;

/// Adds the fields as rows of an `egui::Grid`. A size past the limits can be typed, so that the error can say
/// what the limits are.
pub(super) fn size_fields(ui: &mut Ui, screen: &Screen<'_>, form: &mut SizeForm, spec: &Spec) {
    let row = |ui: &mut Ui, name: &'static str, side: &mut usize| {
        let input = DragValue::new(side).range(0..=999_999_999).speed(0.2);
        let response = screen.field(ui, name, |ui| ui.add_sized([84.0, 25.0], input));
        ui.end_row();
        response
    };
    let first = row(ui, if spec.is_square { "field-side" } else { "field-rows" }, &mut form.rows);
    focus_at_first(ui, &first);
    if spec.is_square {
        form.cols = form.rows;
    } else {
        row(ui, "field-cols", &mut form.cols);
    }
}

/// Returns whether a maze can have this size, and says why if it cannot.
pub(super) fn check_size(ui: &mut Ui, screen: &mut Screen<'_>, form: SizeForm) -> bool {
    let size = form.size();
    if let Err(error) = &size {
        screen.error(ui, error);
    }
    size.is_ok()
}
