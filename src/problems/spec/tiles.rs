//! How a problem writes, names and draws a tile.

use crate::art::{Art, default_mark};
use crate::grid::Tile;
use crate::words::Label;

#[derive(Clone, Copy)]
pub(crate) struct TileSpec {
    pub tile: Tile,
    /// An end that the header places has none.
    pub letter: Option<u8>,
    /// Set for a key, a door or a cost that does not bear the usual mark of its tile.
    pub mark: Option<&'static str>,
    pub name: Label,
    pub art: Option<Art>,
    /// This is set for ground that has colours of its own.
    pub fill: Option<GroundColours>,
}

/// One for each theme, as `0xrrggbb`.
#[derive(Clone, Copy)]
pub(crate) struct GroundColours {
    pub light: u32,
    pub dark: u32,
}

impl TileSpec {
    pub const fn new(tile: Tile, letter: u8, name: &'static str) -> Self {
        Self {
            tile,
            letter: Some(letter),
            mark: None,
            name: Label::Key(name),
            art: Art::unmarked(tile),
            fill: None,
        }
    }
}

/// The tile's name in a problem that gives it no other.
pub(crate) fn default_name(tile: Tile) -> Label {
    const NAMES: [&str; 13] = [
        "tile-floor",
        "tile-wall",
        "tile-trash",
        "tile-person",
        "tile-ghost",
        "tile-exit",
        "tile-start",
        "tile-fire",
        "tile-water",
        "tile-monster",
        "tile-sword",
        "tile-lever",
        "tile-source",
    ];
    match NAMES.get(tile.index()) {
        Some(&key) => Label::Key(key),
        None if tile.land_number().is_some() => Label::Key("tile-land"),
        None => marked_name(tile, default_mark(tile)),
    }
}

/// Of a key, a door or a cost, with the letter or number that it bears.
pub(crate) fn marked_name(tile: Tile, mark: &'static str) -> Label {
    let key = match (tile.key_number(), tile.door_number()) {
        (Some(_), _) => "tile-key",
        (_, Some(_)) => "tile-door",
        _ => "tile-cost",
    };
    Label::WithText(key, mark)
}
