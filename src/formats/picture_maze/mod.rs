//! A picture of a maze, as a plain maze.
//!
//! Its two main [`colours`] give each pixel its [`levels`]. The [`spacing`] of their [`edges`] gives a
//! [`lattice`] over the whole picture. Its [`cells`] are sampled, and the [`outline`] says which are the maze.
//! A small maze gets its lattice from its [`border`] instead. Last, its [`walls`] are told from words and icons.

mod border;
mod cells;
mod colours;
mod edges;
mod fineness;
mod lattice;
mod layout;
mod levels;
mod lines;
mod marks;
mod outline;
mod pixels;
mod spacing;
mod walls;

use std::ops::Range;

pub(crate) use levels::Shade;
pub(crate) use pixels::{Pixels, is_picture};

use self::cells::Cells;
use self::edges::Edges;
use self::fineness::is_too_fine;
use self::lattice::{Lattice, LatticeFit};
use self::layout::MazeLayout;
use self::levels::Levels;
use self::lines::Seen;
use self::marks::Patches;
use super::ends;
use crate::error::Result;
use crate::grid::{Area, Grid, Pos, Size, Tile};
use crate::maze::Maze;
use crate::problems::Problem;
use crate::task::TaskHandle;
use crate::words::{Message, msg};

/// With more cells in doubt than this share, the lattice is not the picture's.
const MOST_DOUBT: f64 = 0.06;
const DOUBTS_NAMED: usize = 3;

/// A picture that has been measured, and can be traced in several ways.
#[derive(Debug, PartialEq)]
pub(crate) struct Picture {
    levels: Levels,
    /// The edges met going down, and those met going across.
    edges: [Edges; 2],
}

/// What the user has set by hand, in place of what was measured.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Corrections {
    pub wall: Option<Shade>,
    pub size: Option<Size>,
}

/// The maze in a picture.
#[derive(Debug, PartialEq)]
pub(crate) struct Trace {
    pub maze: Maze,
    pub wall: Shade,
    /// Where each row begins and the last ends, as shares of the picture's height; and the same for columns.
    pub borders: [Vec<f32>; 2],
    pub doubtful: Vec<Pos>,
    /// Why the maze may differ from the picture. Only a user who sees both may accept it then.
    pub doubts: Vec<Message>,
    pub warnings: Vec<Message>,
}

impl Picture {
    pub fn new(pixels: &Pixels) -> Result<Self> {
        let levels = Levels::of(pixels)?;
        let whole = levels.sides().map(|side| 0..side);
        Ok(Self { edges: [0, 1].map(|axis| Edges::along(&levels, axis, &whole)), levels })
    }

    pub fn trace(&self, corrections: Corrections, task: &TaskHandle) -> Result<Trace> {
        let found = match MazeLayout::within_border(&self.levels, corrections.wall, task)? {
            Some(layout) => Ok(layout),
            None => self.layout(&self.edges, corrections.wall, task).map(|first| {
                let again =
                    self.edges_within(&first).map(|edges| self.layout(&edges, corrections.wall, task));
                again.and_then(Result::ok).filter(|second| second.is_coarser_than(&first)).unwrap_or(first)
            }),
        };
        task.check()?;
        let Some(size) = corrections.size else {
            let layout = found?;
            let trace = self.trace_of(&layout)?;
            check_is_maze(&layout, &trace)?;
            return Ok(trace);
        };
        let found = found.ok();
        let wall = corrections.wall.or(found.as_ref().map(|layout| layout.wall)).unwrap_or(Shade::Dark);
        let pixels = found.map_or_else(|| self.around_edges(), |layout| layout.pixels());
        let lattice = Lattice::evenly(&self.edges, pixels, [size.rows(), size.cols()], wall);
        let cells = Cells::sample(&self.levels, &lattice, task)?;
        self.trace_of(&MazeLayout {
            area: cells.size.area(),
            lattice,
            cells,
            wall,
            has_border: true,
            is_wall_certain: true,
        })
    }

    fn layout(&self, edges: &[Edges; 2], wall: Option<Shade>, task: &TaskHandle) -> Result<MazeLayout> {
        let lattice = if self.levels.is_crisp {
            Lattice::of_crisp_picture(edges)
        } else {
            Lattice::of_smooth_picture(edges).ok_or(msg!("picture-no-lattice"))?
        };
        MazeLayout::find(&self.levels, lattice, wall, task)
    }

    /// A frame or a caption can make a fraction of the true period fit best. So a maze that is only a part of the
    /// picture is measured again without them.
    fn edges_within(&self, layout: &MazeLayout) -> Option<[Edges; 2]> {
        let (pixels, sides) = (layout.pixels(), self.levels.sides());
        let within =
            [0, 1].map(|axis| pixels[axis].start as usize..(pixels[axis].end as usize).min(sides[axis]));
        let is_part = (0..2).any(|axis| 20 * within[axis].len() < 19 * sides[axis]);
        (is_part && layout.lattice.fit == LatticeFit::Measured)
            .then(|| [0, 1].map(|axis| Edges::along(&self.levels, axis, &within)))
    }

    fn around_edges(&self) -> [Range<f64>; 2] {
        self.edges.each_ref().map(|edges| match edges.quantiles([0.002, 0.998]) {
            [first, last] if first < last => first..last,
            _ => 0.0..edges.side as f64,
        })
    }

    fn trace_of(&self, layout: &MazeLayout) -> Result<Trace> {
        let MazeLayout { lattice, cells, area, wall, .. } = layout;
        let (size, has_thin_walls) = (Size::new(area.rows(), area.cols())?, layout.has_thin_walls());
        let [rows, cols] =
            [&lattice.bands[0][area.top..area.bottom], &lattice.bands[1][area.left..area.right]];
        let seen = walls::see(&self.levels, layout);
        let seen = |pos: Pos| seen[pos.row * size.cols() + pos.col];
        let is_wall = |pos: Pos| match seen(pos) {
            Seen::Doubt => cells.is(Pos::new(area.top + pos.row, area.left + pos.col), *wall),
            seen => seen == Seen::Wall,
        };
        let mut grid = Grid::from_fn(size, |pos| if is_wall(pos) { Tile::WALL } else { Tile::FLOOR });
        let doubtful: Vec<Pos> = size.area().cells().filter(|&pos| seen(pos) == Seen::Doubt).collect();
        let Patches { marks, coloured_cells } = marks::find(layout, &grid);

        let (mut doubts, mut warnings) = (Vec::new(), Vec::new());
        if !doubtful.is_empty() {
            let named: Vec<String> = doubtful.iter().take(DOUBTS_NAMED).map(Pos::to_string).collect();
            doubts.push(msg!("picture-doubtful", count = doubtful.len(), cells = named.join(", ")));
        }
        if !layout.is_wall_certain || layout.may_be_inside_out() {
            doubts.push(msg!("picture-either-shade"));
        }
        if lattice.fit == LatticeFit::Pixels {
            doubts.push(msg!("picture-pixels"));
        } else if is_too_fine(&grid, layout) {
            doubts.push(msg!("picture-repeats"));
        }
        let is_bare =
            |side: &Area| side.cells().all(|pos| !is_wall(pos) && marks.iter().all(|mark| mark.pos != pos));
        let is_whole = self.levels.is_crisp && *area == cells.size.area();
        if !layout.has_border && (!is_whole || size.area().sides().iter().any(is_bare)) {
            doubts.push(msg!("picture-no-border"));
        }
        if has_thin_walls {
            warnings.push(ends::doubled_steps(size));
        }
        if coloured_cells > 0 {
            warnings.push(msg!("picture-coloured", count = coloured_cells));
        }
        warnings.extend(ends::place(&mut grid, &marks));

        let borders = [0, 1].map(|axis| {
            let (bands, side) = ([rows, cols][axis], self.edges[axis].side as f64);
            let places =
                bands.iter().map(|band| band.pixels.start).chain(bands.last().map(|band| band.pixels.end));
            places.map(|place| (place / side) as f32).collect()
        });
        Ok(Trace {
            maze: Maze::new(Problem::plain(), grid),
            wall: *wall,
            borders,
            doubtful,
            doubts,
            warnings,
        })
    }
}

fn check_is_maze(layout: &MazeLayout, trace: &Trace) -> Result<()> {
    let (grid, size) = (&trace.maze.grid, trace.maze.grid.size());
    let mixed = layout.area.cells().filter(|&pos| layout.cells.at(pos).is_doubtful).count();
    if trace.doubtful.len() as f64 > MOST_DOUBT * size.cells() as f64
        || mixed as f64 > 2.0 * MOST_DOUBT * size.cells() as f64 + 2.0
    {
        return Err(msg!(
            "picture-unclear",
            size = size.to_string(),
            count = mixed.max(trace.doubtful.len())
        )
        .into());
    }
    // A maze without a border is accepted only if it is made of blocks and no cell is in doubt.
    let is_clear = trace.doubtful.is_empty() && marks::find(layout, grid).coloured_cells == 0;
    if !layout.has_border && (layout.has_thin_walls() || !is_clear) {
        return Err(msg!("picture-not-enclosed", size = size.to_string()).into());
    }
    if layout.lattice.fit != LatticeFit::Measured && layout.has_border {
        return Ok(());
    }
    let pieces = outline::pieces(size.area(), |pos| grid.at(pos) != Tile::WALL);
    let (largest, floor) = (pieces.iter().max().unwrap_or(&0), pieces.iter().sum::<usize>());
    if pieces.len() >= 8 && 2 * largest < floor {
        return Err(msg!("picture-in-pieces", count = pieces.len()).into());
    }
    Ok(())
}
