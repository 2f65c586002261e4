use super::cleanest::{BESIDE, CleanestWays, TRASH, marked_board};
use super::running_counts;
use crate::error::Result;
use crate::grid::{Grid, Tile, Track};
use crate::problems::explanation::MAX_LISTED;
use crate::problems::{
    Actor, Alternative, Event, ExplainOptions, Explanation, Layer, Outcome, Progress, Region, Replay, Tone,
    TrashCount, ends,
};
use crate::search::{Board, Mask};
use crate::task::TaskHandle;
use crate::words::msg;

pub(super) fn explain(
    grid: &Grid,
    outcome: &Outcome,
    options: ExplainOptions,
    task: &TaskHandle,
) -> Result<Explanation> {
    let (start, flower) = ends(grid)?;
    let board = marked_board(grid)?;
    let ways = CleanestWays::new(&board, start, task)?;
    let mut why = Explanation::default();
    if let Some(route) = &outcome.route {
        why.regions.push(Region {
            name: "trash-region-beside",
            tone: Tone::Caution,
            cells: board.cells_marked(BESIDE),
        });
        let events = costly_steps(&board, route);
        name_costs(&mut why, route, &events);
        why.replay = Some(Replay { last_tick: route.steps(), events, ..Replay::default() });
        if let Some(plain) = Board::new(grid).shortest(start, flower, task)? {
            let TrashCount { trash, beside } = running_counts(&board, &plain).last().unwrap_or_default();
            let label = msg!("trash-choice-plain", steps = plain.steps(), trash = trash, beside = beside);
            why.choices.push(Alternative { key: Default::default(), on_grid: false, label });
            why.others.extend(options.focus.map(|_| Actor::new(Tile::START, plain)));
        }
        if options.optimal_cells {
            let leads_to = |from: usize, to: usize| ways.leads_to(&board, from, to);
            why.optimal_cells = Some(Mask::leading_to(board.layout, [flower].into_iter(), leads_to, task)?);
        }
    } else {
        why.add_shut_in(ways.steps.reached());
    }
    why.layers = vec![
        Layer::new("trash-layer-trash", ways.trash),
        Layer::new("trash-layer-beside", ways.beside),
        Layer::new("trash-layer-steps", ways.steps),
    ];
    Ok(why)
}

fn costly_steps(board: &Board, route: &Track) -> Vec<Event> {
    let mut events = Vec::new();
    for ((cell, so_far), tick) in route.cells().zip(running_counts(board, route)).zip(0..) {
        let (tone, count) = match board.mark(cell) {
            TRASH => (Tone::Bad, so_far.trash),
            BESIDE => (Tone::Caution, so_far.beside),
            _ => continue,
        };
        events.push(Event { tick, progress: Progress::Trash(so_far), tone, count });
    }
    events
}

fn name_costs(why: &mut Explanation, route: &Track, events: &[Event]) {
    why.lines.push(msg!(if events.is_empty() { "trash-why-spotless" } else { "trash-why" }));
    for &Event { tick, progress, tone, .. } in events.iter().take(MAX_LISTED) {
        let Progress::Trash(TrashCount { trash, beside }) = progress else { continue };
        let key = if tone == Tone::Bad { "trash-why-trash" } else { "trash-why-beside" };
        let cell = route.cells().nth(tick as usize).unwrap_or(route.start);
        why.lines.push(msg!(key, step = tick, cell = cell, trash = trash, beside = beside));
    }
    why.add_unlisted_count(events.len());
}
