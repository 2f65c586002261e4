//! A danger that spreads one cell a tick, worked out only as far as it is asked for.

use super::mechanics::{Mechanics, Target};
use crate::error::Result;
use crate::grid::Tile;
use crate::search::{Field, Layout, UNREACHED};
use crate::task::TaskHandle;

const NOT_YET: u8 = 0;
const REACHED: u8 = 1;
const STOPS: u8 = 2;

/// Where the hazard is at one tick.
pub(super) struct Spread {
    layout: Layout,
    /// Empty where there is no source.
    cells: Vec<u8>,
    /// The cells that it has just reached.
    front: Vec<u32>,
    next_front: Vec<u32>,
    tick: u32,
}

impl Spread {
    pub fn new(mechanics: &Mechanics<'_>, layout: Layout) -> Self {
        let (problem, instance) = (mechanics.problem, mechanics.instance);
        let mut spread =
            Self { layout, cells: Vec::new(), front: Vec::new(), next_front: Vec::new(), tick: 0 };
        if !mechanics.has_hazard {
            return spread;
        }
        let at_first = Tile::ALL.map(|drawn| match problem.spec.ground_under(drawn, instance.parameters) {
            tile if tile.is_hazard() => REACHED,
            tile if tile == Tile::WALL || tile.door_number().is_some() => STOPS,
            Tile::EXIT if !problem.hazard.enters_exit => STOPS,
            _ => NOT_YET,
        });
        spread.cells = layout.framed(&instance.grid, STOPS, |tile| at_first[tile.index()]);
        for tile in instance.grid.kinds().filter(|tile| at_first[tile.index()] == REACHED) {
            spread.front.extend(instance.grid.find(tile).map(|pos| layout.index(pos) as u32));
        }
        if let Target::Cell(exit) = mechanics.target
            && !problem.hazard.enters_exit
            && spread.cells[layout.index(exit)] == NOT_YET
        {
            spread.cells[layout.index(exit)] = STOPS;
        }
        spread
    }

    pub fn advance_to(&mut self, tick: u32) {
        while self.tick < tick && !self.front.is_empty() {
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.tick += 1;
        self.next_front.resize(4 * self.front.len(), 0);
        let mut count = 0;
        for &cell in &self.front {
            for next in self.layout.neighbours(cell as usize) {
                // Without a branch, which the processor could not predict.
                let is_new = self.cells[next] == NOT_YET;
                self.cells[next] |= u8::from(is_new);
                self.next_front[count] = next as u32;
                count += usize::from(is_new);
            }
        }
        self.next_front.truncate(count);
        std::mem::swap(&mut self.front, &mut self.next_front);
    }

    #[inline(always)]
    pub fn has_reached(&self, cell: usize) -> bool {
        self.cells.get(cell) == Some(&REACHED)
    }
}

/// The tick at which the hazard reaches each cell, for searches that do not go in order of tick.
pub(super) struct Hazard {
    spread: Spread,
    arrival: Vec<u32>,
    wins_ties: bool,
}

impl Hazard {
    pub fn new(mechanics: &Mechanics<'_>) -> Self {
        let spread = Spread::new(mechanics, Layout::new(mechanics.instance.grid.size()));
        let arrival = spread.cells.iter().map(|&cell| if cell == REACHED { 0 } else { UNREACHED }).collect();
        Self { spread, arrival, wins_ties: mechanics.hazard_wins_ties }
    }

    #[inline(always)]
    pub fn spread_until(&mut self, tick: u32) {
        while self.spread.tick < tick && !self.spread.front.is_empty() {
            self.spread.advance();
            for &cell in &self.spread.front {
                self.arrival[cell as usize] = self.spread.tick;
            }
        }
    }

    /// It must have spread until `tick`.
    #[inline(always)]
    pub fn is_safe(&self, cell: usize, tick: u32) -> bool {
        self.arrival
            .get(cell)
            .is_none_or(|&arrival| tick < arrival || (tick == arrival && arrival > 0 && !self.wins_ties))
    }

    pub fn into_field(mut self, task: &TaskHandle) -> Result<Field> {
        while !self.spread.front.is_empty() {
            task.check()?;
            self.spread_until(self.spread.tick + 1);
        }
        let layout = self.spread.layout;
        self.arrival.resize(layout.len(), UNREACHED);
        Ok(Field { layout, values: self.arrival })
    }
}
