//! A recording as a GIF, with its code beside the maze.

use super::drawing::{Drawing, draw_floor};
use super::gif_file;
use crate::art::render_svg;
use crate::error::Result;
use crate::picture::svg::{Svg, text_width};
use crate::picture::{Figure, Overlay, Palette, Scene, View, Watch};
use crate::recording::{Recording, StepKind};
use crate::task::TaskHandle;
use crate::words::{Language, msg};

const MAX_FRAMES: usize = 80;
const SIZE: [f32; 2] = [1000.0, 500.0];
const CODE_WIDTH: f32 = 560.0;
const LINES_SHOWN: usize = 22;
const LINE_HEIGHT: f32 = 19.0;
const FONT_SIZE: f32 = 13.0;
const MARGIN: f32 = 16.0;

/// It ends at the first wrong step, if there is one.
pub(crate) fn write(
    recording: &Recording,
    sheet: usize,
    palette: &'static Palette,
    language: Language,
    task: &TaskHandle,
) -> Result<Vec<u8>> {
    let steps = shown_steps(recording);
    let picture = |(index, &step): (usize, &usize)| {
        task.step(index, steps.len())?;
        let overlay = Overlay { watch: Some(Watch { recording, step, sheet }), ..Overlay::default() };
        let svg = frame(
            &Scene { overlay, ..Scene::bare(&recording.maze, palette, language) },
            recording,
            step,
            sheet,
        );
        Ok(render_svg(&svg, 1.0).ok_or(msg!("export-failed"))?)
    };
    gif_file::of_pictures(steps.iter().enumerate().map(picture), |index| {
        if index + 1 == steps.len() { 400 } else { 45 }
    })
}

/// A short search shows every step. A longer one shows what changes its arrays and queues, and then fewer still.
fn shown_steps(recording: &Recording) -> Vec<usize> {
    let last = recording.blamed.first().map_or(recording.steps.len() - 1, |&(_, step)| step);
    let first = recording.items.first().map_or(0, |item| item.added).min(last);
    let is_change = |&step: &usize| {
        matches!(recording.steps[step].kind, StepKind::Take(_) | StepKind::Add(_) | StepKind::Write { .. })
    };
    let all: Vec<usize> = (first..last).filter(|step| last - first < MAX_FRAMES || is_change(step)).collect();
    all.iter().copied().step_by(all.len().div_ceil(MAX_FRAMES).max(1)).chain([last]).collect()
}

fn frame(scene: &Scene<'_>, recording: &Recording, step: usize, sheet: usize) -> String {
    let (mut svg, palette, line) = (Svg::default(), scene.palette, recording.line_of(step));
    svg.clipped([CODE_WIDTH, SIZE[1]], |svg| code(svg, palette, &recording.code, line));
    let view =
        View::whole(scene.maze.grid.size(), [SIZE[0] - CODE_WIDTH - 2.0 * MARGIN, SIZE[1] - 90.0], 72.0);
    if let Some(&(array, layer)) = recording.sheets().get(sheet) {
        let array = &recording.arrays[array];
        svg.text(
            [CODE_WIDTH + MARGIN, MARGIN + 6.0],
            "start",
            15.0,
            palette.ink,
            &array.layer_name(&array.layers[layer]),
        );
    }
    svg.begin_group([CODE_WIDTH + MARGIN, 42.0]);
    draw_floor(&mut svg, scene, &view);
    Drawing::of(scene, &view).draw(&mut svg, &view);
    svg.end_group();
    let caption = scene.language.format(&msg!("record-line", line = line, text = recording.describe(step)));
    svg.text([MARGIN, SIZE[1] - 24.0], "start", 16.0, palette.ink, &caption);
    svg.finish(SIZE, palette)
}

/// The code turns by half a page, so that it stands still while a loop runs.
fn code(svg: &mut Svg, palette: &Palette, code: &str, lit: usize) {
    let page = LINES_SHOWN / 2;
    let first = ((lit - 1).saturating_sub(page / 2) / page * page)
        .min(code.lines().count().saturating_sub(LINES_SHOWN));
    for (row, (text, number)) in code.lines().zip(1usize..).skip(first).take(LINES_SHOWN).enumerate() {
        let y = MARGIN + (row as f32 + 0.5) * LINE_HEIGHT;
        if number == lit {
            let rect = [[0.0, y - 0.5 * LINE_HEIGHT], [CODE_WIDTH, y + 0.5 * LINE_HEIGHT]];
            svg.figures(&[Figure::Fill { rect, colour: palette.walk.with_alpha(50) }]);
        }
        svg.text([40.0, y], "end", FONT_SIZE - 2.0, palette.faint_ink, &number.to_string());
        let text: String = text.replace('\t', "    ").chars().take(160).collect();
        let indentation = text_width(&text[..text.len() - text.trim_start().len()], FONT_SIZE);
        svg.text([50.0 + indentation, y], "start", FONT_SIZE, palette.ink, text.trim());
    }
}
