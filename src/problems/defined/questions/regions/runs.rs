//! The sizes of the regions, row by row: each run of like cells is joined to those that it touches above.

use super::Joining;
use crate::error::Result;
use crate::grid::{Grid, Tile};
use crate::task::TaskHandle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Total {
    pub size: u64,
    pub sum: u64,
}

#[derive(Clone, Copy)]
struct CellRun {
    start: u32,
    end: u32,
    group: u8,
    set: u32,
}

/// Disjoint sets of runs. A root has the total of its whole set.
#[derive(Default)]
struct Sets {
    parents: Vec<u32>,
    totals: Vec<Total>,
}

/// Without `values`, the sums are left at zero.
pub(super) fn totals(
    grid: &Grid,
    joining: Joining,
    values: Option<&[u32; Tile::COUNT]>,
    task: &TaskHandle,
) -> Result<Vec<Total>> {
    let mut sets = Sets::default();
    // Where corners join, a run also touches those that end one column before it or begin one after.
    let reach = if joining.corners_join { 1 } else { 0 };
    let (mut above, mut runs): (Vec<CellRun>, Vec<CellRun>) = (Vec::new(), Vec::new());
    let mut edges = vec![0; grid.size().cols() + 2];
    for (index, row) in grid.rows().enumerate() {
        task.step(index, grid.size().rows())?;
        let count = find_edges(row, &joining.groups, &mut edges);
        let mut first_above = 0;
        for pair in edges[..count].windows(2) {
            let (start, end) = (pair[0], pair[1]);
            let cells = &row[start as usize..end as usize];
            let group = joining.groups[cells[0].index()];
            if group == 0 {
                continue;
            }
            while above.get(first_above).is_some_and(|run| run.end + reach <= start) {
                first_above += 1;
            }
            let touching = above[first_above..].iter().take_while(|run| run.start < end + reach);
            let joined = touching
                .filter(|run| run.group == group)
                .fold(None, |joined, run| Some(sets.join(joined, run.set)));
            let set = joined.unwrap_or_else(|| sets.add());
            let total = &mut sets.totals[set as usize];
            total.size += cells.len() as u64;
            total.sum +=
                values.map_or(0, |values| cells.iter().map(|tile| u64::from(values[tile.index()])).sum());
            runs.push(CellRun { start, end, group, set });
        }
        std::mem::swap(&mut above, &mut runs);
        runs.clear();
    }
    sets.totals.retain(|total| total.size > 0);
    Ok(sets.totals)
}

/// Writes each column at which the group changes, and then the row's end. Returns how many those are.
fn find_edges(row: &[Tile], groups: &[u8; Tile::COUNT], edges: &mut [u32]) -> usize {
    let (mut count, mut before) = (0, 0);
    for (col, tile) in row.iter().enumerate() {
        // There is no branch here, since the processor could not predict it.
        let group = groups[tile.index()];
        edges[count] = col as u32;
        count += usize::from(group != before);
        before = group;
    }
    edges[count] = row.len() as u32;
    count + 1
}

impl Sets {
    fn add(&mut self) -> u32 {
        let set = self.parents.len() as u32;
        self.parents.push(set);
        self.totals.push(Total::default());
        set
    }

    fn root(&mut self, mut set: u32) -> u32 {
        while self.parents[set as usize] != set {
            let grandparent = self.parents[self.parents[set as usize] as usize];
            self.parents[set as usize] = grandparent;
            set = grandparent;
        }
        set
    }

    /// `first` is a root, if there is one. Returns the root of both.
    fn join(&mut self, first: Option<u32>, second: u32) -> u32 {
        let second = self.root(second);
        let Some(first) = first.filter(|&first| first != second) else { return second };
        let (older, newer) = (first.min(second), first.max(second));
        self.parents[newer as usize] = older;
        let gone = std::mem::take(&mut self.totals[newer as usize]);
        self.totals[older as usize].size += gone.size;
        self.totals[older as usize].sum += gone.sum;
        older
    }
}
