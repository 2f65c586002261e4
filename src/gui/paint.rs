//! A picture's figures as egui shapes.

use std::collections::HashMap;

use egui::epaint::{CircleShape, Mesh};
use egui::{
    Color32, ColorImage, Context, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle,
    TextureId, TextureOptions, Vec2, pos2, vec2,
};

use crate::art::Art;
use crate::picture::{self, Colour, Figure, Palette, Point};

pub(super) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub(super) fn colour(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied_const(red, green, blue, alpha)
}

pub(super) fn placed(origin: Pos2, [min, max]: picture::Rect) -> Rect {
    Rect::from_min_max(origin + Vec2::from(min), origin + Vec2::from(max))
}

/// Draws a faint line around a maze or a page, since that may have the same colour as what lies behind it.
pub(super) fn border(painter: &Painter, rect: Rect, palette: &Palette) {
    painter.rect_stroke(rect, 0.0, (1.0, colour(palette.faint_ink.with_alpha(130))), StrokeKind::Outside);
}

/// Art, rendered at about the size that it is shown in so that it is always sharp.
#[derive(Default)]
pub(super) struct Sprites(HashMap<(&'static str, u32), TextureHandle>);

impl Sprites {
    pub fn texture(&mut self, ctx: &Context, art: Art, side: f32) -> TextureId {
        let pixels = (side * ctx.pixels_per_point()).round().clamp(4.0, 1024.0) as u32;
        let pixels = if pixels > 64 { pixels.next_multiple_of(32) } else { pixels };
        let texture = self.0.entry((art.name, pixels)).or_insert_with(|| {
            let image = art
                .render(pixels)
                .map(|pixmap| ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data()));
            ctx.load_texture(
                art.name,
                image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT)),
                TextureOptions::LINEAR,
            )
        });
        texture.id()
    }

    pub fn paint(&mut self, painter: &Painter, origin: Pos2, figures: Vec<Figure>) {
        let at = |point: Point| origin + Vec2::from(point);
        let mut shapes = Vec::with_capacity(figures.len());
        for figure in figures {
            match figure {
                Figure::Fill { rect, colour: fill } => {
                    shapes.push(Shape::rect_filled(placed(origin, rect), 0.0, colour(fill)))
                }
                Figure::Frame { rect, width, colour: rim } => {
                    shapes.push(Shape::rect_stroke(
                        placed(origin, rect),
                        1.0,
                        (width, colour(rim)),
                        StrokeKind::Middle,
                    ));
                }
                Figure::Line { points, width, colour: ink, dash } => {
                    let (points, stroke): (Vec<Pos2>, _) =
                        (points.into_iter().map(at).collect(), Stroke::new(width, colour(ink)));
                    match dash {
                        Some(dash) => Shape::dashed_line_many(&points, stroke, dash, 0.7 * dash, &mut shapes),
                        None => shapes.push(Shape::line(points, stroke)),
                    }
                }
                Figure::Triangle { corners, colour: fill } => {
                    shapes.push(Shape::convex_polygon(corners.map(at).into(), colour(fill), Stroke::NONE));
                }
                Figure::Disc { centre, radius, fill, rim, rim_width } => {
                    let stroke = Stroke::new(rim_width, colour(rim));
                    shapes
                        .push(CircleShape { center: at(centre), radius, fill: colour(fill), stroke }.into());
                }
                Figure::Sprites { art, centres, side, opacity } => {
                    let mut mesh = Mesh::with_texture(self.texture(painter.ctx(), art, side));
                    for centre in centres {
                        mesh.add_rect_with_uv(
                            Rect::from_center_size(at(centre), Vec2::splat(side)),
                            WHOLE,
                            Color32::WHITE.gamma_multiply(opacity),
                        );
                    }
                    shapes.push(mesh.into());
                }
                Figure::Text { centre, text, size, colour: ink, pill } => {
                    // The font size is rounded, since zooming through fractional sizes would fill the font
                    // atlas.
                    let galley =
                        painter.layout_no_wrap(text, FontId::proportional(size.round()), colour(ink));
                    let patch = Rect::from_center_size(
                        at(centre),
                        vec2((galley.size().x + 0.7 * size).max(1.36 * size), 1.36 * size),
                    );
                    shapes.extend(pill.map(|fill| Shape::rect_filled(patch, 0.68 * size, colour(fill))));
                    shapes.push(Shape::galley(
                        at(centre) - 0.5 * galley.size() - vec2(0.0, 0.05 * size),
                        galley,
                        colour(ink),
                    ));
                }
            }
        }
        painter.extend(shapes);
    }
}
