//! The rows and columns of cells that lie over a whole picture.

use std::ops::Range;

use super::edges::{Edge, Edges};
use super::levels::Shade;
use super::spacing::{EdgeSpacing, PixelBand, Stripe, WIDEST_LINE};
use crate::formats::divisor::common_divisor;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lattice {
    /// The rows, and the columns.
    pub bands: [Vec<PixelBand>; 2],
    pub fit: LatticeFit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LatticeFit {
    /// The lattice was measured from the spacing of the edges.
    Measured,
    /// The picture is made of squares of whole pixels, so nothing in it is left out.
    Exact,
    /// The picture has two colours and no regular spacing, so each pixel is a cell.
    Pixels,
}

impl Lattice {
    /// Measures the lattice of a picture whose edges are smoothed.
    pub fn of_smooth_picture(edges: &[Edges; 2]) -> Option<Self> {
        Some(Self::of(edges, measured_spacings(edges)?, LatticeFit::Measured))
    }

    /// Finds the lattice of a picture that has no blended pixels. There always is one, if only a cell for each pixel.
    pub fn of_crisp_picture(edges: &[Edges; 2]) -> Self {
        let of = |spacings: [EdgeSpacing; 2], fit: LatticeFit| Self::of(edges, spacings, fit);
        let square = common_distance(edges.iter().map(|edges| edges.all.as_slice()));
        let squares = edges.each_ref().map(|edges| EdgeSpacing {
            period: square as f64,
            offset: edges.all.first().map_or(0.0, |edge| edge.at.round()),
            stripe: None,
        });
        let is_usual_width = |shade: Shade| {
            edges.iter().any(|edges| edges.share_shorter_than(square as f64 + 0.5, Some(shade)) > 0.1)
        };
        let looks_like_cells = is_usual_width(Shade::Dark) && is_usual_width(Shade::Light);
        // Scaled by 1.5, a maze has walls and passages of one pixel too. Only many periods tell that from chance.
        let is_better = |spacings: &[EdgeSpacing; 2]| {
            let is_long = |axis: usize| edges[axis].side as f64 >= 6.0 * spacings[axis].period;
            (0..2).all(|axis| spacings[axis].loses_no_edge(&edges[axis]))
                && (!looks_like_cells || (square == 1 && is_long(0) && is_long(1)))
        };
        if !looks_like_cells && let Some(spacings) = exact_lines(edges) {
            return of(spacings, LatticeFit::Measured);
        }
        match measured_spacings(edges) {
            Some(spacings) if is_better(&spacings) => of(spacings, LatticeFit::Measured),
            _ if looks_like_cells || square > 1 => of(squares, LatticeFit::Exact),
            Some(spacings) => of(spacings, LatticeFit::Measured),
            None => of(squares, LatticeFit::Pixels),
        }
    }

    fn of(edges: &[Edges; 2], spacings: [EdgeSpacing; 2], fit: LatticeFit) -> Self {
        Self { bands: [0, 1].map(|axis| spacings[axis].bands(edges[axis].side)), fit }
    }

    /// Spreads a given number of rows and columns over these pixels. With an odd count, thin walls get narrow
    /// bands of their own.
    pub fn evenly(edges: &[Edges; 2], pixels: [Range<f64>; 2], counts: [usize; 2], wall: Shade) -> Self {
        let bands = [0, 1].map(|axis| {
            let (Range { start, end }, count) = (pixels[axis].clone(), counts[axis]);
            let block = (end - start) / count as f64;
            let can_have_lines = count > 1 && !count.is_multiple_of(2);
            let wall_width = if can_have_lines { edges[axis].usual_run(wall) } else { None };
            let Some(width) = wall_width.filter(|&width| width < 0.7 * block) else {
                let place = |index: usize| start + index as f64 * block;
                return (0..count)
                    .map(|index| PixelBand { pixels: place(index)..place(index + 1), line: None })
                    .collect();
            };
            let period = (end - start - width) / (count / 2) as f64;
            let spacing = EdgeSpacing { period, offset: 0.0, stripe: Some(Stripe { width, shade: wall }) };
            let mut bands = spacing.bands((end - start).ceil() as usize);
            bands.truncate(count);
            for band in &mut bands {
                band.pixels = start + band.pixels.start..start + band.pixels.end;
            }
            bands
        });
        Self { bands, fit: LatticeFit::Measured }
    }

    /// The shade of the lines, if the lattice has them both ways.
    pub fn line_shade(&self) -> Option<Shade> {
        let [down, across] = self.bands.each_ref().map(|bands| bands.iter().find_map(|band| band.line));
        if down == across { down } else { None }
    }

    pub fn without_lines(mut self) -> Self {
        for bands in &mut self.bands {
            bands.retain(|band| band.line.is_none());
        }
        self
    }
}

fn measured_spacings([down, across]: &[Edges; 2]) -> Option<[EdgeSpacing; 2]> {
    Some([EdgeSpacing::find(down)?, EdgeSpacing::find(across)?])
}

/// The greatest common divisor of the distances between the edges of each list. Where nothing tells, it is 1.
fn common_distance<'a>(lists: impl Iterator<Item = &'a [Edge]>) -> usize {
    let pairs = lists.flat_map(|edges| edges.windows(2));
    common_divisor(pairs.map(|pair| (pair[1].at.round() - pair[0].at.round()) as usize)).max(1)
}

/// Looks for thin lines of one width that are a whole number of pixels apart. This finds a tiny maze, which
/// has too few edges to be measured.
fn exact_lines(edges: &[Edges; 2]) -> Option<[EdgeSpacing; 2]> {
    let by_shade = edges.each_ref().map(|edges| {
        [Shade::Dark, Shade::Light]
            .map(|shade| edges.all.iter().copied().filter(|edge| edge.into == shade).collect::<Vec<Edge>>())
    });
    let period = common_distance(by_shade.iter().flatten().map(Vec::as_slice)) as f64;
    let [down, across] = by_shade.map(|[into_dark, into_light]| {
        Some(EdgeSpacing::striped(period, into_dark.first()?.at.round(), into_light.first()?.at.round()))
    });
    let (down, across) = (down?, across?);
    let is_line = |stripe: Stripe| (1.0..WIDEST_LINE * period).contains(&stripe.width);
    (down.stripe == across.stripe && down.stripe.is_some_and(is_line)).then_some([down, across])
}
