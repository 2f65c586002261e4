//! A short message. It shows in the status bar, where it covers no cell.

use egui::{Context, Frame, Label, Margin, RichText, Ui};

use super::paint::colour;
use super::screen::Screen;
use crate::words::Message;

const SECONDS: f64 = 4.0;

#[derive(Default)]
pub(super) struct Toast {
    /// The message comes with the time at which it disappears.
    shown: Option<(Message, f64)>,
}

impl Toast {
    pub fn set(&mut self, message: Message, ctx: &Context) {
        self.shown = Some((message, ctx.time() + SECONDS));
    }

    /// Returns whether there was a message to show.
    pub fn show(&self, ui: &mut Ui, screen: &Screen<'_>) -> bool {
        let now = ui.ctx().time();
        let text = match &self.shown {
            _ if screen.tab.tools.is_floating() => screen.translate("canvas-floating"),
            Some((message, until)) if now < *until => {
                ui.ctx().request_repaint_after_secs((until - now) as f32);
                screen.format(message)
            }
            _ => return false,
        };
        let palette = screen.palette();
        let frame =
            Frame::new().fill(colour(palette.ink)).corner_radius(6).inner_margin(Margin::symmetric(10, 0));
        frame.show(ui, |ui| {
            ui.add(Label::new(RichText::new(text).size(12.5).color(colour(palette.paper))).truncate())
        });
        true
    }
}
