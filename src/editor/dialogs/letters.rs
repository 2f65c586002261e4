//! Asking what the letters of a grid stand for, where no problem knows them.

use super::question::Destination;
use crate::error::Error;
use crate::formats::UnknownGrid;
use crate::grid::Tile;
use crate::maze::Maze;

pub(crate) struct LettersDialog {
    pub grid: UnknownGrid,
    /// The tile that was chosen for each of the grid's letters.
    pub tiles: Vec<Tile>,
    pub preview: Maze,
    /// Why no problem could read the text. It is shown, since the text may be a known problem's input with a
    /// typo.
    pub cause: Error,
    pub destination: Destination,
}

impl LettersDialog {
    pub const TILES: [Tile; 4] = [Tile::FLOOR, Tile::WALL, Tile::START, Tile::EXIT];

    pub fn new(grid: UnknownGrid, cause: Error, destination: Destination) -> Self {
        let tiles = grid.guess();
        Self { preview: grid.to_maze(&tiles), grid, tiles, cause, destination }
    }

    /// The letter that was the start takes this letter's old tile, since there is only one start.
    pub fn set(&mut self, letter: usize, tile: Tile) {
        if tile == Tile::START
            && let Some(old_start) = self.tiles.iter().position(|&old| old == Tile::START)
        {
            self.tiles.swap(old_start, letter);
        } else {
            self.tiles[letter] = tile;
        }
        self.preview = self.grid.to_maze(&self.tiles);
    }
}
