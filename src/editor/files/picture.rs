//! A picture that waits to become a maze.

use std::sync::Arc;

use crate::error::Result;
use crate::formats::picture_maze::{Corrections, Picture, Pixels, Trace};
use crate::grid::{Pos, Tile};
use crate::task::TaskHandle;

/// The preview's longest side in pixels. It is twice what the dialog shows, to be sharp on dense screens.
const PREVIEW_SIDE: usize = 1000;
const WALL_TINT: [u8; 3] = [37, 99, 235];
const OUTSIDE_TINT: [u8; 3] = [128; 3];

#[derive(Clone)]
pub(crate) struct TracedPicture {
    picture: Arc<Picture>,
    reduced: Arc<Pixels>,
    /// The picture's width divided by its height.
    pub aspect: f32,
    pub trace: Result<Arc<Trace>>,
    /// The picture, with the walls that were found tinted, and what is outside the maze greyed.
    pub preview: Arc<Pixels>,
}

impl TracedPicture {
    pub fn new(pixels: &Pixels, task: &TaskHandle) -> Result<Self> {
        let aspect = pixels.width as f32 / pixels.height as f32;
        let picture = Picture::new(pixels)?;
        let reduced = pixels.reduced(PREVIEW_SIDE);
        Self::traced(Arc::new(picture), Arc::new(reduced), aspect, Corrections::default(), task)
    }

    pub fn corrected(self, corrections: Corrections, task: &TaskHandle) -> Result<Self> {
        Self::traced(self.picture, self.reduced, self.aspect, corrections, task)
    }

    fn traced(
        picture: Arc<Picture>,
        reduced: Arc<Pixels>,
        aspect: f32,
        corrections: Corrections,
        task: &TaskHandle,
    ) -> Result<Self> {
        let trace = picture.trace(corrections, task).map(Arc::new);
        task.check()?;
        let preview =
            trace.as_ref().map_or_else(|_| reduced.clone(), |trace| Arc::new(tinted(&reduced, trace)));
        Ok(Self { picture, reduced, aspect, trace, preview })
    }
}

fn tinted(picture: &Pixels, trace: &Trace) -> Pixels {
    let rows = line_of_each_pixel(&trace.borders[0], picture.height);
    let cols = line_of_each_pixel(&trace.borders[1], picture.width);
    let cells = rows.iter().flat_map(|&row| cols.iter().map(move |&col| row.zip(col)));
    let colours = picture.colours.iter().zip(cells).map(|(&colour, cell)| {
        let tint = match cell.map(|(row, col)| trace.maze.grid.at(Pos::new(row, col))) {
            Some(Tile::WALL) => WALL_TINT,
            Some(_) => colour,
            None => OUTSIDE_TINT,
        };
        [0, 1, 2].map(|part| colour[part].midpoint(tint[part]))
    });
    Pixels { width: picture.width, height: picture.height, colours: colours.collect() }
}

/// Returns the row or column of the maze that each pixel is in, or `None` for a pixel outside the maze.
fn line_of_each_pixel(borders: &[f32], pixels: usize) -> Vec<Option<usize>> {
    let line = |pixel: usize| {
        let passed = borders.partition_point(|&border| border <= (pixel as f32 + 0.5) / pixels as f32);
        (1..borders.len()).contains(&passed).then(|| passed - 1)
    };
    (0..pixels).map(line).collect()
}
