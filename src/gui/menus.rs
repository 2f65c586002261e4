//! The menu bar, built from the editor's list of commands.

use egui::{Align, Button, Layout, Panel, Ui};

use super::screen::Screen;
use super::shortcut;
use super::widgets::scroll_area;
use crate::art::art;
use crate::editor::menus::{MENUS, MenuEntry, MenuItem};
use crate::editor::{Action, Command, ExampleMaze};

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    Panel::top("menus").show(ui, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            for &(name, items) in MENUS {
                menu_item(ui, screen, MenuItem::Menu(name, items));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                screen.icon_button(ui, Command::Fit, art!("icons/fit"), 30.0);
                screen.icon_button(ui, Command::Redo, art!("icons/redo"), 30.0);
                screen.icon_button(ui, Command::Undo, art!("icons/undo"), 30.0);
            });
        });
    });
}

fn menu(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    name: &'static str,
    add: impl FnOnce(&mut Ui, &mut Screen<'_>),
) {
    ui.menu_button(screen.translate(name), |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.set_min_width(190.0);
        let height = ui.ctx().content_rect().height() - 50.0;
        scroll_area(height).show(ui, |ui| add(ui, screen));
    });
}

fn items_that_apply(screen: &Screen<'_>, items: &[MenuItem]) -> Vec<MenuItem> {
    let applies = |item: &MenuItem| {
        let entries = item.entries(screen.tab.maze().problem);
        entries.is_empty() || entries.iter().any(|entry| screen.editor.applies(entry.command))
    };
    let mut shown: Vec<MenuItem> = items.iter().copied().filter(applies).collect();
    shown.dedup_by(|first, second| matches!((first, second), (MenuItem::Separator, MenuItem::Separator)));
    shown
}

fn menu_item(ui: &mut Ui, screen: &mut Screen<'_>, item: MenuItem) {
    match item {
        MenuItem::Separator => {
            ui.separator();
        }
        MenuItem::Menu(name, items) => menu(ui, screen, name, |ui, screen| {
            for item in items_that_apply(screen, items) {
                menu_item(ui, screen, item);
            }
        }),
        MenuItem::Do(_) | MenuItem::Problems | MenuItem::Tiles => {
            for entry in item.entries(screen.tab.maze().problem) {
                menu_entry(ui, screen, entry);
            }
        }
        MenuItem::RecentFiles => {
            let has_any = !screen.editor.settings().recent.is_empty();
            ui.add_enabled_ui(has_any, |ui| menu(ui, screen, "menu-recent", recent_files));
        }
        MenuItem::Examples => examples(ui, screen),
    }
}

fn examples(ui: &mut Ui, screen: &mut Screen<'_>) {
    for (kind, examples) in ExampleMaze::by_kind() {
        menu(ui, screen, kind.name(), |ui, screen| {
            for (index, example) in examples {
                let title = screen.translate(example.title);
                let button =
                    Button::new(&title).shortcut_text(screen.translate(example.saved.problem.spec().name));
                if ui.add(button).accessible_name(title).clicked() {
                    screen.emit(Action::OpenExample(index));
                }
            }
        });
    }
}

fn menu_entry(ui: &mut Ui, screen: &mut Screen<'_>, entry: MenuEntry) {
    let command = entry.command;
    let name = screen.translate(entry.name);
    let is_on = screen.editor.is_on(command);
    let text = if is_on == Some(true) { format!("{name}  ✓") } else { name.clone() };
    let mut button = Button::new(text)
        .shortcut_text(entry.shortcuts.first().map(|keys| shortcut::text(keys)).unwrap_or_default());
    if is_on == Some(true) {
        button = button.selected(true);
    }
    if ui.add_enabled(screen.editor.is_enabled(command), button).accessible_name(name).clicked() {
        screen.run(command);
        ui.close();
    }
}

fn recent_files(ui: &mut Ui, screen: &mut Screen<'_>) {
    for path in &screen.editor.settings().recent {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
            screen.emit(Action::Open(vec![path.clone()]));
            ui.close();
        }
    }
}
