//! Pictures, animations and worksheets. Each is laid out as SVG pages, which then become the file.

mod animation;
mod answer;
#[cfg(feature = "bench")]
pub(crate) mod bench;
mod choices;
mod column;
mod drawing;
mod gif_file;
mod letters;
mod pdf_file;
pub(crate) mod recording_gif;
mod still;
mod subject;
mod worksheet;

use std::sync::Arc;

pub(crate) use choices::{Choices, Format, Paper, PictureSize, PictureStyle};
use resvg::tiny_skia::Pixmap;
pub(crate) use subject::{ExplainedSolution, ExportSubject};

use self::animation::Animation;
use self::column::SvgPage;
use self::worksheet::{SheetKind, WorksheetPages};
use super::{Layers, Scene, Snapshot};
use crate::error::Result;
use crate::grid::{Area, IndexedTrack, Tile};
use crate::maze::Maze;
use crate::problems::ExplainOptions;
use crate::task::TaskHandle;
use crate::words::{Language, Message, msg};

const MAX_ON_A_WORKSHEET: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Export {
    pub choices: Choices,
    /// An animation shows the solution even if this is off.
    pub with_solution: bool,
    /// A worksheet ignores these and `options`, and uses the defaults.
    pub layers: Layers,
    pub options: ExplainOptions,
    pub language: Language,
}

pub(crate) struct Exported {
    pub bytes: Vec<u8>,
    pub warnings: Vec<Message>,
}

/// One page or frame of an export.
pub(crate) struct Preview {
    pub pixels: Pixmap,
    pub page_count: usize,
    /// The width and height that the file will have, in pixels.
    pub full_size: [f32; 2],
    pub warnings: Vec<Message>,
}

/// Draws `area` of a scene just as it is, with no export choices applied.
pub(crate) fn pixels_of(scene: &Scene<'_>, area: Area) -> Result<Pixmap> {
    let caption = scene.caption().map(|caption| scene.language.format(&caption)).unwrap_or_default();
    let page = still::picture(scene, area, PictureSize::Medium, &caption);
    page.pixels(still::pixel_scale(&page, PictureSize::Medium))
}

impl Export {
    /// The export has the usual layers, and does not show the solution.
    pub fn new(choices: Choices, language: Language) -> Self {
        Self {
            choices,
            with_solution: false,
            layers: Layers::default(),
            options: ExplainOptions::default(),
            language,
        }
    }

    pub fn file(self, subject: &ExportSubject, task: &TaskHandle) -> Result<Exported> {
        let mut warnings = self.about_letters(subject);
        let bytes = match self.choices.format {
            Format::Svg => self.still(subject, task)?.svg.into_bytes(),
            Format::Png => {
                let page = self.still(subject, task)?;
                let pixels = page.pixels(still::pixel_scale(&page, self.choices.size))?;
                pixels.encode_png().map_err(|_| msg!("export-failed"))?
            }
            Format::Gif => self.animated(subject, task, |animation| gif_file::write(animation, task))?,
            Format::Pdf => pdf_file::write(&self.worksheet(subject, &mut warnings, task)?, task)?,
        };
        Ok(Exported { bytes, warnings })
    }

    /// Draws page `index`, or the last if there are fewer, to fit a square of `side` pixels.
    pub fn preview(
        self,
        subject: &ExportSubject,
        index: usize,
        side: f32,
        task: &TaskHandle,
    ) -> Result<Preview> {
        let mut warnings = self.about_letters(subject);
        let (page, page_count) = match self.choices.format {
            Format::Png | Format::Svg => (self.still(subject, task)?, 1),
            Format::Gif => self.animated(subject, task, |animation| {
                let count = animation.frame_count();
                Ok((animation.frame(index.min(count - 1)), count))
            })?,
            Format::Pdf => {
                let mut pages = self.worksheet(subject, &mut warnings, task)?;
                let count = pages.len();
                (pages.swap_remove(index.min(count - 1)), count)
            }
        };
        let scale = if self.choices.format == Format::Png {
            still::pixel_scale(&page, self.choices.size)
        } else {
            1.0
        };
        let pixels = page.pixels(side / page.size[0].max(page.size[1]))?;
        Ok(Preview { pixels, page_count, full_size: page.size.map(|length| length * scale), warnings })
    }

    /// Warns of letters in the user's text that the built-in font lacks. An SVG uses its viewer's fonts, and
    /// only a worksheet shows the notes.
    fn about_letters(self, subject: &ExportSubject) -> Vec<Message> {
        let mut texts: Vec<&str> = subject.wordings.iter().flatten().map(String::as_str).collect();
        for maze in &subject.mazes {
            match self.choices.format {
                Format::Svg => {}
                Format::Png | Format::Gif => texts.push(&maze.title),
                Format::Pdf => texts.extend([&*maze.title, &*maze.notes]),
            }
        }
        letters::warning(texts.into_iter()).into_iter().collect()
    }

    fn scene(self, snapshot: &Snapshot) -> Scene<'_> {
        snapshot.scene(self.choices.look.palette(), self.language)
    }

    fn still(self, subject: &ExportSubject, task: &TaskHandle) -> Result<SvgPage> {
        let maze = subject.first()?;
        let still = Self { options: ExplainOptions { search: false, ..self.options }, ..self };
        let (snapshot, answer) =
            still.snapshot(maze, maze.case_index() + 1, subject.solved.as_ref(), task)?;
        Ok(still::picture(&self.scene(&snapshot), maze.grid.size().area(), self.choices.size, &answer))
    }

    /// Calls `use_it` with the maze's animation. Where there is no route to walk, it replays the search,
    /// which shows why.
    fn animated<T>(
        self,
        subject: &ExportSubject,
        task: &TaskHandle,
        use_it: impl FnOnce(&Animation<'_>) -> Result<T>,
    ) -> Result<T> {
        let maze = subject.first()?;
        let solved = |options: ExplainOptions| {
            let export = Self { with_solution: true, options, ..self };
            export.snapshot(maze, maze.case_index() + 1, subject.solved.as_ref(), task)
        };
        let (mut snapshot, answer) = solved(self.options)?;
        if snapshot.why.as_ref().is_none_or(|why| why.replay.is_none()) {
            (snapshot, _) = solved(ExplainOptions { search: true, ..self.options })?;
        }
        use_it(&Animation { scene: self.scene(&snapshot), answer: &answer, size: self.choices.size })
    }

    fn worksheet(
        self,
        subject: &ExportSubject,
        warnings: &mut Vec<Message>,
        task: &TaskHandle,
    ) -> Result<Vec<SvgPage>> {
        subject.first()?;
        let mazes = &subject.mazes;
        let count: usize = mazes.iter().map(Maze::case_count).sum();
        if count > MAX_ON_A_WORKSHEET {
            return Err(msg!("worksheet-limit", count = count, most = MAX_ON_A_WORKSHEET).into());
        }
        let usual = Self { layers: Layers::default(), options: ExplainOptions::default(), ..self };
        let kind = if self.with_solution { SheetKind::Answers } else { SheetKind::Questions };
        let mut worksheet = WorksheetPages::new(self.choices, self.language, kind);
        let cases = mazes.iter().enumerate().flat_map(|(place, maze)| {
            let wording = subject.wordings.get(place).and_then(Option::as_deref);
            (1..).zip(maze.cases()).map(move |(case, maze)| (case, maze, wording))
        });
        for (index, (case, maze, wording)) in cases.enumerate() {
            task.step(index, count)?;
            let (snapshot, answer) = usual
                .snapshot(&maze, case, None, &task.part())
                .map_err(|error| msg!("worksheet-in-maze", number = index + 1, cause = error.message()))?;
            worksheet.add(&Scene { is_on_paper: true, ..self.scene(&snapshot) }, wording, &answer);
        }
        warnings.append(&mut worksheet.warnings);
        Ok(worksheet.pages())
    }

    /// Returns what to draw, without the tiles that the problem ignores, and the answer in words. The answer
    /// is empty if the solution is not shown.
    fn snapshot(
        self,
        maze: &Maze,
        case: usize,
        known: Option<&ExplainedSolution>,
        task: &TaskHandle,
    ) -> Result<(Snapshot, String)> {
        let ignored =
            maze.grid.kinds().filter(|&tile| tile != Tile::FLOOR && maze.problem.spec().ignores(tile));
        let maze = maze
            .with_grid(ignored.fold(maze.grid.clone(), |grid, tile| grid.with_replaced(tile, Tile::FLOOR)));
        if !self.with_solution {
            return Ok((Snapshot::bare(maze), String::new()));
        }
        let (solution, why) = match known.filter(|known| known.options == self.options) {
            Some(known) => (known.solution.clone(), known.why.clone()),
            None => {
                let solution = maze.solve_as_case(case, task)?;
                let why = maze.explain(&solution, self.options, task)?;
                (Arc::new(solution), Arc::new(why))
            }
        };
        let answer = if self.choices.format == Format::Pdf && maze.problem.spec().has_question {
            maze.paper_answer(&solution)
        } else {
            answer::in_words(&solution)
        };
        let route = solution.outcome.route.clone().map(|route| Arc::new(IndexedTrack::new(route)));
        Ok((
            Snapshot { route, why: Some(why), layers: self.layers, ..Snapshot::bare(maze) },
            self.language.format(&answer),
        ))
    }
}
