//! Moves, and the letters that they are written in.

use crate::words::{Message, msg};

/// The direction of one move: a step, a knight's jump or a diagonal. They come in pairs of opposites, which
/// `opposite` relies on.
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
    UpLeft,
    DownRight,
    UpRight,
    DownLeft,
}

/// Each direction with its offset and its letters, in the order of the enum.
const TABLE: [(Dir, (isize, isize), &str); 16] = [
    (Dir::Up, (-1, 0), "U"),
    (Dir::Down, (1, 0), "D"),
    (Dir::Left, (0, -1), "L"),
    (Dir::Right, (0, 1), "R"),
    (Dir::UpUpLeft, (-2, -1), "[UUL]"),
    (Dir::DownDownRight, (2, 1), "[DDR]"),
    (Dir::UpUpRight, (-2, 1), "[UUR]"),
    (Dir::DownDownLeft, (2, -1), "[DDL]"),
    (Dir::LeftLeftUp, (-1, -2), "[LLU]"),
    (Dir::RightRightDown, (1, 2), "[RRD]"),
    (Dir::LeftLeftDown, (1, -2), "[LLD]"),
    (Dir::RightRightUp, (-1, 2), "[RRU]"),
    (Dir::UpLeft, (-1, -1), "[UL]"),
    (Dir::DownRight, (1, 1), "[DR]"),
    (Dir::UpRight, (-1, 1), "[UR]"),
    (Dir::DownLeft, (1, -1), "[DL]"),
];

/// What several letters in brackets stand for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brackets {
    NotAllowed,
    /// A jump or a diagonal, with its steps in any order.
    Leap,
    /// A slide, with one letter for each cell that it covers.
    Slide,
}

/// Returns `COUNT` directions of the table, starting at index `first`.
const fn run<const COUNT: usize>(first: usize) -> [Dir; COUNT] {
    let (mut dirs, mut index) = ([Dir::Up; COUNT], 0);
    while index < COUNT {
        dirs[index] = TABLE[first + index].0;
        index += 1;
    }
    dirs
}

impl Dir {
    /// The four steps.
    pub const ALL: [Self; 4] = run(0);
    pub const JUMPS: [Self; 8] = run(4);
    pub const WITH_JUMPS: [Self; 12] = run(0);
    pub const WITH_DIAGONALS: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::DownRight,
        Self::UpRight,
        Self::DownLeft,
    ];
    pub const EVERY: [Self; 16] = run(0);

    pub fn offset(self) -> (isize, isize) {
        TABLE[self as usize].1
    }

    /// Flipping the lowest bit of the index gives the other direction of the pair.
    pub fn opposite(self) -> Self {
        TABLE[self as usize ^ 1].0
    }

    pub fn is_step(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// Whether it goes up or to the left.
    pub fn turns_back(self) -> bool {
        self.offset().0 < 0 || self.offset().1 < 0
    }

    pub fn is_jump(self) -> bool {
        (Self::UpUpLeft..Self::UpLeft).contains(&self)
    }

    /// A step is named in words, and any other move by its change of row and column.
    pub fn name(self) -> Message {
        let (rows, cols) = self.offset();
        match self {
            Self::Up => msg!("direction-up"),
            Self::Down => msg!("direction-down"),
            Self::Left => msg!("direction-left"),
            Self::Right => msg!("direction-right"),
            _ => msg!("direction-other", rows = format!("{rows:+}"), cols = format!("{cols:+}")),
        }
    }

    /// A move of several steps has them in brackets.
    pub fn letters(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// The moves that `letters` wrote, or the byte offset of the first thing that is no move.
    pub fn parse_all(text: &str, brackets: Brackets) -> Result<Vec<Self>, usize> {
        let mut moves = Vec::new();
        let mut rest = text.as_bytes();
        while let Some(&first) = rest.first() {
            let close = if first == b'[' { memchr::memchr(b']', rest) } else { None };
            let (dir, length) = match close {
                Some(close) => (Self::in_brackets(&rest[1..close], brackets), close + 1),
                None => (Self::step_of(first), 1),
            };
            moves.push(dir.ok_or(text.len() - rest.len())?);
            rest = &rest[length..];
        }
        Ok(moves)
    }

    fn step_of(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.letters().as_bytes() == [letter])
    }

    fn in_brackets(letters: &[u8], brackets: Brackets) -> Option<Self> {
        let steps: Vec<Self> = letters.iter().map(|&letter| Self::step_of(letter)).collect::<Option<_>>()?;
        let sum = steps.iter().fold((0, 0), |sum, step| (sum.0 + step.offset().0, sum.1 + step.offset().1));
        match brackets {
            Brackets::NotAllowed => None,
            Brackets::Leap => Self::EVERY
                .into_iter()
                .find(|dir| dir.offset() == sum && dir.letters().len() == steps.len() + 2),
            Brackets::Slide => steps.first().copied().filter(|first| steps.iter().all(|step| step == first)),
        }
    }
}
