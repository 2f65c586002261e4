//! The tiles of a problem file, by their letters.

use super::fields::Flaw;
use crate::grid::Tile;
use crate::problems::spec::TileSpec;
use crate::problems::text_form;
use crate::words::msg;

pub(super) const MAX_COST: u32 = 9999;

pub(crate) struct TileSet {
    pub tiles: Vec<TileSpec>,
    pub other_letters: Vec<(u8, Tile)>,
    pub costs: Vec<(Tile, u32)>,
    pub values: Vec<(Tile, u32)>,
}

impl TileSet {
    pub fn kinds(&self) -> impl Iterator<Item = Tile> + '_ {
        self.tiles.iter().map(|spec| spec.tile)
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.kinds().any(|own| own == tile)
    }

    /// Without the tile, which the file calls `role`, the flaw is placed at the `field` that needs it.
    pub fn require(&self, tile: Tile, role: &str, field: &str) -> Result<(), Flaw> {
        if self.has(tile) {
            Ok(())
        } else {
            Err(Flaw::new(&[field], msg!("problem-needs-tile", role = role)))
        }
    }

    pub fn required_tile(&self, letter: &str, path: &[&str]) -> Result<Tile, Flaw> {
        self.tile_of(letter).ok_or_else(|| Flaw::new(path, msg!("problem-no-letter", letter = letter)))
    }

    /// The tiles of several letters that are written as one word.
    pub fn group(&self, letters: &str, path: &[&str]) -> Result<Vec<Tile>, Flaw> {
        match self.tile_of(letters) {
            None if !letters.is_empty() => {
                letters.chars().map(|letter| self.required_tile(&letter.to_string(), path)).collect()
            }
            _ => Ok(vec![self.required_tile(letters, path)?]),
        }
    }

    pub fn letter_of(&self, tile: Tile) -> String {
        self.tiles
            .iter()
            .filter(|spec| spec.tile == tile)
            .filter_map(|spec| spec.letter)
            .map(text_form::text_of)
            .collect()
    }

    pub fn tile_of(&self, letter: &str) -> Option<Tile> {
        let main = self.tiles.iter().filter_map(|spec| Some((spec.letter?, spec.tile)));
        main.chain(self.other_letters.iter().copied())
            .find(|&(own, _)| Some(own) == text_form::letter_of(letter))
            .map(|(_, tile)| tile)
    }
}
