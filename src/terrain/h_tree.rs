//! The maze with the widest search front. Open ground has a front of about its side; this has one
//! of up to a sixteenth of its cells, which overflows a small ring queue.

use crate::grid::{Area, Grid, Pos, Size, Tile, Track};

pub(crate) struct HTree {
    pub grid: Grid,
    pub centre: Pos,
    /// The dead ends. All are equally far from the centre, and each leaf of one half is equally far from all
    /// of the other half.
    pub leaves: Vec<Pos>,
}

impl HTree {
    /// Corridors join the first and the last leaf to the nearest corners.
    pub fn new(size: Size) -> Self {
        let grid = Grid::filled(size, Tile::WALL);
        let mut tree = Self { grid, centre: centre_of(size.area()), leaves: Vec::new() };
        tree.grow(size.area());
        tree.dig(Pos::default(), tree.leaves[0]);
        tree.dig(size.last(), tree.leaves[tree.leaves.len() - 1]);
        tree
    }

    fn grow(&mut self, area: Area) {
        let centre = centre_of(area);
        if area.rows().min(area.cols()) < 5 {
            self.leaves.push(centre);
            return;
        }
        // The quarters keep a wall between themselves and the middle row and column.
        let (rows, cols) = ((area.rows() - 3) / 2, (area.cols() - 3) / 2);
        for left in [area.left, centre.col + 2] {
            for top in [area.top, centre.row + 2] {
                let quarter = Area { top, left, bottom: top + rows, right: left + cols };
                self.dig(centre_of(quarter), centre);
                self.grow(quarter);
            }
        }
    }

    /// Digs a corridor along a column first, and then along a row.
    fn dig(&mut self, from: Pos, to: Pos) {
        for pos in Track::direct(from, to).cells() {
            self.grid.set(pos, Tile::FLOOR);
        }
    }
}

fn centre_of(area: Area) -> Pos {
    Pos::new(area.top + (area.rows() - 1) / 2, area.left + (area.cols() - 1) / 2)
}
