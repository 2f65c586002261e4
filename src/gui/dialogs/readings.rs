//! The mazes that one text can be, to choose from.

use egui::{Ui, Vec2, vec2};

use super::focus::focus_at_first;
use super::thumbnails::{Caption, Thumbnails};
use crate::editor::DialogAction;
use crate::editor::dialogs::Answer;
use crate::gui::screen::Screen;
use crate::gui::widgets::scroll_area;
use crate::maze::Maze;

const CARD: Vec2 = vec2(164.0, 180.0);
const MAX_IN_A_ROW: usize = 4;

pub(super) fn width(count: usize) -> f32 {
    (count.min(MAX_IN_A_ROW) as f32 * (CARD.x + 6.0) + 6.0).max(430.0)
}

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
    mazes: &[Maze],
) -> Option<DialogAction> {
    let mut chosen = None;
    let rows = mazes.len().div_ceil(MAX_IN_A_ROW) as f32;
    let height = (rows * (CARD.y + 6.0)).min(ui.ctx().content_rect().height() - 220.0);
    scroll_area(height).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (index, maze) in mazes.iter().enumerate() {
                let spec = maze.problem.spec();
                let caption =
                    Caption { title: screen.translate(spec.name), subtitle: screen.short_source(spec) };
                let card = thumbnails.card(ui, screen, index, maze, caption, CARD);
                if index == 0 {
                    focus_at_first(ui, &card);
                }
                if card.on_hover_text(screen.translate(spec.statement)).clicked() {
                    chosen = Some(DialogAction::Answer(Answer::Problem(maze.problem)));
                }
            }
        });
    });
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding = vec2(13.0, 4.0);
        if ui.button(screen.translate(Answer::NoneOfThese.label())).clicked() {
            chosen = Some(DialogAction::Answer(Answer::NoneOfThese));
        }
        if ui.button(screen.translate("button-cancel")).clicked() {
            chosen = Some(DialogAction::Dismiss);
        }
    });
    chosen
}
