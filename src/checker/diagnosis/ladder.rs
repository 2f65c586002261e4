//! A ladder makes smaller copies of a maze, its rungs, to see how a program behaves as the size grows.

use crate::cases::Case;
use crate::checker::shrink::axis::Axis;
use crate::grid::{Grid, Pos, Size, Tile};
use crate::maze::Maze;

#[derive(Clone, Copy)]
enum Scaling {
    /// Rows and columns are dropped at even gaps. That keeps crowds and the border, but breaks corridors.
    Thinned,
    /// The part around the start is cut out unchanged.
    Cropped,
}

pub(super) struct Ladder {
    top: Maze,
    scaling: Scaling,
}

impl Ladder {
    /// The ladder goes down from the largest case of `maze`.
    fn new(maze: &Maze, scaling: Scaling) -> Self {
        let top = maze.cases().into_iter().max_by_key(Maze::cell_count).unwrap_or_else(|| maze.clone());
        Self { top, scaling }
    }

    pub fn both(maze: &Maze) -> [Self; 2] {
        [Self::new(maze, Scaling::Thinned), Self::new(maze, Scaling::Cropped)]
    }

    /// Picks the scaling that keeps more of what makes `case` hard. Thinning would break a winding route.
    pub fn fitting(case: &Case) -> Self {
        Self::new(&case.maze, if has_winding_route(case) { Scaling::Cropped } else { Scaling::Thinned })
    }

    /// Returns the longer side of the full maze, which is the largest `side` that `rung` takes.
    pub fn longest_side(&self) -> usize {
        self.top.grid.size().rows().max(self.top.grid.size().cols())
    }

    /// Makes the copy whose longer side is `side`. Returns `None` if the judge could not give it as input.
    pub fn rung(&self, side: usize) -> Option<Case> {
        let (grid, problem) = (&self.top.grid, self.top.problem);
        let scaled = |length: usize| (length * side).div_ceil(self.longest_side());
        let size = Size::new(scaled(grid.size().rows()), scaled(grid.size().cols())).ok()?;
        let start =
            problem.spec().start_in(grid).or_else(|| grid.find(Tile::SOURCE).next()).unwrap_or_default();
        let smaller = match self.scaling {
            Scaling::Thinned => thinned(grid, size, start),
            Scaling::Cropped => cropped(grid, size, start)?,
        };
        let repaired = problem.rules().repaired(self.top.with_grid(smaller).instance());
        repaired.into_iter().find_map(|instance| Case::legal(self.top.with_instance(instance)))
    }
}

/// Whether the best route is several times as long as a walk from corner to corner.
pub(super) fn has_winding_route(case: &Case) -> bool {
    let size = case.maze.grid.size();
    case.outcome().route.as_ref().is_some_and(|route| route.steps() > 3 * (size.rows() + size.cols()))
}

fn thinned(grid: &Grid, size: Size, start: Pos) -> Grid {
    let old = grid.size();
    let scaled = |line: usize, from: usize, to: usize| line * (to - 1) / (from - 1).max(1);
    let mut small = Grid::from_fn(size, |pos| {
        grid.at(Pos::new(scaled(pos.row, size.rows(), old.rows()), scaled(pos.col, size.cols(), old.cols())))
    });
    // A marker that the maze has only once, such as the start, is put back if its line was dropped.
    let start_tile = grid.at(start);
    let single_tiles = grid.kinds().filter(|&tile| grid.count(tile) == 1 && tile != start_tile);
    for tile in single_tiles.chain([start_tile]).filter(|tile| tile.is_marker()) {
        if small.count(tile) == 0
            && let Some(pos) = grid.find(tile).next()
        {
            let row = scaled(pos.row, old.rows(), size.rows());
            let col = scaled(pos.col, old.cols(), size.cols());
            small.set(Pos::new(row, col), tile);
        }
    }
    small
}

fn cropped(grid: &Grid, size: Size, start: Pos) -> Option<Grid> {
    let cut = |grid: &Grid, axis: Axis, length: usize, middle: usize| {
        let first = middle.saturating_sub(length / 2).min(axis.length(grid) - length);
        axis.without(&axis.without(grid, first + length..axis.length(grid))?, 0..first)
    };
    cut(&cut(grid, Axis::Rows, size.rows(), start.row)?, Axis::Cols, size.cols(), start.col)
}
