use super::{Dir, Pos};

/// Somebody's walk: one move a tick. Whoever runs out of moves waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    pub start: Pos,
    pub moves: Vec<Dir>,
}

impl Track {
    pub fn standing(start: Pos) -> Self {
        Self { start, moves: Vec::new() }
    }

    /// A shortest walk that ignores walls.
    pub fn direct(start: Pos, end: Pos) -> Self {
        let mut moves =
            vec![if end.row < start.row { Dir::Up } else { Dir::Down }; start.row.abs_diff(end.row)];
        moves.resize(start.manhattan(end), if end.col < start.col { Dir::Left } else { Dir::Right });
        Self { start, moves }
    }

    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The cell at each tick, from tick 0.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + '_ {
        let after_moves = self.moves.iter().scan(self.start, |at, &dir| {
            *at = at.step(dir);
            Some(*at)
        });
        std::iter::once(self.start).chain(after_moves)
    }

    pub fn end(&self) -> Pos {
        self.moves.iter().fold(self.start, |at, &dir| at.step(dir))
    }

    pub fn letters(&self) -> String {
        self.moves.iter().map(|dir| dir.letter()).collect()
    }
}
