//! Every command with its keys, from the list that builds the menus.

use egui::{Key, RichText, Ui};

use super::buttons;
use crate::editor::DialogAction;
use crate::editor::menus::{MENUS, MenuEntry, MenuItem, OUTSIDE_MENUS};
use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::gui::shortcut;
use crate::gui::widgets::scroll_area;

/// These are done with the pointer or the arrow keys, so they are in no menu.
const GESTURES: [(&str, &str); 11] = [
    ("help-paint", "help-paint-how"),
    ("help-erase", "help-erase-how"),
    ("help-move", "help-move-how"),
    ("help-duplicate", "help-duplicate-how"),
    ("tool-line", "help-line-how"),
    ("tool-pick", "help-pick-how"),
    ("help-pan", "help-pan-how"),
    ("help-zoom", "help-zoom-how"),
    ("help-cursor", "help-cursor-how"),
    ("help-enter", "help-enter-how"),
    ("help-focus", "help-focus-how"),
];

const CODE_KEYS: [(&str, &str); 5] = [
    ("help-indent", "Tab"),
    ("help-unindent", "Shift+Tab"),
    ("help-comment", "Ctrl+/"),
    ("code-find", "Ctrl+F"),
    ("code-save", "Ctrl+S"),
];

pub(super) fn show(ui: &mut Ui, screen: &Screen<'_>) -> Option<DialogAction> {
    let mut groups = vec![
        ("help-canvas", GESTURES.map(|(what, how)| (screen.translate(what), screen.translate(how))).to_vec()),
        (
            "help-in-code",
            CODE_KEYS.map(|(what, keys)| (screen.translate(what), shortcut::text(keys))).to_vec(),
        ),
    ];
    for &(name, items) in OUTSIDE_MENUS.iter().chain(MENUS) {
        let row = |MenuEntry { name, shortcuts, .. }: MenuEntry| {
            let keys =
                shortcuts.iter().filter(|keys| !keys.contains('=')).take(2).map(|keys| shortcut::text(keys));
            (screen.translate(name), keys.collect::<Vec<_>>().join("  ·  "))
        };
        groups.push((
            name,
            MenuItem::Menu(name, items).entries(screen.tab.maze().problem).into_iter().map(row).collect(),
        ));
    }
    let height = ui.ctx().content_rect().height() - 170.0;
    scroll_area(height).show(ui, |ui| {
        let steps =
            [(Key::ArrowUp, 60.0), (Key::ArrowDown, -60.0), (Key::PageUp, height), (Key::PageDown, -height)];
        for (key, by) in steps {
            if ui.input(|input| input.key_pressed(key)) {
                ui.scroll_with_delta(egui::vec2(0.0, by));
            }
        }
        ui.spacing_mut().item_spacing = egui::vec2(36.0, 1.0);
        ui.spacing_mut().interact_size.y = 19.0;
        ui.columns(2, |columns| {
            for (name, rows) in groups {
                let is_right_shorter = columns[1].min_rect().height() < columns[0].min_rect().height();
                let ui = if is_right_shorter { &mut columns[1] } else { &mut columns[0] };
                ui.label(
                    RichText::new(screen.translate(name)).size(14.0).color(colour(screen.palette().accent)),
                );
                for (what, keys) in rows {
                    egui::Sides::new().show(ui, |ui| ui.label(what), |ui| ui.weak(keys));
                }
                ui.add_space(12.0);
            }
        });
    });
    buttons::dismiss_only(ui, screen, "button-close")
}
