//! The looks that a problem file can give a tile.

use serde::Deserialize;

use crate::art::{Art, art};
use crate::grid::Tile;
use crate::problems::spec::{GroundColours, TileSpec};

#[derive(Clone, Copy, Deserialize)]
pub(crate) enum Look {
    Grass,
    Sea,
    House,
    Cabbage,
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Tomato,
    GreenTomato,
    Orange,
    RottenOrange,
    Walker,
    Friend,
    Knight,
    Robot,
    Car,
    Laser,
    Flag,
}

impl Look {
    /// Of each kind of land, unless its problem chooses another.
    pub const OF_LANDS: [Self; Tile::LANDS] =
        [Self::Grass, Self::Red, Self::Blue, Self::Yellow, Self::Purple, Self::House];

    pub fn apply(self, spec: &mut TileSpec) {
        spec.art = self.art();
        spec.fill = if spec.tile.is_ground() { self.fill() } else { None };
    }

    /// Each colour has a shape too, so that it can be told without colour.
    pub fn art(self) -> Option<Art> {
        Some(match self {
            Self::Sea => return None,
            Self::Grass => art!("tiles/grass"),
            Self::House => art!("tiles/house"),
            Self::Cabbage => art!("tiles/cabbage"),
            Self::Red => art!("tiles/red"),
            Self::Green => art!("tiles/green"),
            Self::Blue => art!("tiles/blue"),
            Self::Yellow => art!("tiles/yellow"),
            Self::Purple => art!("tiles/purple"),
            Self::Tomato => art!("tiles/tomato"),
            Self::GreenTomato => art!("tiles/green-tomato"),
            Self::Orange => art!("tiles/orange"),
            Self::RottenOrange => art!("tiles/rotten-orange"),
            Self::Walker => art!("tiles/walker"),
            Self::Friend => art!("tiles/friend"),
            Self::Knight => art!("tiles/knight"),
            Self::Robot => art!("tiles/robot"),
            Self::Car => art!("tiles/car"),
            Self::Laser => art!("tiles/laser"),
            Self::Flag => art!("tiles/flag"),
        })
    }

    fn fill(self) -> Option<GroundColours> {
        match self {
            Self::Sea => Some(GroundColours { light: 0xdcefff, dark: 0x182c42 }),
            Self::Grass | Self::Green => Some(GroundColours { light: 0xaedda0, dark: 0x35633c }),
            Self::House | Self::Cabbage => Some(GroundColours { light: 0xe6d5b8, dark: 0x5a4a36 }),
            Self::Red => Some(GroundColours { light: 0xf7b0a8, dark: 0x7c3634 }),
            Self::Blue => Some(GroundColours { light: 0xa9c9f7, dark: 0x2f4f86 }),
            Self::Yellow => Some(GroundColours { light: 0xf8e28e, dark: 0x75631f }),
            Self::Purple => Some(GroundColours { light: 0xd3bcf5, dark: 0x573d87 }),
            _ => None,
        }
    }
}
