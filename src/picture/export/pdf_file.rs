//! Pages as a PDF of shapes and real text. It covers only the SVG that our own pages use.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::tiny_skia::PathSegment;
use resvg::usvg;

use super::column::Page;
use crate::art::{FONT, parse_svg};
use crate::error::Result;
use crate::task::TaskHandle;
use crate::words::msg;

const POINTS_A_PIXEL: f32 = 0.75;

pub(super) fn write(pages: &[Page], task: &TaskHandle) -> Result<Vec<u8>> {
    let failed = || msg!("export-failed");
    let font = Font::new(FONT.into(), 0).ok_or_else(failed)?;
    let mut document = krilla::Document::new();
    for (index, page) in pages.iter().enumerate() {
        task.step(index, pages.len())?;
        let tree = parse_svg(&page.svg).ok_or_else(failed)?;
        let [width, height] = page.size.map(|side| side * POINTS_A_PIXEL);
        let mut sheet = document.start_page_with(PageSettings::from_wh(width, height).ok_or_else(failed)?);
        let mut surface = sheet.surface();
        surface.push_transform(&Transform::from_scale(POINTS_A_PIXEL, POINTS_A_PIXEL));
        draw_group(&mut surface, tree.root(), &font);
        surface.pop();
    }
    Ok(document.finish().map_err(|_| failed())?)
}

fn draw_group(surface: &mut Surface<'_>, group: &usvg::Group, font: &Font) {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
    surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
    surface.push_opacity(opacity(group.opacity()));
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => draw_group(surface, inner, font),
            usvg::Node::Path(path) => draw_path(surface, path),
            usvg::Node::Text(text) => draw_text(surface, text, font),
            usvg::Node::Image(_) => {}
        }
    }
    surface.pop();
    surface.pop();
}

fn draw_path(surface: &mut Surface<'_>, path: &usvg::Path) {
    let mut builder = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(via, to) => builder.quad_to(via.x, via.y, to.x, to.y),
            PathSegment::CubicTo(first, second, to) => {
                builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            PathSegment::Close => builder.close(),
        }
    }
    if let Some(outline) = builder.finish().filter(|_| path.fill().is_some() || path.stroke().is_some()) {
        surface.set_fill(path.fill().map(fill));
        surface.set_stroke(path.stroke().map(stroke));
        surface.draw_path(&outline);
    }
}

/// The glyphs stay where the SVG's layout put them, so the page is the same as its preview.
fn draw_text(surface: &mut Surface<'_>, text: &usvg::Text, font: &Font) {
    for span in text.layouted() {
        let (size, placed) = (span.font_size.get(), &span.positioned_glyphs);
        let Some(start) = placed.first().map(|glyph| glyph.transform()) else { continue };
        let (mut letters, mut range, mut glyphs) = (String::new(), 0..0, Vec::new());
        for (index, glyph) in placed.iter().enumerate() {
            // Further glyphs of one letter have no text of their own.
            if !glyph.text.is_empty() {
                range = letters.len()..letters.len() + glyph.text.len();
                letters += &glyph.text;
            }
            let advance =
                placed.get(index + 1).map_or(0.0, |next| (next.transform().tx - glyph.transform().tx) / size);
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id.0),
                advance,
                0.0,
                0.0,
                0.0,
                range.clone(),
                None,
            ));
        }
        surface.set_fill(span.fill.as_ref().map(fill));
        surface.set_stroke(None);
        surface.draw_glyphs(Point::from_xy(start.tx, start.ty), &glyphs, font.clone(), &letters, size, false);
    }
}

fn opacity(opacity: usvg::Opacity) -> NormalizedF32 {
    NormalizedF32::new(opacity.get()).unwrap_or(NormalizedF32::ONE)
}

fn paint(paint: &usvg::Paint) -> Paint {
    let colour = if let usvg::Paint::Color(colour) = paint { *colour } else { usvg::Color::black() };
    rgb::Color::new(colour.red, colour.green, colour.blue).into()
}

fn fill(fill: &usvg::Fill) -> Fill {
    let rule = if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
    Fill { paint: paint(fill.paint()), opacity: opacity(fill.opacity()), rule }
}

fn stroke(stroke: &usvg::Stroke) -> Stroke {
    Stroke {
        paint: paint(stroke.paint()),
        opacity: opacity(stroke.opacity()),
        width: stroke.width().get(),
        miter_limit: stroke.miterlimit().get(),
        line_cap: if stroke.linecap() == usvg::LineCap::Round { LineCap::Round } else { LineCap::Butt },
        line_join: if stroke.linejoin() == usvg::LineJoin::Round { LineJoin::Round } else { LineJoin::Miter },
        dash: stroke.dasharray().map(|array| StrokeDash { array: array.to_vec(), offset: 0.0 }),
    }
}
