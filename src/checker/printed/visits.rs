//! The cells that a program took from its queue, from lines such as `visit 2 3`.

use std::collections::{BTreeMap, BTreeSet};

use crate::error::Result;
use crate::grid::{Pos, Size, Tile};
use crate::maze::Maze;
use crate::problems::{ExplainOptions, Layer, Tone};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

const WORD: &str = "visit";

#[derive(Clone, Debug)]
pub(crate) struct Visits {
    /// The cells are in the order in which they were taken. There are none if the numbers do not fit this
    /// maze.
    pub cells: Vec<Pos>,
    /// This is the index of the first cell that was taken while a nearer one was still waiting.
    pub out_of_order: Option<usize>,
    pub remarks: Vec<(Tone, Message)>,
}

fn numbers(line: &str) -> Option<[usize; 2]> {
    let rest = line.trim_start().strip_prefix(WORD).filter(|rest| !rest.starts_with(char::is_alphabetic))?;
    let mut numbers =
        rest.split(|sign: char| !sign.is_ascii_digit() && sign != '-').filter(|word| !word.is_empty());
    // A negative number is no cell, and must not pass for one.
    let mut next = || numbers.next().map(|word| word.parse().unwrap_or(usize::MAX));
    Some([next()?, next()?])
}

/// Returns the text with its `visit` lines emptied, so that their numbers are not mistaken for a table or a
/// route.
pub(super) fn removed_from(text: &str) -> String {
    text.lines().map(|line| if numbers(line).is_some() { "" } else { line }).collect::<Vec<_>>().join("\n")
}

impl Visits {
    pub(super) fn find(text: &str, maze: &Maze, task: &TaskHandle) -> Result<Option<Self>> {
        let pairs: Vec<[usize; 2]> = text.lines().filter_map(numbers).collect();
        if pairs.is_empty() {
            return Ok(None);
        }
        let Some(cells) = as_cells(&pairs, maze) else {
            let remark = (Tone::Caution, msg!("visits-outside", size = maze.grid.size().to_string()));
            return Ok(Some(Self { cells: Vec::new(), out_of_order: None, remarks: vec![remark] }));
        };
        let mut visits = Self { cells, out_of_order: None, remarks: Vec::new() };
        visits.remarks.push((Tone::Plain, visits.describe_counts()));
        if text.lines().any(|line| line == "…") {
            visits.remarks.push((Tone::Caution, msg!("visits-cut")));
        }
        let why = maze.explain(&maze.solve_in_task(task)?, ExplainOptions::default(), task)?;
        visits.check_order(maze, &why.layers[..maze.problem.spec().score_layers]);
        Ok(Some(visits))
    }

    /// Counts how often each cell has been taken, up to and including the step with this index.
    pub fn counts(&self, step: usize) -> BTreeMap<Pos, usize> {
        let mut counts = BTreeMap::new();
        for &cell in self.cells.iter().take(step.saturating_add(1)) {
            *counts.entry(cell).or_default() += 1;
        }
        counts
    }

    pub fn caption(&self, step: usize) -> Option<Message> {
        let cell = *self.cells.get(step)?;
        let times = self.cells[..=step].iter().filter(|&&other| other == cell).count();
        Some(msg!("visits-at", step = step + 1, steps = self.cells.len(), cell = cell, times = times))
    }

    fn describe_counts(&self) -> Message {
        let counts = self.counts(usize::MAX);
        let again = counts.values().filter(|&&count| count > 1).count();
        match counts.into_iter().max_by_key(|&(_, count)| count) {
            Some((cell, times @ 2..)) => {
                msg!("visits-again", steps = self.cells.len(), again = again, cell = cell, times = times)
            }
            _ => msg!("visits-once", steps = self.cells.len()),
        }
    }

    /// `layers` hold each cell's score. A search that begins elsewhere, such as at the exit, is not judged.
    fn check_order(&mut self, maze: &Maze, layers: &[Layer]) {
        let score =
            |cell: Pos| layers.iter().map(|layer| layer.field.get(cell)).collect::<Option<Vec<u32>>>();
        // Many right programs never put a wall in their queue.
        let open = maze.grid.size().area().cells().filter(|&cell| maze.grid.at(cell) != Tile::WALL);
        let mut waiting: BTreeSet<(Vec<u32>, Pos)> =
            open.filter_map(|cell| Some((score(cell)?, cell))).collect();
        if layers.is_empty() || waiting.first().map(|(least, _)| least.clone()) != score(self.cells[0]) {
            return;
        }
        let words = |score: &[u32]| score.iter().map(u32::to_string).collect::<Vec<_>>().join(" / ");
        for (step, &cell) in self.cells.iter().enumerate() {
            let Some(own) = score(cell) else { continue };
            waiting.remove(&(own.clone(), cell));
            if let Some((least, nearer)) = waiting.first().filter(|(least, _)| *least < own) {
                let remark = msg!(
                    "visits-out-of-order",
                    step = step + 1,
                    cell = cell,
                    score = words(&own),
                    nearer = *nearer,
                    least = words(least)
                );
                self.remarks.push((Tone::Caution, remark));
                self.out_of_order = Some(step);
                return;
            }
        }
        self.remarks.push((Tone::Plain, msg!("visits-in-order")));
    }
}

/// How a program writes a cell.
#[derive(Clone, Copy)]
struct Numbering {
    counts_from: usize,
    is_column_first: bool,
}

/// Of two numberings that fit equally well, the earlier is taken.
const NUMBERINGS: [Numbering; 4] = [
    Numbering { counts_from: 0, is_column_first: false },
    Numbering { counts_from: 1, is_column_first: false },
    Numbering { counts_from: 0, is_column_first: true },
    Numbering { counts_from: 1, is_column_first: true },
];

impl Numbering {
    fn cell(self, [first, second]: [usize; 2], size: Size) -> Option<Pos> {
        let (row, col) = if self.is_column_first { (second, first) } else { (first, second) };
        let cell = Pos::new(row.checked_sub(self.counts_from)?, col.checked_sub(self.counts_from)?);
        size.contains(cell).then_some(cell)
    }
}

/// Prefers a numbering under which the search begins at the start, and then the one that enters the fewest walls.
fn as_cells(pairs: &[[usize; 2]], maze: &Maze) -> Option<Vec<Pos>> {
    let read = |numbering: Numbering| -> Option<Vec<Pos>> {
        pairs.iter().map(|&pair| numbering.cell(pair, maze.grid.size())).collect()
    };
    let start = maze.problem.spec().start_in(&maze.grid);
    NUMBERINGS.into_iter().filter_map(read).min_by_key(|cells| {
        let misses_start = start.is_some_and(|start| start != cells[0]);
        let walls_entered = cells.iter().filter(|&&cell| maze.grid.at(cell) == Tile::WALL).count();
        (misses_start, walls_entered)
    })
}
