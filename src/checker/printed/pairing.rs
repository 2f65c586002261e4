//! One table of a program beside one of ours, cell by cell.

use super::RunResult;
use super::our_tables::{OurTable, TableKind};
use super::tables::Table;
use crate::grid::{Pos, Tile};
use crate::maze::Maze;
use crate::problems::Tone;
use crate::search::{Field, Layout, UNREACHED};
use crate::words::{Message, msg};

/// A value of at least this, if it is also far beyond all of ours, is taken for the program's "infinity".
const MIN_INFINITY: i64 = 99;

#[derive(Clone, Debug)]
pub(crate) struct ComparedTable {
    /// These are the values as they were printed, without those that mean "not reached".
    pub values: Field,
    /// These are the wrong cells, in the order in which a search reaches them.
    pub faults: Vec<Pos>,
    /// This names the table of ours that it was compared with.
    pub name: Message,
    /// This describes the first fault, or says that there is none.
    pub verdict: Message,
    pub tone: Tone,
}

/// The scores beyond which a correct program may have left cells unfinished.
#[derive(Clone, Copy)]
pub(super) struct Horizon {
    pub of_walker: i64,
    /// This holds for a table such as the fire's, which may be filled in step with the walker's.
    pub of_others: i64,
}

/// One of the program's tables beside one of ours. `offset` is added to our values, for a program that counts
/// from 1.
#[derive(Clone, Copy)]
pub(super) struct Pairing<'a> {
    maze: &'a Maze,
    table: &'a Table,
    pub our_table: &'a OurTable,
    pub offset: i64,
    /// Whether a 0 means that the cell was never reached.
    zero_is_blank: bool,
}

fn is_sign_for_nothing(value: &Option<i64>) -> bool {
    value.is_none_or(|value| !(0..MIN_INFINITY).contains(&value))
}

/// Whether the program never wrote to this table after filling it with its first value.
pub(super) fn is_blank(table: &Table) -> bool {
    table.iter().all(|value| *value == table[0]) && (table[0] == Some(0) || is_sign_for_nothing(&table[0]))
}

pub(super) fn is_the_maze(maze: &Maze, table: &Table) -> bool {
    let spec = maze.problem.spec();
    let digit = |pos: Pos| Some(i64::from(char::from(spec.tile(maze.grid.at(pos))?.letter?).to_digit(10)?));
    table.iter().any(Option::is_some) && maze.grid.size().area().cells().map(digit).eq(table.iter().copied())
}

impl<'a> Pairing<'a> {
    pub fn new(maze: &'a Maze, table: &'a Table, our_table: &'a OurTable, offset: i64) -> Self {
        let zero_is_blank = offset == 1 || !table.iter().any(is_sign_for_nothing);
        Self { maze, table, our_table, offset, zero_is_blank }
    }

    pub fn fits_as_well(&self, other: &'a OurTable) -> bool {
        Self { our_table: other, ..*self }.similarity() >= self.similarity()
    }

    fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        self.maze.grid.size().area().cells()
    }

    fn ours(&self, pos: Pos) -> Option<i64> {
        Some(i64::from(self.our_table.field.get(pos)?) + self.offset)
    }

    pub fn theirs(&self, pos: Pos) -> Option<i64> {
        let value = self.table[pos.row * self.maze.grid.size().cols() + pos.col]?;
        let is_infinite = value >= MIN_INFINITY && value > 4 * i64::from(self.our_table.max);
        let is_blank =
            value < 0 || is_infinite || (value == 0 && self.zero_is_blank && self.ours(pos) != Some(0));
        // Programs keep all sorts of marks in walls.
        let is_mark = self.maze.grid.at(pos) == Tile::WALL && self.ours(pos).is_none();
        (!is_blank && !is_mark).then_some(value)
    }

    /// A wrong value spreads to all behind it, so a match weighs more than a difference.
    pub fn similarity(&self) -> i64 {
        let worth = |pos: Pos| match (self.theirs(pos), self.ours(pos)) {
            (Some(theirs), Some(ours)) if theirs == ours => 16,
            (Some(_), Some(_)) => -2,
            (Some(_), None) => -4,
            (None, _) => 0,
        };
        self.cells().map(worth).sum()
    }

    pub fn unfilled(&self) -> usize {
        let needed = self.cells().filter(|pos| !self.our_table.dominated.contains(pos));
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
                    && !self.our_table.dominated.contains(&pos)
                    && (self.maze.grid.at(pos) != Tile::WALL || self.fills_walls())
            }
            (None, None) => false,
        }
    }

    /// Lists the wrong cells, in the order in which a search reaches them.
    pub fn faults(&self, horizon: Horizon) -> Vec<Pos> {
        let horizon = if self.our_table.kind.is_walkers() { horizon.of_walker } else { horizon.of_others };
        let mut faults: Vec<Pos> = self.cells().filter(|&pos| self.is_fault(pos, horizon)).collect();
        faults.sort_by_key(|&pos| self.ours(pos).into_iter().chain(self.theirs(pos)).min());
        faults
    }

    pub fn judged(&self, horizon: Horizon, result: RunResult) -> ComparedTable {
        let mut values = Field::filled(Layout::new(self.maze.grid.size()), UNREACHED);
        for (pos, value) in self.cells().filter_map(|pos| Some((pos, self.theirs(pos)?))) {
            values.values[values.layout.index(pos)] = value.min(i64::from(UNREACHED - 1)) as u32;
        }
        let faults = self.faults(horizon);
        let (verdict, tone) = match faults.first() {
            Some(&first) => (self.describe(first), Tone::Bad),
            None if result.has_failed() => (msg!("printed-fault-elsewhere"), Tone::Caution),
            None if matches!(self.our_table.kind, TableKind::WallsOnly | TableKind::FromExit) => {
                (msg!("printed-only-walls"), Tone::Plain)
            }
            None => (msg!("printed-agrees"), Tone::Good),
        };
        let name = self.our_table.name.clone();
        let name = if self.offset == 0 { name } else { msg!("printed-from-one", layer = name) };
        ComparedTable { values, faults, name, verdict, tone }
    }

    fn describe(&self, cell: Pos) -> Message {
        let theirs =
            self.theirs(cell).map_or(msg!("printed-nothing"), |value| msg!("verbatim", text = value as u64));
        let Some(ours) = self.ours(cell) else {
            return msg!("printed-unreachable", cell = cell, theirs = theirs);
        };
        let neighbours =
            self.maze.grid.size().neighbours(cell).filter_map(|near| Some((self.ours(near)?, near)));
        let is_too_high = self.theirs(cell).is_none_or(|theirs| theirs > ours);
        match neighbours.min() {
            Some((before, from)) if is_too_high && before <= ours => {
                msg!("printed-too-high", cell = cell, theirs = theirs, ours = ours as u64, from = from)
            }
            _ => msg!("printed-differs", cell = cell, theirs = theirs, ours = ours as u64),
        }
    }
}
