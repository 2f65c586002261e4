//! Our own tables, which a program's are compared with.

use std::collections::HashSet;

use crate::error::Result;
use crate::grid::Pos;
use crate::maze::{Maze, Solution};
use crate::problems::{ExplainOptions, Layer};
use crate::search::{Board, Field};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const MAX_STATES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::checker) enum TableKind {
    /// The walker's best score at each cell, over all states.
    Score,
    /// The walker's score in one state, such as with one wall broken.
    State,
    /// Another layer of the explanation, such as the fire's.
    Other,
    /// The distances from the start when only walls are in the way.
    WallsOnly,
    /// The distances from the exit when only walls are in the way.
    FromExit,
}

impl TableKind {
    /// Whether a search from the start fills this table.
    pub fn is_walkers(self) -> bool {
        matches!(self, Self::Score | Self::State | Self::WallsOnly)
    }
}

/// A table of right values, one for each cell.
pub(in crate::checker) struct OurTable {
    pub kind: TableKind,
    pub name: Message,
    pub field: Field,
    pub max: u32,
    /// In a state's table, these are the cells that a better state reaches no later. A correct program may
    /// skip them.
    pub dominated: HashSet<Pos>,
}

impl OurTable {
    fn new(kind: TableKind, name: Message, field: Field) -> Self {
        Self { kind, name, max: field.max(), field, dominated: HashSet::new() }
    }
}

/// The table of one state, such as "one wall broken".
struct StateTable {
    state: u32,
    table: OurTable,
}

/// Works out all our tables for the maze. The answer is read from the first.
pub(in crate::checker) fn our_tables(
    maze: &Maze,
    solution: &Solution,
    task: &TaskHandle,
) -> Result<Vec<OurTable>> {
    let why = maze.explain(solution, ExplainOptions::default(), task)?;
    let spec = maze.problem.spec();
    let mut all: Vec<OurTable> = Vec::new();
    for (index, Layer { name, field, .. }) in why.layers.into_iter().enumerate() {
        let kind = if index < spec.score_layers { TableKind::Score } else { TableKind::Other };
        all.push(OurTable::new(kind, name.into(), field));
    }
    for (index, choice) in why.state_choices.iter().enumerate() {
        let mut states: Vec<StateTable> = Vec::new();
        for (value, label) in choice.values.iter().take(MAX_STATES) {
            let mut options = ExplainOptions::default();
            options.states[index] = Some(*value);
            let layer = maze.explain(solution, options, task)?.layers.swap_remove(0);
            let name = msg!(
                "printed-in-state",
                layer = layer.name,
                state = msg!(choice.name),
                value = label.clone()
            );
            states.push(StateTable {
                state: *value,
                table: OurTable::new(TableKind::State, name, layer.field),
            });
        }
        mark_dominated(&mut states, choice.is_better);
        all.extend(states.into_iter().map(|state| state.table));
    }
    for (kind, name, end) in [
        (TableKind::WallsOnly, "printed-walls-only", spec.start_in(&maze.grid)),
        (TableKind::FromExit, "printed-from-exit", spec.exit_in(&maze.instance())),
    ] {
        if let Some(end) = end {
            all.push(OurTable::new(kind, msg!(name), Board::new(&maze.grid).distances(end, task)?));
        }
    }
    Ok(all)
}

fn mark_dominated(states: &mut [StateTable], is_better: fn(u32, u32) -> bool) {
    for index in 0..states.len() {
        let StateTable { state, table: OurTable { field, .. } } = &states[index];
        let better = states.iter().filter(|other| other.state != *state && is_better(other.state, *state));
        let is_dominated = |&pos: &Pos| {
            better
                .clone()
                .any(|other| other.table.field.get(pos).is_some_and(|score| score <= field.raw(pos)))
        };
        states[index].table.dominated = field.size().area().cells().filter(is_dominated).collect();
    }
}
