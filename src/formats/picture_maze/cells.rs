//! What each cell of a lattice shows.

use std::ops::Range;

use super::lattice::Lattice;
use super::levels::{Hue, Level, Levels, Shade};
use super::spacing::PixelBand;
use crate::error::Result;
use crate::grid::{Area, Pos, Size};
use crate::task::TaskHandle;

/// A cell is sampled in up to this many places along each axis.
const PROBES: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cell {
    /// `None` if a mark fills it.
    pub shade: Option<Shade>,
    pub mark: Option<Hue>,
    pub is_doubtful: bool,
}

pub(super) struct Cells {
    pub size: Size,
    all: Vec<Cell>,
}

impl Cells {
    pub fn sample(levels: &Levels, lattice: &Lattice, task: &TaskHandle) -> Result<Self> {
        let [rows, cols] = &lattice.bands;
        let size = Size::new(rows.len(), cols.len())?;
        let across: Vec<Vec<Range<usize>>> =
            (0..cols.len()).map(|col| probes(cols, col, levels.width)).collect();
        let mut all = Vec::with_capacity(size.cells());
        for (index, row) in rows.iter().enumerate() {
            task.step(index, rows.len())?;
            let down = probes(rows, index, levels.height);
            all.extend(
                cols.iter()
                    .zip(&across)
                    .map(|(col, across)| sample(levels, &down, across, row.line.or(col.line))),
            );
        }
        Ok(Self { size, all })
    }

    pub fn at(&self, pos: Pos) -> Cell {
        self.all[pos.row * self.size.cols() + pos.col]
    }

    pub fn is(&self, pos: Pos, shade: Shade) -> bool {
        self.at(pos).shade == Some(shade)
    }

    pub fn share(&self, area: Area, shade: Shade) -> f64 {
        area.cells().filter(|&pos| self.is(pos, shade)).count() as f64 / (area.rows() * area.cols()) as f64
    }
}

/// Returns the pixels to sample across a band: its middle, clear of the blurred sides. A thin line may be a
/// little off, so it gets one wide probe.
fn probes(bands: &[PixelBand], index: usize, side: usize) -> Vec<Range<usize>> {
    let band = &bands[index];
    let pixel = |place: f64| (place.max(0.0) as usize).min(side - 1);
    let beside = bands.get(index + 1).unwrap_or(&bands[index.saturating_sub(1)]).width();
    if band.line.is_some() && band.width() < 0.5 * beside {
        let reach = (0.2 * beside).max(0.5);
        return std::iter::once(pixel(band.middle() - reach)..pixel(band.middle() + reach) + 1).collect();
    }
    let span = (0.7 * band.width()).min(band.width() - 3.0).max(0.0);
    let count = (span as usize).clamp(1, PROBES);
    let place = |probe: usize| band.middle() + span * ((probe as f64 + 0.5) / count as f64 - 0.5);
    (0..count).map(|probe| pixel(place(probe))).map(|pixel| pixel..pixel + 1).collect()
}

fn sample(levels: &Levels, down: &[Range<usize>], across: &[Range<usize>], line: Option<Shade>) -> Cell {
    let (mut dark, mut light, mut marked, mut clearness) = (0, 0, 0, 0.0);
    let mut hue = None;
    for rows in down {
        for cols in across {
            let level = likeliest_line(levels, rows.clone(), cols.clone(), line);
            match level.shade() {
                Some(Shade::Dark) => dark += 1,
                Some(Shade::Light) => light += 1,
                None => {
                    marked += 1;
                    // The middle of a mark has its truest colour.
                    if hue.is_none() || 2 * (dark + light + marked) <= down.len() * across.len() + 1 {
                        hue = level.hue;
                    }
                }
            }
            clearness += level.clearness();
        }
    }
    let all = dark + light + marked;
    if 2 * marked >= all {
        return Cell { shade: None, mark: hue, is_doubtful: false };
    }
    Cell {
        shade: Some(if dark > light { Shade::Dark } else { Shade::Light }),
        mark: if 30 * marked >= all { hue } else { None },
        is_doubtful: 4 * dark.min(light) > all || clearness < 0.2 * all as f32,
    }
}

/// Of these pixels, the one that is most like the line; or else a mark, or else the first.
fn likeliest_line(levels: &Levels, rows: Range<usize>, cols: Range<usize>, line: Option<Shade>) -> Level {
    let mut best = levels.at(rows.start, cols.start);
    let Some(line) = line else { return best };
    let likeness = |level: Level| if level.hue.is_some() { 0.0 } else { level.likeness(line) };
    for y in rows {
        for level in cols.clone().map(|x| levels.at(y, x)) {
            if likeness(level) > likeness(best) {
                best = level;
            }
        }
    }
    best
}
