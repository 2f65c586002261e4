//! Finds where two drawings differ, and which parts of a drawing show there.

use super::dirty_region::{DirtyRegion, PixelRect};
use crate::art::Art;
use crate::grid::Tile;
use crate::picture::export::drawing::{Drawing, Raster};
use crate::picture::raster::Window;
use crate::picture::svg::pill_radii;
use crate::picture::view::outline;
use crate::picture::{Colour, Figure, Point, Rect, View};

/// Anti-aliasing can colour pixels this far outside a shape.
const BLUR: f32 = 1.0;

/// Where a maze lies in a frame.
pub(super) struct Placement {
    pub view: View,
    pub corner: Point,
}

impl Placement {
    /// Adds every pixel that may differ between the two drawings.
    pub fn add_changes(&self, before: &Drawing, after: &Drawing, dirty: &mut DirtyRegion) {
        self.add_changed_texels(before.spread.as_ref(), after.spread.as_ref(), dirty);
        self.add_changed_figures(&before.ground, &after.ground, dirty);
        self.add_changed_texels(before.dense_tracks.as_ref(), after.dense_tracks.as_ref(), dirty);
        self.add_changed_figures(&before.foreground, &after.foreground, dirty);
    }

    /// Returns a drawing that looks like `drawing` in the dirty region, and leaves out all else that it can.
    pub fn part_within(&self, drawing: &Drawing, dirty: &DirtyRegion) -> Drawing {
        Drawing {
            spread: drawing.spread.as_ref().and_then(|raster| self.texels_within(raster, dirty)),
            ground: self.figures_within(&drawing.ground, dirty),
            dense_tracks: drawing.dense_tracks.as_ref().and_then(|raster| self.texels_within(raster, dirty)),
            foreground: self.figures_within(&drawing.foreground, dirty),
        }
    }

    fn add_changed_texels(&self, before: Option<&Raster>, after: Option<&Raster>, dirty: &mut DirtyRegion) {
        let Some(Raster { texels, window }) = after.or(before) else { return };
        let colour = |raster: Option<&Raster>, index: usize| {
            raster.map_or(Colour::CLEAR, |raster| raster.texels[index])
        };
        for index in (0..texels.len()).filter(|&index| colour(before, index) != colour(after, index)) {
            dirty.add(self.pixels_of_texel(*window, index));
        }
    }

    fn texels_within(&self, raster: &Raster, dirty: &DirtyRegion) -> Option<Raster> {
        let (mut texels, window) = (raster.texels.clone(), raster.window);
        for (index, texel) in texels.iter_mut().enumerate() {
            if *texel != Colour::CLEAR && !dirty.touches(self.pixels_of_texel(window, index)) {
                *texel = Colour::CLEAR;
            }
        }
        texels.iter().any(|&texel| texel != Colour::CLEAR).then_some(Raster { texels, window })
    }

    fn pixels_of_texel(&self, window: Window, index: usize) -> PixelRect {
        let [[left, top], [right, bottom]] = window.rect(&self.view);
        let (width, height) =
            ((right - left) / window.width() as f32, (bottom - top) / window.height() as f32);
        let (col, row) = (index % window.width(), index / window.width());
        let (x, y) = (left + col as f32 * width, top + row as f32 * height);
        self.pixels_around(&[[x, y], [x + width, y + height]], 0.0)
    }

    /// Finds pieces that both lists have in the same order, as a text diff does, and adds all others.
    /// The order matters because it decides which piece is on top.
    fn add_changed_figures(&self, before: &[Figure], after: &[Figure], dirty: &mut DirtyRegion) {
        if before == after {
            return;
        }
        let mut add = |piece: &Figure| self.pixels_of(piece).into_iter().for_each(|rect| dirty.add(rect));
        let new_pieces: Vec<Figure> = after.iter().flat_map(pieces).collect();
        let mut unmatched = &new_pieces[..];
        for old in before.iter().flat_map(pieces) {
            match unmatched.iter().position(|new| *new == old) {
                Some(index) => {
                    unmatched[..index].iter().for_each(&mut add);
                    unmatched = &unmatched[index + 1..];
                }
                None => add(&old),
            }
        }
        unmatched.iter().for_each(add);
    }

    fn figures_within(&self, figures: &[Figure], dirty: &DirtyRegion) -> Vec<Figure> {
        let mut kept = Vec::new();
        for figure in figures {
            match *figure {
                Figure::Sprites { art, ref centres, side, opacity } => {
                    let shows = |&centre: &Point| dirty.touches(self.pixels_of_sprite(art, centre, side));
                    let centres: Vec<Point> = centres.iter().copied().filter(shows).collect();
                    if opacity < 1.0 {
                        // Faded sprites are blended through a layer that spans them all, so each gets its own.
                        kept.extend(pieces(&Figure::Sprites { art, centres, side, opacity }));
                    } else if !centres.is_empty() {
                        kept.push(Figure::Sprites { art, centres, side, opacity });
                    }
                }
                Figure::Line { ref points, width, colour, dash: None } => {
                    let segments = self.pixels_of(figure);
                    let shows = |&segment: &PixelRect| dirty.touches(segment);
                    if let Some(first) = segments.iter().position(shows)
                        && let Some(last) = segments.iter().rposition(shows)
                    {
                        // One more segment stays at each end, so that the corners keep their shape.
                        let points = points[first.saturating_sub(1)..(last + 3).min(points.len())].to_vec();
                        kept.push(Figure::Line { points, width, colour, dash: None });
                    }
                }
                _ => {
                    if self.pixels_of(figure).into_iter().any(|rect| dirty.touches(rect)) {
                        kept.push(figure.clone());
                    }
                }
            }
        }
        kept
    }

    /// Returns rectangles that together cover every pixel that the figure may colour.
    fn pixels_of(&self, figure: &Figure) -> Vec<PixelRect> {
        match *figure {
            Figure::Fill { rect, .. } => vec![self.pixels_around(&rect, 0.0)],
            Figure::Frame { rect, width, .. } => self.pixels_along(&outline(rect), width),
            Figure::Line { ref points, width, .. } => self.pixels_along(points, width),
            Figure::Triangle { corners, .. } => vec![self.pixels_around(&corners, BLUR)],
            Figure::Disc { centre, radius, rim_width, .. } => {
                vec![self.pixels_around(&[centre], radius + rim_width + BLUR)]
            }
            Figure::Sprites { art, ref centres, side, .. } => {
                centres.iter().map(|&centre| self.pixels_of_sprite(art, centre, side)).collect()
            }
            Figure::Text { centre: [x, y], ref text, size, .. } => {
                let [wide, high] = pill_radii(text, size);
                vec![self.pixels_around(&[[x - wide, y - high], [x + wide, y + high]], BLUR)]
            }
        }
    }

    /// Returns a rectangle for each segment of a line.
    fn pixels_along(&self, points: &[Point], width: f32) -> Vec<PixelRect> {
        let pixels = |segment: &[Point]| {
            // SVG lets the tip of a sharp corner reach out twice the line's width. Only a slanting segment can
            // make such a corner.
            let is_slanting = segment[0][0] != segment[1][0] && segment[0][1] != segment[1][1];
            let reach = if is_slanting { 2.0 * width } else { 0.5 * width };
            self.pixels_around(segment, reach + BLUR)
        };
        points.windows(2).map(pixels).collect()
    }

    fn pixels_of_sprite(&self, art: Art, centre: Point, side: f32) -> PixelRect {
        // The usual drawings stay inside their cells, so a change in the next cell need not draw them again.
        let fills_a_cell =
            side == self.view.cell_side() && centre.iter().all(|middle| (middle - 0.5 * side).fract() == 0.0);
        let is_usual = Tile::ALL.into_iter().any(|tile| Art::unmarked(tile) == Some(art));
        let overhang = if fills_a_cell && is_usual { 0.0 } else { BLUR };
        self.pixels_around(&[centre], 0.5 * side + overhang)
    }

    /// Returns the pixels of the points' bounding box, grown by `reach` on every side.
    fn pixels_around(&self, points: &[Point], reach: f32) -> PixelRect {
        let [mut low, mut high]: Rect = [[f32::MAX; 2], [f32::MIN; 2]];
        for point in points {
            for axis in 0..2 {
                low[axis] = low[axis].min(self.corner[axis] + point[axis] - reach);
                high[axis] = high[axis].max(self.corner[axis] + point[axis] + reach);
            }
        }
        PixelRect::covering([low, high])
    }
}

/// Cuts a figure into the parts that can change on their own. A dashed line stays whole, because all of
/// its dashes move when it grows.
fn pieces(figure: &Figure) -> Vec<Figure> {
    match *figure {
        Figure::Sprites { art, ref centres, side, opacity } => centres
            .iter()
            .map(|&centre| Figure::Sprites { art, centres: vec![centre], side, opacity })
            .collect(),
        Figure::Line { ref points, width, colour, dash: None } => points
            .windows(2)
            .map(|segment| Figure::Line { points: segment.to_vec(), width, colour, dash: None })
            .collect(),
        _ => vec![figure.clone()],
    }
}
