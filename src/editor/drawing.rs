//! The tools, and the gestures made with them by pointer or keyboard.

use super::Editor;
use super::errands::Errand;
use super::shapes::{self, SignedPos};
use crate::error::Result;
use crate::grid::{Area, Dir, Grid, Pos, Tile};
use crate::problems::Problem;

pub(crate) const LARGEST_BRUSH: usize = 15;
/// A change to more cells than this is made on another thread.
const QUICK_CELLS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Select,
    Pick,
}

impl Tool {
    pub const ALL: [Self; 7] =
        [Self::Brush, Self::Eraser, Self::Line, Self::Rectangle, Self::Fill, Self::Select, Self::Pick];
}

/// How a gesture begins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Press {
    pub erases: bool,
    pub shift: bool,
    pub alt: bool,
}

pub(super) enum Gesture {
    Stroke {
        tile: Tile,
        last: SignedPos,
    },
    Line {
        tile: Tile,
        from: SignedPos,
    },
    Rectangle {
        tile: Tile,
        from: Pos,
    },
    Fill,
    /// Placing the one start or exit.
    Place {
        tile: Tile,
    },
    Marker {
        from: Pos,
        has_moved: bool,
    },
    Select {
        from: Pos,
    },
    /// A moved selection or, if it `floats`, a pasted one. `grip` is the pointer's place in it.
    Carry {
        piece: Grid,
        ground: Grid,
        grip: SignedPos,
        floats: bool,
    },
    Pick,
    Walk,
}

pub(crate) struct Drawing {
    pub tool: Tool,
    pub tile: Tile,
    pub brush: usize,
    pub is_filled: bool,
    pub selection: Option<Area>,
    /// The cell under the pointer or the keyboard's cursor, whichever moved last.
    pub spot: Option<SignedPos>,
    pub by_keyboard: bool,
    pub(super) gesture: Option<Gesture>,
    last_dab: Option<SignedPos>,
}

impl Drawing {
    pub(super) fn new(problem: Problem) -> Self {
        Self {
            tool: Tool::Brush,
            tile: problem.spec().terrain(),
            brush: 1,
            is_filled: false,
            selection: None,
            spot: None,
            by_keyboard: false,
            gesture: None,
            last_dab: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Other gestures depend only on where the pointer is now.
    pub fn follows_every_move(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Stroke { .. } | Gesture::Walk))
    }

    pub fn is_floating(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Carry { floats: true, .. }))
    }
}

impl Editor {
    pub fn pointed_cell(&self) -> Option<Pos> {
        self.drawing.spot?.inside(self.maze().grid.size())
    }

    /// The cells that a press would act on, and the tile that it would put there.
    pub fn brush_outline(&self) -> Option<(Area, Option<Tile>)> {
        let (Drawing { tool, tile, brush, .. }, grid) = (&self.drawing, &self.maze().grid);
        let cell = self.pointed_cell().filter(|_| !self.drawing.is_floating())?;
        let paints =
            !self.is_walking() && !matches!(tool, Tool::Select | Tool::Pick) && !self.would_drag(cell);
        let is_wide = *tool == Tool::Eraser
            || (matches!(tool, Tool::Brush | Tool::Line) && !self.spec().is_unique(*tile));
        let area = SignedPos::from(cell).footprint(if paints && is_wide { *brush } else { 1 }, grid.size());
        Some((area, (paints && *tool != Tool::Eraser && !self.drawing.is_busy()).then_some(*tile)))
    }

    /// Whether a press on `cell` would pick something up.
    pub fn would_drag(&self, cell: Pos) -> bool {
        let tile = self.maze().grid.at(cell);
        match self.drawing.tool {
            _ if self.is_walking() || self.drawing.is_busy() => false,
            Tool::Brush => tile.is_marker() && !self.spec().ignores(tile),
            Tool::Select => self.drawing.selection.is_some_and(|selection| selection.contains(cell)),
            _ => false,
        }
    }

    pub fn press(&mut self, spot: SignedPos, press: Press) {
        self.fit_to_document();
        if self.drawing.is_busy() {
            // A floating piece, or a shape begun from the keyboard, ends with a press.
            self.point_at(spot);
            return if press.erases { self.abandon_gesture() } else { self.end_gesture() };
        }
        if self.has_errand(Errand::Rework) {
            return;
        }
        self.drawing.gesture = self.begin(spot, press);
        self.point_at(spot);
    }

    fn begin(&mut self, spot: SignedPos, press: Press) -> Option<Gesture> {
        let (tool, grid) = (self.drawing.tool, self.maze().grid.clone());
        let (cell, nearest) = (spot.inside(grid.size()), spot.nearest(grid.size()));
        let tile = if press.erases || tool == Tool::Eraser { Tile::Floor } else { self.drawing.tile };
        let grabs = !press.erases && !press.shift && cell.is_some_and(|cell| self.would_drag(cell));
        Some(match tool {
            _ if self.is_walking() => {
                self.walk_back_to(cell?);
                Gesture::Walk
            }
            _ if press.alt => Gesture::Pick,
            Tool::Select | Tool::Pick if press.erases => Gesture::Stroke { tile, last: spot },
            Tool::Pick => Gesture::Pick,
            Tool::Select if grabs => {
                let area = self.drawing.selection?;
                let (piece, mut ground) = (grid.cropped(area).ok()?, grid);
                ground.fill(area, Tile::Floor);
                let grip = SignedPos::new(spot.row - area.top as isize, spot.col - area.left as isize);
                Gesture::Carry { piece, ground, grip, floats: false }
            }
            Tool::Select if cell.is_none() && self.drawing.selection.take().is_some() => return None,
            Tool::Select => Gesture::Select { from: nearest },
            Tool::Brush if grabs => Gesture::Marker { from: nearest, has_moved: false },
            _ if self.spec().is_unique(tile) => Gesture::Place { tile },
            Tool::Brush | Tool::Eraser if press.shift => {
                Gesture::Line { tile, from: self.drawing.last_dab.unwrap_or(spot) }
            }
            Tool::Brush | Tool::Eraser => Gesture::Stroke { tile, last: spot },
            Tool::Line => Gesture::Line { tile, from: spot },
            Tool::Rectangle => Gesture::Rectangle { tile, from: nearest },
            Tool::Fill => {
                let seed = cell?;
                self.drawing.gesture = Some(Gesture::Fill);
                self.rework(move |grid| {
                    let mut filled = grid.clone();
                    shapes::flood(&mut filled, seed, tile);
                    Ok(filled)
                });
                Gesture::Fill
            }
        })
    }

    /// The pointer or the cursor is now at `spot`: a gesture follows it.
    pub fn point_at(&mut self, spot: SignedPos) {
        self.drawing.spot = Some(spot);
        let (spec, brush, is_filled) = (self.spec(), self.drawing.brush, self.drawing.is_filled);
        let Some(gesture) = &mut self.drawing.gesture else { return };
        let mut grid = self.document.settled().grid.clone();
        let nearest = spot.nearest(grid.size());
        match gesture {
            Gesture::Fill | Gesture::Pick => return,
            Gesture::Walk => return self.walk_to(nearest),
            Gesture::Select { from } => return self.drawing.selection = Some(Area::between(*from, nearest)),
            Gesture::Stroke { tile, last } => {
                grid = self.document.maze().grid.clone();
                shapes::line(&mut grid, std::mem::replace(last, spot), spot, brush, *tile);
            }
            Gesture::Line { tile, from } => shapes::line(&mut grid, *from, spot, brush, *tile),
            Gesture::Rectangle { tile, from } => {
                shapes::rectangle(&mut grid, Area::between(*from, nearest), is_filled, *tile)
            }
            Gesture::Place { tile } => {
                let Some(cell) = spot.inside(grid.size()) else { return };
                shapes::remove_all(&mut grid, *tile);
                grid.set(cell, *tile);
            }
            Gesture::Marker { from, has_moved } => {
                *has_moved |= nearest != *from;
                let tile = grid.at(*from);
                grid.set(*from, Tile::Floor);
                if grid.at(nearest).is_marker() || !*has_moved {
                    return;
                }
                grid.set(nearest, tile);
            }
            Gesture::Carry { piece, ground, grip, floats } => {
                let mut corner =
                    SignedPos::new(nearest.row as isize - grip.row, nearest.col as isize - grip.col);
                if *floats {
                    // A pasted piece stays whole wherever it fits.
                    let room = |side: usize, piece: usize| side.saturating_sub(piece) as isize;
                    corner.row = corner.row.min(room(grid.size().rows(), piece.size().rows()));
                    corner.col = corner.col.min(room(grid.size().cols(), piece.size().cols()));
                    grid = ground.clone();
                    shapes::stamp(&mut grid, piece, corner, spec);
                } else {
                    grid = ground.clone();
                    grid.stamp(piece, corner.row, corner.col);
                }
                self.drawing.selection =
                    Some(Area::clipped(corner.row, corner.col, piece.size(), grid.size()));
            }
        }
        self.document.preview(self.maze().with_grid(grid));
    }

    /// The button is up, or the window has lost the pointer.
    pub fn release(&mut self) {
        if !self.drawing.is_floating() {
            self.end_gesture();
        }
    }

    /// A stroke does not go on where it cannot be seen; other gestures may overshoot the canvas.
    pub fn leave_canvas(&mut self) {
        if self.drawing.follows_every_move() {
            self.end_gesture();
        }
        if !self.drawing.is_busy() && !self.drawing.by_keyboard {
            self.drawing.spot = None;
        }
    }

    pub(super) fn end_gesture(&mut self) {
        let Some(gesture) = self.drawing.gesture.take() else { return };
        match gesture {
            Gesture::Stroke { .. } | Gesture::Line { .. } => self.drawing.last_dab = self.drawing.spot,
            Gesture::Marker { from, has_moved: false } => self.click_marker(from),
            Gesture::Pick => {
                if let Some(tile) = self.pointed_cell().map(|cell| self.maze().grid.at(cell)) {
                    self.choose_tile(if self.spec().tile(tile).is_some() { tile } else { self.drawing.tile });
                }
            }
            _ => {}
        }
        if !self.has_errand(Errand::Rework) {
            self.document.commit();
        }
    }

    /// A marker that the explanation has something to say about is chosen; any other is painted over.
    fn click_marker(&mut self, cell: Pos) {
        if self
            .solving
            .why()
            .is_some_and(|why| why.choices.iter().any(|choice| choice.on_grid && choice.key == cell))
        {
            return self.toggle_choice(cell);
        }
        let (mut grid, tile) = (self.maze().grid.clone(), self.drawing.tile);
        if self.spec().is_unique(tile) {
            shapes::remove_all(&mut grid, tile);
        }
        grid.set(cell, tile);
        self.document.preview(self.maze().with_grid(grid));
    }

    pub(super) fn abandon_gesture(&mut self) {
        if matches!(self.drawing.gesture.take(), Some(Gesture::Carry { .. } | Gesture::Select { .. })) {
            self.drawing.selection = None;
        }
        self.cancel_errands(Errand::Rework);
        self.document.abandon();
    }

    pub(super) fn choose_tile(&mut self, tile: Tile) {
        self.drawing.tile = tile;
        if matches!(self.drawing.tool, Tool::Eraser | Tool::Pick) {
            self.drawing.tool = Tool::Brush;
        }
    }

    pub(super) fn float(&mut self, piece: Grid) {
        self.finish_editing();
        let (ground, grip) = (self.maze().grid.clone(), SignedPos::new(0, 0));
        self.drawing.gesture = Some(Gesture::Carry { piece, ground, grip, floats: true });
        self.point_at(self.drawing.spot.unwrap_or(grip));
    }

    /// Before the maze is changed in some other way.
    pub(super) fn finish_editing(&mut self) {
        self.cancel_errands(Errand::Rework);
        self.end_gesture();
    }

    /// An arrow key: it moves the cursor, or the walker.
    pub fn arrow(&mut self, dir: Dir, steps: usize) {
        if self.is_walking() {
            return self.walk_step(dir);
        }
        let (rows, cols) = dir.offset();
        let to = self.drawing.spot.map_or(SignedPos::new(0, 0), |at| {
            SignedPos::new(at.row + rows * steps as isize, at.col + cols * steps as isize)
        });
        self.drawing.by_keyboard = true;
        self.point_at(to.nearest(self.maze().grid.size()).into());
    }

    /// Enter: it paints at the cursor, or begins or ends a shape there.
    pub fn enter(&mut self, press: Press) {
        self.drawing.by_keyboard = true;
        let Some(cell) = self.pointed_cell() else { return self.arrow(Dir::Up, 0) };
        let begins_shape = !self.drawing.is_busy()
            && matches!(self.drawing.tool, Tool::Line | Tool::Rectangle | Tool::Select);
        self.press(cell.into(), press);
        if !begins_shape {
            self.end_gesture();
        }
    }

    /// Changes the grid as one undo step, or as the preview of the gesture in progress.
    pub(super) fn rework(&mut self, change: impl FnOnce(&Grid) -> Result<Grid> + Send + 'static) {
        let show = |editor: &mut Self, grid: Grid| {
            editor.document.preview(editor.maze().with_grid(grid));
            if !editor.drawing.is_busy() {
                editor.document.commit();
            }
        };
        let grid = self.maze().grid.clone();
        if grid.size().cells() > QUICK_CELLS {
            self.errand(Errand::Rework, move |_| change(&grid), show);
        } else {
            let changed = change(&grid).map(|grid| show(self, grid));
            self.report(changed);
        }
    }
}
