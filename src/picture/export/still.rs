//! One maze as a picture of bounded size, with its title, rulers and legend.

use super::choices::PictureSize;
use super::column::{Column, Page, ruler_width};
use crate::grid::Area;
use crate::picture::{Scene, View};

const MIN_WIDTH: f32 = 440.0;
const MARGIN: f32 = 24.0;

pub(super) fn picture(scene: &Scene<'_>, area: Area, size: PictureSize, caption: &str) -> Page {
    let (side, cell) = size.pick([(800.0, 36.0), (1600.0, 56.0), (3200.0, 56.0)]);
    let view = View::part(scene.maze.grid.size(), area, [side; 2], cell);
    page(scene, &view, scene, |column| {
        column.paragraph(caption, 14.0, scene.palette.ink, 3);
    })
}

/// A small picture is drawn at a multiple of its size, to be sharp on dense screens and on paper.
pub(super) fn pixel_scale(page: &Page, size: PictureSize) -> f32 {
    let most: f32 = size.pick([1.0, 2.0, 4.0]);
    (1000.0 * most / page.size[0].max(page.size[1])).floor().clamp(1.0, most)
}

/// The legend is that of `explained`.
pub(super) fn page(
    scene: &Scene<'_>,
    view: &View,
    explained: &Scene<'_>,
    add_caption: impl FnOnce(&mut Column),
) -> Page {
    let width = (view.surface[0] + 2.0 * (MARGIN + ruler_width(scene))).max(MIN_WIDTH).ceil();
    let mut column = Column::new(width - 2.0 * MARGIN);
    column.paragraph(&scene.maze.title, 21.0, scene.palette.ink, 3);
    add_caption(&mut column);
    column.maze(scene, view);
    column.legend(explained);
    let height = column.height.ceil() + 2.0 * MARGIN;
    column.into_page([width, height], MARGIN, scene.palette)
}
