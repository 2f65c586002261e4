//! Moves, and the letters that they are written in.

/// The direction of one move: a step, or a knight's jump. Each is next to its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dir {
    Up,
    Down,
    Left,
    Right,
    UpUpLeft,
    DownDownRight,
    UpUpRight,
    DownDownLeft,
    LeftLeftUp,
    RightRightDown,
    LeftLeftDown,
    RightRightUp,
}

impl Dir {
    /// The four steps.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const WITH_JUMPS: [Self; 12] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpUpLeft,
        Self::DownDownRight,
        Self::UpUpRight,
        Self::DownDownLeft,
        Self::LeftLeftUp,
        Self::RightRightDown,
        Self::LeftLeftDown,
        Self::RightRightUp,
    ];

    pub const JUMPS: [Self; 8] = [
        Self::UpUpLeft,
        Self::DownDownRight,
        Self::UpUpRight,
        Self::DownDownLeft,
        Self::LeftLeftUp,
        Self::RightRightDown,
        Self::LeftLeftDown,
        Self::RightRightUp,
    ];

    pub fn offset(self) -> (isize, isize) {
        const OFFSETS: [(isize, isize); 12] = [
            (-1, 0),
            (1, 0),
            (0, -1),
            (0, 1),
            (-2, -1),
            (2, 1),
            (-2, 1),
            (2, -1),
            (-1, -2),
            (1, 2),
            (1, -2),
            (-1, 2),
        ];
        OFFSETS[self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::WITH_JUMPS[self as usize ^ 1]
    }

    pub fn is_step(self) -> bool {
        (self as usize) < Self::ALL.len()
    }

    pub fn is_jump(self) -> bool {
        self as usize >= Self::ALL.len()
    }

    /// A jump is its three steps in brackets.
    pub fn letters(self) -> &'static str {
        ["U", "D", "L", "R", "[UUL]", "[DDR]", "[UUR]", "[DDL]", "[LLU]", "[RRD]", "[LLD]", "[RRU]"]
            [self as usize]
    }

    /// The moves that `letters` wrote, or the byte offset of the first thing that is no move.
    pub fn parse_all(text: &str, with_jumps: bool) -> Result<Vec<Self>, usize> {
        let mut moves = Vec::new();
        let mut rest = text.as_bytes();
        while !rest.is_empty() {
            let (dir, length) = match *rest {
                [b'[', first, second, third, b']', ..] if with_jumps => {
                    (Self::jump_of([first, second, third]), 5)
                }
                _ => (Self::step_of(rest[0]), 1),
            };
            moves.push(dir.ok_or(text.len() - rest.len())?);
            rest = &rest[length..];
        }
        Ok(moves)
    }

    fn step_of(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letters().as_bytes() == [letter])
    }

    /// The three steps may be in any order.
    fn jump_of(letters: [u8; 3]) -> Option<Self> {
        let (mut rows, mut cols) = (0, 0);
        for letter in letters {
            let (down, across) = Self::step_of(letter)?.offset();
            rows += down;
            cols += across;
        }
        Self::WITH_JUMPS.into_iter().find(|dir| dir.is_jump() && dir.offset() == (rows, cols))
    }
}
