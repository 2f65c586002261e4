//! The built-in font in a PDF, with only the glyphs that the pages use.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use subsetter::GlyphRemapper;

use crate::art::FONT;

/// The name of a subset begins with six capitals.
const NAME: Name<'_> = Name(b"MAZEWR+NotoSansCJKkr-Regular");
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct UsedGlyphs {
    numbers: GlyphRemapper,
    /// The text of each glyph, by its number in the subset. A reader needs this to search and copy the text.
    letters: BTreeMap<u16, String>,
}

impl UsedGlyphs {
    /// Adds a glyph of the font, and returns its number in the subset.
    pub fn add(&mut self, glyph: u16, letters: &str) -> u16 {
        let number = self.numbers.remap(glyph);
        if !letters.is_empty() {
            self.letters.entry(number).or_insert_with(|| letters.to_owned());
        }
        number
    }

    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next_id: &mut Ref) -> Option<()> {
        let [glyphs, descriptor, file, to_letters] = [(); 4].map(|()| next_id.bump());
        // A PDF measures glyphs in thousandths of the font's size.
        let (font, size) = (skrifa::FontRef::new(FONT).ok()?, Size::new(1000.0));
        let (metrics, widths) =
            (font.metrics(size, LocationRef::default()), font.glyph_metrics(size, LocationRef::default()));
        let bounds = metrics.bounds?;

        pdf.type0_font(id)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_letters);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type0)
            .base_font(NAME)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .widths()
            .consecutive(
                0,
                self.numbers.remapped_gids().map(|glyph| widths.advance_width(glyph.into()).unwrap_or(0.0)),
            );
        pdf.font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(80.0)
            .font_file3(file);
        pdf.stream(file, &subsetter::subset(FONT, 0, &self.numbers).ok()?)
            .pair(Name(b"Subtype"), Name(b"OpenType"));

        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&number, letters) in &self.letters {
            map.pair_with_multiple(number, letters.chars());
        }
        pdf.cmap(to_letters, &map.finish());
        Some(())
    }
}
