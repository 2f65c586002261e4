//! The order in which a search finishes cells: all that have one score, and then all that have the next.

use std::collections::BTreeMap;

use super::explanation::{Layer, Replay, Waves};
use crate::grid::Track;
use crate::search::{Field, UNREACHED};

/// `layers` are the one or two parts of the score, the weightier first. The replay ends with the route.
pub(crate) fn search_replay(layers: &[Layer], route: Option<&Track>) -> Option<Replay> {
    let (first, second) = (&layers.first()?.field, layers.get(1).map(|layer| &layer.field));
    let score = |index: usize| [first.values[index], second.map_or(0, |second| second.values[index])];
    let reached = || (0..first.values.len()).filter(|&index| first.values[index] != UNREACHED);
    let mut counts: BTreeMap<[u32; 2], usize> = BTreeMap::new();
    reached().for_each(|index| *counts.entry(score(index)).or_default() += 1);
    let fronts: Vec<([u32; 2], usize)> = counts.into_iter().collect();
    let mut order = Field::filled(first.layout, UNREACHED);
    for index in reached() {
        order.values[index] = fronts.partition_point(|&(earlier, _)| earlier < score(index)) as u32;
    }
    let last = route
        .and_then(|route| order.get(route.end()))
        .map_or(fronts.len().checked_sub(1)?, |wave| wave as usize);
    Some(Replay {
        last_tick: last,
        waves: Some(Waves { order, fronts, has_two_scores: second.is_some() }),
        ..Replay::default()
    })
}
