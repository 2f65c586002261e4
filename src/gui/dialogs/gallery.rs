//! The gallery of examples.

use egui::{Ui, vec2};

use super::buttons;
use super::thumbnails::Thumbnails;
use crate::editor::{DialogAction, Example};
use crate::gui::screen::Screen;
use crate::gui::widgets::scroll_area;

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
) -> Option<DialogAction> {
    let mut chosen = None;
    let height = ui.ctx().content_rect().height() - 170.0;
    scroll_area(height).show(ui, |ui| {
        let size = vec2(((ui.available_width() - 24.0) / 4.0).floor(), 152.0);
        for (kind, examples) in Example::by_kind() {
            screen.section(ui, kind.name());
            ui.horizontal_wrapped(|ui| {
                for (index, example) in examples {
                    let captions = [example.title.into(), example.saved.problem.spec().name]
                        .map(|label| screen.translate(label));
                    let card = thumbnails.card(ui, screen, index, &example.saved, captions, size);
                    if card.on_hover_text(screen.translate(example.notes)).clicked() {
                        chosen = Some(DialogAction::ChooseExample(index));
                    }
                }
            });
        }
    });
    let closing = buttons::dismiss_only(ui, screen, "button-close");
    chosen.or(closing)
}
