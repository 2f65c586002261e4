//! A track with an index, so that drawing or scrubbing it costs what is visible, not its length.

use std::ops::{ControlFlow, Deref, Range};

use super::{Area, Pos, Track};

const LEAF_STEPS: usize = 32;
const BRANCHING: usize = 4;

/// A run of moves, with the cells at its ends and the bounding box of all its cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub from: Pos,
    pub to: Pos,
    pub bounds: Area,
}

#[derive(Clone, Debug)]
pub(crate) struct IndexedTrack {
    track: Track,
    has_long_moves: bool,
    /// Level 0 has stretches of `LEAF_STEPS`; each further level joins `BRANCHING` of the last.
    levels: Vec<Vec<Stretch>>,
}

impl Deref for IndexedTrack {
    type Target = Track;

    fn deref(&self) -> &Track {
        &self.track
    }
}

impl IndexedTrack {
    pub fn new(track: Track) -> Self {
        let mut at = track.start;
        let leaves = (0..track.moves.len()).step_by(LEAF_STEPS).map(|first| {
            let (from, mut bounds) = (at, Area::cell(at));
            for index in first..(first + LEAF_STEPS).min(track.moves.len()) {
                at = track.after(at, index);
                bounds = bounds.union(Area::cell(at));
            }
            Stretch { from, to: at, bounds }
        });
        let mut levels: Vec<Vec<Stretch>> = vec![leaves.collect()];
        while let Some(level) = levels.last().filter(|level| level.len() > 1) {
            let join =
                |a: Stretch, b: Stretch| Stretch { from: a.from, to: b.to, bounds: a.bounds.union(b.bounds) };
            levels.push(
                level.chunks(BRANCHING).filter_map(|parts| parts.iter().copied().reduce(join)).collect(),
            );
        }
        let has_long_moves = !track.lengths.is_empty() || !track.moves.iter().all(|dir| dir.is_step());
        Self { has_long_moves, track, levels }
    }

    pub fn at(&self, tick: usize) -> Pos {
        let leaves = &self.levels[0];
        if tick >= self.moves.len() {
            return leaves.last().map_or(self.track.start, |leaf| leaf.to);
        }
        (tick - tick % LEAF_STEPS..tick)
            .fold(leaves[tick / LEAF_STEPS].from, |at, index| self.after(at, index))
    }

    /// Visits, in order, the parts that touch `area`, with the ticks at which they begin and end.
    /// A part is a single step, a straight run, or a stretch that `is_small` accepts as a dot.
    pub fn visit(
        &self,
        area: Area,
        is_small: &impl Fn(Area) -> bool,
        visitor: &mut impl FnMut(Range<usize>, Stretch) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.descend(self.levels.len() - 1, 0, area, is_small, visitor)
    }

    fn descend(
        &self,
        level: usize,
        index: usize,
        area: Area,
        is_small: &impl Fn(Area) -> bool,
        visitor: &mut impl FnMut(Range<usize>, Stretch) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(&stretch) = self.levels[level].get(index).filter(|stretch| stretch.bounds.touches(area))
        else {
            return ControlFlow::Continue(());
        };
        let span = LEAF_STEPS * BRANCHING.pow(level as u32);
        let ticks = index * span..((index + 1) * span).min(self.moves.len());
        let straight =
            !self.has_long_moves && stretch.bounds.rows().max(stretch.bounds.cols()) == ticks.len() + 1;
        if straight || is_small(stretch.bounds) {
            return visitor(ticks, stretch);
        }
        if level > 0 {
            return (index * BRANCHING..(index + 1) * BRANCHING)
                .try_for_each(|child| self.descend(level - 1, child, area, is_small, visitor));
        }
        let mut from = stretch.from;
        for tick in ticks {
            let to = self.after(from, tick);
            let bounds = Area::between(from, to);
            if bounds.touches(area) {
                visitor(tick..tick + 1, Stretch { from, to, bounds })?;
            }
            from = to;
        }
        ControlFlow::Continue(())
    }
}
