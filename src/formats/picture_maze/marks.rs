//! The coloured marks on a picture's floor.

use std::collections::BTreeSet;

use super::layout::MazeLayout;
use super::levels::Hue;
use crate::formats::ends::Mark;
use crate::grid::{Area, Grid, Pos, Tile};

/// A larger patch is a route that was drawn in, or a kind of ground.
const LARGEST_SIDE: usize = 3;

/// The patches of colour on a maze's floor.
pub(super) struct Patches {
    /// One for each small patch. Their places count from the maze's corner.
    pub marks: Vec<Mark>,
    /// How many cells the larger patches cover.
    pub coloured_cells: usize,
}

/// `walls` covers the layout's area.
pub(super) fn find(layout: &MazeLayout, walls: &Grid) -> Patches {
    let MazeLayout { cells, area, lattice, .. } = layout;
    let is_floor = |pos: Pos| walls.at(Pos::new(pos.row - area.top, pos.col - area.left)) != Tile::WALL;
    let hue_at = |pos: Pos| if area.contains(pos) && is_floor(pos) { cells.at(pos).mark } else { None };
    let mut unseen: BTreeSet<Pos> = area.cells().filter(|&pos| hue_at(pos).is_some()).collect();
    let (mut marks, mut solid_marks, mut coloured_cells) = (Vec::new(), Vec::new(), 0);
    while let Some(first) = unseen.pop_first() {
        let (mut patch, mut next) = (vec![first], 0);
        while let Some(&pos) = patch.get(next) {
            let alike = cells.size.neighbours(pos).filter(|&near| hue_at(near) == hue_at(first));
            patch.extend(alike.filter(|near| unseen.remove(near)));
            next += 1;
        }
        let bounds = patch.iter().copied().map(Area::cell).fold(Area::cell(first), Area::union);
        if bounds.rows().max(bounds.cols()) > LARGEST_SIDE {
            coloured_cells += patch.len();
            continue;
        }
        let middle = Pos::new(bounds.top.midpoint(bounds.bottom - 1), bounds.left.midpoint(bounds.right - 1));
        let is_on_line =
            |pos: &Pos| lattice.bands[0][pos.row].line.or(lattice.bands[1][pos.col].line).is_some();
        let fills_a_room = patch.iter().any(|pos| !is_on_line(pos) && cells.at(*pos).shade.is_none());
        let pos =
            patch.into_iter().min_by_key(|pos| (is_on_line(pos), pos.manhattan(middle))).unwrap_or(first);
        let end = match hue_at(first) {
            Some(Hue::Green) => Some(Tile::START),
            Some(Hue::Red) => Some(Tile::EXIT),
            _ => None,
        };
        let mark = Mark { pos: Pos::new(pos.row - area.top, pos.col - area.left), end };
        marks.push(mark);
        if fills_a_room {
            solid_marks.push(mark);
        }
    }
    // Compression leaves specks of colour around a mark.
    Patches { marks: if solid_marks.len() == 2 { solid_marks } else { marks }, coloured_cells }
}
