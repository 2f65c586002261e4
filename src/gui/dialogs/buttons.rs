//! What every dialog has: its row of buttons, and the focus in its first field.

use egui::{Align, Button, Event, Key, Layout, Response, Ui, vec2};

use crate::editor::DialogAction;
use crate::gui::canvas;
use crate::gui::screen::Screen;
use crate::words::Label;

/// A button's label, and what it does.
pub(super) type DialogButton = (Label, DialogAction);

/// Enter presses the first, unless another button has the focus. `choices` work only if `is_ready`.
pub(super) fn row(
    ui: &mut Ui,
    screen: &Screen<'_>,
    choices: &[DialogButton],
    dismissal: &'static str,
    is_ready: bool,
) -> Option<DialogAction> {
    ui.add_space(8.0);
    let mut clicked = None;
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), layout, |ui| {
        ui.spacing_mut().button_padding = vec2(13.0, 4.0);
        for (index, (label, action)) in choices.iter().enumerate() {
            let text = screen.translate(*label);
            let button = if index == 0 { screen.primary(text) } else { Button::new(text) };
            if ui.add_enabled(is_ready, button).clicked() {
                clicked = Some(action.clone());
            }
        }
        if ui.button(screen.translate(dismissal)).clicked() {
            clicked = Some(DialogAction::Dismiss);
        }
    });
    // A held key must not run on through the next question.
    let is_enter =
        |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    if clicked.is_some()
        || !canvas::has_keys(ui.ctx())
        || !ui.input(|input| input.events.iter().any(is_enter))
    {
        return clicked;
    }
    match choices.first() {
        None => Some(DialogAction::Dismiss),
        Some((_, action)) => is_ready.then(|| action.clone()),
    }
}

pub(super) fn submit_or_cancel(
    ui: &mut Ui,
    screen: &Screen<'_>,
    label: &'static str,
    is_ready: bool,
) -> Option<DialogAction> {
    row(ui, screen, &[(label.into(), DialogAction::Submit)], "button-cancel", is_ready)
}

pub(super) fn dismiss_only(ui: &mut Ui, screen: &Screen<'_>, label: &'static str) -> Option<DialogAction> {
    row(ui, screen, &[], label, true)
}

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
