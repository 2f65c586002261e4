//! How other parts of the window move the cursor of the code.

use egui::{Context, Id};

/// Where the cursor is to go when the code is next drawn. Each also gives the code the focus.
#[derive(Clone, Copy)]
pub(in crate::gui) enum CursorRequest {
    Focus,
    Offset(usize),
    Line(usize),
    /// From one offset to another.
    Select(usize, usize),
}

impl CursorRequest {
    fn id() -> Id {
        Id::unique("cursor request")
    }

    pub fn send(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Self::id(), Some(self)));
        ctx.request_repaint();
    }

    pub(super) fn take(ctx: &Context) -> Option<Self> {
        ctx.data_mut(|data| data.remove_temp::<Option<Self>>(Self::id())).flatten()
    }
}
