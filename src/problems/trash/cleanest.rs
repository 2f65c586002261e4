//! The search for the cleanest route, on a board that marks trash and the cells beside it.

use std::hint::select_unpredictable;

use crate::error::Result;
use crate::grid::{Grid, Pos, Tile};
use crate::problems::{TrashCount, ends};
use crate::search::{BATCH, BLOCKED, Board, ENTERED, Field, OPEN, SOURCE, UNREACHED, make_room};
use crate::task::TaskHandle;

/// The marks of a cell beside trash, and of trash itself. They lie between `OPEN` and `BLOCKED`.
pub(super) const BESIDE: u8 = 1;
pub(super) const TRASH: u8 = 2;

/// A queue entry is four numbers of 32 bits: trash, cells beside trash, steps, and the cell's index.
/// So one comparison tells which of two entries is cleaner.
const TRASH_SHIFT: u32 = 96;
const BESIDE_SHIFT: u32 = 64;
const STEP_SHIFT: u32 = 32;
const ONE_STEP: u128 = 1 << STEP_SHIFT;
/// What entering a cell adds to an entry, for each mark from `OPEN` to `BLOCKED`.
const ENTRY_COSTS: [u128; 4] = [ONE_STEP, 1 << BESIDE_SHIFT | ONE_STEP, 1 << TRASH_SHIFT | ONE_STEP, 0];
const NO_ENTRY: u128 = u128::MAX;

/// The start and the flower are open, because they never count.
pub(super) fn marked_board(grid: &Grid) -> Result<Board> {
    let (size, cols) = (grid.size(), grid.size().cols());
    let bare = vec![Tile::FLOOR; cols];
    let mut padded = vec![Tile::FLOOR; cols + 2];
    let mut board = Board::from_rows(size, |row, marks| {
        let above = if row > 0 { grid.row(row - 1) } else { &bare };
        let below = if row + 1 < size.rows() { grid.row(row + 1) } else { &bare };
        padded[1..=cols].copy_from_slice(grid.row(row));
        let around = padded.iter().zip(&padded[2..]).zip(above.iter().zip(below));
        marks.extend(grid.row(row).iter().zip(around).map(|(&tile, ((&left, &right), (&up, &down)))| {
            // Without branches, the compiler marks many cells with each instruction.
            let is_trash = |tile: Tile| u8::from(tile == Tile::TRASH);
            let beside = is_trash(left) | is_trash(right) | is_trash(up) | is_trash(down);
            (beside * BESIDE).max(is_trash(tile) * TRASH).max(u8::from(tile == Tile::WALL) * BLOCKED)
        }));
    });
    let (start, flower) = ends(grid)?;
    board.set_mark(start, OPEN);
    board.set_mark(flower, OPEN);
    Ok(board)
}

/// What entering a cell with this mark counts.
pub(super) fn count_of(mark: u8) -> TrashCount {
    match mark {
        TRASH => TrashCount { trash: 1, beside: 0 },
        BESIDE => TrashCount { trash: 0, beside: 1 },
        _ => TrashCount::default(),
    }
}

/// Dijkstra's algorithm: it visits cells from the cleanest up, until it has visited `goal`.
///
/// Entering a cell costs the same from every side, so the first way found into it is the best.
/// And cells with one mark are found in order of cost, so a plain queue for each mark replaces the heap.
/// Blocked and known cells go to a fourth queue that never grows, which spares a branch that
/// could not be predicted.
pub(super) fn search(
    board: &mut Board,
    start: Pos,
    goal: Option<Pos>,
    task: &TaskHandle,
    mut visit: impl FnMut(usize, TrashCount),
) -> Result<()> {
    let (layout, marks) = (board.layout, &mut board.marks[..]);
    let goal = goal.map(|goal| layout.index(goal));
    marks[layout.index(start)] = SOURCE;
    let mut queues = [vec![layout.index(start) as u128], Vec::new(), Vec::new(), Vec::new()];
    let (mut heads, mut tails, mut done) = ([0; 4], [1, 0, 0, 0], 0);
    loop {
        task.step(done, layout.len())?;
        done += BATCH;
        for (kind, queue) in queues.iter_mut().enumerate() {
            let dropped = make_room(queue, heads[kind]..tails[kind], layout);
            heads[kind] -= dropped;
            tails[kind] -= dropped;
        }
        let queues = queues.each_mut().map(Vec::as_mut_slice);
        for _ in 0..BATCH {
            let (mut entry, mut from) = (NO_ENTRY, 0);
            for kind in 0..usize::from(BLOCKED) {
                let front =
                    select_unpredictable(heads[kind] < tails[kind], queues[kind][heads[kind]], NO_ENTRY);
                (entry, from) = select_unpredictable(front < entry, (front, kind), (entry, from));
            }
            if entry == NO_ENTRY {
                return Ok(());
            }
            heads[from] += 1;
            let cell = entry as u32 as usize;
            visit(
                cell,
                TrashCount { trash: (entry >> TRASH_SHIFT) as u32, beside: (entry >> BESIDE_SHIFT) as u32 },
            );
            if Some(cell) == goal {
                return Ok(());
            }
            let cost = entry >> STEP_SHIFT << STEP_SHIFT;
            for (dir, next) in layout.neighbours(cell).into_iter().enumerate() {
                let mark = marks[next];
                let (is_new, kind) = (mark < BLOCKED, usize::from(mark.min(BLOCKED)));
                marks[next] = select_unpredictable(is_new, ENTERED + dir as u8, mark);
                queues[kind][tails[kind]] = (cost | next as u128) + ENTRY_COSTS[kind];
                tails[kind] += usize::from(is_new);
            }
        }
    }
}

/// What the cleanest way from the start to each cell counts.
pub(super) struct CleanestWays {
    pub trash: Field,
    pub beside: Field,
    pub steps: Field,
}

impl CleanestWays {
    /// The numbers are added up after the search, so that they and its queues never take memory at the same time.
    pub fn new(board: &Board, start: Pos, task: &TaskHandle) -> Result<Self> {
        let (layout, mut searched) = (board.layout, board.clone());
        search(&mut searched, start, None, task, |_, _| {})?;
        let blank = || Field::filled(layout, UNREACHED);
        let mut ways = Self { trash: blank(), beside: blank(), steps: blank() };
        ways.set(layout.index(start), TrashCount::default(), 0);
        let mut unknown: Vec<u32> = Vec::new();
        for mut cell in 0..layout.len() {
            task.check()?;
            // Go back to a cell whose numbers are known, and then fill in the way from there.
            while ways.steps.values[cell] == UNREACHED
                && let Some(before) = searched.cell_before(cell)
            {
                unknown.push(cell as u32);
                cell = before;
            }
            while let Some(next) = unknown.pop().map(|next| next as usize) {
                ways.set(next, ways.count(cell) + count_of(board.marks[next]), ways.steps.values[cell] + 1);
                cell = next;
            }
        }
        Ok(ways)
    }

    /// Whether some cleanest way into `to` comes from its neighbour `from`.
    pub fn leads_to(&self, board: &Board, from: usize, to: usize) -> bool {
        self.steps.values[from] != UNREACHED
            && self.steps.values[from] + 1 == self.steps.values[to]
            && self.count(from) + count_of(board.marks[to]) == self.count(to)
    }

    fn count(&self, cell: usize) -> TrashCount {
        TrashCount { trash: self.trash.values[cell], beside: self.beside.values[cell] }
    }

    fn set(&mut self, cell: usize, count: TrashCount, steps: u32) {
        self.trash.values[cell] = count.trash;
        self.beside.values[cell] = count.beside;
        self.steps.values[cell] = steps;
    }
}
