//! Where dark meets light along one axis of a picture, summed over the other axis.

use std::ops::Range;

use super::levels::{Level, Levels, Shade};

/// Runs are measured on about this many lines of pixels.
const LINES_FOR_RUNS: usize = 200;
/// Over this share of the picture, the weight of an edge rises from the least share to all of it.
const TAPER: f64 = 0.15;
const LEAST_TAPERED: f64 = 0.2;

/// All the changes to one shade between two neighbouring lines of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Edge {
    /// Its place in pixels. The fraction comes from the blended pixels beside it.
    pub at: f64,
    pub weight: f64,
    pub into: Shade,
}

/// A stretch of one shade, with the other on both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ShadeRun {
    pub length: f64,
    pub shade: Shade,
}

#[derive(Debug, PartialEq)]
pub(super) struct Edges {
    /// The edges, sorted by their places.
    pub all: Vec<Edge>,
    pub runs: Vec<ShadeRun>,
    /// The picture's side along this axis.
    pub side: usize,
}

/// If the shade changes between two pixels, returns the new shade and how far past their border it changes.
fn crossing(before: Level, after: Level) -> Option<(Shade, f32)> {
    let into = after.shade()?;
    if before.shade()? == into {
        return None;
    }
    Some((into, before.lightness() / (before.lightness() - after.lightness()) - 0.5))
}

impl Edges {
    /// Axis 0 goes down, and axis 1 across. Only the pixels `within` those rows and columns are looked at.
    pub fn along(levels: &Levels, axis: usize, within: &[Range<usize>; 2]) -> Self {
        let side = levels.sides()[axis];
        // For each place and new shade: the count, and the sum of the fractions.
        let mut sums = vec![[(0u32, 0f32); 2]; side];
        let (down, across) = if axis == 0 { (1, 0) } else { (0, 1) };
        for y in within[0].start + down..within[0].end {
            for x in within[1].start + across..within[1].end {
                if let Some((into, fraction)) = crossing(levels.at(y - down, x - across), levels.at(y, x)) {
                    let (count, sum) = &mut sums[[y, x][axis]][into as usize];
                    *count += 1;
                    *sum += fraction;
                }
            }
        }
        let mut all = Vec::new();
        for (place, of_shades) in sums.into_iter().enumerate() {
            for (into, (count, sum)) in [Shade::Dark, Shade::Light].into_iter().zip(of_shades) {
                if count > 0 {
                    let weight = f64::from(count);
                    all.push(Edge { at: place as f64 + f64::from(sum) / weight, weight, into });
                }
            }
        }
        Self { all, runs: runs(levels, axis, within), side }
    }

    /// The outermost edges count for less, since a frame is long, straight and off the lattice.
    pub fn tapered(&self) -> Self {
        let [first, last] = [self.all.first(), self.all.last()].map(|edge| edge.map_or(0.0, |edge| edge.at));
        let tapered = |&edge: &Edge| {
            let inwards = (edge.at - first).min(last - edge.at) / (TAPER * (last - first).max(1.0));
            Edge { weight: edge.weight * inwards.clamp(LEAST_TAPERED, 1.0), ..edge }
        };
        Self { all: self.all.iter().map(tapered).collect(), runs: self.runs.clone(), side: self.side }
    }

    pub fn weight(&self) -> f64 {
        self.all.iter().map(|edge| edge.weight).sum()
    }

    /// The places before which these shares of the edges lie.
    pub fn quantiles(&self, shares: [f64; 2]) -> [f64; 2] {
        shares.map(|share| {
            let mut left = share * self.weight();
            let found = self.all.iter().find(|edge| {
                left -= edge.weight;
                left <= 0.0
            });
            found.or(self.all.last()).map_or(0.0, |edge| edge.at)
        })
    }

    /// Returns the share of the runs that are shorter than `length`, among those of one shade or among all.
    pub fn share_shorter_than(&self, length: f64, shade: Option<Shade>) -> f64 {
        let runs = || self.runs.iter().filter(|run| shade.is_none_or(|shade| run.shade == shade));
        runs().filter(|run| run.length < length).count() as f64 / runs().count().max(1) as f64
    }

    /// How thick lines of this shade usually are.
    pub fn usual_run(&self, shade: Shade) -> Option<f64> {
        let mut lengths: Vec<f64> =
            self.runs.iter().filter(|run| run.shade == shade).map(|run| run.length).collect();
        lengths.sort_unstable_by(f64::total_cmp);
        lengths.get(lengths.len() / 4).copied()
    }
}

fn runs(levels: &Levels, axis: usize, within: &[Range<usize>; 2]) -> Vec<ShadeRun> {
    let (places, lines) = (&within[axis], &within[1 - axis]);
    let mut runs = Vec::new();
    for line in lines.clone().step_by((lines.len() / LINES_FOR_RUNS) | 1) {
        let at = |place: usize| if axis == 0 { levels.at(place, line) } else { levels.at(line, place) };
        let mut last: Option<(Shade, f64)> = None;
        for place in places.start + 1..places.end {
            if let Some((into, fraction)) = crossing(at(place - 1), at(place)) {
                let end = place as f64 + f64::from(fraction);
                let before = last.replace((into, end)).filter(|&(shade, _)| shade != into);
                runs.extend(before.map(|(shade, start)| ShadeRun { length: end - start, shade }));
            }
        }
    }
    runs
}
