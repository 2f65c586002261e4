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

/// One of our layers.
pub(super) struct Reference {
    pub name: Message,
    pub field: Field,
    pub max: u32,
    /// Of one state: the cells that a better state gets to no later. A program may skip them.
    pub dominated: HashSet<Pos>,
}

/// The first is the one that the answer is read from.
pub(super) fn references(maze: &Maze, solution: &Solution, task: &TaskHandle) -> Result<Vec<Reference>> {
    let reference =
        |name: Message, field: Field| Reference { name, max: field.max(), field, dominated: HashSet::new() };
    let why = maze.explain(solution, ExplainOptions::default(), task)?;
    let mut all: Vec<Reference> =
        why.layers.into_iter().map(|Layer { name, field, .. }| reference(name.into(), field)).collect();
    for (index, choice) in why.state_choices.iter().enumerate() {
        let mut states: Vec<(u32, Reference)> = Vec::new();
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
            states.push((*value, reference(name, layer.field)));
        }
        mark_dominated(&mut states, choice.is_better);
        all.extend(states.into_iter().map(|(_, reference)| reference));
    }
    let spec = maze.problem.spec();
    for (name, end) in [
        ("printed-walls-only", spec.start_in(&maze.grid)),
        ("printed-from-exit", spec.exit_in(&maze.instance())),
    ] {
        if let Some(end) = end {
            all.push(reference(msg!(name), Board::new(&maze.grid).distances(end, task)?));
        }
    }
    Ok(all)
}

fn mark_dominated(states: &mut [(u32, Reference)], is_better: fn(u32, u32) -> bool) {
    for index in 0..states.len() {
        let (value, Reference { field, .. }) = &states[index];
        let better = states.iter().filter(|(other, _)| other != value && is_better(*other, *value));
        let is_dominated = |&pos: &Pos| {
            better
                .clone()
                .any(|(_, other)| other.field.get(pos).is_some_and(|sooner| sooner <= field.raw(pos)))
        };
        states[index].1.dominated = field.size().area().cells().filter(is_dominated).collect();
    }
}
