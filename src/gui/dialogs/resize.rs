//! The Resize dialog.

use egui::{Button, Grid, StrokeKind, Ui, Vec2};

use super::buttons::submit_or_cancel;
use super::size_fields::{check_size, size_fields};
use super::thumbnails::Thumbnails;
use crate::editor::DialogAction;
use crate::editor::dialogs::{Alignment, Anchor, Dropped, ResizeForm};
use crate::grid::Area;
use crate::gui::paint::{colour, placed};
use crate::gui::screen::Screen;
use crate::picture::View;
use crate::problems::Tone;
use crate::words::msg;

const PREVIEW: f32 = 250.0;
const ANCHORS: [[(&str, &str); 3]; 3] = [
    [("↖", "anchor-top-left"), ("↑", "anchor-top"), ("↗", "anchor-top-right")],
    [("←", "anchor-left"), ("•", "anchor-middle"), ("→", "anchor-right")],
    [("↙", "anchor-bottom-left"), ("↓", "anchor-bottom"), ("↘", "anchor-bottom-right")],
];

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
    form: &mut ResizeForm,
) -> Option<DialogAction> {
    let maze = screen.tab.maze();
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(190.0);
            Grid::new("resize").show(ui, |ui| size_fields(ui, screen, &mut form.size, screen.tab.spec()));
            screen.section(ui, "form-anchor");
            anchor_buttons(ui, screen, &mut form.anchor);
        });
        let (origin, view) = thumbnails.add(ui, screen, maze, None, Vec2::splat(PREVIEW));
        if let Ok(kept) = form.kept(maze.grid.size()) {
            shade_dropped(ui, screen, origin, &view, kept);
        }
    });
    let is_ready = check_size(ui, screen, form.size);
    if let Ok(Dropped { cells, tiles }) = form.dropped(&maze.grid)
        && cells > 0
    {
        screen.remark(ui, Tone::Caution, screen.format(&msg!("form-drops", cells = cells, tiles = tiles)));
    }
    submit_or_cancel(ui, screen, "button-resize", is_ready)
}

fn anchor_buttons(ui: &mut Ui, screen: &Screen<'_>, chosen: &mut Anchor) {
    for (vertical, row) in Alignment::ALL.into_iter().zip(ANCHORS) {
        ui.horizontal(|ui| {
            for (horizontal, (arrow, name)) in Alignment::ALL.into_iter().zip(row) {
                let anchor = Anchor { vertical, horizontal };
                let name = screen.translate(name);
                let button = Button::new(arrow).selected(*chosen == anchor).min_size(Vec2::splat(32.0));
                if ui.add(button).accessible_name(&name).on_hover_text(name).clicked() {
                    *chosen = anchor;
                }
            }
        });
    }
}

/// Tints and hatches all that is outside `kept`.
fn shade_dropped(ui: &Ui, screen: &Screen<'_>, origin: egui::Pos2, view: &View, kept: Area) {
    let whole = view.size.area();
    let bad = screen.palette().tone(Tone::Bad);
    let around = [
        Area { bottom: kept.top, ..whole },
        Area { top: kept.bottom, ..whole },
        Area { left: 0, right: kept.left, ..kept },
        Area { left: kept.right, right: whole.right, ..kept },
    ];
    for rect in around.into_iter().filter(|area| !area.is_empty()).map(|area| placed(origin, view.rect(area)))
    {
        let painter = ui.painter_at(rect.expand(0.5));
        painter.rect(rect, 0.0, colour(bad.with_alpha(70)), (1.0, colour(bad)), StrokeKind::Middle);
        for along in (0..2 * PREVIEW as usize).step_by(9).map(|along| along as f32) {
            painter.line_segment(
                [origin + egui::vec2(along, 0.0), origin + egui::vec2(0.0, along)],
                (1.0, colour(bad)),
            );
        }
    }
}
