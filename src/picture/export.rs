//! A whole maze as a picture of bounded size, with its title, answer, rulers and legend.

use std::path::Path;

use resvg::tiny_skia::Pixmap;

use super::raster::{self, TINT_TEXELS, Window};
use super::svg::{Svg, text_width};
use super::{Colour, Figure, Layers, Palette, Scene, Swatch, View};
use crate::art::render_svg;
use crate::error::Result;
use crate::grid::{IndexedTrack, Tile};
use crate::maze::Maze;
use crate::problems::ExplainOptions;
use crate::task::TaskHandle;
use crate::words::{Language, msg};

const LARGEST_MAZE: [f32; 2] = [1600.0, 1600.0];
const LARGEST_CELL: f64 = 56.0;
const LEAST_WIDTH: f32 = 440.0;
const MARGIN: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Svg,
}

impl Format {
    pub fn ending(self) -> &'static str {
        if self == Self::Png { "png" } else { "svg" }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Self::Png, Self::Svg].into_iter().find(|format| ending.eq_ignore_ascii_case(format.ending()))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Export {
    /// `None` leaves the solution out.
    pub solution: Option<(Layers, ExplainOptions)>,
    pub is_dark: bool,
    pub language: Language,
}

impl Export {
    pub fn bytes(self, maze: &Maze, format: Format, task: &TaskHandle) -> Result<Vec<u8>> {
        match format {
            Format::Svg => Ok(self.svg(maze, task)?.0.into_bytes()),
            Format::Png => Ok(self.pixels(maze, task)?.encode_png().map_err(|_| msg!("export-failed"))?),
        }
    }

    /// A small picture is drawn at twice the size, to be sharp on dense screens and on paper.
    pub fn pixels(self, maze: &Maze, task: &TaskHandle) -> Result<Pixmap> {
        let (svg, [width, height]) = self.svg(maze, task)?;
        Ok(render_svg(&svg, if width.max(height) <= 1000.0 { 2.0 } else { 1.0 })
            .ok_or(msg!("export-failed"))?)
    }

    fn svg(self, maze: &Maze, task: &TaskHandle) -> Result<(String, [f32; 2])> {
        let bare = Scene::bare(maze, Palette::of(self.is_dark), self.language);
        let Some((layers, options)) = self.solution else { return Ok(page(&bare, None)) };
        let solution = maze.solve_in_task(task)?;
        let why = maze.explain(&solution, options, task)?;
        let route = solution.outcome.route.clone().map(IndexedTrack::new);
        let summary = solution.outcome.summary.clone();
        let answer = match solution.answer() {
            Some(answer) => {
                msg!(
                    "export-answer",
                    answer = answer.chars().take(60).collect::<String>().replace(' ', "\u{a0}\u{a0}\u{a0}"),
                    summary = summary
                )
            }
            None => summary,
        };
        let scene = Scene { route: route.as_ref(), why: Some(&why), layers, ..bare };
        Ok(page(&scene, Some(self.language.format(&answer))))
    }
}

fn page(scene: &Scene<'_>, answer: Option<String>) -> (String, [f32; 2]) {
    let (palette, size) = (scene.palette, scene.maze.grid.size());
    let view = View::whole(size, LARGEST_MAZE, LARGEST_CELL);
    let ruler_width = 10.0 + text_width(&size.last().row.to_string(), 11.0);
    let width = (view.surface[0] + 2.0 * (MARGIN + ruler_width)).max(LEAST_WIDTH).ceil();
    let (mut svg, mut y) = (Svg::default(), MARGIN);
    let mut paragraph = |text: &str, size: f32, colour: Colour| {
        for line in wrapped(text, size, width - 2.0 * MARGIN) {
            svg.text([MARGIN, y + 0.7 * size], "start", size, colour, &line);
            y += 1.5 * size;
        }
    };
    paragraph(&scene.maze.title, 21.0, palette.ink);
    paragraph(&answer.unwrap_or_default(), 14.0, palette.ink);
    y += 30.0;
    svg.begin_group([0.5 * (width - view.surface[0]), y]);
    maze(&mut svg, scene, &view);
    svg.end_group();
    let height = legend(&mut svg, scene, y + view.surface[1] + 30.0, width).ceil() + MARGIN;
    (
        svg.finish([width, height], if palette.is_dark { palette.paper } else { Colour::rgb(0xffffff) }),
        [width, height],
    )
}

fn maze(svg: &mut Svg, scene: &Scene<'_>, view: &View) {
    let (palette, list) = (scene.palette, scene.draw(view));
    let [fine, coarse] = [usize::MAX, TINT_TEXELS].map(|texels| Window::of(view, 0.0, texels, usize::MAX));
    let rect = view.rect(view.size.area());
    let spec = scene.maze.problem.spec();
    svg.raster(
        &raster::tiles(&scene.maze.grid, spec, palette, view.has_art(), fine, 0..fine.height()),
        fine,
        rect,
    );
    if scene.has_tint_layer() {
        svg.raster(&scene.tint_layer(coarse), coarse, rect);
    }
    svg.figures(&list.ground);
    svg.figures(&[Figure::Frame { rect, width: 1.0, colour: palette.faint_ink }]);
    for (col, x) in view.ruler(0) {
        svg.text([x, -18.0], "middle", 11.0, palette.faint_ink, &col.to_string());
    }
    for (row, y) in view.ruler(1) {
        svg.text([-10.0, y], "end", 11.0, palette.faint_ink, &row.to_string());
    }
    if !list.dense.is_empty() {
        svg.raster(&raster::ink(&list.dense, fine), fine, rect);
    }
    [list.routes, list.markers, list.notes].iter().for_each(|figures| svg.figures(figures));
}

/// Returns where it ends.
fn legend(svg: &mut Svg, scene: &Scene<'_>, top: f32, width: f32) -> f32 {
    const SIDE: f32 = 20.0;
    let spec = scene.maze.problem.spec();
    let tiles = Tile::ALL.into_iter().skip(1).rev().filter(|&tile| {
        (scene.maze.grid.count(tile) > 0 && !spec.ignores(tile))
            || spec.corner_ends(scene.maze.grid.size()).any(|(end, _)| end == tile)
    });
    let (mut x, mut y) = (MARGIN, top);
    for (swatch, label) in
        tiles.map(|tile| (Swatch::Tile(tile), spec.tile_name(tile).into())).chain(scene.legend())
    {
        let label = scene.language.format(&label);
        let needed = SIDE + 6.0 + text_width(&label, 12.0);
        if x > MARGIN && x + needed > width - MARGIN {
            (x, y) = (MARGIN, y + SIDE + 6.0);
        }
        svg.figures(&scene.swatch(swatch, [x + 0.5 * SIDE, y], SIDE));
        svg.text([x + SIDE + 6.0, y], "start", 12.0, scene.palette.faint_ink, &label);
        x += needed + 14.0;
    }
    y + 0.5 * SIDE
}

/// At most three lines, broken at spaces where there are any.
fn wrapped(text: &str, size: f32, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() < 3 {
        let too_far =
            rest.char_indices().find(|&(at, next)| text_width(&rest[..at + next.len_utf8()], size) > width);
        let end = too_far.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
        let is_cut_off = lines.len() == 2 && end < rest.len();
        lines.push(format!("{}{}", &rest[..end], if is_cut_off { "..." } else { "" }));
        rest = rest[end..].trim_start();
    }
    lines
}
