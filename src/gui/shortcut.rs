//! Shortcuts as the list of commands writes them, such as `Ctrl+Shift+S`.

use egui::{Key, Modifiers};

pub(super) fn parse(shortcut: &str) -> Option<(Modifiers, Key)> {
    let key = Key::from_name(shortcut.rsplit('+').next()?)?;
    let modifiers = Modifiers {
        command: shortcut.contains("Ctrl+"),
        shift: shortcut.contains("Shift+"),
        ..Modifiers::NONE
    };
    Some((modifiers, key))
}

/// Returns the shortcut as the user sees it. On macOS Ctrl becomes Cmd, except with Tab, since the system
/// keeps Cmd+Tab for itself.
pub(super) fn text(shortcut: &str) -> String {
    let text = shortcut.replace("Plus", "+").replace("Minus", "−");
    if cfg!(target_os = "macos") && !text.ends_with("Tab") { text.replace("Ctrl", "Cmd") } else { text }
}
