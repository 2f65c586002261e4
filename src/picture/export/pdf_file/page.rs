//! One page's shapes and text as PDF operators.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use resvg::tiny_skia::{Path, PathSegment, Point};
use resvg::usvg;

use super::font::UsedGlyphs;

pub(super) const FONT_NAME: Name<'_> = Name(b"Text");

pub(super) fn opacity_name(percent: u8) -> String {
    format!("Opacity{percent}")
}

pub(super) struct PageContent {
    pub content: Content,
    /// The opacities that the content uses, in percent. The page must have a graphics state for each.
    pub opacities: BTreeSet<u8>,
}

pub(super) fn draw(tree: &usvg::Tree, transform: [f32; 6], glyphs: &mut UsedGlyphs) -> PageContent {
    let mut drawn = PageContent { content: Content::new(), opacities: BTreeSet::new() };
    drawn.content.transform(transform);
    drawn.group(tree.root(), 1.0, glyphs);
    drawn
}

impl PageContent {
    /// Each shape of a faded group is faded on its own, which on paper looks the same.
    fn group(&mut self, group: &usvg::Group, outer_opacity: f32, glyphs: &mut UsedGlyphs) {
        let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
        let opacity = outer_opacity * group.opacity().get();
        self.content.save_state().transform([sx, ky, kx, sy, tx, ty]);
        for node in group.children() {
            match node {
                usvg::Node::Group(inner) => self.group(inner, opacity, glyphs),
                usvg::Node::Path(path) => self.path(path, opacity),
                usvg::Node::Text(text) => self.text(text, opacity, glyphs),
                usvg::Node::Image(_) => {}
            }
        }
        self.content.restore_state();
    }

    fn path(&mut self, path: &usvg::Path, opacity: f32) {
        if let Some(fill) = path.fill() {
            self.set_fill(fill, opacity);
            self.outline(path.data());
            match fill.rule() {
                usvg::FillRule::EvenOdd => self.content.fill_even_odd(),
                usvg::FillRule::NonZero => self.content.fill_nonzero(),
            };
        }
        if let Some(stroke) = path.stroke() {
            self.set_stroke(stroke, opacity);
            self.outline(path.data());
            self.content.stroke();
        }
    }

    fn outline(&mut self, path: &Path) {
        let mut at = Point::zero();
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => self.content.move_to(to.x, to.y),
                PathSegment::LineTo(to) => self.content.line_to(to.x, to.y),
                PathSegment::QuadTo(via, to) => {
                    // A PDF has only cubic curves.
                    let [first, second] =
                        [at, to].map(|end| [(end.x + 2.0 * via.x) / 3.0, (end.y + 2.0 * via.y) / 3.0]);
                    self.content.cubic_to(first[0], first[1], second[0], second[1], to.x, to.y)
                }
                PathSegment::CubicTo(first, second, to) => {
                    self.content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
                }
                PathSegment::Close => self.content.close_path(),
            };
            if let PathSegment::MoveTo(to)
            | PathSegment::LineTo(to)
            | PathSegment::QuadTo(_, to)
            | PathSegment::CubicTo(_, _, to) = segment
            {
                at = to;
            }
        }
    }

    /// The glyphs stay where the SVG's layout put them, so the page is the same as its preview.
    fn text(&mut self, text: &usvg::Text, opacity: f32, glyphs: &mut UsedGlyphs) {
        for span in text.layouted() {
            let Some(fill) = &span.fill else { continue };
            self.set_fill(fill, opacity);
            self.content.begin_text().set_font(FONT_NAME, span.font_size.get());
            for glyph in &span.positioned_glyphs {
                let (number, place) = (glyphs.add(glyph.id.0 as u16, &glyph.text), glyph.transform());
                self.content
                    .set_text_matrix([1.0, 0.0, 0.0, -1.0, place.tx, place.ty])
                    .show(Str(&number.to_be_bytes()));
            }
            self.content.end_text();
        }
    }

    fn set_opacity(&mut self, opacity: f32) {
        let percent = (100.0 * opacity).round() as u8;
        self.opacities.insert(percent);
        self.content.set_parameters(Name(opacity_name(percent).as_bytes()));
    }

    fn set_fill(&mut self, fill: &usvg::Fill, opacity: f32) {
        let [red, green, blue] = colour(fill.paint());
        self.set_opacity(opacity * fill.opacity().get());
        self.content.set_fill_rgb(red, green, blue);
    }

    fn set_stroke(&mut self, stroke: &usvg::Stroke, opacity: f32) {
        let [red, green, blue] = colour(stroke.paint());
        let cap = if stroke.linecap() == usvg::LineCap::Round {
            LineCapStyle::RoundCap
        } else {
            LineCapStyle::ButtCap
        };
        let join = if stroke.linejoin() == usvg::LineJoin::Round {
            LineJoinStyle::RoundJoin
        } else {
            LineJoinStyle::MiterJoin
        };
        self.set_opacity(opacity * stroke.opacity().get());
        self.content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(stroke.width().get())
            .set_line_cap(cap)
            .set_line_join(join)
            .set_miter_limit(stroke.miterlimit().get())
            .set_dash_pattern(stroke.dasharray().unwrap_or_default().iter().copied(), 0.0);
    }
}

fn colour(paint: &usvg::Paint) -> [f32; 3] {
    let colour = if let usvg::Paint::Color(colour) = paint { *colour } else { usvg::Color::black() };
    [colour.red, colour.green, colour.blue].map(|part| f32::from(part) / 255.0)
}
