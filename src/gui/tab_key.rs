//! Gives the Tab key a frame of its own. egui moves the focus before any field reads the frame's text,
//! so a digit that came in the same frame as Tab would be lost, or go to the wrong field. The other keys
//! that change whole lines of the code get a frame too, so that they act between what is typed around them.

use egui::{Context, Event, Key, Plugin, RawInput, Ui};

use super::keys::is_aimed_at_a_tab;
use super::panels::is_code_focused;

#[derive(Default)]
pub(super) struct TabKey {
    waiting: Vec<Event>,
    /// After Shift+Tab, the focus takes one more frame to arrive.
    is_going_back: bool,
}

impl TabKey {
    pub fn has_waiting(ctx: &Context) -> bool {
        ctx.plugin_opt::<Self>().is_some_and(|plugin| plugin.lock().waiting.iter().any(is_aimed_at_a_tab))
    }

    /// Returns how many of the waiting events this frame takes.
    fn ready_count(&mut self, is_in_code: bool) -> usize {
        if std::mem::take(&mut self.is_going_back) {
            return 0;
        }
        for (index, event) in self.waiting.iter().enumerate() {
            let &Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            if key == Key::Tab || (is_in_code && (key == Key::Enter || modifiers.command)) {
                self.is_going_back = index == 0 && modifiers.shift && !is_in_code;
                return index.max(1);
            }
        }
        self.waiting.len()
    }
}

impl Plugin for TabKey {
    fn debug_name(&self) -> &'static str {
        "TabKey"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.waiting.append(&mut input.events);
        let count = self.ready_count(is_code_focused(ctx));
        input.events.extend(self.waiting.drain(..count));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
