/// What a cell holds. A tile only has a name and a look; each problem says what it means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile(u8);

const FIRST_KEY: u8 = 11;
const FIRST_DOOR: u8 = FIRST_KEY + Tile::KEYS as u8;
const FIRST_COST: u8 = FIRST_DOOR + Tile::KEYS as u8;
const LETTERS: &[u8; Tile::COUNT] = b".#TPGES*~M!abcdefghijABCDYFZHIJ1234567890$%&=?@";

impl Tile {
    pub const FLOOR: Self = Self(0);
    pub const WALL: Self = Self(1);
    pub const TRASH: Self = Self(2);
    pub const PERSON: Self = Self(3);
    pub const GHOST: Self = Self(4);
    pub const EXIT: Self = Self(5);
    pub const START: Self = Self(6);
    pub const FIRE: Self = Self(7);
    pub const WATER: Self = Self(8);
    pub const MONSTER: Self = Self(9);
    pub const SWORD: Self = Self(10);

    /// How many kinds of key, and of door, there are.
    pub const KEYS: usize = 10;
    /// How many kinds of costly ground there are.
    pub const COSTS: usize = 16;
    pub const COUNT: usize = FIRST_COST as usize + Self::COSTS;

    /// Where several cells share a pixel, the last in this order shows.
    pub const ALL: [Self; Self::COUNT] = {
        let mut all = [Self::FLOOR; Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    pub fn key(number: usize) -> Self {
        Self::ALL[FIRST_KEY as usize + number]
    }

    pub fn door(number: usize) -> Self {
        Self::ALL[FIRST_DOOR as usize + number]
    }

    /// Numbered from 1. Up to 9, the number is the usual cost.
    pub fn cost(number: usize) -> Self {
        Self::ALL[FIRST_COST as usize + number - 1]
    }

    pub fn key_number(self) -> Option<usize> {
        (FIRST_KEY..FIRST_DOOR).contains(&self.0).then(|| usize::from(self.0 - FIRST_KEY))
    }

    pub fn door_number(self) -> Option<usize> {
        (FIRST_DOOR..FIRST_COST).contains(&self.0).then(|| usize::from(self.0 - FIRST_DOOR))
    }

    pub fn cost_number(self) -> Option<usize> {
        (self.0 >= FIRST_COST).then(|| usize::from(self.0 - FIRST_COST) + 1)
    }

    /// Its place in `ALL`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its usual letter in a maze file. Each judge has letters of its own.
    pub fn letter(self) -> u8 {
        LETTERS[self.index()]
    }

    pub fn of_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.letter() == letter)
    }

    /// As the legend of a maze file writes it.
    pub fn name(self) -> String {
        const NAMES: [&str; FIRST_KEY as usize] = [
            "floor", "wall", "trash", "person", "ghost", "exit", "start", "fire", "water", "monster", "sword",
        ];
        let letter = |number: usize| char::from(Self::key(number).letter());
        match (self.key_number(), self.door_number(), self.cost_number()) {
            (Some(number), ..) => format!("key {}", letter(number)),
            (_, Some(number), _) => format!("door {}", letter(number)),
            (.., Some(number)) => format!("cost {number}"),
            _ => NAMES[self.index()].to_owned(),
        }
    }

    /// Markers stand on the terrain, and can be dragged.
    pub fn is_marker(self) -> bool {
        self >= Self::PERSON && self.cost_number().is_none()
    }

    pub fn is_hazard(self) -> bool {
        matches!(self, Self::FIRE | Self::WATER | Self::MONSTER)
    }

    pub fn is_pickup(self) -> bool {
        self == Self::SWORD || self.key_number().is_some()
    }
}
