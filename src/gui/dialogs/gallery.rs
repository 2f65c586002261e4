//! Thumbnails, and the gallery of examples.

use std::collections::HashMap;

use egui::{Align2, Button, FontId, Pos2, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::Reply;
use crate::editor::EXAMPLES;
use crate::gui::App;
use crate::gui::paint::{TileTexture, colour, placed};
use crate::maze::Maze;
use crate::picture::{Scene, View};
use crate::problems::Problem;

/// The textures of the open dialog's thumbnails, by their number in it.
pub(in crate::gui) type Thumbnails = HashMap<usize, TileTexture>;

impl App {
    /// Returns where the maze was put, and at what scale.
    pub(super) fn thumbnail(&mut self, ui: &mut Ui, number: usize, maze: &Maze, size: Vec2) -> (Pos2, View) {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(rect, 6.0, colour(self.palette().paper));
        self.paint_thumbnail(ui, number, maze, rect.shrink(8.0))
    }

    fn paint_thumbnail(&mut self, ui: &Ui, number: usize, maze: &Maze, rect: Rect) -> (Pos2, View) {
        let (view, palette) = (View::whole(maze.grid.size(), rect.size().into(), 32.0), self.palette());
        let origin = (rect.center() - 0.5 * Vec2::from(view.surface)).round();
        self.thumbnails.entry(number).or_default().draw(ui.painter(), origin, &view, maze, palette);
        let edge = (1.0, colour(palette.faint_ink.with_alpha(130)));
        ui.painter().rect_stroke(
            placed(origin, view.rect(view.size.area())),
            0.0,
            edge,
            egui::StrokeKind::Outside,
        );
        let drawing = Scene::bare(maze, palette, self.editor.language()).draw(&view);
        [drawing.ground, drawing.markers]
            .into_iter()
            .for_each(|figures| self.sprites.paint(ui.painter(), origin, figures));
        (origin, view)
    }

    pub(super) fn gallery(&mut self, ui: &mut Ui) -> Reply {
        let mazes = EXAMPLES
            .iter()
            .enumerate()
            .filter_map(|(index, example)| Some((index, example.maze(self.editor.language()).ok()?)));
        let (mazes, mut chosen): (Vec<(usize, Maze)>, _) = (mazes.collect(), None);
        let height = ui.ctx().content_rect().height() - 170.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let size = vec2(((ui.available_width() - 24.0) / 4.0).floor(), 142.0);
            for problem in Problem::ALL {
                self.section(ui, problem.spec().source);
                ui.horizontal_wrapped(|ui| {
                    for (index, maze) in mazes.iter().filter(|(_, maze)| maze.problem == problem) {
                        let response = ui
                            .add(Button::new("").min_size(size))
                            .accessible_name(&maze.title)
                            .on_hover_text(&maze.notes);
                        let (picture, caption) =
                            response.rect.shrink(4.0).split_top_bottom_at_y(response.rect.bottom() - 27.0);
                        self.paint_thumbnail(ui, *index, maze, picture);
                        ui.painter().text(
                            caption.center(),
                            Align2::CENTER_CENTER,
                            &maze.title,
                            FontId::proportional(12.5),
                            ui.visuals().text_color(),
                        );
                        chosen = chosen.or(response.clicked().then_some(Reply::Chose(*index)));
                        if response.gained_focus() {
                            response.scroll_to_me(None);
                        }
                    }
                });
            }
        });
        let closing = self.buttons(ui, &[], "button-close", true);
        chosen.unwrap_or(closing)
    }
}
