//! The translucent rasters over the floor: tinted regions, a heat map, and what spreads in a replay.

use super::raster::Window;
use super::{Colour, Scene};
use crate::grid::{Area, Pos, Size, Tile};
use crate::problems::{SpreadingTile, Tone, Waves};
use crate::search::{Field, Mask};

/// Paints each texel in the colour of its first cell. If that has none, a second cell is tried, because a
/// regular pattern of walls could otherwise hide every value.
fn sampled(window: Window, size: Size, colour_at: impl Fn(Pos) -> Option<Colour>) -> Vec<Colour> {
    let (Area { top, left, bottom, right }, [across, down]) = (window.area, window.shift);
    let mut image = Vec::with_capacity(window.width() * window.height());
    for row in (top..bottom).step_by(1 << down) {
        image.extend((left..right).step_by(1 << across).map(|col| {
            let second =
                size.nearest((row + down.min(1) as usize) as isize, (col + across.min(1) as usize) as isize);
            let first = colour_at(Pos::new(row, col));
            first.or_else(|| (across + down > 0).then(|| colour_at(second)).flatten()).unwrap_or_default()
        }));
    }
    image
}

/// A danger, or the start's search, part-way through a replay.
pub(crate) struct SpreadSoFar<'a> {
    pub danger: Tile,
    /// The tick at which it reaches each cell.
    pub arrival: &'a Field,
    pub tick: usize,
}

impl Scene<'_> {
    fn tints(&self) -> Vec<(&Mask, Colour)> {
        let optimal =
            self.why.and_then(|why| why.optimal_cells.as_ref()).map(|cells| (cells, self.palette.optimal()));
        let regions = self.regions().map(|(cells, _, tone)| (cells, self.palette.tint(tone)));
        optimal.into_iter().chain(regions).collect()
    }

    /// A heat map or a spreading danger takes the place of the tints.
    pub(super) fn regions(&self) -> impl Iterator<Item = (&Mask, &'static str, Tone)> {
        let is_hidden = self.layers.heat.is_some() || self.spreading().is_some() || self.palette.is_print;
        let shown = if is_hidden { None } else { self.details() };
        shown.into_iter().flat_map(|why| &why.regions).map(|region| (&region.cells, region.name, region.tone))
    }

    fn tints_components(&self) -> bool {
        let is_free = self.tick.is_none() && self.heat().is_none() && !self.palette.is_print;
        is_free && self.components().is_some_and(|(components, _)| components.are_tinted)
    }

    pub fn has_tint_layer(&self) -> bool {
        self.heat().is_some() || self.tints_components() || !self.tints().is_empty()
    }

    /// Paints the tints and the heat map.
    pub fn tint_layer(&self, window: Window) -> Vec<Colour> {
        if self.tints_components() {
            return sampled(window, self.maze.grid.size(), |pos| self.component_tint(pos));
        }
        let (tints, heat) = (self.tints(), self.heat());
        let ramp: [Colour; 256] = std::array::from_fn(|step| self.palette.heat(step as f32 / 255.0));
        sampled(window, self.maze.grid.size(), |pos| {
            let tint = tints.iter().find(|(cells, _)| cells.contains(pos)).map(|&(_, colour)| colour);
            let heat = heat.and_then(|layer| {
                let colour =
                    ramp[(u64::from(layer.field.get(pos)?) * 255 / u64::from(layer.max.max(1))) as usize];
                Some(if self.maze.grid.at(pos) == Tile::WALL { colour.with_alpha(110) } else { colour })
            });
            match (tint, heat) {
                (Some(tint), Some(heat)) => Some(heat.mix(tint.with_alpha(255), 0.45)),
                _ => tint.or(heat),
            }
        })
    }

    pub fn spreading(&self) -> Option<SpreadSoFar<'_>> {
        let (replay, tick) = self.replay()?;
        let Some(SpreadingTile { tile: danger, layer }) = replay.spreading else {
            return Some(SpreadSoFar { danger: Tile::START, arrival: &replay.waves.as_ref()?.order, tick });
        };
        Some(SpreadSoFar { danger, arrival: &self.why?.layers.get(layer)?.field, tick })
    }

    pub fn spread(&self, window: Window) -> Vec<Colour> {
        let Some(SpreadSoFar { danger, arrival: field, tick }) = self.spreading() else { return Vec::new() };
        let colour = self.palette.spread(danger);
        let waves = self.replay().and_then(|(replay, _)| replay.waves.as_ref());
        sampled(window, field.size(), |pos| {
            let colour = self.component_tint(pos).unwrap_or(colour);
            let searched = || waves.map(|waves| self.wave_tint(waves, pos, tick));
            let arrival = field.raw(pos) as usize;
            if danger == Tile::START {
                searched()
            } else if arrival > tick {
                searched().or(Some(Colour::CLEAR))
            } else if arrival == tick && !danger.is_hazard() {
                Some(colour.with_alpha(170))
            } else {
                Some(colour)
            }
        })
    }

    /// The tint of a cell in a replayed search. The front is stronger than the cells behind it, and a cell
    /// that the search reaches again has another colour.
    fn wave_tint(&self, waves: &Waves, pos: Pos, wave: usize) -> Colour {
        let (first, again) = (self.palette.spread(Tile::START), self.palette.tone(Tone::Good));
        let first_wave = waves.order.raw(pos) as usize;
        if waves.is_front_again(pos, wave) {
            again.with_alpha(170)
        } else if first_wave == wave {
            first.with_alpha(170)
        } else if waves.has_come_again(pos, wave) {
            again.with_alpha(56)
        } else if first_wave < wave {
            first.with_alpha(48)
        } else {
            Colour::CLEAR
        }
    }
}
