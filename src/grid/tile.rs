/// What a cell holds. Where several cells share a pixel, the last in this order shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Trash,
    Person,
    Ghost,
    Exit,
    Start,
}

impl Tile {
    pub const ALL: [Self; 7] =
        [Self::Floor, Self::Wall, Self::Trash, Self::Person, Self::Ghost, Self::Exit, Self::Start];

    /// The letter in a maze file. Each judge has letters of its own.
    pub fn letter(self) -> u8 {
        b".#TPGES"[self as usize]
    }

    pub fn of_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.letter() == letter)
    }

    /// Markers stand on the terrain, and can be dragged.
    pub fn is_marker(self) -> bool {
        self >= Self::Person
    }
}
