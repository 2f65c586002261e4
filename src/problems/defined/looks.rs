//! The looks that a problem file can give a tile.

use serde::Deserialize;

use crate::art::{Art, art};
use crate::grid::Tile;
use crate::problems::spec::TileSpec;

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
        spec.fill = self.fill().filter(|_| spec.tile.is_ground());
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

    /// In the light theme and in the dark one.
    fn fill(self) -> Option<[u32; 2]> {
        match self {
            Self::Sea => Some([0xdcefff, 0x182c42]),
            Self::Grass | Self::Green => Some([0xaedda0, 0x35633c]),
            Self::House | Self::Cabbage => Some([0xe6d5b8, 0x5a4a36]),
            Self::Red => Some([0xf7b0a8, 0x7c3634]),
            Self::Blue => Some([0xa9c9f7, 0x2f4f86]),
            Self::Yellow => Some([0xf8e28e, 0x75631f]),
            Self::Purple => Some([0xd3bcf5, 0x573d87]),
            _ => None,
        }
    }
}
