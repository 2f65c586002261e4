//! Decides for each cell of a maze whether it is wall, by what a maze must be: a room between thin walls is
//! floor, and a block is one colour out to its corners.

use super::layout::MazeLayout;
use super::levels::{Levels, Shade};
use super::lines::{Seen, Segment};
use super::spacing::PixelBand;
use crate::grid::Pos;

/// A smaller block has no room for a word, and its corners are blurred.
const SMALLEST_LABELLED: f64 = 9.0;
/// A maze has no more icons than this, or than one for every twenty walls. More are the look of its walls.
const FEW: usize = 4;

/// Returns what each cell of the layout's area is, in reading order.
pub(super) fn see(levels: &Levels, layout: &MazeLayout) -> Vec<Seen> {
    let sampled = |pos: Pos| match layout.cells.at(pos) {
        cell if cell.is_doubtful => Seen::Doubt,
        cell if cell.shade == Some(layout.wall) => Seen::Wall,
        _ => Seen::Floor,
    };
    let sampled: Vec<(Pos, Seen)> = layout.area.cells().map(|pos| (pos, sampled(pos))).collect();
    if layout.has_thin_walls() {
        between_lines(levels, layout, &sampled)
    } else {
        as_blocks(levels, layout, &sampled)
    }
}

fn between_lines(levels: &Levels, layout: &MazeLayout, sampled: &[(Pos, Seen)]) -> Vec<Seen> {
    let ([rows, cols], wall) = (&layout.lattice.bands, layout.wall);
    let is_filled_room = |&(pos, seen): &(Pos, Seen)| {
        let (row, col) = (&rows[pos.row], &cols[pos.col]);
        row.line.or(col.line).is_none() && seen == Seen::Wall && corners_of(levels, row, col, wall) == 4
    };
    let has_solid_parts = sampled.iter().filter(|cell| is_filled_room(cell)).count() > FEW;
    let depths = [rows, cols].map(|bands| bands.iter().map(PixelBand::width).fold(0.0, f64::max));
    let (Some(&(first, _)), Some(&(last, _))) = (sampled.first(), sampled.last()) else { return Vec::new() };
    let see = |cell @ &(pos, seen): &(Pos, Seen)| {
        let (row, col) = (&rows[pos.row], &cols[pos.col]);
        let is_in_border =
            [first.row, last.row].contains(&pos.row) || [first.col, last.col].contains(&pos.col);
        let segment = match (row.line, col.line) {
            (Some(_), Some(_)) => return Seen::Wall,
            (None, None) if !is_filled_room(cell) => return Seen::Floor,
            (None, None) => return if has_solid_parts { Seen::Wall } else { Seen::Doubt },
            _ if has_solid_parts => return seen,
            (Some(_), None) => Segment {
                levels,
                wall,
                is_upright: false,
                is_in_border,
                line: row,
                room: col,
                depth: depths[0],
            },
            (None, Some(_)) => Segment {
                levels,
                wall,
                is_upright: true,
                is_in_border,
                line: col,
                room: row,
                depth: depths[1],
            },
        };
        segment.look(seen).unwrap_or(seen)
    };
    sampled.iter().map(see).collect()
}

fn as_blocks(levels: &Levels, layout: &MazeLayout, sampled: &[(Pos, Seen)]) -> Vec<Seen> {
    let [rows, cols] = &layout.lattice.bands;
    let by_corners = |&(pos, seen): &(Pos, Seen)| {
        let (row, col) = (&rows[pos.row], &cols[pos.col]);
        if seen == Seen::Floor || row.width().min(col.width()) < SMALLEST_LABELLED {
            return seen;
        }
        let on_floor =
            corners_of(levels, row, col, if layout.wall == Shade::Dark { Shade::Light } else { Shade::Dark });
        match (corners_of(levels, row, col, layout.wall), seen) {
            (0, _) => Seen::Floor,
            // A mark in the next cell may colour two corners.
            (2, _) if on_floor == 0 => seen,
            (1 | 2, _) => Seen::Doubt,
            _ => seen,
        }
    };
    let seen: Vec<Seen> = sampled.iter().map(by_corners).collect();
    let was_wall = || sampled.iter().zip(&seen).filter(|((_, sampled), _)| *sampled == Seen::Wall);
    let icons = was_wall().filter(|(_, seen)| **seen != Seen::Wall).count();
    if icons > FEW.max(was_wall().count() / 20) {
        sampled.iter().map(|&(_, seen)| seen).collect()
    } else {
        seen
    }
}

/// Counts the corners of a cell that have this shade.
fn corners_of(levels: &Levels, row: &PixelBand, col: &PixelBand, shade: Shade) -> usize {
    let near_ends = |band: &PixelBand, side: usize| {
        let inset = (0.08 * band.width()).max(1.3).min(band.width() / 2.0);
        [band.pixels.start + inset, band.pixels.end - inset].map(|place| (place as usize).min(side - 1))
    };
    let (ys, xs) = (near_ends(row, levels.height), near_ends(col, levels.width));
    ys.iter().flat_map(|&y| xs.map(|x| levels.at(y, x))).filter(|level| level.shade() == Some(shade)).count()
}
