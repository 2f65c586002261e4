//! Keeps the syllable that an input method is composing when a click ends the composition. Some input methods
//! would drop it, and others would type it again wherever the focus goes.

use egui::{Context, Event, ImeEvent, Plugin, RawInput, Ui};

#[derive(Default)]
pub(super) struct Composition {
    composing: String,
    /// What a click has committed. The input method may still commit it too.
    committed: Option<String>,
    /// The click and what follows it wait for a frame, so that the field still has the focus for the syllable.
    waiting: Vec<Event>,
}

impl Plugin for Composition {
    fn debug_name(&self) -> &'static str {
        "Composition"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.waiting.append(&mut input.events);
        let mut events = std::mem::take(&mut self.waiting).into_iter();
        while let Some(event) = events.next() {
            let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
            match &event {
                Event::Ime(ImeEvent::Preedit { text, .. }) if !text.is_empty() => {
                    (self.composing, self.committed) = (text.clone(), None);
                }
                // The input method has seen the click first.
                Event::Ime(ImeEvent::Preedit { .. })
                    if !self.composing.is_empty() && events.as_slice().first().is_some_and(is_press) =>
                {
                    continue;
                }
                Event::Ime(ImeEvent::Preedit { .. }) => self.composing.clear(),
                Event::Ime(ImeEvent::Commit(text)) => {
                    self.composing.clear();
                    if self.committed.take().as_ref() == Some(text) {
                        continue;
                    }
                }
                _ if is_press(&event) && !self.composing.is_empty() => {
                    let text = self.committed.insert(std::mem::take(&mut self.composing));
                    input.events.push(Event::Ime(ImeEvent::Commit(text.clone())));
                    self.waiting = [event].into_iter().chain(events).collect();
                    return;
                }
                _ => {}
            }
            input.events.push(event);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
