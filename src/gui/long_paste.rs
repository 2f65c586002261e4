//! A paste that is too long to lay out in a field on every frame.

use egui::{Context, Id, Response};

use crate::editor::results::MAX_TYPED_BYTES;
use crate::editor::{Action, CheckAction, MAX_CODE_BYTES};

/// What a field does with such a paste.
#[derive(Clone, Copy)]
pub(super) enum LongPaste {
    /// It is a maze or a route, as if no field had the focus.
    ToTab,
    ToTable,
}

/// Call it for the field on every frame.
pub(super) fn declare(field: &Response, handling: LongPaste) {
    if field.has_focus() {
        field.ctx.data_mut(|data| data.insert_temp(memory_id(), (field.id, handling)));
    }
}

fn memory_id() -> Id {
    Id::unique("long paste")
}

/// For a paste while a field has the focus. `None` leaves it to that field.
pub(super) fn action_for(ctx: &Context, text: &str) -> Option<Action> {
    if text.len() <= MAX_TYPED_BYTES {
        return None;
    }
    let declared = ctx.data(|data| data.get_temp::<(Id, LongPaste)>(memory_id()));
    match declared.filter(|&(id, _)| ctx.memory(|memory| memory.has_focus(id))) {
        Some((_, LongPaste::ToTab)) => Some(Action::Paste(text.to_owned())),
        Some((_, LongPaste::ToTable)) => Some(CheckAction::EditPasted(text.to_owned()).into()),
        None => (text.len() > MAX_CODE_BYTES).then_some(Action::RefusePaste),
    }
}
