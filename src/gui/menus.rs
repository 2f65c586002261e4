//! The menu bar, built from the editor's list of commands.

use egui::{Align, Button, Layout, Panel, Ui};

use super::{App, input};
use crate::art::art;
use crate::editor::command::{Entry, Item, MENUS};
use crate::editor::{Command, EXAMPLES};

impl App {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        Panel::top("menus").show(ui, |ui| {
            egui::MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().button_padding.x = 7.0;
                ui.spacing_mut().item_spacing.x = 2.0;
                for &(name, items) in MENUS {
                    self.menu_item(ui, Item::Menu(name, items));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.icon_button(ui, Command::Fit, art!("icons/fit"), 30.0);
                    self.icon_button(ui, Command::Redo, art!("icons/redo"), 30.0);
                    self.icon_button(ui, Command::Undo, art!("icons/undo"), 30.0);
                });
            });
        });
    }

    fn menu(&mut self, ui: &mut Ui, name: &'static str, add: impl FnOnce(&mut Self, &mut Ui)) {
        ui.menu_button(self.translate(name), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().button_padding.x = 8.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.set_min_width(190.0);
            add(self, ui);
        });
    }

    fn menu_item(&mut self, ui: &mut Ui, item: Item) {
        match item {
            Item::Separator => drop(ui.separator()),
            Item::Menu(name, items) => {
                self.menu(ui, name, |app, ui| items.iter().for_each(|&item| app.menu_item(ui, item)))
            }
            Item::Do(_) | Item::Problems | Item::Tiles => {
                item.entries(self.editor.maze().problem)
                    .into_iter()
                    .for_each(|entry| self.menu_entry(ui, entry));
            }
            Item::RecentFiles => {
                ui.add_enabled_ui(!self.editor.settings.recent.is_empty(), |ui| {
                    self.menu(ui, "menu-recent", Self::recent_files)
                });
            }
            Item::Examples => {
                for (index, example) in EXAMPLES.iter().enumerate() {
                    let problem = example
                        .maze(self.editor.language())
                        .map(|maze| self.translate(maze.problem.spec().name));
                    let button =
                        Button::new(self.translate(example.title)).shortcut_text(problem.unwrap_or_default());
                    if ui.add(button).accessible_name(self.translate(example.title)).clicked() {
                        self.editor.open_example(index);
                    }
                }
            }
        }
    }

    fn menu_entry(&mut self, ui: &mut Ui, Entry(command, name, keys): Entry) {
        let (name, is_on) = (self.translate(name), self.editor.is_on(command));
        let text = if is_on == Some(true) { format!("{name}  ✓") } else { name.clone() };
        let mut button = Button::new(text)
            .shortcut_text(keys.first().map(|keys| input::shortcut_text(keys)).unwrap_or_default());
        if is_on == Some(true) {
            button = button.selected(true);
        }
        if ui.add_enabled(self.editor.can(command), button).accessible_name(name).clicked() {
            self.editor.run(command);
            ui.close();
        }
    }

    fn recent_files(&mut self, ui: &mut Ui) {
        for path in self.editor.settings.recent.clone() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                self.editor.open(path);
                ui.close();
            }
        }
    }
}
