//! A walk over the grid, as a start and a list of moves.

use std::ops::Range;

use super::{Dir, Pos};

/// Somebody's walk: one move a tick. Whoever runs out of moves waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub start: Pos,
    pub moves: Vec<Dir>,
    /// How many cells each move covers, where moves are slides. Else it is empty.
    pub lengths: Vec<u32>,
    /// A last step that leaves the grid, if there is one.
    pub step_out: Option<Dir>,
}

impl Track {
    pub fn new(start: Pos, moves: Vec<Dir>) -> Self {
        Self { start, moves, lengths: Vec::new(), step_out: None }
    }

    /// Where the move with this index leads from `from`.
    #[inline]
    pub fn after(&self, from: Pos, index: usize) -> Pos {
        match self.lengths.get(index) {
            Some(&length) => from.steps(self.moves[index], length as usize),
            None => from.step(self.moves[index]),
        }
    }

    /// Some of its moves, which begin at `start`.
    pub fn part(&self, start: Pos, moves: Range<usize>) -> Self {
        let lengths = self.lengths.get(moves.clone()).unwrap_or_default().to_vec();
        let step_out = if moves.end == self.moves.len() { self.step_out } else { None };
        Self { start, moves: self.moves[moves].to_vec(), lengths, step_out }
    }

    /// Its first steps, up to this tick.
    pub fn until(&self, tick: usize) -> Self {
        let step_out = if tick > self.moves.len() { self.step_out } else { None };
        Self { step_out, ..self.part(self.start, 0..tick.min(self.moves.len())) }
    }

    /// A shortest walk that ignores walls.
    pub fn direct(start: Pos, end: Pos) -> Self {
        let mut moves =
            vec![if end.row < start.row { Dir::Up } else { Dir::Down }; start.row.abs_diff(end.row)];
        moves.resize(start.manhattan(end), if end.col < start.col { Dir::Left } else { Dir::Right });
        Self::new(start, moves)
    }

    pub fn steps(&self) -> usize {
        if self.step_out.is_some() { self.moves.len() + 1 } else { self.moves.len() }
    }

    /// The cell at each tick, from tick 0, for as long as that is on the grid.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + '_ {
        let after_moves = (0..self.moves.len()).scan(self.start, |at, index| {
            *at = self.after(*at, index);
            Some(*at)
        });
        std::iter::once(self.start).chain(after_moves)
    }

    /// Like `cells`, but with the place off the grid too if it steps out.
    pub fn places(&self) -> impl Iterator<Item = Pos> + '_ {
        self.cells().chain(self.step_out.map(|dir| self.end().step(dir)))
    }

    /// The last cell on the grid.
    pub fn end(&self) -> Pos {
        (0..self.moves.len()).fold(self.start, |at, index| self.after(at, index))
    }

    pub fn letters(&self) -> String {
        let mut letters = String::with_capacity(self.steps());
        for (index, dir) in self.moves.iter().chain(&self.step_out).enumerate() {
            match self.lengths.get(index) {
                Some(&length @ 2..) => letters += &format!("[{}]", dir.letters().repeat(length as usize)),
                _ => letters += dir.letters(),
            }
        }
        letters
    }
}
