//! The gallery of examples.

use egui::{ScrollArea, Ui, vec2};

use super::buttons;
use super::thumbnails::Thumbnails;
use crate::editor::{DialogAction, EXAMPLES};
use crate::gui::screen::Screen;
use crate::maze::Maze;
use crate::problems::Problem;

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
) -> Option<DialogAction> {
    let mazes = EXAMPLES
        .iter()
        .enumerate()
        .filter_map(|(index, example)| Some((index, example.maze(screen.editor.language()).ok()?)));
    let mazes: Vec<(usize, Maze)> = mazes.collect();
    let mut chosen = None;
    let height = ui.ctx().content_rect().height() - 170.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let size = vec2(((ui.available_width() - 24.0) / 4.0).floor(), 142.0);
        for problem in Problem::TUNED {
            screen.section(ui, problem.spec().source);
            ui.horizontal_wrapped(|ui| {
                for (index, maze) in mazes.iter().filter(|(_, maze)| maze.problem == problem) {
                    let captions = [maze.title.clone(), screen.translate(problem.spec().name)];
                    let response =
                        thumbnails.card(ui, screen, *index, maze, captions, size).on_hover_text(&maze.notes);
                    if response.clicked() {
                        chosen = Some(DialogAction::ChooseExample(*index));
                    }
                }
            });
        }
    });
    let closing = buttons::row(ui, screen, &[], "button-close", true);
    chosen.or(closing)
}
