//! Holds a program's table against the layer of ours that it is most like.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::tables::{Reading, Table};
use crate::error::Result;
use crate::grid::{Pos, Tile};
use crate::maze::{Maze, Solution};
use crate::problems::{ExplainOptions, Layer};
use crate::search::{Board, Field, Layout, UNREACHED};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

/// From here on, a value that is far beyond all of ours is an "infinity".
const LEAST_INFINITY: i64 = 99;
const MOST_STATES: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct ComparedTable {
    /// As they were printed, without those that mean "not reached".
    pub values: Field,
    /// In the order of the search.
    pub faults: Vec<Pos>,
    /// Which layer of ours it was held against.
    pub name: Message,
    /// The first fault, or that there is none.
    pub verdict: Message,
}

/// One of our layers.
struct Reference {
    name: Message,
    field: Field,
    max: u32,
    /// Of one state: the cells that a better state gets to no later. A program may skip them.
    needless: HashSet<Pos>,
}

/// A table beside a reference, with `offset` added to the reference.
#[derive(Clone, Copy)]
struct Pairing<'a> {
    maze: &'a Maze,
    table: &'a Table,
    reference: &'a Reference,
    offset: i64,
    /// Whether a 0 means that the cell was never reached.
    zero_is_blank: bool,
}

pub(super) fn compare(
    blocks: &[Vec<Reading>],
    maze: &Maze,
    solution: &Solution,
    task: &TaskHandle,
) -> Result<Vec<ComparedTable>> {
    if blocks.is_empty() {
        return Ok(Vec::new());
    }
    let references = references(maze, solution, task)?;
    let mut pairings: Vec<Pairing<'_>> = Vec::new();
    for readings in blocks {
        task.check()?;
        let pair = |table| best_pairing(maze, table, &references);
        let paired = readings.iter().map(|tables| tables.iter().filter_map(pair).collect::<Vec<_>>());
        pairings.extend(
            paired
                .min_by_key(|pairings| Reverse(pairings.iter().map(Pairing::likeness).sum::<i64>()))
                .unwrap_or_default(),
        );
    }
    let horizon = horizon(&pairings, &references[0], solution);
    let mut tables: Vec<ComparedTable> = pairings.iter().map(|pairing| pairing.judged(horizon)).collect();
    tables.sort_by_key(|table| table.faults.is_empty());
    Ok(tables)
}

/// A search that stops at the goal leaves the cells from about this score on unfinished.
fn horizon(pairings: &[Pairing<'_>], main: &Reference, solution: &Solution) -> i64 {
    let Some(route) = &solution.outcome.route else { return i64::MAX };
    let goal = route.end();
    let answer = i64::from(main.field.raw(goal));
    let last_cells: Vec<Pos> = main
        .field
        .size()
        .neighbours(goal)
        .chain(route.cells().skip(route.moves.len().saturating_sub(1)))
        .collect();
    let has_come_near =
        pairings.iter().any(|pairing| last_cells.iter().any(|&cell| pairing.theirs(cell).is_some()));
    let theirs = pairings.iter().filter_map(|pairing| Some(pairing.theirs(goal)? - pairing.offset));
    theirs.fold(answer + i64::from(!has_come_near), i64::min)
}

/// The first is the one that the answer is read from.
fn references(maze: &Maze, solution: &Solution, task: &TaskHandle) -> Result<Vec<Reference>> {
    let reference =
        |name: Message, field: Field| Reference { name, max: field.max(), field, needless: HashSet::new() };
    let why = maze.explain(solution, ExplainOptions::default(), task)?;
    let mut all: Vec<Reference> =
        why.layers.into_iter().map(|Layer { name, field, .. }| reference(name.into(), field)).collect();
    for (index, choice) in why.state_choices.iter().enumerate() {
        let mut states: Vec<(u32, Reference)> = Vec::new();
        for (value, label) in choice.values.iter().take(MOST_STATES) {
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
        mark_needless(&mut states, choice.is_better);
        all.extend(states.into_iter().map(|(_, reference)| reference));
    }
    let spec = maze.problem.spec();
    for (name, end) in [
        ("printed-walls-only", spec.start_in(&maze.grid)),
        ("printed-from-exit", spec.exit_in(&maze.puzzle())),
    ] {
        if let Some(end) = end {
            all.push(reference(msg!(name), Board::new(&maze.grid).distances(end, task)?));
        }
    }
    Ok(all)
}

fn mark_needless(states: &mut [(u32, Reference)], is_better: fn(u32, u32) -> bool) {
    for index in 0..states.len() {
        let (value, Reference { field, .. }) = &states[index];
        let better = states.iter().filter(|(other, _)| other != value && is_better(*other, *value));
        let is_needless = |&pos: &Pos| {
            better
                .clone()
                .any(|(_, other)| other.field.get(pos).is_some_and(|sooner| sooner <= field.raw(pos)))
        };
        states[index].1.needless = field.size().area().cells().filter(is_needless).collect();
    }
}

/// `None` for a table that is like none of them, such as the maze itself or visited flags.
fn best_pairing<'a>(maze: &'a Maze, table: &'a Table, references: &'a [Reference]) -> Option<Pairing<'a>> {
    let spec = maze.problem.spec();
    let digit = |pos: Pos| Some(i64::from(char::from(spec.tile(maze.grid.at(pos))?.letter?).to_digit(10)?));
    if maze.grid.size().area().cells().map(digit).eq(table.iter().copied()) {
        return None;
    }
    let has_other_blank =
        table.iter().any(|value| value.is_none_or(|value| !(0..LEAST_INFINITY).contains(&value)));
    let pairings = references.iter().flat_map(|reference| {
        [0, 1].map(|offset| Pairing {
            maze,
            table,
            reference,
            offset,
            zero_is_blank: offset == 1 || !has_other_blank,
        })
    });
    pairings
        .min_by_key(|pairing| (Reverse(pairing.likeness()), pairing.unfilled()))
        .filter(|pairing| pairing.likeness() > 0)
}

impl Pairing<'_> {
    fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        self.maze.grid.size().area().cells()
    }

    fn ours(&self, pos: Pos) -> Option<i64> {
        Some(i64::from(self.reference.field.get(pos)?) + self.offset)
    }

    fn theirs(&self, pos: Pos) -> Option<i64> {
        let value = self.table[pos.row * self.maze.grid.size().cols() + pos.col]?;
        let is_infinite = value >= LEAST_INFINITY && value > 4 * i64::from(self.reference.max);
        let is_blank =
            value < 0 || is_infinite || (value == 0 && self.zero_is_blank && self.ours(pos) != Some(0));
        // Programs keep all sorts of marks in walls.
        let is_mark = self.maze.grid.at(pos) == Tile::WALL && self.ours(pos).is_none();
        (!is_blank && !is_mark).then_some(value)
    }

    /// A wrong value spreads to all behind it, so a match weighs more than a difference.
    fn likeness(&self) -> i64 {
        let worth = |pos: Pos| match (self.theirs(pos), self.ours(pos)) {
            (Some(theirs), Some(ours)) if theirs == ours => 16,
            (Some(_), Some(_)) => -2,
            (Some(_), None) => -4,
            (None, _) => 0,
        };
        self.cells().map(worth).sum()
    }

    fn unfilled(&self) -> usize {
        let needed = self.cells().filter(|pos| !self.reference.needless.contains(pos));
        needed.filter(|&pos| self.theirs(pos).is_none() && self.ours(pos).is_some()).count()
    }

    /// Some programs that break walls keep no value for them.
    fn fills_walls(&self) -> bool {
        self.maze.grid.find(Tile::WALL).any(|wall| self.theirs(wall).is_some())
    }

    fn is_fault(&self, pos: Pos, horizon: i64) -> bool {
        match (self.theirs(pos), self.ours(pos)) {
            (Some(theirs), Some(ours)) => theirs < ours || (theirs > ours && ours - self.offset <= horizon),
            (Some(_), None) => true,
            (None, Some(ours)) => {
                ours - self.offset + 1 < horizon
                    && !self.reference.needless.contains(&pos)
                    && (self.maze.grid.at(pos) != Tile::WALL || self.fills_walls())
            }
            (None, None) => false,
        }
    }

    fn judged(&self, horizon: i64) -> ComparedTable {
        let mut values = Field::filled(Layout::new(self.maze.grid.size()), UNREACHED);
        for (pos, value) in self.cells().filter_map(|pos| Some((pos, self.theirs(pos)?))) {
            values.values[values.layout.index(pos)] = value.min(i64::from(UNREACHED - 1)) as u32;
        }
        let mut faults: Vec<Pos> = self.cells().filter(|&pos| self.is_fault(pos, horizon)).collect();
        faults.sort_by_key(|&pos| self.ours(pos).into_iter().chain(self.theirs(pos)).min());
        let verdict = faults.first().map_or(msg!("printed-agrees"), |&first| self.describe(first));
        let name = self.reference.name.clone();
        let name = if self.offset == 0 { name } else { msg!("printed-from-one", layer = name) };
        ComparedTable { values, faults, name, verdict }
    }

    fn describe(&self, cell: Pos) -> Message {
        let theirs =
            self.theirs(cell).map_or(msg!("printed-nothing"), |value| msg!("verbatim", text = value as u64));
        let Some(ours) = self.ours(cell) else {
            return msg!("printed-unreachable", cell = cell, theirs = theirs);
        };
        let neighbours =
            self.maze.grid.size().neighbours(cell).filter_map(|near| Some((self.ours(near)?, near)));
        match neighbours
            .min()
            .filter(|&(before, _)| before <= ours && self.theirs(cell).is_none_or(|theirs| theirs > ours))
        {
            Some((_, from)) => {
                msg!("printed-too-high", cell = cell, theirs = theirs, ours = ours as u64, from = from)
            }
            None => msg!("printed-differs", cell = cell, theirs = theirs, ours = ours as u64),
        }
    }
}
