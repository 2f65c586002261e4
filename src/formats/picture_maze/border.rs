//! Lays a lattice from one side of a maze's border to the other.
//!
//! A small maze has too few edges to show its spacing, and a word among them misleads. But its border says where
//! the lattice begins and ends, and how thick a wall is, which leaves few lattices to try.

use std::cmp::Ordering;
use std::ops::Range;

use super::edges::Edges;
use super::lattice::{Lattice, LatticeFit};
use super::levels::{Level, Levels, Shade};
use super::spacing::{PixelBand, WIDEST_LINE};

/// A larger maze has edges enough.
const MOST_ROOMS: usize = 40;
/// A side of the border has at least this share of the wall in the fullest line.
const BORDER_SHARE: f64 = 0.45;
const LEAST_EXPLAINED: f64 = 0.7;
/// A room is at most this many times as long as it is wide.
const MOST_STRETCH: f64 = 1.45;

/// One axis of the picture, between the outer edges of the border.
struct Span {
    pixels: Range<f64>,
    thickness: f64,
    edges: Edges,
    wall: Shade,
}

/// One way to divide a span.
#[derive(Clone)]
struct Division {
    bands: Vec<PixelBand>,
    /// The width of a passage.
    room: f64,
    /// The weight of the edges that lie between its bands.
    explained: f64,
    /// The heaviest edge that does not.
    heaviest_stray: f64,
    /// The inner lines that have a wall on them, less those that have none.
    support: isize,
}

/// Returns `None` unless this shade makes a border, and one lattice explains the edges inside it.
pub(super) fn lattice(levels: &Levels, wall: Shade) -> Option<Lattice> {
    // A thin line may be blurred to less than half of its colour.
    let is_ink = |level: Level| level.hue.is_none() && level.likeness(wall) > -0.2;
    let within = bounds(levels, is_ink)?;
    let span = |axis: usize| {
        let pixels = within[axis].start as f64..within[axis].end as f64;
        Some(Span {
            pixels,
            thickness: thickness(levels, axis, &within, wall)?,
            edges: Edges::along(levels, axis, &within),
            wall,
        })
    };
    let spans = [span(0)?, span(1)?];
    let rooms = best_pair(
        spans.each_ref().map(|span| (1..=MOST_ROOMS).filter_map(|count| span.in_rooms(count)).collect()),
    );
    let blocks = best_pair(spans.each_ref().map(Span::in_blocks));
    let [down, across] = [rooms, blocks].into_iter().flatten().reduce(|rooms, blocks| {
        let explained = |[down, across]: &[Division; 2]| down.explained + across.explained;
        if explained(&blocks) > explained(&rooms) + 1.5 * rooms[0].room { blocks } else { rooms }
    })?;
    let is_explained = |division: &Division, span: &Span| {
        division.explained >= LEAST_EXPLAINED * span.edges.weight()
            && division.heaviest_stray < 1.3 * division.room
    };
    (is_explained(&down, &spans[0]) && is_explained(&across, &spans[1]))
        .then_some(Lattice { bands: [down.bands, across.bands], fit: LatticeFit::Measured })
}

/// The rows and the columns of pixels from the first long wall to the last.
fn bounds(levels: &Levels, is_ink: impl Fn(Level) -> bool) -> Option<[Range<usize>; 2]> {
    let mut counts = levels.sides().map(|side| vec![0usize; side]);
    for (y, row) in levels.all.chunks(levels.width).enumerate() {
        for (x, _) in row.iter().enumerate().filter(|&(_, &level)| is_ink(level)) {
            counts[0][y] += 1;
            counts[1][x] += 1;
        }
    }
    let [down, across] = counts.map(|counts| {
        let least = (BORDER_SHARE * *counts.iter().max()? as f64).max(1.0);
        let is_long = |&count: &usize| count as f64 >= least;
        let (first, last) = (counts.iter().position(is_long)?, counts.iter().rposition(is_long)?);
        // Where walls run on past it, this is an inner wall, and the border is missing or faint.
        let outside = [first.checked_sub(3), Some(last + 3)].map(|place| counts.get(place?));
        (last >= first + 8 && outside.iter().flatten().all(|&&count| count == 0)).then_some(first..last + 1)
    });
    Some([down?, across?])
}

/// How thick the border is across this axis, where no wall joins it.
fn thickness(levels: &Levels, axis: usize, within: &[Range<usize>; 2], wall: Shade) -> Option<f64> {
    let (places, lines) = (&within[axis], &within[1 - axis]);
    let mut depths: Vec<f64> = Vec::new();
    for line in lines.clone().step_by(lines.len() / 200 + 1) {
        let ink = |place: usize| {
            let level = if axis == 0 { levels.at(place, line) } else { levels.at(line, place) };
            Some(f64::from(level.likeness(wall) + 1.0) / 2.0).filter(|&ink| ink > 0.25 && level.hue.is_none())
        };
        depths
            .extend([places.clone().map_while(ink).sum::<f64>(), places.clone().rev().map_while(ink).sum()]);
    }
    depths.retain(|&depth| depth > 0.0);
    depths.sort_unstable_by(f64::total_cmp);
    depths.get(depths.len() / 5).copied()
}

/// Of the pairs with nearly square rooms, the one whose lines best match the walls.
fn best_pair([down, across]: [Vec<Division>; 2]) -> Option<[Division; 2]> {
    let pairs = down.iter().flat_map(|down| across.iter().map(move |across| [down, across]));
    let stretch = |[down, across]: &[&Division; 2]| (down.room / across.room).max(across.room / down.room);
    let merit = |pair @ [down, across]: &[&Division; 2]| {
        (down.support + across.support, (down.explained + across.explained) / stretch(pair))
    };
    let pairs = pairs.filter(|pair| stretch(pair) < MOST_STRETCH);
    Some(
        pairs
            .max_by(|one, other| merit(one).partial_cmp(&merit(other)).unwrap_or(Ordering::Equal))?
            .map(Division::clone),
    )
}

/// How many pixels an edge may be off its place.
fn tolerance(room: f64) -> f64 {
    0.9 + 0.02 * room
}

impl Span {
    fn length(&self) -> f64 {
        self.pixels.end - self.pixels.start
    }

    /// Divides it into walls as thick as the border, with `count` passages between them.
    fn in_rooms(&self, count: usize) -> Option<Division> {
        let period = (self.length() - self.thickness) / count as f64;
        if period < 8.0 || self.thickness > (1.0 - WIDEST_LINE) * period {
            return None;
        }
        let line = (self.thickness < WIDEST_LINE * period).then_some(self.wall);
        let start = |index: usize| {
            self.pixels.start + (index / 2) as f64 * period + (index % 2) as f64 * self.thickness
        };
        let band = |index: usize| PixelBand {
            pixels: start(index)..start(index + 1),
            line: line.filter(|_| index.is_multiple_of(2)),
        };
        let miss = |at: f64, into: Shade| {
            let offset = at - self.pixels.start - if into == self.wall { 0.0 } else { self.thickness };
            (offset - (offset / period).round() * period).abs()
        };
        let room = period - self.thickness;
        let has_edge = |index: usize| {
            let near = self.edges.all.iter().filter(|edge| (edge.at - start(index)).abs() <= tolerance(room));
            near.filter(|edge| (edge.into == self.wall) == index.is_multiple_of(2))
                .map(|edge| edge.weight)
                .sum::<f64>()
                >= 0.7 * room
        };
        // A mark beside a wall hides one of its two edges.
        let support =
            (1..count).map(|line| if has_edge(2 * line) || has_edge(2 * line + 1) { 1 } else { -1 }).sum();
        Some(Division { support, ..self.division((0..=2 * count).map(band).collect(), room, miss) })
    }

    /// Divides it into blocks that are about as thick as the border.
    fn in_blocks(&self) -> Vec<Division> {
        let division = |count: usize| {
            let block = self.length() / count as f64;
            let start = |index: usize| self.pixels.start + index as f64 * block;
            let miss = |at: f64, _| (at - start(((at - self.pixels.start) / block).round() as usize)).abs();
            let bands =
                || (0..count).map(|index| PixelBand { pixels: start(index)..start(index + 1), line: None });
            (block >= 6.0 && (block - self.thickness).abs() <= 0.1 * block + 0.5)
                .then(|| self.division(bands().collect(), block, miss))
        };
        (3..=2 * MOST_ROOMS + 1).filter_map(division).collect()
    }

    /// `miss` says how far an edge into a shade is from where the bands have one.
    fn division(&self, bands: Vec<PixelBand>, room: f64, miss: impl Fn(f64, Shade) -> f64) -> Division {
        let (mut explained, mut heaviest_stray) = (0.0, 0.0);
        for edge in &self.edges.all {
            if miss(edge.at, edge.into) <= tolerance(room) {
                explained += edge.weight;
            } else {
                heaviest_stray = edge.weight.max(heaviest_stray);
            }
        }
        Division { bands, room, explained, heaviest_stray, support: 0 }
    }
}
