//! The keyboard and the clipboard.

use egui::{Context, Event, Key, Modifiers};

use super::{canvas, long_paste, panels, shortcut};
use crate::editor::menus::MenuEntry;

use crate::editor::check::CodeAction;
use crate::editor::settings::Mode;
use crate::editor::tools::Press;
use crate::editor::{Action, CanvasAction, Command, Editor, Tab};
use crate::grid::Dir;

/// Returns the action for a key or a clipboard event. `None` leaves the event to the widgets.
pub(super) fn action_for(ctx: &Context, event: &Event, editor: &Editor) -> Option<Action> {
    let tab = editor.tab();
    let is_typing = ctx.text_edit_focused();
    match *event {
        Event::Paste(ref text) if is_typing => long_paste::action_for(ctx, text),
        Event::Paste(ref text) => Some(Action::Paste(text.clone())),
        Event::PasteImage(ref image) => {
            Some(Action::PastePicture { size: image.resolution(), rgba: image.as_raw().to_vec() })
        }
        Event::Copy if !is_typing && !has_selected_label(ctx) => Some(Action::Run(Command::Copy)),
        Event::Cut if !is_typing => Some(Action::Run(Command::Cut)),
        Event::Key { key: key @ (Key::Z | Key::Y), pressed: true, modifiers, .. }
            if modifiers.command && panels::is_code_focused(ctx) =>
        {
            Some(if key == Key::Z && !modifiers.shift { CodeAction::Undo } else { CodeAction::Redo }.into())
        }
        Event::Key { key, pressed: true, modifiers, .. } => match canvas_key(ctx, key, modifiers) {
            Some(action) => Some(Action::Canvas(action)),
            None => Some(Action::Run(match command_for(ctx, key, modifiers, tab)? {
                Command::Save if saves_code(ctx, editor) => Command::SaveCode,
                command => command,
            })),
        },
        _ => None,
    }
}

/// In Code the key that saves is for the code, unless the maze is what the user has been changing.
fn saves_code(ctx: &Context, editor: &Editor) -> bool {
    let is_about_maze = editor.tab().document.is_unsaved()
        && !panels::is_code_focused(ctx)
        && editor.program().choice.unsaved().is_none();
    editor.tab().mode() == Mode::Code && editor.checked_program().code().is_some() && !is_about_maze
}

/// Whether the event does something to the tab that the user was looking at.
pub(super) fn is_aimed_at_a_tab(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, .. }
            | Event::PointerButton { .. }
            | Event::Text(_)
            | Event::Ime(_)
            | Event::Paste(_)
            | Event::PasteImage(_)
            | Event::Cut
            | Event::Copy
    )
}

fn canvas_key(ctx: &Context, key: Key, modifiers: Modifiers) -> Option<CanvasAction> {
    // A button or slider that was reached with Tab keeps the keys that work it.
    if modifiers.command || !canvas::has_keys(ctx) {
        return None;
    }
    let arrow = |dir: Dir| Some(CanvasAction::Arrow(dir, if modifiers.shift { 10 } else { 1 }));
    match key {
        Key::ArrowUp => arrow(Dir::Up),
        Key::ArrowDown => arrow(Dir::Down),
        Key::ArrowLeft => arrow(Dir::Left),
        Key::ArrowRight => arrow(Dir::Right),
        Key::Enter => Some(CanvasAction::Enter(Press {
            shift: modifiers.shift,
            alt: modifiers.alt,
            ..Press::default()
        })),
        _ => None,
    }
}

fn command_for(ctx: &Context, key: Key, modifiers: Modifiers, tab: &Tab) -> Option<Command> {
    let is_typing = ctx.text_edit_focused();
    let command = modifiers.command || (modifiers.ctrl && key == Key::Tab);
    let pressed =
        Some((Modifiers { command, shift: modifiers.shift, alt: modifiers.alt, ..Modifiers::NONE }, key));
    let is_pressed = |entry: &MenuEntry| {
        let mut matching = entry.shortcuts.iter().filter(|keys| shortcut::parse(keys) == pressed);
        matching.any(|keys| !is_typing || !entry.command.yields_to_text_field(keys))
    };
    MenuEntry::all(tab.maze().problem).find(is_pressed).map(|entry| entry.command)
}

fn has_selected_label(ctx: &Context) -> bool {
    ctx.plugin_opt::<egui::text_selection::LabelSelectionState>()
        .is_some_and(|labels| labels.lock().has_selection())
}
