//! The bar at the top: the menus, built from the editor's list of commands, and the switch between the modes.

use egui::{Align, Atom, Button, Layout, Panel, Rect, RichText, Ui, UiBuilder, vec2};

use super::screen::Screen;
use super::shortcut;
use super::widgets::scroll_area;
use crate::art::art;
use crate::editor::menus::{EDITING_MENUS, MENUS, MenuEntry, MenuItem};
use crate::editor::settings::{Mode, Page};
use crate::editor::{Action, Command};

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let frame = egui::Frame::new().fill(ui.visuals().panel_fill).inner_margin(egui::Margin::symmetric(8, 5));
    Panel::top("menus").frame(frame).show(ui, |ui| {
        egui::MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            let is_playing = screen.tab.mode() == Mode::Play;
            for &(name, items) in
                MENUS.iter().filter(|(name, _)| !(is_playing && EDITING_MENUS.contains(name)))
            {
                menu_item(ui, screen, MenuItem::Menu(name, items));
            }
            mode_switch(ui, screen);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if !is_playing && screen.tab.document.was_edited() {
                    screen.icon_button(ui, Command::Redo, art!("icons/redo"), 30.0);
                    screen.icon_button(ui, Command::Undo, art!("icons/undo"), 30.0);
                }
            });
        });
    });
}

fn mode_switch(ui: &mut Ui, screen: &mut Screen<'_>) {
    const WIDTH: f32 = 78.0;
    let modes = [
        (Mode::Draw, Page::Draw, "tab-draw"),
        (Mode::Play, Page::Try, "tab-try"),
        (Mode::Code, Page::Check, "tab-check"),
    ];
    let rect =
        Rect::from_center_size(ui.max_rect().center(), vec2(3.0 * WIDTH + 4.0, ui.max_rect().height()));
    ui.painter().rect_filled(rect.expand(2.0), 7.0, ui.visuals().faint_bg_color);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    for (mode, page, name) in modes {
        let (command, name) = (Command::Page(page), RichText::new(screen.translate(name)).size(14.0));
        let button = Button::new((Atom::grow(), name, Atom::grow())).min_size(vec2(WIDTH, 25.0));
        let button =
            ui.add_enabled(screen.editor.is_enabled(command), button.selected(screen.tab.mode() == mode));
        if screen.with_tooltip(button.accessible_name(screen.name_of(command)), command).clicked() {
            screen.run(command);
        }
    }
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
    shown.insert(0, MenuItem::Separator);
    shown.dedup_by(|first, second| matches!((first, second), (MenuItem::Separator, MenuItem::Separator)));
    shown.split_off(1)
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
