//! Small pictures of whole mazes.

use std::collections::HashMap;

use egui::{Pos2, Rect, Sense, StrokeKind, Ui, Vec2};

use crate::gui::paint::{TileTexture, colour, placed};
use crate::gui::screen::Screen;
use crate::maze::Maze;
use crate::picture::{Scene, View};

/// The textures of the open dialog's thumbnails, by their number in it.
#[derive(Default)]
pub(in crate::gui) struct Thumbnails(HashMap<usize, TileTexture>);

impl Thumbnails {
    /// The one thumbnail of a form, on a background. Returns where the maze was put, and at what scale.
    pub(super) fn add(
        &mut self,
        ui: &mut Ui,
        screen: &mut Screen<'_>,
        maze: &Maze,
        size: Vec2,
    ) -> (Pos2, View) {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(rect, 6.0, colour(screen.palette().paper));
        self.paint(ui, screen, 0, maze, rect.shrink(8.0))
    }

    pub(super) fn paint(
        &mut self,
        ui: &Ui,
        screen: &mut Screen<'_>,
        number: usize,
        maze: &Maze,
        rect: Rect,
    ) -> (Pos2, View) {
        let view = View::whole(maze.grid.size(), rect.size().into(), 32.0);
        let palette = screen.palette();
        let origin = (rect.center() - 0.5 * Vec2::from(view.surface)).round();
        self.0.entry(number).or_default().draw(ui.painter(), origin, &view, maze, palette);
        let edge = (1.0, colour(palette.faint_ink.with_alpha(130)));
        ui.painter().rect_stroke(placed(origin, view.rect(view.size.area())), 0.0, edge, StrokeKind::Outside);
        let list = Scene::bare(maze, palette, screen.editor.language()).draw(&view);
        screen.sprites.paint(ui.painter(), origin, list.ground);
        screen.sprites.paint(ui.painter(), origin, list.markers);
        (origin, view)
    }
}
