//! The drawings and the font that are built into the program.

use resvg::{tiny_skia, usvg};

use crate::grid::Tile;

pub(crate) static FONT: &[u8] = include_bytes!("../assets/fonts/NotoSansKR-subset.otf");

/// A square SVG drawing from `assets`, with the view box `0 0 64 64`.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Art {
    pub name: &'static str,
    pub svg: &'static str,
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// `art!("tiles/door")` is `assets/tiles/door.svg`.
macro_rules! art {
    ($name:literal) => {
        $crate::art::Art {
            name: $name,
            svg: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name, ".svg")),
        }
    };
}
pub(crate) use art;

impl Art {
    pub const ICON: Self = art!("icon");

    /// The usual drawing of a tile. Floor has none.
    pub const fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Floor => None,
            Tile::Wall => Some(art!("tiles/wall")),
            Tile::Trash => Some(art!("tiles/trash")),
            Tile::Person => Some(art!("tiles/person")),
            Tile::Ghost => Some(art!("tiles/ghost")),
            Tile::Exit => Some(art!("tiles/door")),
            Tile::Start => Some(art!("tiles/walker")),
        }
    }

    pub fn render(self, side: u32) -> Option<tiny_skia::Pixmap> {
        render_svg(self.svg, side as f32 / 64.0)
    }
}

/// Draws all text in the built-in font, so that a picture is the same on every machine.
struct BuiltInFont;

impl usvg::FontResolver for BuiltInFont {
    fn select_font(&self, _: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, _: usvg::FontKey) -> Option<usvg::FontData> {
        Some(usvg::FontData::new(FONT, 0))
    }
}

pub(crate) fn render_svg(svg: &str, scale: f32) -> Option<tiny_skia::Pixmap> {
    let resolvers = usvg::Resolvers { font: &BuiltInFont, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()?;
    let pixels = |side: f32| (side * scale).round() as u32;
    let mut pixmap = tiny_skia::Pixmap::new(pixels(tree.size().width()), pixels(tree.size().height()))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}
