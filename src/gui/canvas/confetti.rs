//! A short burst for a maze that the user has solved.

use egui::{Rect, Shape, Ui, Vec2, vec2};
use rand::RngExt;

use crate::art::KEY_COLOURS;
use crate::gui::paint::colour;
use crate::picture::Colour;
use crate::terrain::seeded;

const SECONDS: f32 = 1.6;
const PIECES: usize = 90;
/// The acceleration of the pieces, in points per second squared.
const GRAVITY: f32 = 520.0;

pub(super) fn draw(ui: &Ui, canvas: Rect, since: f64) {
    let time = (ui.ctx().time() - since) as f32;
    if time >= SECONDS {
        return;
    }
    ui.ctx().request_repaint();
    let mut rng = seeded(0, 0);
    let opacity = (3.0 * (1.0 - time / SECONDS)).min(1.0);
    ui.painter_at(canvas).extend(KEY_COLOURS.iter().cycle().take(PIECES).map(|&hex| {
        let speed = rng.random_range(120.0..460.0) * Vec2::angled(rng.random_range(-2.8..-0.35));
        let centre = canvas.center() + time * speed + vec2(0.0, 0.5 * GRAVITY * time * time);
        let half = 5.0 * Vec2::angled(rng.random_range(3.0..12.0) * (time + 1.0));
        Shape::line_segment(
            [centre - half, centre + half],
            (5.0, colour(Colour::rgb(hex)).gamma_multiply(opacity)),
        )
    }));
}
