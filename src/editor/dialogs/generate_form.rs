//! What the Generate dialog is set to, and the maze that this gives.

use std::collections::BTreeMap;

use super::size_form::SizeForm;
use crate::editor::tools::shapes::preserving_ends;
use crate::error::Result;
use crate::generate::{Recipe, markers};
use crate::grid::{Area, Size, Tile};
use crate::maze::Maze;
use crate::task::TaskHandle;
use crate::terrain::{Style, seeded};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GenerateForm {
    pub size: SizeForm,
    pub style: Style,
    pub density: Option<u32>,
    pub seed: u64,
    /// How many there should be of each marker whose number the user has set.
    pub counts: BTreeMap<Tile, usize>,
    /// If there is a selection, only that is filled, and it gets no markers.
    pub selection: Option<Area>,
}

impl GenerateForm {
    pub fn new(size: Size) -> Self {
        Self {
            size: size.into(),
            style: Style::Loops,
            density: None,
            seed: 1,
            counts: BTreeMap::new(),
            selection: None,
        }
    }

    /// The new maze keeps the title, the notes and the other cases of `old`.
    pub fn generate(&self, old: &Maze, task: &TaskHandle) -> Result<Maze> {
        let Self { style, density, seed, .. } = *self;
        let mut rng = seeded(seed, 1);
        rng.task = task.clone();
        if let Some(area) = self.selection {
            let mut grid = old.grid.clone();
            let spec = old.problem.spec();
            let walls = style.build(Size::new(area.rows(), area.cols())?, density, &mut rng);
            let terrain = walls.with_replaced(Tile::WALL, spec.terrain());
            preserving_ends(&mut grid, spec, |grid| {
                grid.stamp(&terrain, area.top as isize, area.left as isize)
            });
            return Ok(old.with_grid(grid));
        }
        let mut new =
            Recipe { problem: old.problem, size: self.size.size()?, style, density, seed }.generate(task)?;
        markers::set_counts(&mut new, &self.counts, &mut rng)?;
        Ok(Maze { parameters: new.parameters.or(old.parameters), ..old.with_grid(new.grid) })
    }
}
