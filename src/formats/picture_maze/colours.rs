//! Finds the two colours that a maze is drawn in. They are the two that meet most often, so a wide margin
//! does not count.

use super::pixels::{Pixels, Rgb};

/// About this many rows, and this many columns, are sampled.
const SAMPLED_LINES: usize = 160;
/// Distances between colours are in RGB, where black and white are 442 apart.
const LEAST_STEP: f32 = 20.0;
const LEAST_CONTRAST: f32 = 45.0;
/// The cosine from which two changes of colour count as going the same way.
const SAME_WAY: f32 = 0.96;
const TRIED_DIRECTIONS: usize = 50;

pub(super) type Vector = [f32; 3];

pub(super) fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn length(vector: Vector) -> f32 {
    dot(vector, vector).sqrt()
}

pub(super) fn change(from: Rgb, to: Rgb) -> Vector {
    [0, 1, 2].map(|part| f32::from(to[part]) - f32::from(from[part]))
}

pub(super) fn unit(vector: Vector) -> Vector {
    let length = length(vector);
    vector.map(|part| part / length)
}

#[derive(Clone, Copy)]
pub(super) struct ColourPair {
    pub dark: Rgb,
    pub light: Rgb,
}

/// Returns `None` if no two colours differ enough.
pub(super) fn main_pair(pixels: &Pixels) -> Option<ColourPair> {
    let lines = sampled_lines(pixels);
    let direction = commonest_direction(&lines)?;
    let (lowest, highest) = lines
        .iter()
        .flatten()
        .map(|&colour| dot(change([0; 3], colour), direction))
        .fold((f32::MAX, f32::MIN), |(low, high), height| (low.min(height), high.max(height)));
    let mut pairs: Vec<ColourPair> =
        lines.iter().flat_map(|line| swings(line, direction, 0.15 * (highest - lowest))).collect();
    pairs.retain(|&ColourPair { dark, light }| dot(unit(change(dark, light)), direction) > SAME_WAY);
    let dark = median(&mut pairs, |pair| pair.dark, direction)?;
    let light = median(&mut pairs, |pair| pair.light, direction)?;
    (length(change(dark, light)) >= LEAST_CONTRAST).then_some(ColourPair { dark, light })
}

fn sampled_lines(Pixels { width, height, colours }: &Pixels) -> Vec<Vec<Rgb>> {
    // The step is odd, so that it does not always land on the walls of a maze whose cells are a few pixels
    // wide.
    let some_of = |count: usize| (0..count).step_by((count / SAMPLED_LINES) | 1);
    let rows = some_of(*height).map(|y| colours[y * width..][..*width].to_vec());
    let columns = some_of(*width).map(|x| colours.iter().skip(x).step_by(*width).copied().collect());
    rows.chain(columns).collect()
}

/// The way in which the colour changes most, from dark to light.
fn commonest_direction(lines: &[Vec<Rgb>]) -> Option<Vector> {
    let steps: Vec<Vector> = (lines.iter().flat_map(|line| line.windows(2)))
        .map(|pair| change(pair[0], pair[1]))
        .filter(|&step| length(step) >= LEAST_STEP)
        .collect();
    let sum_along = |direction: Vector| {
        let mut sum = [0.0; 3];
        for &step in &steps {
            let along = dot(step, direction);
            if along * along > SAME_WAY * SAME_WAY * dot(step, step) {
                sum = [0, 1, 2].map(|part| sum[part] + along.signum() * step[part]);
            }
        }
        sum
    };
    let tried = steps.iter().step_by(steps.len() / TRIED_DIRECTIONS + 1);
    let best = tried.map(|&step| sum_along(unit(step))).max_by(|a, b| length(*a).total_cmp(&length(*b)))?;
    let brightening = dot(best, [0.3, 0.6, 0.1]).signum();
    Some(unit(best).map(|part| brightening * part))
}

/// Which way the brightness is going along a line of pixels.
#[derive(Clone, Copy, PartialEq)]
enum Trend {
    Unknown,
    Rising,
    Falling,
}

/// Pairs each dark trough along a line with the light peak beside it, where they differ by at least `least`.
fn swings(line: &[Rgb], direction: Vector, least: f32) -> Vec<ColourPair> {
    let Some(&first) = line.first() else { return Vec::new() };
    let rise = |from: Rgb, to: Rgb| dot(change(from, to), direction);
    let (mut low, mut peak) = (first, first);
    let (mut swings, mut trend) = (Vec::new(), Trend::Unknown);
    for &colour in line {
        if trend != Trend::Rising && rise(low, colour) > least {
            if trend == Trend::Falling {
                swings.push(ColourPair { dark: low, light: peak });
            }
            (trend, peak) = (Trend::Rising, colour);
        } else if trend != Trend::Falling && rise(colour, peak) > least {
            if trend == Trend::Rising {
                swings.push(ColourPair { dark: low, light: peak });
            }
            (trend, low) = (Trend::Falling, colour);
        } else if trend != Trend::Falling && rise(peak, colour) > 0.0 {
            peak = colour;
        } else if trend != Trend::Rising && rise(colour, low) > 0.0 {
            low = colour;
        }
    }
    if trend != Trend::Unknown {
        swings.push(ColourPair { dark: low, light: peak });
    }
    swings
}

/// Returns the weighted median of the pairs' dark or light colours. Strong contrasts weigh more, so that
/// faint grid lines do not decide.
fn median(pairs: &mut [ColourPair], side: fn(&ColourPair) -> Rgb, direction: Vector) -> Option<Rgb> {
    let height = |pair: &ColourPair| dot(change([0; 3], side(pair)), direction);
    let weight = |pair: &ColourPair| f64::from(length(change(pair.dark, pair.light))).powi(2);
    pairs.sort_unstable_by(|a, b| height(a).total_cmp(&height(b)));
    let mut left = 0.5 * pairs.iter().map(weight).sum::<f64>();
    for pair in pairs {
        left -= weight(pair);
        if left <= 0.0 {
            return Some(side(pair));
        }
    }
    None
}
