use super::{Dir, Pos};

/// Somebody's walk: one move a tick. Whoever runs out of moves waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub start: Pos,
    pub moves: Vec<Dir>,
    /// A last step, off the grid.
    pub step_out: Option<Dir>,
}

impl Track {
    pub fn new(start: Pos, moves: Vec<Dir>) -> Self {
        Self { start, moves, step_out: None }
    }

    /// A shortest walk that ignores walls.
    pub fn direct(start: Pos, end: Pos) -> Self {
        let mut moves =
            vec![if end.row < start.row { Dir::Up } else { Dir::Down }; start.row.abs_diff(end.row)];
        moves.resize(start.manhattan(end), if end.col < start.col { Dir::Left } else { Dir::Right });
        Self::new(start, moves)
    }

    pub fn steps(&self) -> usize {
        self.moves.len() + usize::from(self.step_out.is_some())
    }

    /// The cell at each tick, from tick 0, for as long as that is on the grid.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + '_ {
        let after_moves = self.moves.iter().scan(self.start, |at, &dir| {
            *at = at.step(dir);
            Some(*at)
        });
        std::iter::once(self.start).chain(after_moves)
    }

    /// With the place off the grid, if it steps out.
    pub fn places(&self) -> impl Iterator<Item = Pos> + '_ {
        self.cells().chain(self.step_out.map(|dir| self.end().step(dir)))
    }

    /// The last cell on the grid.
    pub fn end(&self) -> Pos {
        self.moves.iter().fold(self.start, |at, &dir| at.step(dir))
    }

    pub fn letters(&self) -> String {
        self.moves.iter().chain(&self.step_out).map(|dir| dir.letters()).collect()
    }
}
