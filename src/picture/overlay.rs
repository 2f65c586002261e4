//! What the user's program did, drawn over the right answer.

use super::labels::CellLabel;
use super::{DisplayList, Figure, Scene, View, Watch};
use crate::grid::{Area, IndexedTrack, Pos};
use crate::problems::Tone;
use crate::search::Field;
use crate::words::Message;

/// A table's numbers fit in cells that are at least this many points wide.
const NUMBERS_FROM: f32 = 18.0;

/// The numbers that a program has printed.
#[derive(Clone, Copy)]
pub(crate) struct NumberTable<'a> {
    pub values: &'a Field,
    /// The wrong cells, the first first.
    pub faults: &'a [Pos],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Overlay<'a> {
    /// The route that the program printed, or the one that its mistake would take.
    pub route: Option<&'a IndexedTrack>,
    /// The cell where the program goes wrong, and a few words about that.
    pub mark: Option<(Pos, Option<&'a Message>)>,
    pub table: Option<NumberTable<'a>>,
    pub watch: Option<Watch<'a>>,
}

pub(super) fn draw(scene: &Scene<'_>, view: &View, list: &mut DisplayList<'_>) {
    let (bad, area) = (scene.palette.tone(Tone::Bad), view.area(0.0));
    let frame = |pos: Pos, width: f32| Figure::Frame { rect: view.rect(Area::cell(pos)), width, colour: bad };
    if let Some(table) = scene.overlay.table {
        for &pos in table.faults.iter().filter(|&&pos| area.contains(pos)) {
            list.ground.push(Figure::Fill { rect: view.rect(Area::cell(pos)), colour: bad.with_alpha(70) });
        }
        list.notes.extend(table.faults.first().map(|&first| frame(first, 3.0)));
        if view.cell_side() >= NUMBERS_FROM {
            list.notes.extend(area.cells().filter_map(|pos| number(scene, view, table, pos)));
        }
    }
    if let Some((pos, words)) = scene.overlay.mark.filter(|&(pos, _)| area.contains(pos)) {
        list.notes.push(frame(pos, 3.0));
        // It gets the first choice of a place.
        let label = words.map(|words| CellLabel { pos, text: scene.language.format(words), tone: Tone::Bad });
        list.labels.splice(..0, label);
    }
}

/// Writes a cell's value from the table in its top right corner, since the heat map uses the top left.
fn number(scene: &Scene<'_>, view: &View, table: NumberTable<'_>, pos: Pos) -> Option<Figure> {
    let is_fault = table.faults.contains(&pos);
    let text = table.values.get(pos).map(|value| value.to_string()).or(is_fault.then(|| "?".to_owned()))?;
    let ([x, y], half) = (view.centre(pos), 0.5 * view.cell_side());
    let size = (0.3 * view.cell_side()).clamp(9.0, 17.0);
    let centre = [x + half - 5.0 - 0.3 * size * text.len() as f32, y - half + 0.7 * size + 2.0];
    let fill = scene.palette.tone(if is_fault { Tone::Bad } else { Tone::Plain });
    Some(Figure::Text { centre, text, size, colour: scene.palette.on_accent, pill: Some(fill) })
}
