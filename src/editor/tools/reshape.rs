//! The commands of the Maze menu that give a new grid.

use crate::error::Result;
use crate::grid::{Area, Grid, Pos, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reshape {
    RowAbove,
    RowBelow,
    ColumnLeft,
    ColumnRight,
    DeleteRows,
    DeleteColumns,
    Crop,
    FlipLeftRight,
    FlipUpDown,
    RotateRight,
    RotateLeft,
    Transpose,
    Border,
    Clear,
    WallsToFloor,
    WallsToTrash,
}

impl Reshape {
    /// Whether the command changes the tiles in a selection. The other commands use a selection only to say
    /// where rows and columns come or go.
    pub fn changes_tiles(self) -> bool {
        !matches!(
            self,
            Self::RowAbove
                | Self::RowBelow
                | Self::ColumnLeft
                | Self::ColumnRight
                | Self::DeleteRows
                | Self::DeleteColumns
                | Self::Crop
        )
    }

    /// Without a `target`, rows and columns are added and deleted at the edge. A border is made of `terrain`.
    pub fn apply(self, grid: &Grid, target: Option<Area>, terrain: Tile) -> Result<Grid> {
        let size = grid.size();
        let is_leading = matches!(self, Self::RowAbove | Self::ColumnLeft);
        let area = target.unwrap_or(Area::cell(if is_leading { Pos::default() } else { size.last() }));
        let Area { top, left, bottom, right } = area;
        match self {
            Self::RowAbove => grid.with_rows_replaced(top..top, 1),
            Self::RowBelow => grid.with_rows_replaced(bottom..bottom, 1),
            Self::ColumnLeft => grid.with_cols_replaced(left..left, 1),
            Self::ColumnRight => grid.with_cols_replaced(right..right, 1),
            Self::DeleteRows => grid.with_rows_replaced(top..bottom, 0),
            Self::DeleteColumns => grid.with_cols_replaced(left..right, 0),
            Self::Crop => grid.cropped(area),
            Self::FlipLeftRight => Ok(grid.flipped_left_right()),
            Self::FlipUpDown => Ok(grid.flipped_up_down()),
            Self::RotateRight => Ok(grid.transposed().flipped_left_right()),
            Self::RotateLeft => Ok(grid.transposed().flipped_up_down()),
            Self::Transpose => Ok(grid.transposed()),
            Self::Border => Ok(grid.reframed(Size::new(size.rows() + 2, size.cols() + 2)?, 1, 1, terrain)),
            Self::Clear => Ok(Grid::filled(size, Tile::FLOOR)),
            Self::WallsToFloor => Ok(grid.with_replaced(Tile::WALL, Tile::FLOOR)),
            Self::WallsToTrash => Ok(grid.with_replaced(Tile::WALL, Tile::TRASH)),
        }
    }
}
