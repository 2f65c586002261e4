//! Figures and rasters as SVG text.

use std::fmt::Write;

use base64::Engine;
use resvg::tiny_skia;

use super::raster::Window;
use super::{Colour, Figure, Palette, Point, Rect};
use crate::art::Art;

/// Up to this many texels a raster is drawn as shapes, which stay sharp in every viewer.
const MAX_SHAPE_TEXELS: usize = 40_000;

#[derive(Default)]
pub(super) struct Svg {
    body: String,
    used_art: Vec<Art>,
    /// If set, even a large raster is drawn as shapes, because our PDF writer draws no images.
    pub is_all_shapes: bool,
}

/// Writing to a `String` cannot fail.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {{
        let _ = writeln!($svg.body, $($format)*);
    }};
}

fn paint(attribute: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let solid = format!("{attribute}=\"#{red:02x}{green:02x}{blue:02x}\"");
    if alpha == 255 {
        solid
    } else {
        format!("{solid} {attribute}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0)
    }
}

fn placed([[left, top], [right, bottom]]: Rect) -> String {
    format!("x=\"{left:.1}\" y=\"{top:.1}\" width=\"{:.1}\" height=\"{:.1}\"", right - left, bottom - top)
}

fn listed(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

/// Text stays text: markup is escaped, and what XML cannot hold becomes a space.
fn escaped(text: &str) -> String {
    let plain = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Estimates a text's width. It allows a little more than the built-in font needs, since a viewer may use
/// another.
pub(super) fn text_width(text: &str, size: f32) -> f32 {
    let ems = |character: char| match character {
        ' ' | '\u{a0}' => 0.38,
        '.' | ',' | ':' | 'i' | 'l' | '(' | ')' | '!' | '\'' => 0.32,
        'M' | 'W' | 'm' | 'w' | '@' => 0.95,
        'A'..='Z' => 0.7,
        _ if character.is_ascii() => 0.58,
        _ => 1.0,
    };
    size * text.chars().map(ems).sum::<f32>()
}

/// Half the width and half the height of the pill behind a label.
pub(super) fn pill_radii(text: &str, size: f32) -> Point {
    let high = 0.68 * size;
    [(0.5 * text_width(text, size) + 0.35 * size).max(high), high]
}

impl Svg {
    /// Until `end_group`, everything is moved by `origin`.
    pub fn begin_group(&mut self, [x, y]: Point) {
        put!(self, "<g transform=\"translate({x:.0} {y:.0})\">");
    }

    pub fn end_group(&mut self) {
        put!(self, "</g>");
    }

    pub fn append(&mut self, other: Self, origin: Point) {
        self.begin_group(origin);
        self.body += &other.body;
        self.end_group();
        other.used_art.into_iter().for_each(|art| self.define(art));
    }

    /// Whatever `draw` puts outside a rectangle of this size is cut off.
    pub fn clipped(&mut self, [width, height]: Point, draw: impl FnOnce(&mut Self)) {
        put!(self, "<svg width=\"{width:.0}\" height=\"{height:.0}\">");
        draw(self);
        put!(self, "</svg>");
    }

    fn define(&mut self, art: Art) {
        if !self.used_art.contains(&art) {
            self.used_art.push(art);
        }
    }

    /// `anchor` is `start`, `middle` or `end`; the point is at half the height of a capital.
    pub fn text(&mut self, [x, y]: Point, anchor: &str, size: f32, colour: Colour, text: &str) {
        let (baseline, fill, text) = (y + 0.36 * size, paint("fill", colour), escaped(text));
        put!(
            self,
            "<text x=\"{x:.1}\" y=\"{baseline:.1}\" font-size=\"{size:.1}\" text-anchor=\"{anchor}\" {fill}>{text}</text>"
        );
    }

    pub fn figures(&mut self, figures: &[Figure]) {
        figures.iter().for_each(|figure| self.figure(figure));
    }

    fn figure(&mut self, figure: &Figure) {
        match *figure {
            Figure::Fill { rect, colour } => put!(self, "<rect {} {}/>", placed(rect), paint("fill", colour)),
            Figure::Frame { rect, width, colour } => {
                put!(
                    self,
                    "<rect {} fill=\"none\" stroke-width=\"{width}\" {}/>",
                    placed(rect),
                    paint("stroke", colour)
                );
            }
            Figure::Line { ref points, width, colour, dash } => {
                let dash = dash
                    .map(|dash| format!(" stroke-dasharray=\"{dash:.1} {:.1}\"", 0.7 * dash))
                    .unwrap_or_default();
                let (points, stroke) = (listed(points), paint("stroke", colour));
                put!(
                    self,
                    "<polyline points=\"{points}\" fill=\"none\" stroke-width=\"{width:.1}\" {stroke}{dash}/>"
                );
            }
            Figure::Triangle { corners, colour } => {
                put!(self, "<polygon points=\"{}\" {}/>", listed(&corners), paint("fill", colour));
            }
            Figure::Disc { centre: [x, y], radius, fill, rim, rim_width } => {
                let (fill, rim) = (paint("fill", fill), paint("stroke", rim));
                put!(
                    self,
                    "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {fill} {rim} stroke-width=\"{rim_width}\"/>"
                );
            }
            Figure::Sprites { art, ref centres, side, opacity } => self.sprites(art, centres, side, opacity),
            Figure::Text { centre: [x, y], ref text, size, colour, pill } => {
                if let Some(fill) = pill {
                    let [wide, high] = pill_radii(text, size);
                    let rect = placed([[x - wide, y - high], [x + wide, y + high]]);
                    put!(self, "<rect {rect} rx=\"{high:.1}\" {}/>", paint("fill", fill));
                }
                self.text([x, y], "middle", size, colour, text);
            }
        }
    }

    fn sprites(&mut self, art: Art, centres: &[Point], side: f32, opacity: f32) {
        self.define(art);
        let (id, scale) = (art.name.replace('/', "-"), side / 64.0);
        put!(self, "<g opacity=\"{opacity}\">");
        for [x, y] in centres.iter().map(|centre| centre.map(|part| part - 0.5 * side)) {
            put!(
                self,
                "<use xlink:href=\"#{id}\" transform=\"translate({x:.1} {y:.1}) scale({scale:.4})\"/>"
            );
        }
        self.end_group();
    }

    pub fn raster(&mut self, texels: &[Colour], window: Window, rect: Rect) {
        let (width, height) = (window.width(), window.height());
        if texels.len() > MAX_SHAPE_TEXELS && !self.is_all_shapes {
            let data =
                base64::prelude::BASE64_STANDARD.encode(png(texels, width, height).unwrap_or_default());
            let style = "preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"";
            return put!(
                self,
                "<image {} {style} xlink:href=\"data:image/png;base64,{data}\"/>",
                placed(rect)
            );
        }
        let mut paths = std::collections::BTreeMap::<[u8; 4], String>::new();
        for (y, row) in texels.chunks(width.max(1)).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] != Colour::CLEAR {
                    let _ = write!(paths.entry(run[0].0).or_default(), "M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        let [[left, top], [right, bottom]] = rect;
        let (across, down) = ((right - left) / width as f32, (bottom - top) / height as f32);
        put!(
            self,
            "<g transform=\"translate({left} {top}) scale({across} {down})\" shape-rendering=\"crispEdges\">"
        );
        for (colour, path) in paths {
            put!(self, "<path d=\"{path}\" {}/>", paint("fill", Colour(colour)));
        }
        self.end_group();
    }

    /// Returns the whole document, with the palette's paper behind everything.
    pub fn finish(mut self, size: Point, palette: &Palette) -> String {
        let paper = if palette.is_dark { palette.paper } else { Colour::rgb(0xffffff) };
        self.body
            .insert_str(0, &format!("<rect width=\"100%\" height=\"100%\" {}/>\n", paint("fill", paper)));
        self.finish_transparent(size, palette)
    }

    /// Returns the whole document without a background, to be drawn over another picture.
    pub fn finish_transparent(self, [width, height]: Point, palette: &Palette) -> String {
        // Pale drawings have a rim of `currentColor`. It is black where it must survive a photocopy.
        let rim = if palette.is_print { "#000" } else { "#fff" };
        let definitions: String = self
            .used_art
            .iter()
            .map(|art| {
                let shapes = art
                    .svg
                    .split_once('>')
                    .map_or("", |(_, rest)| rest.trim_end().trim_end_matches("</svg>"));
                format!("<g id=\"{}\">{shapes}</g>\n", art.name.replace('/', "-"))
            })
            .collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width:.0}\" height=\"{height:.0}\" viewBox=\"0 0 {width:.0} {height:.0}\" \
             color=\"{rim}\" word-spacing=\"1.2\" font-family=\"'Noto Sans KR', 'Noto Sans CJK KR', 'Malgun Gothic', 'Apple SD Gothic Neo', sans-serif\">\n\
             <defs>\n{definitions}</defs>\n{}</svg>\n",
            self.body,
        )
    }
}

fn png(texels: &[Colour], width: usize, height: usize) -> Option<Vec<u8>> {
    let mut pixmap = tiny_skia::Pixmap::new(width as u32, height as u32)?;
    for (pixel, &Colour([red, green, blue, alpha])) in pixmap.pixels_mut().iter_mut().zip(texels) {
        *pixel = tiny_skia::ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    pixmap.encode_png().ok()
}
