//! The twin of a counterexample, as a small picture with its edit marked.

use egui::{Sense, StrokeKind, Ui};

use crate::checker::Twin;
use crate::editor::CheckAction;
use crate::grid::{Area, Tile};
use crate::gui::paint::{colour, placed};
use crate::gui::screen::Screen;
use crate::gui::widgets::card;
use crate::picture::{Scene, View};
use crate::problems::Tone;

const LARGEST: [f32; 2] = [110.0, 100.0];
const LARGEST_CELL: f64 = 22.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, twin: &Twin) {
    card(ui, |ui| {
        ui.horizontal_top(|ui| {
            picture(ui, screen, twin);
            ui.vertical(|ui| {
                screen.text(ui, &screen.format(&twin.text), 13.0);
                if ui.button(screen.translate("check-run-twin")).clicked() {
                    screen.emit(CheckAction::RunTwin);
                }
            });
        });
    });
}

/// A twin has few cells, so it needs no texture.
fn picture(ui: &mut Ui, screen: &mut Screen<'_>, twin: &Twin) {
    let maze = &twin.case.maze;
    let palette = screen.palette();
    let view = View::whole(maze.grid.size(), LARGEST, LARGEST_CELL);
    let (rect, _) = ui.allocate_exact_size(view.surface.into(), Sense::hover());
    let origin = rect.min.round();
    for cell in view.size.area().cells() {
        let tile = maze.grid.at(cell);
        let ground = if tile.is_ground() || !view.has_art() { tile } else { Tile::FLOOR };
        let fill = colour(palette.tile_in(maze.problem.spec(), ground));
        ui.painter().rect_filled(placed(origin, view.rect(Area::cell(cell))), 0.0, fill);
    }
    let list = Scene::bare(maze, palette, screen.editor.language()).draw(&view);
    for figures in [list.ground, list.markers] {
        screen.sprites.paint(ui.painter(), origin, figures);
    }
    ui.painter().rect_stroke(
        placed(origin, view.rect(view.size.area())),
        0.0,
        (1.0, colour(palette.faint_ink)),
        StrokeKind::Outside,
    );
    if let Some(cell) = twin.cell {
        let stroke = (2.5, colour(palette.tone(Tone::Good)));
        ui.painter().rect_stroke(
            placed(origin, view.rect(Area::cell(cell))),
            2.0,
            stroke,
            StrokeKind::Middle,
        );
    }
}
