//! Giving a field the keyboard's focus when it appears.

use egui::{Response, Ui};

fn has_just_appeared(ui: &Ui, response: &Response) -> bool {
    if ui.is_sizing_pass() {
        return false;
    }
    let now = ui.ctx().cumulative_pass_nr();
    let last_shown =
        ui.data_mut(|data| data.get_temp_mut_or(response.id.with("last shown"), None).replace(now));
    last_shown.is_none_or(|last: u64| last + 1 < now)
}

/// Gives a field the focus as it appears, and scrolls to it.
pub(super) fn reveal_at_first(ui: &Ui, response: &Response) {
    if has_just_appeared(ui, response) {
        response.request_focus();
        response.scroll_to_me(None);
    }
}

/// Gives a dialog's first field the focus as the dialog opens, with its text selected to be typed over.
pub(super) fn focus_at_first(ui: &Ui, response: &Response) {
    if has_just_appeared(ui, response) {
        response.request_focus();
        let mut state = egui::TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
        let [start, end] = [0, usize::MAX].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(start, end)));
        state.store(ui.ctx(), response.id);
    }
}
