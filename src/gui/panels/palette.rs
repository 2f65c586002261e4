//! The problem's tiles, and its numbers K and T.

use egui::{Align, Atom, Button, DragValue, Layout, RichText, Ui, Vec2, vec2};

use crate::editor::{Command, PanelAction};

use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::picture::Swatch;
use crate::problems::TileSpec;
use crate::problems::text_form::text_of;

const SWATCH: f32 = 22.0;
/// With more tiles than this, keys, doors and costs are small buttons, so that the tools stay in view.
const MAX_ROWS: usize = 7;
/// This many small buttons share a row. They get narrower beside a scroll bar, so that it never makes a row
/// wrap.
const IN_A_ROW: usize = 6;
const GAP: f32 = 3.0;
const LARGEST_NUMBER: u32 = 999_999_999;

pub(super) fn tiles(ui: &mut Ui, screen: &mut Screen<'_>) {
    screen.section(ui, "section-tiles");
    let tiles: Vec<(usize, &TileSpec)> = screen.tab.spec().tiles.iter().enumerate().collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, 2.0);
        let width = ((ui.available_width() + GAP) / IN_A_ROW as f32 - GAP).floor();
        for group in tiles.chunk_by(|(_, first), (_, second)| first.tile.series() == second.tile.series()) {
            let is_series = group.iter().all(|(_, spec)| spec.tile.series().is_some());
            if tiles.len() > MAX_ROWS && is_series {
                for row in group.chunks(IN_A_ROW) {
                    ui.horizontal(|ui| {
                        for &(index, tile) in row {
                            small_button(ui, screen, index, tile, width);
                        }
                    });
                }
            } else {
                for &(index, tile) in group {
                    row(ui, screen, index, tile);
                }
            }
        }
    });
}

/// Shows the tiles as one row of small buttons.
pub(super) fn tile_row(ui: &mut Ui, screen: &mut Screen<'_>) {
    ui.spacing_mut().item_spacing.x = 1.0;
    for (index, tile) in screen.tab.spec().tiles.iter().enumerate() {
        small_button(ui, screen, index, tile, 28.0);
    }
}

pub(super) fn numbers(ui: &mut Ui, screen: &mut Screen<'_>) {
    for (field, name, old) in screen.tab.spec().header_numbers(screen.tab.maze().parameters) {
        let mut value = old;
        let input =
            DragValue::new(&mut value).range(0..=LARGEST_NUMBER).speed(0.1).update_while_editing(false);
        // The id includes the tab, so that a half-typed number does not carry over to another tab.
        let row = egui::UiBuilder::new().scope_id(egui::Id::unique((screen.tab.id, name)));
        ui.scope_builder(row, |ui| {
            ui.horizontal(|ui| {
                screen.field(ui, name, |ui| {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.add_sized([58.0, 25.0], input)
                    })
                });
            })
        });
        if value != old {
            screen.emit(PanelAction::Number(field, value));
        }
    }
}

fn row(ui: &mut Ui, screen: &mut Screen<'_>, index: usize, tile: &TileSpec) {
    let letter = RichText::new(tile.letter.map_or(" ".to_owned(), text_of)).monospace().size(14.0);
    let room = egui::AtomExt::atom_size(Atom::default(), Vec2::splat(SWATCH));
    let button = Button::new((room, screen.translate(tile.name), Atom::grow(), letter))
        .truncate()
        .frame_when_inactive(screen.editor.is_on(Command::Tile(index)) == Some(true))
        .min_size(vec2(ui.available_width(), 29.0));
    let rect = screen.command_button(ui, Command::Tile(index), button).rect;
    let centre = rect.left_center() + vec2(5.0 + 0.5 * SWATCH, 0.0);
    screen.paint_swatch(ui, Swatch::Tile(tile.tile), centre.round(), SWATCH);
}

fn small_button(ui: &mut Ui, screen: &mut Screen<'_>, index: usize, tile: &TileSpec, width: f32) {
    let is_chosen = screen.editor.is_on(Command::Tile(index)) == Some(true);
    let mut button = Button::new("").frame_when_inactive(is_chosen).min_size(vec2(width, 28.0));
    if is_chosen {
        button = button.stroke((2.0, colour(screen.palette().accent)));
    }
    let rect = screen.command_button(ui, Command::Tile(index), button).rect;
    screen.paint_swatch(ui, Swatch::Tile(tile.tile), rect.center().round(), SWATCH);
}
