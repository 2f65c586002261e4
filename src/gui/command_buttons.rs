//! Buttons and checkboxes that run a command. They take their names and keys from the menus.

use egui::{Button, Response, Ui, vec2};

use super::screen::{ICON_SIDE, Screen};
use super::shortcut;
use crate::art::Art;
use crate::editor::Command;
use crate::editor::menus::MenuEntry;
use crate::words::Label;

impl Screen<'_> {
    fn entry(&self, command: Command) -> MenuEntry {
        let listed = MenuEntry::all(self.tab.maze().problem).find(|entry| entry.command == command);
        listed.unwrap_or(MenuEntry { command, name: Label::Key("untitled"), shortcuts: &[] })
    }

    pub fn name_of(&self, command: Command) -> String {
        self.translate(self.entry(command).name)
    }

    /// Adds a button that runs `command`. It gets a name for screen readers, and a tooltip with the shortcut.
    pub fn command_button(&mut self, ui: &mut Ui, command: Command, button: Button<'_>) -> Response {
        let button = match self.editor.is_on(command) {
            Some(is_on) => button.selected(is_on),
            None => button,
        };
        let response =
            ui.add_enabled(self.editor.is_enabled(command), button).accessible_name(self.name_of(command));
        self.run_on_click(response, command)
    }

    fn run_on_click(&mut self, response: Response, command: Command) -> Response {
        if response.clicked() {
            self.run(command);
        }
        self.with_tooltip(response, command)
    }

    pub fn with_tooltip(&self, response: Response, command: Command) -> Response {
        let tip = |ui: &mut Ui| {
            let entry = self.entry(command);
            let keys = entry.shortcuts.first().map(|keys| format!("  ({})", shortcut::text(keys)));
            ui.label(self.translate(entry.name) + &keys.unwrap_or_default());
        };
        response.on_hover_ui(tip).on_disabled_hover_ui(tip)
    }

    /// Adds a frameless button that runs no command, and returns whether it was clicked.
    pub fn small_icon_button(&mut self, ui: &mut Ui, art: Art, name: &'static str) -> bool {
        let (icon, name) = (self.icon(ui, art, ui.visuals().text_color()), self.translate(name));
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding, vec2(4.0, 4.0));
        let button = ui.add(Button::new(icon).frame_when_inactive(false));
        ui.spacing_mut().button_padding = padding;
        button.accessible_name(&name).on_hover_text(name).clicked()
    }

    pub fn text_button(&mut self, ui: &mut Ui, command: Command) {
        self.command_button(ui, command, Button::new(self.name_of(command)));
    }

    pub fn command_checkbox(&mut self, ui: &mut Ui, command: Command) {
        let response = ui.checkbox(&mut (self.editor.is_on(command) == Some(true)), self.name_of(command));
        self.run_on_click(response, command);
    }

    pub fn icon_button(&mut self, ui: &mut Ui, command: Command, art: Art, width: f32) {
        let icon = self.icon(ui, art, ui.visuals().text_color());
        let padding = std::mem::replace(
            &mut ui.spacing_mut().button_padding,
            vec2(0.5 * (width - ICON_SIDE) - 1.0, 4.0),
        );
        self.command_button(ui, command, Button::new(icon));
        ui.spacing_mut().button_padding = padding;
    }
}
