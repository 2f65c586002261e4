//! Keys, the clipboard and dropped files. Events are taken raw and in order, before any widget
//! sees them: a click and a key within one frame must act in the order that they were made.

use egui::{Context, Event, Key, Modifiers};

use super::App;
use crate::editor::command::Entry;
use crate::editor::{Command, MOST_TYPED_BYTES, Press};
use crate::grid::Dir;

pub(super) fn parse_shortcut(shortcut: &str) -> Option<(Modifiers, Key)> {
    let key = Key::from_name(shortcut.rsplit('+').next()?)?;
    Some((
        Modifiers {
            command: shortcut.contains("Ctrl+"),
            shift: shortcut.contains("Shift+"),
            ..Modifiers::NONE
        },
        key,
    ))
}

pub(super) fn shortcut_text(shortcut: &str) -> String {
    let text = shortcut.replace("Plus", "+").replace("Minus", "−");
    if cfg!(target_os = "macos") { text.replace("Ctrl", "Cmd") } else { text }
}

impl App {
    pub(super) fn take_input(&mut self, ctx: &Context) {
        let (mut events, dropped) = ctx.input_mut(|input| {
            (std::mem::take(&mut input.events), std::mem::take(&mut input.raw.dropped_files))
        });
        // Raw motion comes between the moves, and nothing here uses it.
        events.retain(|event| !matches!(event, Event::MouseMoved(_)));
        let has_menu = egui::Popup::is_any_open(ctx);
        let mut passed_on = Vec::new();
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            // A large shape is costly to redraw, and a fast mouse sends many moves a frame.
            if let (Event::PointerMoved(_), Some(Event::PointerMoved(_))) = (&event, events.peek())
                && !self.editor.drawing.follows_every_move()
            {
                continue;
            }
            let is_blocked = has_menu || !self.editor.dialogs.is_empty();
            self.pointer_event(ctx, &event, is_blocked);
            passed_on.extend(if is_blocked { Some(event) } else { self.key_event(ctx, event) });
        }
        ctx.input_mut(|input| input.events = passed_on);
        if let Some(file) = dropped.first().filter(|_| self.editor.dialogs.is_empty()) {
            self.editor.open(file.path().to_owned());
        }
    }

    /// Gives the event back unless it was used.
    fn key_event(&mut self, ctx: &Context, event: Event) -> Option<Event> {
        let is_typing = ctx.text_edit_focused();
        match event {
            Event::Paste(text) if !is_typing || text.len() > MOST_TYPED_BYTES => self.editor.paste(text),
            Event::Copy if !is_typing && !has_selected_label(ctx) => self.editor.run(Command::Copy),
            Event::Cut if !is_typing => self.editor.run(Command::Cut),
            Event::Key { key, pressed: true, modifiers, .. }
                if self.key_press(ctx, key, modifiers, is_typing) => {}
            other => return Some(other),
        }
        None
    }

    fn key_press(&mut self, ctx: &Context, key: Key, modifiers: Modifiers, is_typing: bool) -> bool {
        // A button or slider that was reached with Tab keeps the keys that work it.
        let canvas_has_keys =
            ctx.memory(|memory| memory.focused()).is_none_or(|focused| focused == self.canvas.id());
        let arrow = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight]
            .iter()
            .position(|&arrow| arrow == key);
        if canvas_has_keys && !modifiers.command && (arrow.is_some() || key == Key::Enter) {
            match arrow {
                Some(index) => self.editor.arrow(Dir::ALL[index], if modifiers.shift { 10 } else { 1 }),
                None => {
                    self.editor.enter(Press { erases: false, shift: modifiers.shift, alt: modifiers.alt })
                }
            }
            self.canvas.follows_cursor = true;
            return true;
        }
        let pressed = Some((
            Modifiers {
                command: modifiers.command,
                shift: modifiers.shift,
                alt: modifiers.alt,
                ..Modifiers::NONE
            },
            key,
        ));
        let found = Entry::all(self.editor.maze().problem).into_iter().find(|Entry(command, _, keys)| {
            keys.iter().any(|keys| {
                parse_shortcut(keys) == pressed && !(is_typing && command.yields_to_text_field(keys))
            })
        });
        found.inspect(|entry| self.editor.run(entry.0)).is_some()
    }
}

fn has_selected_label(ctx: &Context) -> bool {
    ctx.plugin_opt::<egui::text_selection::LabelSelectionState>()
        .is_some_and(|labels| labels.lock().has_selection())
}
