//! Draws the frames of an animation in turn. Parsing and drawing SVG is slow, so each frame's SVG has
//! only what shows where the frame differs from the one before.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8, Transform};

use super::changes::Placement;
use super::dirty_region::{DirtyRegion, PixelRect};
use super::{Animation, FrameCaption};
use crate::art::parse_svg;
use crate::error::Result;
use crate::picture::export::column::{Column, draw_rulers};
use crate::picture::export::drawing::{Drawing, draw_floor};
use crate::picture::export::still::{self, MARGIN};
use crate::picture::svg::Svg;
use crate::words::msg;

pub(crate) type FrameColour = [u8; 3];

/// Frames are opaque, so the alpha can be dropped.
pub(crate) fn rgb(pixel: PremultipliedColorU8) -> FrameColour {
    [pixel.red(), pixel.green(), pixel.blue()]
}

pub(crate) struct ChangedPixel {
    /// Pixels are counted row by row.
    pub index: u32,
    pub colour: FrameColour,
}

/// What can differ from frame to frame.
struct FrameContent {
    caption: FrameCaption,
    drawing: Drawing,
}

/// Where the parts of a frame are in its column.
struct FrameLayout {
    width: f32,
    caption_top: f32,
    maze_top: f32,
    legend_top: f32,
    legend_bottom: f32,
}

impl FrameLayout {
    /// Returns the pixels between two heights of the column, across the whole frame.
    fn band(&self, top: f32, bottom: f32) -> PixelRect {
        // Letters and outlines stand out a little from the room that they are given.
        const OVERHANG: f32 = 3.0;
        PixelRect::covering([
            [0.0, MARGIN + top - OVERHANG],
            [self.width + 2.0 * MARGIN, MARGIN + bottom + OVERHANG],
        ])
    }

    fn caption(&self) -> PixelRect {
        self.band(self.caption_top, self.maze_top)
    }

    fn legend(&self) -> PixelRect {
        self.band(self.legend_top, self.legend_bottom)
    }
}

pub(crate) struct Painter<'a> {
    animation: &'a Animation<'a>,
    layout: FrameLayout,
    maze: Placement,
    /// The paper, the title, the rulers and the floor, which are the same in every frame.
    backdrop: Pixmap,
    /// A frame is drawn here first. It comes out right only in the dirty region.
    scratch: Pixmap,
    picture: Pixmap,
    /// What `picture` shows. There is nothing before the first frame.
    shown: Option<FrameContent>,
}

impl<'a> Painter<'a> {
    pub fn new(animation: &'a Animation<'a>) -> Result<Self> {
        let (scene, view) = (animation.last_scene(), animation.view());
        let mut column = still::titled_column(&scene, &view);
        let caption_top = column.height;
        animation.add_caption(&mut column, &FrameCaption::default());
        let maze_top = column.height;
        let corner = column.maze_corner(&view).map(|length| MARGIN + length);
        column.in_place_of_maze(&view, |svg| {
            draw_rulers(svg, &view, scene.palette.faint_ink);
            draw_floor(svg, &scene, &view);
        });
        // The legend is only measured here, because it covers a walker who steps out of the maze's bottom.
        let (width, legend_top) = (column.width, column.height);
        let mut legend = Column { height: legend_top, ..Column::new(width) };
        legend.legend(&scene);
        column.height = legend.height;

        let backdrop = still::page(column, scene.palette).pixels(1.0)?;
        let blank = Pixmap::new(backdrop.width(), backdrop.height()).ok_or(msg!("export-failed"))?;
        Ok(Self {
            animation,
            layout: FrameLayout { width, caption_top, maze_top, legend_top, legend_bottom: legend.height },
            maze: Placement { view, corner },
            backdrop,
            scratch: blank.clone(),
            picture: blank,
            shown: None,
        })
    }

    /// The frame that was painted last.
    pub fn picture(&self) -> &Pixmap {
        &self.picture
    }

    /// Turns the picture into frame `index`, and returns the pixels that this changed, in order.
    pub fn paint(&mut self, index: usize) -> Result<Vec<ChangedPixel>> {
        let content = self.animation.with_frame(index, |scene, caption| FrameContent {
            caption,
            drawing: Drawing::of(scene, &self.maze.view),
        });
        let dirty = self.dirty_region(&content);
        let tree = parse_svg(&self.svg_within(&content, &dirty)).ok_or(msg!("export-failed"))?;
        self.shown = Some(content);

        let runs = dirty.runs();
        let (backdrop, scratch) = (self.backdrop.pixels(), self.scratch.pixels_mut());
        for run in &runs {
            scratch[run.clone()].copy_from_slice(&backdrop[run.clone()]);
        }
        resvg::render(&tree, Transform::identity(), &mut self.scratch.as_mut());

        let mut changes = Vec::new();
        let (drawn, picture) = (self.scratch.pixels(), self.picture.pixels_mut());
        for index in runs.into_iter().flatten() {
            if picture[index] != drawn[index] {
                picture[index] = drawn[index];
                changes.push(ChangedPixel { index: index as u32, colour: rgb(drawn[index]) });
            }
        }
        Ok(changes)
    }

    fn dirty_region(&self, content: &FrameContent) -> DirtyRegion {
        let mut dirty = DirtyRegion::empty(self.picture.width() as usize, self.picture.height() as usize);
        match &self.shown {
            None => dirty.add_everything(),
            Some(shown) => {
                self.maze.add_changes(&shown.drawing, &content.drawing, &mut dirty);
                if shown.caption != content.caption {
                    dirty.add(self.layout.caption());
                }
            }
        }
        dirty
    }

    /// Returns an SVG of all that lies on the backdrop in the dirty region.
    fn svg_within(&self, content: &FrameContent, dirty: &DirtyRegion) -> String {
        let (layout, view) = (&self.layout, &self.maze.view);
        let mut column = Column { height: layout.caption_top, ..Column::new(layout.width) };
        if dirty.touches(layout.caption()) {
            self.animation.add_caption(&mut column, &content.caption);
        }
        column.height = layout.maze_top;
        column.in_place_of_maze(view, |svg| self.maze.part_within(&content.drawing, dirty).draw(svg, view));
        if dirty.touches(layout.legend()) {
            column.legend(&self.animation.last_scene());
        }
        let mut svg = Svg::default();
        svg.append(column.svg, [MARGIN; 2]);
        let size = [self.picture.width() as f32, self.picture.height() as f32];
        svg.finish_transparent(size, self.animation.scene.palette)
    }
}
