//! Which cells of a picture are the maze, without its margin, frame or caption, and which shade is wall.

use super::cells::Cells;
use super::levels::Shade;
use crate::grid::{Area, Pos};

/// The least share of wall in a side of the border.
const BORDER_SHARE: f64 = 0.6;
const SURE_BORDER_SHARE: f64 = 0.9;
/// An outer line with less wall than this may be a caption or an arrow.
const STRAY_SHARE: f64 = 0.45;
/// A long, bold caption may have nearly this much.
const CAPTION_SHARE: f64 = 0.75;
const MOST_GAPS: usize = 4;

#[derive(Clone, Copy)]
enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// These are in the order of `Area::sides`.
const SIDES: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

/// A maze with a wall around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Enclosed {
    pub area: Area,
    /// The area together with any wall that lies outside the border.
    pub with_thick_border: Area,
    pub gaps: usize,
}

/// Where walls turn or end. A maze is full of such places, and a frame has only a few.
pub(super) struct Corners(Vec<Pos>);

impl Corners {
    /// Finds the corners. Each is named by the cell above and to the left of it.
    pub fn of(cells: &Cells) -> Self {
        let is_corner = |&Pos { row, col }: &Pos| {
            let four = [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(down, across)| cells.at(Pos::new(row + down, col + across)));
            let [a, b, c, d] = four.map(|cell| cell.shade);
            let is_straight = (a == b && c == d) || (a == c && b == d);
            !is_straight && four.iter().all(|cell| !cell.is_doubtful)
        };
        let area = Area { bottom: cells.size.rows() - 1, right: cells.size.cols() - 1, ..cells.size.area() };
        // In a large maze, some rows tell as much as all.
        let rows = (0..area.bottom).step_by((area.bottom / 300) | 1);
        let places = rows.flat_map(|row| (0..area.right).map(move |col| Pos::new(row, col)));
        Self(places.filter(is_corner).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn share_in(&self, area: Area) -> f64 {
        self.0.iter().filter(|&&pos| area.contains(pos)).count() as f64 / self.0.len() as f64
    }

    /// Returns the area around the middle half of the corners, which is surely inside the maze.
    pub fn middle(&self) -> Option<Area> {
        let quartiles = |part: fn(&Pos) -> usize| {
            let mut values: Vec<usize> = self.0.iter().map(part).collect();
            values.sort_unstable();
            Some((*values.get(values.len() / 4)?, values[values.len() * 3 / 4] + 2))
        };
        let ((top, bottom), (left, right)) = (quartiles(|pos| pos.row)?, quartiles(|pos| pos.col)?);
        Some(Area { top, left, bottom, right })
    }
}

/// The innermost border of this shade that goes around the maze.
pub(super) fn enclosed(cells: &Cells, corners: &Corners, wall: Shade) -> Option<Enclosed> {
    let (middle, whole) = (corners.middle()?, cells.size.area());
    let is_wall = |pos: Pos| cells.is(pos, wall);
    let mut walls = grown(middle, whole, 1, is_wall);
    let outer = loop {
        let mut trimmed = [STRAY_SHARE, CAPTION_SHARE]
            .into_iter()
            .map(|least| without_strays(cells, walls, middle, wall, least));
        if let Some(trimmed) =
            trimmed.find(|&area| has_border(cells, area, wall) && corners.share_in(area) >= 0.6)
        {
            break trimmed;
        }
        // These walls may be an island, with a passage all around it.
        let farther = grown(walls, whole, 3, is_wall);
        if farther == walls {
            return None;
        }
        walls = farther;
    };
    let floor = grown(middle, outer, 2, |pos| !is_wall(pos) && !cells.at(pos).is_doubtful);
    let mut area = floor;
    for (side, line) in SIDES.into_iter().zip(floor.sides()) {
        // In a small maze, the first line of floor may be mostly wall too.
        let (share, next) = (cells.share(line, wall), beyond(area, outer, side, 1));
        let is_better = |next: &Area| {
            share < BORDER_SHARE || (share < SURE_BORDER_SHARE && cells.share(*next, wall) > share)
        };
        area = area.union(next.filter(is_better).unwrap_or(area));
    }
    let area = if has_border(cells, area, wall) { area } else { outer };
    Some(Enclosed { area, with_thick_border: outer, gaps: gaps(cells, area, wall) })
}

/// The line at this distance outside a side of `area`, if `bounds` has it.
fn beyond(area: Area, bounds: Area, side: Side, distance: usize) -> Option<Area> {
    let row = |top: usize| Area { top, bottom: top + 1, ..area };
    let column = |left: usize| Area { left, right: left + 1, ..area };
    let line = match side {
        Side::Top => row(area.top.checked_sub(distance)?),
        Side::Bottom => row(area.bottom - 1 + distance),
        Side::Left => column(area.left.checked_sub(distance)?),
        Side::Right => column(area.right - 1 + distance),
    };
    bounds.covers(line).then_some(line)
}

/// Grows for as long as a cell that `belongs` is within `reach` of a side.
fn grown(mut area: Area, bounds: Area, reach: usize, belongs: impl Fn(Pos) -> bool) -> Area {
    loop {
        let before = area;
        for side in SIDES {
            while let Some(line) = (1..=reach)
                .filter_map(|distance| beyond(area, bounds, side, distance))
                .find(|line| line.cells().any(&belongs))
            {
                area = area.union(line);
            }
        }
        if area == before {
            return area;
        }
    }
}

/// Trims outer lines that have too little wall to be a border, such as a caption, but never cuts into `kept`.
fn without_strays(cells: &Cells, mut area: Area, kept: Area, wall: Shade, least_share: f64) -> Area {
    loop {
        let Area { top, left, bottom, right } = area;
        let smaller = [
            Area { top: top + 1, ..area },
            Area { bottom: bottom - 1, ..area },
            Area { left: left + 1, ..area },
            Area { right: right - 1, ..area },
        ];
        let emptiest = (area.sides().into_iter().zip(smaller))
            .filter(|(_, smaller)| smaller.covers(kept))
            .map(|(side, smaller)| (cells.share(side, wall), smaller))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        match emptiest {
            Some((share, smaller)) if share < least_share => area = smaller,
            _ => return area,
        }
    }
}

pub(super) fn has_border(cells: &Cells, area: Area, wall: Shade) -> bool {
    let shares = area.sides().map(|side| cells.share(side, wall));
    area.rows().min(area.cols()) >= 3
        && shares.iter().all(|&share| share >= STRAY_SHARE)
        && shares.iter().sum::<f64>() >= 3.0
        && gaps(cells, area, wall) <= MOST_GAPS
}

pub(super) fn gaps(cells: &Cells, area: Area, wall: Shade) -> usize {
    let in_side = |side: Area| {
        let pairs = side.cells().zip(side.cells().skip(1));
        pairs.filter(|&(before, after)| cells.is(before, wall) && !cells.is(after, wall)).count()
    };
    area.sides().into_iter().map(in_side).sum()
}

/// Returns the bounding box of all walls, for a maze that has no border.
pub(super) fn around_walls(cells: &Cells, wall: Shade) -> Option<Area> {
    cells.size.area().cells().filter(|&pos| cells.is(pos, wall)).map(Area::cell).reduce(Area::union)
}

/// Returns the size of each connected region of the cells that are `is_open`.
pub(super) fn pieces(area: Area, is_open: impl Fn(Pos) -> bool) -> Vec<usize> {
    let mut unseen: Vec<bool> = area.cells().map(is_open).collect();
    let (mut sizes, mut stack, cols) = (Vec::new(), Vec::new(), area.cols());
    for first in 0..unseen.len() {
        let mut size = 0;
        stack.push(first);
        while let Some(index) = stack.pop() {
            if unseen.get_mut(index).is_some_and(std::mem::take) {
                size += 1;
                stack.extend([index.wrapping_sub(cols), index + cols]);
                stack.extend((index % cols > 0).then(|| index - 1));
                stack.extend((index % cols + 1 < cols).then_some(index + 1));
            }
        }
        if size > 0 {
            sizes.push(size);
        }
    }
    sizes
}
