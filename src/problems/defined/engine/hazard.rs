//! A danger that spreads one cell a tick, worked out only as far as it is asked for.

use super::mechanics::{Mechanics, Target};
use crate::error::Result;
use crate::grid::Tile;
use crate::search::{Field, Layout, UNREACHED};
use crate::task::TaskHandle;

const STOPS: u32 = u32::MAX;
const NOT_YET: u32 = u32::MAX - 1;

pub(super) struct Hazard {
    layout: Layout,
    /// The tick at which each cell is reached. Empty where there is no source.
    arrival: Vec<u32>,
    front: Vec<u32>,
    next_front: Vec<u32>,
    tick: u32,
    wins_ties: bool,
}

impl Hazard {
    pub fn new(mechanics: &Mechanics<'_>) -> Self {
        let (problem, puzzle) = (mechanics.problem, mechanics.puzzle);
        let layout = Layout::new(puzzle.grid.size());
        let wins_ties = problem.hazard.wins_ties;
        let mut hazard = Self {
            layout,
            arrival: Vec::new(),
            front: Vec::new(),
            next_front: Vec::new(),
            tick: 0,
            wins_ties,
        };
        if !mechanics.has_hazard {
            return hazard;
        }
        let at_first = Tile::ALL.map(|drawn| match problem.spec.ground_under(drawn, puzzle.parameters) {
            tile if tile.is_hazard() => 0,
            tile if tile == Tile::WALL || tile.door_number().is_some() => STOPS,
            Tile::EXIT if !problem.hazard.enters_exit => STOPS,
            _ => NOT_YET,
        });
        hazard.arrival = layout.framed(&puzzle.grid, STOPS, |tile| at_first[tile.index()]);
        for tile in puzzle.grid.kinds().filter(|tile| at_first[tile.index()] == 0) {
            hazard.front.extend(puzzle.grid.find(tile).map(|pos| layout.index(pos) as u32));
        }
        if let Target::Cell(exit) = mechanics.target
            && !problem.hazard.enters_exit
            && hazard.arrival[layout.index(exit)] == NOT_YET
        {
            hazard.arrival[layout.index(exit)] = STOPS;
        }
        hazard
    }

    #[inline(always)]
    pub fn spread_until(&mut self, tick: u32) {
        while self.tick < tick && !self.front.is_empty() {
            self.spread();
        }
    }

    fn spread(&mut self) {
        self.tick += 1;
        self.next_front.clear();
        for &cell in &self.front {
            for next in self.layout.neighbours(cell as usize) {
                if self.arrival[next] == NOT_YET {
                    self.arrival[next] = self.tick;
                    self.next_front.push(next as u32);
                }
            }
        }
        std::mem::swap(&mut self.front, &mut self.next_front);
    }

    /// It must have spread until `tick`.
    #[inline(always)]
    pub fn is_safe(&self, cell: usize, tick: u32) -> bool {
        self.arrival
            .get(cell)
            .is_none_or(|&arrival| tick < arrival || (tick == arrival && arrival > 0 && !self.wins_ties))
    }

    pub fn into_field(mut self, task: &TaskHandle) -> Result<Field> {
        while !self.front.is_empty() {
            task.check()?;
            self.spread();
        }
        self.arrival.resize(self.layout.len(), UNREACHED);
        for tick in self.arrival.iter_mut().filter(|tick| **tick == NOT_YET) {
            *tick = UNREACHED;
        }
        Ok(Field { layout: self.layout, values: self.arrival })
    }
}
