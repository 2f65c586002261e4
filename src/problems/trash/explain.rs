use super::{priced, running_tallies};
use crate::error::Result;
use crate::grid::{Grid, Tile, Track};
use crate::problems::explanation::MAX_LISTED;
use crate::problems::{
    Actor, Alternative, Event, ExplainOptions, Explanation, Layer, Outcome, Region, Replay, Tone, ends,
};
use crate::search::{Board, Field, MAJOR, MINOR, Mask};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) fn explain(
    grid: &Grid,
    outcome: &Outcome,
    options: ExplainOptions,
    task: &TaskHandle,
) -> Result<Explanation> {
    let (start, flower) = ends(grid)?;
    let prices = priced(grid)?;
    let costs = prices.costs(start, task)?;
    let mut why = Explanation::default();
    if let Some(route) = &outcome.route {
        why.regions.push(Region {
            name: "trash-region-beside",
            tone: Tone::Caution,
            cells: prices.cells_marked(MINOR),
        });
        let events = costly_steps(&prices, route);
        name_costs(&mut why, route, &events);
        why.replay = Some(Replay { last_tick: route.steps(), events, ..Replay::default() });
        if let Some(plain) = Board::new(grid).shortest(start, flower, task)? {
            let [trash, beside] = running_tallies(&prices, &plain).last().unwrap_or_default();
            let label = msg!("trash-choice-plain", steps = plain.steps(), trash = trash, beside = beside);
            why.choices.push(Alternative { key: Default::default(), on_grid: false, label });
            why.others.extend(options.focus.map(|_| Actor::new(Tile::START, plain)));
        }
        if options.optimal_cells {
            let leads_to = |from: usize, to: usize| is_tight(&prices, &costs, from, to);
            why.optimal_cells = Some(Mask::leading_to(prices.layout, [flower].into_iter(), leads_to, task)?);
        }
    } else {
        why.add_shut_in(costs[0].reached());
    }
    let names = ["trash-layer-trash", "trash-layer-beside", "trash-layer-steps"];
    why.layers = names.into_iter().zip(costs).map(|(name, field)| Layer::new(name, field)).collect();
    Ok(why)
}

/// Whether some cheapest way into `to` comes from its neighbour `from`.
fn is_tight(prices: &Board, costs: &[Field; 3], from: usize, to: usize) -> bool {
    costs
        .iter()
        .zip(prices.entry_cost(to))
        .all(|(field, part)| field.values[from].checked_add(part) == Some(field.values[to]))
}

fn costly_steps(prices: &Board, route: &Track) -> Vec<Event> {
    let steps = route.cells().zip(running_tallies(prices, route)).zip(0..);
    steps
        .filter_map(|((cell, tally), tick)| match prices.mark(cell) {
            MAJOR => Some(Event { tick, tally, tone: Tone::Bad, count: 0 }),
            MINOR => Some(Event { tick, tally, tone: Tone::Caution, count: 0 }),
            _ => None,
        })
        .collect()
}

fn name_costs(why: &mut Explanation, route: &Track, events: &[Event]) {
    why.lines.push(msg!(if events.is_empty() { "trash-why-spotless" } else { "trash-why" }));
    for &Event { tick, tally: [trash, beside], tone, .. } in events.iter().take(MAX_LISTED) {
        let key = if tone == Tone::Bad { "trash-why-trash" } else { "trash-why-beside" };
        let cell = route.cells().nth(tick as usize).unwrap_or(route.start);
        why.lines.push(msg!(key, step = tick, cell = cell, trash = trash, beside = beside));
    }
    why.add_unlisted_count(events.len());
}
