//! Letters of the user's text that the built-in font cannot draw.

use std::collections::BTreeSet;

use resvg::usvg;

use crate::art::parse_svg;
use crate::picture::Palette;
use crate::picture::svg::Svg;
use crate::words::{Message, msg};

const MAX_NAMED: usize = 8;
/// No export shows more letters of one text than this.
const MAX_READ: usize = 2000;

pub(super) fn warning<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Message> {
    let letters = texts.flat_map(|text| text.chars().take(MAX_READ));
    let unusual: BTreeSet<char> =
        letters.filter(|&letter| !letter.is_ascii() && !letter.is_whitespace() && letter != '…').collect();
    let missing: String = unusual
        .into_iter()
        .filter(|&letter| !('가'..='힣').contains(&letter) && is_missing(letter))
        .take(MAX_NAMED)
        .collect();
    (!missing.is_empty()).then(|| msg!("export-missing-letters", letters = missing))
}

fn is_missing(letter: char) -> bool {
    let (mut svg, palette) = (Svg::default(), Palette::for_print());
    svg.text([0.0; 2], "start", 10.0, palette.ink, &format!("x{letter}"));
    // A font's glyph 0 is the box that stands in for any letter that it lacks.
    let has_no_glyph = |node: &usvg::Node| {
        let usvg::Node::Text(text) = node else { return false };
        text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|glyph| glyph.id.0 == 0)
    };
    parse_svg(&svg.finish([20.0; 2], palette))
        .is_some_and(|tree| tree.root().children().iter().any(has_no_glyph))
}
