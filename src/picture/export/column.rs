//! Text, a maze and a legend, one below the other.

use resvg::tiny_skia::Pixmap;

use crate::art::render_svg;
use crate::error::Result;
use crate::picture::raster::{self, TINT_TEXELS, Window};
use crate::picture::svg::{Svg, text_width};
use crate::picture::{Colour, Figure, Palette, Scene, Swatch, View};
use crate::words::{Message, msg};

const RULER_TEXT: f32 = 11.0;
/// The column ruler's height, and the room under a maze.
pub(super) const ABOVE_AND_BELOW_MAZE: [f32; 2] = [32.0, 18.0];

/// A finished picture, frame or sheet of paper.
pub(super) struct Page {
    pub svg: String,
    pub size: [f32; 2],
}

impl Page {
    pub fn pixels(&self, scale: f32) -> Result<Pixmap> {
        Ok(render_svg(&self.svg, scale).ok_or(msg!("export-failed"))?)
    }
}

pub(super) struct Column {
    pub svg: Svg,
    pub width: f32,
    pub height: f32,
}

/// On each side of a maze, so that it stays in the middle.
pub(super) fn ruler_width(scene: &Scene<'_>) -> f32 {
    14.0 + text_width(&scene.maze.grid.size().last().row.to_string(), RULER_TEXT)
}

impl Column {
    pub fn new(width: f32) -> Self {
        Self { svg: Svg::default(), width, height: 0.0 }
    }

    pub fn append(&mut self, other: Self) {
        self.svg.append(other.svg, [0.0, self.height]);
        self.height += other.height;
    }

    /// They take their room even if the text is shorter.
    pub fn lines(&mut self, text: &str, size: f32, colour: Colour, count: usize) {
        let bottom = self.height + 1.5 * size * count as f32;
        self.paragraph(text, size, colour, count);
        self.height = bottom;
    }

    /// Returns whether all of it had room.
    pub fn paragraph(&mut self, text: &str, size: f32, colour: Colour, max_lines: usize) -> bool {
        // The built-in font has no ellipsis.
        let text = text.replace('…', "...");
        let (mut rest, room) = (text.trim(), self.width - text_width("...", size));
        for lines_left in (0..max_lines).rev() {
            if rest.is_empty() {
                break;
            }
            let (line, after) = rest.split_at(line_length(rest, size, room));
            rest = after.trim_start();
            let ending = if lines_left == 0 && !rest.is_empty() { "..." } else { "" };
            self.svg.text([0.0, self.height + 0.7 * size], "start", size, colour, &format!("{line}{ending}"));
            self.height += 1.5 * size;
        }
        rest.is_empty()
    }

    pub fn maze(&mut self, scene: &Scene<'_>, view: &View) {
        let [above, below] = ABOVE_AND_BELOW_MAZE;
        let (svg, ink) = (&mut self.svg, scene.palette.faint_ink);
        svg.begin_group([0.5 * (self.width - view.surface[0]), self.height + above]);
        for (col, x) in view.ruler(0) {
            svg.text([x, -18.0], "middle", RULER_TEXT, ink, &col.to_string());
        }
        for (row, y) in view.ruler(1) {
            svg.text([-14.0, y], "end", RULER_TEXT, ink, &row.to_string());
        }
        if view.area(0.0) == view.size.area() {
            draw_scene(svg, scene, view);
        } else {
            svg.clipped(view.surface, |svg| draw_scene(svg, scene, view));
        }
        svg.end_group();
        self.height += above + view.surface[1] + below;
    }

    pub fn legend(&mut self, scene: &Scene<'_>) {
        const SIDE: f32 = 20.0;
        let entries: Vec<(Swatch, Message)> = [scene.tile_legend(), scene.legend()].concat();
        let (mut x, mut y) = (0.0, self.height + 0.5 * SIDE);
        for (swatch, label) in entries {
            let label = scene.language.format(&label);
            let needed = SIDE + 6.0 + text_width(&label, 12.0);
            if x > 0.0 && x + needed > self.width {
                (x, y) = (0.0, y + SIDE + 6.0);
            }
            self.svg.figures(&scene.swatch(swatch, [x + 0.5 * SIDE, y], SIDE));
            self.svg.text([x + SIDE + 6.0, y], "start", 12.0, scene.palette.faint_ink, &label);
            x += needed + 14.0;
        }
        self.height = y + 0.5 * SIDE;
    }

    pub fn into_page(self, size: [f32; 2], margin: f32, palette: &Palette) -> Page {
        let mut svg = Svg::default();
        svg.append(self.svg, [margin; 2]);

        Page { svg: svg.finish(size, palette), size }
    }
}

/// In bytes. It ends at a line break, or else at the last space that fits, if there is one.
fn line_length(text: &str, size: f32, room: f32) -> usize {
    let mut width = 0.0;
    for (at, character) in text.char_indices() {
        width += text_width(character.encode_utf8(&mut [0; 4]), size);
        if character == '\n' {
            return at;
        } else if width > room && at > 0 {
            return text[..at].rfind(' ').unwrap_or(at);
        }
    }
    text.len()
}

fn draw_scene(svg: &mut Svg, scene: &Scene<'_>, view: &View) {
    let (palette, list) = (scene.palette, scene.draw(view));
    let [fine, coarse] = [usize::MAX, TINT_TEXELS].map(|texels| Window::of(view, 0.0, texels, usize::MAX));
    let (grid, spec) = (&scene.maze.grid, scene.maze.problem.spec());
    svg.raster(
        &raster::tiles(grid, spec, palette, view.has_art(), fine, 0..fine.height()),
        fine,
        fine.rect(view),
    );
    if scene.has_tint_layer() {
        svg.raster(&scene.tint_layer(coarse), coarse, coarse.rect(view));
    }
    if scene.spreading().is_some() {
        svg.raster(&scene.spread(coarse), coarse, coarse.rect(view));
    }
    svg.figures(&list.ground);
    let width = if palette.is_print { 2.0 } else { 1.0 };
    svg.figures(&[Figure::Frame { rect: [[0.0; 2], view.surface], width, colour: palette.faint_ink }]);
    if !list.dense.is_empty() {
        svg.raster(&raster::ink(&list.dense, fine), fine, fine.rect(view));
    }
    [list.routes, list.markers, list.notes].iter().for_each(|figures| svg.figures(figures));
}
