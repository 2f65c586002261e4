//! The user's own search, step by step.

use super::labels::CellLabel;
use super::{DisplayList, Figure, Scene, View};
use crate::grid::{Area, Pos};
use crate::problems::Tone;

pub(super) fn draw(scene: &Scene<'_>, view: &View, list: &mut DisplayList<'_>) {
    let Some(visits) = scene.overlay.visits else { return };
    let (palette, step) = (scene.palette, scene.overlay.step.unwrap_or(usize::MAX));
    let rect = |cell: Pos| view.rect(Area::cell(cell));
    for (cell, count) in visits.counts(step).into_iter().filter(|&(cell, _)| view.area(0.0).contains(cell)) {
        list.ground.push(Figure::Fill { rect: rect(cell), colour: palette.walk.with_alpha(60) });
        if count > 1 && view.has_art() {
            list.labels.push(CellLabel { pos: cell, text: format!("×{count}"), tone: Tone::Caution });
        }
    }
    if let Some(&cell) = visits.cells.get(step) {
        list.ground.push(Figure::Fill { rect: rect(cell), colour: palette.walk.with_alpha(170) });
    }
    if let Some(first) = visits.out_of_order.filter(|&first| first <= step) {
        list.notes.push(Figure::Frame {
            rect: rect(visits.cells[first]),
            width: 3.0,
            colour: palette.tone(Tone::Caution),
        });
    }
}
