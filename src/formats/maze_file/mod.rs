//! Maze files (`.ron`). `docs/file-format.md` describes them.

mod read;
mod write;

pub(super) use read::read;
pub(crate) use write::write;

use crate::grid::Tile;

/// The tiles that version 1 has letters for.
const FIRST_TILES: [Tile; 7] =
    [Tile::FLOOR, Tile::WALL, Tile::START, Tile::EXIT, Tile::PERSON, Tile::TRASH, Tile::GHOST];
