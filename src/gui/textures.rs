//! A picture's rasters as textures that are kept between frames.

use std::ops::Range;

use egui::{Color32, ColorImage, Context, Painter, Pos2, TextureHandle, TextureOptions};

use super::paint::{WHOLE, colour, placed};
use crate::grid::{Grid, Size};
use crate::maze::Maze;
use crate::picture::raster::{self, Window};
use crate::picture::{Colour, Palette, View};
use crate::problems::Problem;

fn image(width: usize, texels: Vec<Colour>) -> ColorImage {
    ColorImage::new([width, texels.len() / width.max(1)], texels.into_iter().map(colour).collect())
}

/// A raster as a texture. It is painted with a margin, and again only when the view leaves it or
/// `key` changes.
pub(super) struct CachedTexture<K>(Option<(K, Window, TextureHandle)>);

impl<K> Default for CachedTexture<K> {
    fn default() -> Self {
        Self(None)
    }
}

/// How much a texture covers beyond the view, as a share of it, and in how many texels at most.
pub(super) type Extent = (f32, usize);

impl<K: PartialEq> CachedTexture<K> {
    /// Returns whether the old texture was kept.
    pub fn prepare(
        &mut self,
        ctx: &Context,
        view: &View,
        (margin, texels): Extent,
        key: K,
        paint: impl FnOnce(Window) -> Vec<Colour>,
    ) -> bool {
        let (wanted, visible) =
            (Window::of(view, margin, texels, ctx.input(|input| input.max_texture_side)), view.area(0.0));
        if self.0.as_ref().is_some_and(|(old_key, old, _)| {
            *old_key == key && old.shift == wanted.shift && old.area.covers(visible)
        }) {
            return true;
        }
        self.0 = (!visible.is_empty()).then(|| {
            (
                key,
                wanted,
                ctx.load_texture("raster", image(wanted.width(), paint(wanted)), TextureOptions::NEAREST),
            )
        });
        false
    }

    pub fn draw(&self, painter: &Painter, origin: Pos2, view: &View) {
        if let Some((_, window, texture)) = &self.0 {
            painter.image(texture.id(), placed(origin, window.rect(view)), WHOLE, Color32::WHITE);
        }
    }
}

/// The tiles' texture, which after an edit paints only the rows that changed.
#[derive(Default)]
pub(super) struct TileTexture {
    /// With whether the palette is dark, and whether the tiles have their art.
    cache: CachedTexture<(Size, Problem, bool, bool)>,
    painted: Option<Grid>,
}

impl TileTexture {
    pub fn draw(&mut self, painter: &Painter, origin: Pos2, view: &View, maze: &Maze, palette: &Palette) {
        let (grid, has_art) = (&maze.grid, view.has_art());
        let paint = |window: Window, rows: Range<usize>| {
            raster::tiles(grid, maze.problem.spec(), palette, has_art, window, rows)
        };
        let key = (grid.size(), maze.problem, palette.is_dark, has_art);
        let is_kept = self.cache.prepare(painter.ctx(), view, (0.25, usize::MAX), key, |window| {
            paint(window, 0..window.height())
        });
        if is_kept
            && let Some(painted) = &self.painted
            && let Some((_, window, texture)) = &mut self.cache.0
        {
            let mut runs: Vec<Range<usize>> = Vec::new();
            for rows in grid
                .rows_changed_since(painted)
                .map(|rows| window.texel_rows(rows))
                .filter(|rows| !rows.is_empty())
            {
                match runs.last_mut() {
                    Some(last) if rows.start <= last.end => last.end = rows.end,
                    _ => runs.push(rows),
                }
            }
            for rows in runs {
                texture.set_partial(
                    [0, rows.start],
                    image(window.width(), paint(*window, rows)),
                    TextureOptions::NEAREST,
                );
            }
        }
        self.painted = Some(grid.clone());
        self.cache.draw(painter, origin, view);
    }
}
