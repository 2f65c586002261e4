//! The gallery of examples.

use egui::{Ui, vec2};

use super::thumbnails::{Caption, Thumbnails};
use super::{buttons, judges};
use crate::editor::{DialogAction, ExampleMaze};
use crate::gui::screen::Screen;
use crate::gui::widgets::scroll_area;
use crate::problems::Judge;

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
) -> Option<DialogAction> {
    let mut chosen = None;
    let id = egui::Id::unique("gallery's judge");
    let mut judge: Option<Judge> = ui.data(|data| data.get_temp(id)).flatten();
    judges::choice(ui, screen, &mut judge);
    ui.data_mut(|data| data.insert_temp(id, judge));
    let height = ui.ctx().content_rect().height() - 202.0;
    scroll_area(height).id_salt(judge.map(|judge| judge.name)).auto_shrink(false).show(ui, |ui| {
        let size = vec2(((ui.available_width() - 24.0) / 4.0).floor(), 152.0);
        for (kind, mut examples) in ExampleMaze::by_kind() {
            examples.retain(|(_, example)| judge.is_none_or(|judge| judge.has(example.saved.problem)));
            if examples.is_empty() {
                continue;
            }
            screen.section(ui, kind.name());
            ui.horizontal_wrapped(|ui| {
                for (index, example) in examples {
                    let caption = Caption {
                        title: screen.translate(example.title),
                        subtitle: screen.translate(example.saved.problem.spec().name),
                    };
                    let card = thumbnails.card(ui, screen, index, &example.saved, caption, size);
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
