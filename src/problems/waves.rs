//! The order in which a search finishes cells: all that have one score, and then all that have the next.

use std::collections::BTreeMap;

use super::explanation::Explanation;
use super::replay::{Front, Replay, WaveScore, Waves};
use crate::grid::Track;
use crate::search::{Field, UNREACHED};

/// The first `score_layers` of `why` are the parts of the score, the main one first. The replay ends with the route.
pub(crate) fn search_replay(why: &Explanation, score_layers: usize, route: Option<&Track>) -> Option<Replay> {
    let layers = &why.layers[..score_layers];
    let passes: Vec<&Field> = if why.search.passes.is_empty() {
        vec![&layers.first()?.field]
    } else {
        why.search.passes.iter().collect()
    };
    let tie_breaks = layers.get(1).map(|layer| &layer.field);
    let score = |pass: &Field, index: usize| match pass.values[index] {
        UNREACHED => None,
        main => Some(WaveScore { main, tie_break: tie_breaks.map(|field| field.values[index]) }),
    };
    let mut counts: BTreeMap<WaveScore, usize> = BTreeMap::new();
    for pass in &passes {
        for score in (0..pass.values.len()).filter_map(|index| score(pass, index)) {
            *counts.entry(score).or_default() += 1;
        }
    }
    let fronts: Vec<Front> = counts.into_iter().map(|(score, cells)| Front { score, cells }).collect();
    let wave_of = |score: WaveScore| fronts.partition_point(|front| front.score < score) as u32;
    let in_waves = |pass: &Field| {
        let values = (0..pass.values.len()).map(|index| score(pass, index).map_or(UNREACHED, wave_of));
        Field { layout: pass.layout, values: values.collect() }
    };
    let order = in_waves(passes[0]);
    let again: Vec<Field> = passes[1..].iter().map(|pass| in_waves(pass)).collect();
    let last = match why.search.final_score {
        Some(main) => Some(wave_of(WaveScore { main, tie_break: None })),
        None => route.and_then(|route| order.get(route.end())),
    };

    let spreading = match &why.replay {
        Some(walk) if why.search.goes_by_ticks => walk.spreading,
        _ => None,
    };
    Some(Replay {
        last_tick: last.map_or(fronts.len().checked_sub(1)?, |wave| wave as usize),
        spreading,
        is_spread: true,
        waves: Some(Waves { order, again, fronts }),
        ..Replay::default()
    })
}
