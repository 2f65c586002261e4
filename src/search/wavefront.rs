//! Something that spreads from many sources, one move a tick. It goes only as far as it is asked to.

use super::{Field, Layout, UNREACHED};
use crate::error::Result;
use crate::grid::{Dir, Grid, Pos, Tile};
use crate::task::TaskHandle;

/// What a cell is to the wave.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ground {
    Open = 0,
    Reached = 1,
    Blocked = 2,
}

pub(crate) struct Wavefront {
    layout: Layout,
    offsets: Vec<isize>,
    /// Each is a `Ground`.
    cells: Vec<u8>,
    /// The cells that it has just reached are the first `front_length`.
    front: Vec<u32>,
    front_length: usize,
    next_front: Vec<u32>,
    tick: u32,
}

impl Wavefront {
    /// Its sources are the cells that are `Reached` at first. The layout's frame must stop all `moves`.
    pub fn new(grid: &Grid, layout: Layout, moves: &[Dir], ground: impl Fn(Tile) -> Ground) -> Self {
        let at_first = Tile::ALL.map(ground);
        let mut front = Vec::new();
        for source in grid.kinds().filter(|tile| at_first[tile.index()] == Ground::Reached) {
            front.extend(grid.find(source).map(|pos| layout.index(pos) as u32));
        }
        Self {
            layout,
            offsets: moves.iter().map(|&dir| layout.offset(dir)).collect(),
            cells: layout.framed(grid, Ground::Blocked as u8, |tile| at_first[tile.index()] as u8),
            front_length: front.len(),
            front,
            next_front: Vec::new(),
            tick: 0,
        }
    }

    /// Before it has spread: changes one cell that is open.
    pub fn set(&mut self, pos: Pos, ground: Ground) {
        let cell = self.layout.index(pos);
        if self.cells[cell] == Ground::Open as u8 {
            self.cells[cell] = ground as u8;
            if ground == Ground::Reached {
                self.front.push(cell as u32);
                self.front_length += 1;
            }
        }
    }

    /// The indices of the cells that it has just reached. It has ended once there are none.
    pub fn front(&self) -> &[u32] {
        &self.front[..self.front_length]
    }

    pub fn advance_to(&mut self, tick: u32) {
        while self.tick < tick && self.front_length > 0 {
            self.advance();
        }
    }

    #[inline]
    pub fn advance(&mut self) {
        self.tick += 1;
        let room = self.offsets.len() * self.front_length;
        if self.next_front.len() < room {
            self.next_front.resize(room, 0);
        }
        let (front, cells, next) =
            (&self.front[..self.front_length], &mut self.cells[..], &mut self.next_front[..]);
        // With the number of moves known, the compiler unrolls the usual case.
        self.front_length = match <[isize; 4]>::try_from(&self.offsets[..]) {
            Ok(sides) => spread(front, &sides, cells, next),
            Err(_) => spread(front, &self.offsets, cells, next),
        };
        std::mem::swap(&mut self.front, &mut self.next_front);
    }

    #[inline(always)]
    pub fn has_reached(&self, cell: usize) -> bool {
        self.cells[cell] == Ground::Reached as u8
    }

    /// The tick at which it reaches each cell.
    pub fn into_ticks(mut self, task: &TaskHandle) -> Result<Field> {
        let mut ticks = Field::filled(self.layout, UNREACHED);
        while self.front_length > 0 {
            task.check()?;
            for &cell in self.front() {
                ticks.values[cell as usize] = self.tick;
            }
            self.advance();
        }
        Ok(ticks)
    }
}

/// Returns how many cells it has put in `next_front`.
#[inline(always)]
fn spread(front: &[u32], offsets: &[isize], cells: &mut [u8], next_front: &mut [u32]) -> usize {
    let mut count = 0;
    for &cell in front {
        for &offset in offsets {
            // There is no branch here, since the processor could not predict it.
            let next = (cell as usize).wrapping_add_signed(offset);
            let is_new = cells[next] == Ground::Open as u8;
            cells[next] |= u8::from(is_new);
            next_front[count] = next as u32;
            count += usize::from(is_new);
        }
    }
    count
}
