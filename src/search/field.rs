//! A number or a yes for every cell.

use super::Layout;
use crate::error::Result;
use crate::grid::{Grid, Pos, Size, Tile};
use crate::task::TaskHandle;

pub(crate) const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub layout: Layout,
    pub values: Vec<u32>,
}

impl Field {
    pub fn filled(layout: Layout, value: u32) -> Self {
        Self { layout, values: vec![value; layout.len()] }
    }

    /// The Manhattan distance to the nearest `tile`, in one sweep down and one back.
    pub fn manhattan_from(grid: &Grid, tile: Tile, task: &TaskHandle) -> Result<Self> {
        let layout = Layout::new(grid.size());
        let (rows, cols) = (grid.size().rows(), grid.size().cols());
        let mut field = Self::filled(layout, UNREACHED);
        let values = &mut field.values[..];
        for row in 0..rows {
            task.step(row, 2 * rows)?;
            for (cell, &here) in (layout.index(Pos::new(row, 0))..).zip(grid.row(row)) {
                let [up, _, left, _] = layout.neighbours(cell);
                values[cell] = if here == tile { 0 } else { values[up].min(values[left]).saturating_add(1) };
            }
        }
        for row in (0..rows).rev() {
            task.step(2 * rows - row, 2 * rows)?;
            let first = layout.index(Pos::new(row, 0));
            for cell in (first..first + cols).rev() {
                let [_, down, _, right] = layout.neighbours(cell);
                values[cell] = values[cell].min(values[down].min(values[right]).saturating_add(1));
            }
        }
        Ok(field)
    }

    pub fn size(&self) -> Size {
        self.layout.size
    }

    /// `UNREACHED` where there is no value.
    pub fn raw(&self, pos: Pos) -> u32 {
        self.values[self.layout.index(pos)]
    }

    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.layout.size.contains(pos).then(|| self.raw(pos)).filter(|&value| value != UNREACHED)
    }

    pub fn max(&self) -> u32 {
        // Adding one wraps `UNREACHED` to zero.
        self.values.iter().fold(0, |max: u32, value| max.max(value.wrapping_add(1))).saturating_sub(1)
    }

    /// For a field of distances: the most cells that share one.
    pub fn widest_front(&self) -> usize {
        let mut counts = vec![0; self.max() as usize + 1];
        for &value in self.values.iter().filter(|&&value| value != UNREACHED) {
            counts[value as usize] += 1;
        }
        counts.into_iter().max().unwrap_or(0)
    }

    pub fn reached(&self) -> Mask {
        Mask::new(self.layout, self.values.iter().map(|&value| value != UNREACHED).collect())
    }

    /// The cells whose value is less than in `other`.
    pub fn below(&self, other: &Self) -> Mask {
        Mask::new(
            self.layout,
            self.values.iter().zip(&other.values).map(|(own, other)| own < other).collect(),
        )
    }

    /// For a field of distances: every cell on some shortest walk to one of `goals`.
    pub fn shortest_walks_to(&self, goals: impl Iterator<Item = Pos>, task: &TaskHandle) -> Result<Mask> {
        let leads_to = |from: usize, to: usize| self.values[from].checked_add(1) == Some(self.values[to]);
        Mask::leading_to(self.layout, goals.filter(|&goal| self.get(goal).is_some()), leads_to, task)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Mask {
    layout: Layout,
    cells: Vec<bool>,
}

impl Mask {
    pub fn new(layout: Layout, cells: Vec<bool>) -> Self {
        Self { layout, cells }
    }

    /// The goals, and every cell from which steps that `leads_to` allows arrive at one.
    pub fn leading_to(
        layout: Layout,
        goals: impl Iterator<Item = Pos>,
        leads_to: impl Fn(usize, usize) -> bool,
        task: &TaskHandle,
    ) -> Result<Self> {
        let mut cells = vec![false; layout.len()];
        let mut stack = Vec::new();
        for goal in goals {
            cells[layout.index(goal)] = true;
            stack.push(layout.index(goal));
            while let Some(cell) = stack.pop() {
                task.check()?;
                for before in layout.neighbours(cell) {
                    if !cells[before] && leads_to(before, cell) {
                        cells[before] = true;
                        stack.push(before);
                    }
                }
            }
        }
        Ok(Self { layout, cells })
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.layout.size.contains(pos) && self.cells[self.layout.index(pos)]
    }

    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&inside| inside).count()
    }
}
