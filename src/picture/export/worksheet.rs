//! Mazes on sheets of paper: as questions with a line for the answer, or with their answers.

use super::choices::{Choices, PictureSize};
use super::column::{ABOVE_MAZE, BELOW_MAZE, Column, SvgPage, ruler_width};
use crate::picture::svg::text_width;
use crate::picture::{Figure, Palette, Scene, View};
use crate::words::{Language, Message, msg};

/// Lengths are in pixels of 1/96 inch.
const MARGIN: f32 = 52.0;
const HEADER: f32 = 38.0;
const BETWEEN_MAZES: f32 = 26.0;
const TEXT: f32 = 13.0;
const MAX_LINES: usize = 10;
/// This is about 2 mm. Smaller cells get no grid lines, so a pupil cannot count them.
const SMALLEST_COUNTABLE_CELL: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SheetKind {
    /// Each maze has a line to write its answer on.
    Questions,
    Answers,
}

pub(super) struct WorksheetPages {
    choices: Choices,
    language: Language,
    kind: SheetKind,
    sheets: Vec<Column>,
    maze_count: usize,
    pub warnings: Vec<Message>,
}

impl WorksheetPages {
    pub fn new(choices: Choices, language: Language, kind: SheetKind) -> Self {
        Self { choices, language, kind, sheets: Vec::new(), maze_count: 0, warnings: Vec::new() }
    }

    fn palette(&self) -> &'static Palette {
        self.choices.look.palette()
    }

    fn room(&self) -> [f32; 2] {
        self.choices.paper.size().map(|side| (side - 2.0 * MARGIN).floor())
    }

    /// Adds a maze under the last one if there is room, and else on a new sheet. A teacher's own `wording`
    /// takes the place of the problem's question.
    pub fn add(&mut self, scene: &Scene<'_>, wording: Option<&str>, answer: &str) {
        self.maze_count += 1;
        let (mut block, footer) = (self.question(scene, wording), self.legend_and_answer(scene, answer));
        let [width, height] = self.room();
        let for_maze =
            |block_height: f32| block_height - block.height - footer.height - (ABOVE_MAZE + BELOW_MAZE);
        let view_within = |block_height: f32, cell: f64| {
            View::whole(
                scene.maze.grid.size(),
                [width - 2.0 * ruler_width(scene), for_maze(block_height)],
                cell,
            )
        };
        // Two mazes share a sheet as long as their cells stay large enough to draw a route in.
        let (min_cell, largest_cell) = match self.choices.size {
            PictureSize::Small => (11.0, 22.0),
            PictureSize::Medium => (22.0, 36.0),
            PictureSize::Large => (f32::MAX, 72.0),
        };
        let on_half = view_within(0.5 * (height - HEADER - BETWEEN_MAZES), largest_cell);
        let view = if on_half.cell_side() >= min_cell {
            on_half
        } else {
            view_within(height - HEADER, largest_cell)
        };
        if view.cell_side() < SMALLEST_COUNTABLE_CELL {
            self.warnings.push(msg!(
                "worksheet-too-fine",
                number = self.maze_count,
                size = view.size.to_string()
            ));
        }
        block.svg.is_all_shapes = true;
        block.maze(scene, &view);
        block.append(footer);
        match self
            .sheets
            .last_mut()
            .filter(|sheet| sheet.height + BETWEEN_MAZES + block.height <= height + 1.0)
        {
            Some(sheet) => {
                sheet.height += BETWEEN_MAZES;
                sheet.append(block);
            }
            None => {
                let mut sheet = self.header();
                sheet.append(block);
                self.sheets.push(sheet);
            }
        }
    }

    pub fn pages(self) -> Vec<SvgPage> {
        let (count, [width, height], palette) = (self.sheets.len(), self.room(), self.palette());
        let finish = |(number, mut sheet): (usize, Column)| {
            sheet.svg.text(
                [0.5 * width, height + 18.0],
                "middle",
                11.0,
                palette.faint_ink,
                &format!("{number} / {count}"),
            );
            sheet.into_page(self.choices.paper.size(), MARGIN, palette)
        };
        (1..).zip(self.sheets).map(finish).collect()
    }

    fn header(&self) -> Column {
        let mut header = Column::new(self.room()[0]);
        if self.kind == SheetKind::Answers {
            header.lines(&self.language.translate("worksheet-answers"), TEXT, self.palette().ink, 1);
        } else {
            self.line_to_write_on(&mut header, "worksheet-name");
        }
        header.height = HEADER;
        header
    }

    fn line_to_write_on(&self, column: &mut Column, label: &'static str) {
        let (label, ink) = (self.language.translate(label), self.palette().ink);
        column.lines(&label, TEXT, ink, 1);
        let (left, y) = (text_width(&label, TEXT) + 4.0, column.height.round() - 3.0);
        column.svg.figures(&[Figure::Line {
            points: vec![[left, y], [left + 260.0, y]],
            width: 1.0,
            colour: ink,
            dash: None,
        }]);
    }

    fn question(&mut self, scene: &Scene<'_>, wording: Option<&str>) -> Column {
        let (maze, spec, language) = (scene.maze, scene.maze.problem.spec(), self.language);
        let title =
            if maze.title.trim().is_empty() { language.translate(spec.name) } else { maze.title.clone() };
        let question = wording.map_or_else(|| maze.paper_question().text(language), str::to_owned);
        let paragraphs = [
            (format!("{}. {title}", self.maze_count), 18.0, 2),
            (maze.notes.clone(), TEXT, MAX_LINES),
            (question, TEXT, 2 * MAX_LINES),
        ];
        let (mut column, mut is_whole) = (Column::new(self.room()[0]), true);
        for (text, size, max_lines) in paragraphs.into_iter().filter(|(text, ..)| !text.is_empty()) {
            is_whole &= column.paragraph(&text, size, self.palette().ink, max_lines);
            column.height += 3.0;
        }
        if !is_whole {
            self.warnings.push(msg!("worksheet-text-cut", number = self.maze_count));
        }
        column
    }

    fn legend_and_answer(&self, scene: &Scene<'_>, answer: &str) -> Column {
        let mut column = Column::new(self.room()[0]);
        column.legend(scene);
        column.height += 16.0;
        if self.kind == SheetKind::Answers {
            column.paragraph(answer, TEXT, self.palette().ink, 4);
        } else if !scene.maze.paper_question().is_answered_in_grid {
            self.line_to_write_on(&mut column, "worksheet-answer");
        }
        column
    }
}
