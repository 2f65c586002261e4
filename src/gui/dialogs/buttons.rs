//! The row of buttons at the bottom of a dialog.

use egui::{Align, Button, Event, Key, Layout, Ui, vec2};

use crate::editor::DialogAction;
use crate::gui::canvas;
use crate::gui::screen::Screen;
use crate::words::Label;

/// A button's label, and what it does.
pub(super) type DialogButton = (Label, DialogAction);

pub(super) struct ButtonRow<'a> {
    /// Enter presses the first of these, unless another button has the focus.
    pub choices: &'a [DialogButton],
    /// The label of the last button, which only closes the dialog.
    pub dismissal: &'static str,
    /// The choices are disabled until the dialog's fields are valid.
    pub is_ready: bool,
}

impl ButtonRow<'_> {
    pub fn show(self, ui: &mut Ui, screen: &Screen<'_>) -> Option<DialogAction> {
        let Self { choices, dismissal, is_ready } = self;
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
        if clicked.is_some() || !is_enter_pressed(ui) {
            return clicked;
        }
        match choices.first() {
            None => Some(DialogAction::Dismiss),
            Some((_, action)) => is_ready.then(|| action.clone()),
        }
    }
}

fn is_enter_pressed(ui: &Ui) -> bool {
    // A held key must not run on through the next question.
    let is_enter =
        |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, repeat: false, .. });
    canvas::has_keys(ui.ctx()) && ui.input(|input| input.events.iter().any(is_enter))
}

/// Shows the buttons of a form that is valid whatever its fields hold.
pub(super) fn submit_always(ui: &mut Ui, screen: &Screen<'_>, label: &'static str) -> Option<DialogAction> {
    let choices = &[(label.into(), DialogAction::Submit)];
    ButtonRow { choices, dismissal: "button-cancel", is_ready: true }.show(ui, screen)
}

pub(super) fn submit_or_cancel(
    ui: &mut Ui,
    screen: &Screen<'_>,
    label: &'static str,
    is_ready: bool,
) -> Option<DialogAction> {
    let choices = &[(label.into(), DialogAction::Submit)];
    ButtonRow { choices, dismissal: "button-cancel", is_ready }.show(ui, screen)
}

pub(super) fn dismiss_only(ui: &mut Ui, screen: &Screen<'_>, label: &'static str) -> Option<DialogAction> {
    ButtonRow { choices: &[], dismissal: label, is_ready: true }.show(ui, screen)
}
