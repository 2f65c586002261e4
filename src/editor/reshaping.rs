//! Changes to the whole maze or to a selection, and the forms that some of them need.

use super::Editor;
use super::command::Reshape;
use super::document::{Document, Origin};
use super::job::Job;
use crate::error::Result;
use crate::generate::Recipe;
use crate::grid::{Area, Grid, Pos, Size, Tile, count_in};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::terrain::Style;

/// A size as it is typed, which may be past the limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SizeForm {
    pub rows: usize,
    pub cols: usize,
}

impl SizeForm {
    pub fn size(self) -> Result<Size> {
        Size::new(self.rows, self.cols)
    }
}

impl From<Size> for SizeForm {
    fn from(size: Size) -> Self {
        Self { rows: size.rows(), cols: size.cols() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ResizeForm {
    pub size: SizeForm,
    /// Where the old maze stays, down and across: 0 is the near edge, 1 the middle, 2 the far edge.
    pub anchor: [usize; 2],
}

impl ResizeForm {
    /// The row and column of the old maze's corner in the new one.
    pub fn corner(self, old: Size) -> [isize; 2] {
        let growth =
            [self.size.rows as isize - old.rows() as isize, self.size.cols as isize - old.cols() as isize];
        [0, 1].map(|axis| growth[axis] * self.anchor[axis] as isize / 2)
    }

    /// The cells of the old maze that stay.
    pub fn kept(self, old: Size) -> Result<Area> {
        let [top, left] = self.corner(old);
        Ok(Area::clipped(-top, -left, self.size.size()?, old))
    }

    /// How many cells go, and how many of those are not floor.
    pub fn dropped_tiles(self, old: &Grid) -> Result<(usize, usize)> {
        let kept = self.kept(old.size())?;
        let floor: usize = (kept.top..kept.bottom)
            .map(|row| count_in(&old.row(row)[kept.left..kept.right], Tile::Floor))
            .sum();
        let cells = old.size().cells() - kept.rows() * kept.cols();
        Ok((cells, cells - (old.count(Tile::Floor) - floor)))
    }
}

pub(crate) struct GenerateForm {
    pub size: SizeForm,
    pub style: Style,
    pub density: Option<u32>,
    pub seed: u64,
    /// The newest result. It is of the form as it stands only once `is_ready`.
    pub preview: Option<Result<Maze>>,
    asked: Option<Recipe>,
    job: Job<Maze>,
}

impl GenerateForm {
    pub fn is_ready(&self) -> bool {
        !self.job.is_running() && matches!(self.preview, Some(Ok(_)))
    }
}

/// Floor, with a start and an exit where every judge allows them.
pub(super) fn blank(problem: Problem, size: Size) -> Maze {
    let mut grid = Grid::filled(size, Tile::Floor);
    let inside = size.nearest(size.rows() as isize - 2, size.cols() as isize - 2);
    grid.set(if inside == Pos::default() { size.last() } else { inside }, Tile::Exit);
    grid.set(Pos::default(), Tile::Start);
    Maze::new(problem, grid)
}

impl Editor {
    pub(super) fn size_form(&self) -> SizeForm {
        self.maze().grid.size().into()
    }

    pub(super) fn resize_form(&self) -> ResizeForm {
        ResizeForm { size: self.size_form(), anchor: [0, 0] }
    }

    pub(super) fn generate_form(&self) -> GenerateForm {
        let (size, job) = (self.size_form(), Job::default());
        GenerateForm { size, style: Style::Loops, density: None, seed: 1, preview: None, asked: None, job }
    }

    pub fn new_maze(&mut self, size: Size) {
        self.install(Document::new(blank(self.maze().problem, size), Origin::default()));
    }

    pub fn resize(&mut self, form: ResizeForm) {
        self.finish_editing();
        self.rework(move |grid| {
            let [top, left] = form.corner(grid.size());
            Ok(grid.reframed(form.size.size()?, top, left, Tile::Floor))
        });
    }

    pub fn set_details(&mut self, title: &str, notes: &str) {
        self.document.change(Maze {
            title: title.trim().into(),
            notes: notes.trim().into(),
            ..self.maze().clone()
        });
    }

    /// Keeps the form's preview in step with its fields.
    pub fn preview_generated(&self, form: &mut GenerateForm) {
        let (problem, GenerateForm { style, density, seed, .. }) = (self.maze().problem, &*form);
        match form.size.size().map(|size| Recipe {
            problem,
            size,
            style: *style,
            density: *density,
            seed: *seed,
        }) {
            Ok(recipe) if form.asked == Some(recipe) => {}
            Ok(recipe) => {
                form.asked = Some(recipe);
                form.job.start(&self.host.waker, move |task| recipe.generate(task));
            }
            Err(error) => {
                form.job.cancel();
                (form.asked, form.preview) = (None, Some(Err(error)));
            }
        }
        form.preview = form.job.poll().or(form.preview.take());
    }

    /// One undo step. The title and notes were about the old maze, so they go with it.
    pub fn replace_maze(&mut self, maze: Maze) {
        self.finish_editing();
        self.drawing.selection = None;
        self.document.change(maze);
    }

    /// The selection, or else the cell at the keyboard's cursor.
    fn target(&self) -> Option<Area> {
        self.drawing.selection.or(self.pointed_cell().filter(|_| self.drawing.by_keyboard).map(Area::cell))
    }

    pub(super) fn fill_selection(&mut self, tile: Tile) {
        let Some(area) = self.target() else { return };
        self.rework(move |grid| {
            let mut filled = grid.clone();
            filled.fill(area, tile);
            Ok(filled)
        });
    }

    pub(super) fn reshape(&mut self, reshape: Reshape) {
        let (size, terrain) = (self.maze().grid.size(), self.spec().terrain());
        // With nothing chosen, rows and columns come and go at the edge.
        let is_leading = matches!(reshape, Reshape::RowAbove | Reshape::ColumnLeft);
        let edge = Area::cell(if is_leading { Pos::default() } else { size.last() });
        let area @ Area { top, left, bottom, right } = self.target().unwrap_or(edge);
        self.drawing.selection = None;
        self.rework(move |grid| match reshape {
            Reshape::RowAbove => grid.with_rows_replaced(top..top, 1),
            Reshape::RowBelow => grid.with_rows_replaced(bottom..bottom, 1),
            Reshape::ColumnLeft => grid.with_cols_replaced(left..left, 1),
            Reshape::ColumnRight => grid.with_cols_replaced(right..right, 1),
            Reshape::DeleteRows => grid.with_rows_replaced(top..bottom, 0),
            Reshape::DeleteColumns => grid.with_cols_replaced(left..right, 0),
            Reshape::Crop => grid.cropped(area),
            Reshape::FlipLeftRight => Ok(grid.flipped_left_right()),
            Reshape::FlipUpDown => Ok(grid.flipped_up_down()),
            Reshape::RotateRight => Ok(grid.transposed().flipped_left_right()),
            Reshape::RotateLeft => Ok(grid.transposed().flipped_up_down()),
            Reshape::Transpose => Ok(grid.transposed()),
            Reshape::Border => Ok(grid.reframed(Size::new(size.rows() + 2, size.cols() + 2)?, 1, 1, terrain)),
            Reshape::Clear => Ok(Grid::filled(size, Tile::Floor)),
            Reshape::WallsToFloor => Ok(grid.with_replaced(Tile::Wall, Tile::Floor)),
            Reshape::WallsToTrash => Ok(grid.with_replaced(Tile::Wall, Tile::Trash)),
        });
    }
}
