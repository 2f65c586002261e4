//! The regular spacing of a picture's edges along one axis.
//!
//! Wound around a circle with the right period, the edges into dark gather at one angle and those into light at
//! another. That holds for thin lines and for blocks, at any scale. The longest such period is the maze's.

use std::f64::consts::TAU;
use std::ops::Range;

use super::edges::Edges;
use super::levels::Shade;

/// The shortest period that is searched for, in pixels.
const SHORTEST_PERIOD: f64 = 1.9;
/// A longer picture would take too long to search.
const LONGEST_SPREAD: f64 = 20_000.0;
/// A coherence of 1 means that all edges are on the lattice.
const LEAST_COHERENCE: f64 = 0.4;
/// A half or a third of the right period fits as well as it, and by chance a little better.
const NEARLY_AS_GOOD: f64 = 0.85;
/// The widest thin line, as a share of the period. A wider stripe is a block.
pub(super) const WIDEST_LINE: f64 = 0.42;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct EdgeSpacing {
    pub period: f64,
    /// Where some period begins.
    pub offset: f64,
    /// Set if each period is two bands: this one, and then a wider one.
    pub stripe: Option<Stripe>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stripe {
    pub width: f64,
    pub shade: Shade,
}

/// The pixels of one row or column of cells.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PixelBand {
    pub pixels: Range<f64>,
    /// Set for a stripe that is narrower than a block would be.
    pub line: Option<Shade>,
}

impl EdgeSpacing {
    pub fn find(edges: &Edges) -> Option<Self> {
        let edges = &edges.tapered();
        let frequency = best_frequency(edges)?;
        let period = 1.0 / frequency;
        let [into_dark, into_light] = wound(edges, frequency);
        let place = |[x, y]: [f64; 2]| y.atan2(x) / TAU * period;
        if edges.share_shorter_than(0.62 * period, None) < 0.2 {
            let offset = place([into_dark[0] + into_light[0], into_dark[1] + into_light[1]]);
            return Some(Self { period, offset, stripe: None });
        }
        Some(Self::striped(period, place(into_dark), place(into_light)))
    }

    /// Makes a striped spacing from the place of one edge into dark and one into light.
    pub fn striped(period: f64, into_dark: f64, into_light: f64) -> Self {
        let dark_width = (into_light - into_dark).rem_euclid(period);
        let (offset, stripe) = if dark_width <= 0.5 * period {
            (into_dark, Stripe { width: dark_width, shade: Shade::Dark })
        } else {
            (into_light, Stripe { width: period - dark_width, shade: Shade::Light })
        };
        Self { period, offset, stripe: Some(stripe) }
    }

    /// Returns the bands whose middle lies in a picture with this side. A thin line may lie a little further
    /// out.
    pub fn bands(self, side: usize) -> Vec<PixelBand> {
        let mut bands = Vec::new();
        let first = self.offset.rem_euclid(self.period) - self.period;
        for index in 0..(side as f64 / self.period) as usize + 3 {
            let mut from = first + index as f64 * self.period;
            let end = from + self.period;
            if let Some(Stripe { width, shade }) = self.stripe {
                let line = (width < WIDEST_LINE * self.period).then_some(shade);
                bands.push(PixelBand { pixels: from..from + width, line });
                from += width;
            }
            bands.push(PixelBand { pixels: from..end, line: None });
        }
        bands.retain(|band| {
            let spare = if band.line.is_some() { 0.15 * self.period } else { 0.0 };
            (-spare..side as f64 + spare).contains(&band.middle())
        });
        bands
    }

    /// For a picture without smoothing: whether each edge is alone on a border between two bands.
    pub fn loses_no_edge(self, edges: &Edges) -> bool {
        let bands = self.bands(edges.side);
        let border = |at: f64| bands.partition_point(|band| band.middle() < at);
        edges
            .all
            .windows(2)
            .all(|pair| pair[0].at.round() == pair[1].at.round() || border(pair[0].at) != border(pair[1].at))
    }
}

impl PixelBand {
    pub fn middle(&self) -> f64 {
        self.pixels.start.midpoint(self.pixels.end)
    }

    pub fn width(&self) -> f64 {
        self.pixels.end - self.pixels.start
    }
}

/// Returns the Fourier coefficient at this frequency of the edges into dark, and of those into light.
fn wound(edges: &Edges, frequency: f64) -> [[f64; 2]; 2] {
    let mut sums = [[0.0; 2]; 2];
    for edge in &edges.all {
        let (sine, cosine) = (TAU * frequency * edge.at).sin_cos();
        let [x, y] = &mut sums[edge.into as usize];
        *x += edge.weight * cosine;
        *y += edge.weight * sine;
    }
    sums
}

fn strength(sums: [[f64; 2]; 2]) -> f64 {
    sums.iter().map(|[x, y]| x.hypot(*y)).sum()
}

/// Returns the lowest frequency that fits the edges well, in periods per pixel.
fn best_frequency(edges: &Edges) -> Option<f64> {
    let [first, last] = edges.quantiles([0.02, 0.98]);
    let spread = Some(last - first).filter(|spread| (2.0..LONGEST_SPREAD).contains(spread))?;
    // With fewer than two periods, any picture fits.
    let (lowest, step) = (1.6 / spread, 0.2 / spread);
    let count = ((1.0 / SHORTEST_PERIOD - lowest) / step) as usize + 1;
    let strengths = strengths(edges, lowest, step, count);
    let peaks: Vec<(usize, f64)> = (1..)
        .zip(strengths.windows(3))
        .filter(|(_, three)| three[0] <= three[1] && three[1] > three[2])
        .map(|(index, three)| (index, three[1]))
        .collect();
    let highest = peaks.iter().map(|&(_, strength)| strength).fold(0.0, f64::max);
    let enough = (NEARLY_AS_GOOD * highest).max(LEAST_COHERENCE * edges.weight());
    let &(index, _) = peaks.iter().find(|&&(_, strength)| strength >= enough)?;
    let nearby = (-20..=20).map(|part| lowest + (index as f64 + f64::from(part) / 20.0) * step);
    let with_strength = nearby.map(|frequency| (frequency, strength(wound(edges, frequency))));
    with_strength.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(frequency, _)| frequency)
}

/// Returns the strength at `count` evenly spaced frequencies. Each edge's vector is rotated one step at a
/// time, which saves computing a sine for each.
fn strengths(edges: &Edges, lowest: f64, step: f64, count: usize) -> Vec<f64> {
    let turn = |frequency: f64, at: f64| [(TAU * frequency * at).cos(), (TAU * frequency * at).sin()];
    let mut strengths = vec![0.0; count];
    for shade in [Shade::Dark, Shade::Light] {
        let mut arrows: Vec<([f64; 2], [f64; 2])> = (edges.all.iter().filter(|edge| edge.into == shade))
            .map(|edge| (turn(lowest, edge.at).map(|part| part * edge.weight), turn(step, edge.at)))
            .collect();
        for strength in &mut strengths {
            let (mut sum_x, mut sum_y) = (0.0, 0.0);
            for ([x, y], [cosine, sine]) in &mut arrows {
                (sum_x, sum_y) = (sum_x + *x, sum_y + *y);
                (*x, *y) = (*x * *cosine - *y * *sine, *x * *sine + *y * *cosine);
            }
            *strength += f64::hypot(sum_x, sum_y);
        }
    }
    strengths
}
