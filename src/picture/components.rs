//! The outlines and labels of connected regions. Their colours are drawn in `tints`.

use super::labels::kept_inside;
use super::{Colour, DisplayList, Figure, Scene, View};
use crate::grid::{Area, Dir, Pos};
use crate::problems::Components;
use crate::search::Field;

/// Where cells are at least this many points wide, every region has room for its label.
const ALL_LABELS_FROM: f32 = 20.0;

impl<'a> Scene<'a> {
    /// Returns the regions, if they are shown, and a field that has each cell's region, numbered from 1.
    pub(super) fn components(&self) -> Option<(&'a Components, &'a Field)> {
        let why = self.reasons_or_replay()?;
        Some((why.components.as_ref()?, &why.layers.first()?.field))
    }

    pub(super) fn component_tint(&self, pos: Pos) -> Option<Colour> {
        Some(self.palette.component(self.components()?.1.get(pos)?))
    }
}

pub(super) fn draw(scene: &Scene<'_>, view: &View, list: &mut DisplayList<'_>) {
    let (Some((components, numbers)), area) = (scene.components(), view.area(0.0)) else { return };
    let is_flooded =
        |index: usize| scene.tick.is_none_or(|tick| components.all[index].last_tick as usize <= tick);
    let shown_at =
        |pos: Pos| numbers.get(pos).map(|number| number as usize - 1).filter(|&index| is_flooded(index));
    if view.has_art() {
        outlines(view, area, shown_at, scene.palette.ink.with_alpha(200), &mut list.routes);
    }
    let labelled: Vec<usize> = if view.cell_side() >= ALL_LABELS_FROM {
        area.cells()
            .filter_map(|pos| shown_at(pos).filter(|&index| components.all[index].middle == pos))
            .collect()
    } else {
        components.largest.iter().copied().filter(|&index| is_flooded(index)).collect()
    };
    for component in labelled
        .into_iter()
        .map(|index| &components.all[index])
        .filter(|component| area.contains(component.middle))
    {
        let ([x, y], side) = (view.centre(component.middle), view.cell_side());
        let (text, size) = (component.label.to_string(), (0.3 * side).clamp(11.0, 19.0));
        // The label sits low in its cell, where it hides little of the drawing.
        let centre = kept_inside(view, [x, y + (0.5 * side - 0.8 * size).max(0.0)], &text, size);
        list.notes.push(Figure::Text {
            centre,
            text,
            size,
            colour: scene.palette.on_accent,
            pill: Some(scene.palette.ink),
        });
    }
}

/// Draws a line along each side of a cell where its region ends.
fn outlines(
    view: &View,
    area: Area,
    component_at: impl Fn(Pos) -> Option<usize>,
    colour: Colour,
    figures: &mut Vec<Figure>,
) {
    let half = (0.03 * view.cell_side()).clamp(0.75, 1.5);
    for pos in area.cells() {
        let Some(own) = component_at(pos) else { continue };
        let [[left, top], [right, bottom]] = view.rect(Area::cell(pos));
        let sides = [
            (Dir::Up, [[left, top], [right, top]]),
            (Dir::Down, [[left, bottom], [right, bottom]]),
            (Dir::Left, [[left, top], [left, bottom]]),
            (Dir::Right, [[right, top], [right, bottom]]),
        ];
        // Where two regions meet, only the later one draws the line, so that it is not drawn twice.
        for (_, [from, to]) in sides.into_iter().filter(|&(dir, _)| component_at(pos.step(dir)) < Some(own)) {
            figures.push(Figure::Fill {
                rect: [from.map(|part| part - half), to.map(|part| part + half)],
                colour,
            });
        }
    }
}
