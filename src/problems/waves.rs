//! The order in which a search finishes cells: all that have one score, and then all that have the next.

use std::collections::BTreeMap;

use super::explanation::{Explanation, Replay, Waves};
use crate::grid::Track;
use crate::search::{Field, UNREACHED};

/// The first `score_layers` of `why` are the parts of the score, the weightier first. The replay ends with the route.
pub(crate) fn search_replay(why: &Explanation, score_layers: usize, route: Option<&Track>) -> Option<Replay> {
    let layers = &why.layers[..score_layers];
    let passes: Vec<&Field> = if why.search.passes.is_empty() {
        vec![&layers.first()?.field]
    } else {
        why.search.passes.iter().collect()
    };
    let second = layers.get(1).map(|layer| &layer.field);
    let score = |pass: &Field, index: usize| {
        (pass.values[index] != UNREACHED)
            .then(|| [pass.values[index], second.map_or(0, |second| second.values[index])])
    };
    let mut counts: BTreeMap<[u32; 2], usize> = BTreeMap::new();
    for pass in &passes {
        for score in (0..pass.values.len()).filter_map(|index| score(pass, index)) {
            *counts.entry(score).or_default() += 1;
        }
    }
    let fronts: Vec<([u32; 2], usize)> = counts.into_iter().collect();
    let wave_of = |score: [u32; 2]| fronts.partition_point(|&(earlier, _)| earlier < score) as u32;
    let in_waves = |pass: &Field| {
        let values = (0..pass.values.len()).map(|index| score(pass, index).map_or(UNREACHED, wave_of));
        Field { layout: pass.layout, values: values.collect() }
    };
    let (order, again): (Field, Vec<Field>) =
        (in_waves(passes[0]), passes[1..].iter().map(|pass| in_waves(pass)).collect());
    let last = match why.search.final_score {
        Some(score) => Some(wave_of([score, 0])),
        None => route.and_then(|route| order.get(route.end())),
    };

    Some(Replay {
        last_tick: last.map_or(fronts.len().checked_sub(1)?, |wave| wave as usize),
        spreading: why.replay.as_ref().and_then(|walk| walk.spreading).filter(|_| why.search.goes_by_ticks),
        waves: Some(Waves { order, again, fronts, has_two_scores: second.is_some() }),
        ..Replay::default()
    })
}
