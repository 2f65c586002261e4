//! The drawing tools of one tab: which is chosen, the cursor, the selection and the gesture in progress.

mod gesture;
mod reshape;
mod selection;
pub(super) mod shapes;
mod signed_pos;

pub(crate) use reshape::Reshape;
pub(crate) use selection::{Edit, Placed};
pub(crate) use signed_pos::SignedPos;

use self::gesture::{Clip, Gesture};
use self::shapes::Paint;
use super::document::{Document, Revision};
use crate::error::Result;
use crate::grid::{Area, Grid, Pos, Size, Tile};
use crate::maze::Maze;
use crate::problems::Spec;

pub(crate) const LARGEST_BRUSH: usize = 15;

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
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Press {
    pub erases: bool,
    pub shift: bool,
    pub alt: bool,
    /// What is dragged leaves a copy behind.
    pub duplicates: bool,
}

/// A flood fill that a press asks for. It may be slow, so the caller runs it.
pub(super) struct FloodFill {
    pub seed: Pos,
    pub paint: Paint,
}

/// What a press would do, to be drawn under the pointer.
pub(crate) struct BrushOutline {
    pub area: Area,
    pub tile: Option<Tile>,
}

pub(crate) struct ToolState {
    pub tool: Tool,
    pub tile: Tile,
    pub brush: usize,
    pub is_filled: bool,
    pub selection: Option<Area>,
    /// The cell under the pointer or the keyboard's cursor, whichever moved last.
    pub cursor: Option<SignedPos>,
    pub by_keyboard: bool,
    gesture: Option<Gesture>,
    last_dab: Option<SignedPos>,
    /// It holds for as long as the document is at that revision.
    placed: Option<(Revision, Placed)>,
}

impl ToolState {
    pub(super) fn new(spec: &Spec) -> Self {
        Self {
            tool: Tool::Brush,
            tile: spec.terrain(),
            brush: 1,
            is_filled: false,
            selection: None,
            cursor: None,
            by_keyboard: false,
            gesture: None,
            last_dab: None,
            placed: None,
        }
    }

    /// The tool stays in the user's hand from one tab to the next.
    pub(super) fn take_choice_from(&mut self, other: &Self) {
        self.tool = other.tool;
        self.brush = other.brush;
        self.is_filled = other.is_filled;
    }

    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Other gestures depend only on where the pointer is now.
    pub fn is_stroking(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Stroke { .. }))
    }

    /// The cells that a shape or a selection spans while it is dragged.
    pub fn dragged_area(&self, size: Size) -> Option<Area> {
        let from = match self.gesture.as_ref()? {
            Gesture::Line { from, .. } => from.nearest(size),
            Gesture::Rectangle { from, .. } | Gesture::Select { from } => *from,
            Gesture::Move(_) | Gesture::Float(_) => return self.selection,
            _ => return None,
        };
        Some(Area::between(from, self.cursor?.nearest(size)))
    }

    pub fn is_floating(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Float(_)))
    }

    /// The selection, or else the cell at the keyboard's cursor.
    pub(super) fn target(&self, size: Size) -> Option<Area> {
        let cursor = self.cursor.filter(|_| self.by_keyboard).and_then(|cursor| cursor.inside(size));
        self.selection.or(cursor.map(Area::cell))
    }

    pub(super) fn select_placed(&mut self, placed: Placed, document: &Document) {
        self.selection = Some(placed.area);
        self.placed = Some((document.revision(), placed));
    }

    /// The selection, with what it covers.
    pub(super) fn placed(&self, document: &Document) -> Option<Placed> {
        let area = self.selection?;
        Some(match &self.placed {
            Some((revision, placed)) if *revision == document.revision() && placed.area == area => {
                placed.clone()
            }
            _ => Placed::in_place(area),
        })
    }

    pub(super) fn floating_cells(&self) -> Option<usize> {
        let Some(Gesture::Float(clip)) = &self.gesture else { return None };
        Some(clip.tiles.size().cells())
    }

    /// Changes a pasted clip, which goes on floating.
    pub(super) fn change_floating(
        &mut self,
        document: &mut Document,
        change: impl FnOnce(&Grid) -> Result<Grid>,
    ) -> Result<()> {
        if let Some(Gesture::Float(clip)) = &mut self.gesture {
            clip.tiles = change(&clip.tiles)?;
            let corner = self.selection.map(|area| Pos::new(area.top, area.left).into());
            self.move_to(self.cursor.or(corner).unwrap_or_default(), document);
        }
        Ok(())
    }

    pub fn outline(&self, cell: Pos, maze: &Maze) -> BrushOutline {
        let paints = !matches!(self.tool, Tool::Select | Tool::Pick) && !self.would_drag(cell, maze);
        let is_wide = match self.tool {
            Tool::Eraser => true,
            Tool::Brush | Tool::Line => !maze.problem.spec().is_unique(self.tile),
            _ => false,
        };
        let side = if paints && is_wide { self.brush } else { 1 };
        BrushOutline {
            area: SignedPos::from(cell).footprint(side, maze.grid.size()),
            tile: (paints && self.tool != Tool::Eraser && !self.is_busy()).then_some(self.tile),
        }
    }

    /// Whether a press on `cell` would pick something up.
    pub fn would_drag(&self, cell: Pos, maze: &Maze) -> bool {
        let tile = maze.grid.at(cell);
        match self.tool {
            _ if self.is_busy() => false,
            Tool::Brush => tile.is_marker() && !maze.problem.spec().ignores(tile),
            Tool::Select => self.selection.is_some_and(|selection| selection.contains(cell)),
            _ => false,
        }
    }

    pub(super) fn choose_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if matches!(self.tool, Tool::Eraser | Tool::Pick) {
            self.tool = Tool::Brush;
        }
    }

    pub(super) fn begin(
        &mut self,
        at: SignedPos,
        press: Press,
        document: &mut Document,
    ) -> Option<FloodFill> {
        let paint =
            if press.erases || self.tool == Tool::Eraser { Paint::Erase } else { Paint::Tile(self.tile) };
        self.gesture = self.gesture_for(at, press, paint, document);
        self.move_to(at, document);
        let seed = at.inside(document.maze().grid.size())?;
        matches!(self.gesture, Some(Gesture::Fill)).then_some(FloodFill { seed, paint })
    }

    fn gesture_for(
        &mut self,
        at: SignedPos,
        press: Press,
        paint: Paint,
        document: &Document,
    ) -> Option<Gesture> {
        let maze = document.maze();
        let cell = at.inside(maze.grid.size());
        let nearest = at.nearest(maze.grid.size());
        let brush = self.brush;
        let grabs = !press.erases && !press.shift && cell.is_some_and(|cell| self.would_drag(cell, maze));
        let places_one = paint != Paint::Erase && maze.problem.spec().is_unique(self.tile);
        Some(match self.tool {
            _ if press.alt => Gesture::Pick,
            Tool::Select | Tool::Pick if press.erases => Gesture::Stroke { paint, brush, last: at },
            Tool::Pick => Gesture::Pick,
            Tool::Select if grabs => {
                let placed = self.placed(document)?;
                let area = placed.area;
                let (mut tiles, mut background) = (maze.grid.cropped(area).ok()?, maze.grid.clone());
                if press.duplicates {
                    for end in [Tile::START, Tile::EXIT]
                        .into_iter()
                        .filter(|&end| maze.problem.spec().is_unique(end))
                    {
                        shapes::remove_all(&mut tiles, end);
                    }
                } else {
                    background = placed.background(&maze.grid);
                }
                let grip = SignedPos::new(at.row - area.top as isize, at.col - area.left as isize);
                Gesture::Move(Clip { tiles, background, grip })
            }
            Tool::Select if cell.is_none() && self.selection.is_some() => {
                self.selection = None;
                return None;
            }
            Tool::Select => Gesture::Select { from: nearest },
            Tool::Brush if grabs => {
                let duplicates = press.duplicates && !maze.problem.spec().is_unique(maze.grid.at(nearest));
                Gesture::DragMarker { from: nearest, has_moved: false, duplicates }
            }
            _ if places_one => Gesture::Place { tile: self.tile },
            Tool::Brush | Tool::Eraser if press.shift => {
                Gesture::Line { paint, brush, from: self.last_dab.unwrap_or(at) }
            }
            Tool::Brush | Tool::Eraser => Gesture::Stroke { paint, brush, last: at },
            Tool::Line => Gesture::Line { paint, brush, from: at },
            Tool::Rectangle => Gesture::Rectangle { paint, is_filled: self.is_filled, from: nearest },
            Tool::Fill => Gesture::Fill,
        })
    }

    /// Lets a pasted clip follow the pointer.
    pub(super) fn float(&mut self, tiles: Grid, document: &mut Document) {
        let background = document.maze().grid.clone();
        self.gesture = Some(Gesture::Float(Clip { tiles, background, grip: SignedPos::default() }));
        self.move_to(self.cursor.unwrap_or_default(), document);
    }

    pub(super) fn move_to(&mut self, at: SignedPos, document: &mut Document) {
        self.cursor = Some(at);
        if let Some(gesture) = &mut self.gesture
            && let Some(area) = gesture.follow(at, document)
        {
            self.selection = Some(area);
        }
    }

    /// Commits the gesture. If it was only a click on a marker, returns that marker's cell.
    pub(super) fn finish(&mut self, document: &mut Document) -> Option<Pos> {
        let maze = document.maze();
        match self.gesture.take()? {
            Gesture::DragMarker { from, has_moved: false, .. } => return Some(from),
            Gesture::Stroke { .. } | Gesture::Line { .. } => self.last_dab = self.cursor,
            Gesture::Pick => {
                let tile = maze.grid.at(self.cursor?.inside(maze.grid.size())?);
                self.choose_tile(if maze.problem.spec().tile(tile).is_some() { tile } else { self.tile });
            }
            Gesture::Move(clip) | Gesture::Float(clip) => {
                document.commit();
                self.select_placed(Placed::on(&clip.background, self.selection?), document);
            }
            _ => {}
        }
        document.commit();
        None
    }

    pub(super) fn abandon(&mut self, document: &mut Document) {
        if matches!(self.gesture.take(), Some(Gesture::Move(_) | Gesture::Float(_) | Gesture::Select { .. }))
        {
            self.selection = None;
        }
        document.abandon();
    }
}
