//! One maze in a chosen style.

use crate::error::Result;
use crate::grid::{Grid, Pos, Size};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::terrain::{Rng, Style, border, seeded};
use crate::words::msg;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub problem: Problem,
    pub size: Size,
    pub style: Style,
    /// The density in percent. `None` means the style's usual one.
    pub density: Option<u32>,
    pub seed: u64,
}

impl Recipe {
    pub fn generate(self, task: &TaskHandle) -> Result<Maze> {
        if self.problem.spec().is_square && self.size.rows() != self.size.cols() {
            return Err(msg!("defined-limit-square").into());
        }
        let mut rng = seeded(self.seed, 0);
        rng.task = task.clone();
        let terrain = self.terrain(&mut rng);
        task.check()?;
        let instance = self.problem.rules().populate(terrain, &mut rng);
        task.check()?;
        Ok(Maze::new(self.problem, instance.ok_or(msg!("generate-too-small", size = self.size.to_string()))?))
    }

    fn terrain(self, rng: &mut Rng) -> Grid {
        let build = |size: Size, rng: &mut Rng| self.style.build(size, self.density, rng);
        if !self.style.has_corridors() || !border::is_needed(self.size) {
            return build(self.size, rng);
        }
        let (mut grid, spec) = (border::around(self.size, rng, build), self.problem.spec());
        let mut openings: Vec<Pos> = spec.corner_ends(self.size).map(|(_, corner)| corner).collect();
        if spec.goal.is_border() {
            let last = self.size.last();
            openings.extend([Pos::new(0, 1), Pos::new(last.row, last.col - 1)]);
        }
        for outer in openings {
            border::open_at(&mut grid, outer);
        }
        grid
    }
}
