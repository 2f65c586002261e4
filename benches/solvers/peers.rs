//! The same answers by the `pathfinding` crate and by the textbook. Each gets the grid as a flat
//! array of letters, already read, and finds the markers in it as our solvers must.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use pathfinding::prelude::{astar, bfs, dijkstra, dijkstra_reach};

pub struct Flat {
    pub letters: Vec<u8>,
    pub cols: usize,
}

pub type Peer = (&'static str, fn(&Flat) -> String);

/// The textbook's solution, then each way to use `pathfinding`.
pub fn peers(problem: &str) -> &'static [Peer] {
    match problem {
        "gifts" => &[("textbook", gifts_textbook), ("dijkstra", gifts_dijkstra)],
        "trash" => &[
            ("textbook", trash_textbook),
            ("dijkstra", |grid| {
                let flower = grid.first(b'F');
                trash_answer(
                    dijkstra(&grid.first(b'S'), |&cell| grid.priced(cell), |&cell| cell == flower).unwrap().1,
                )
            }),
            ("astar", |grid| {
                let flower = grid.first(b'F');
                let estimate = |&cell: &u32| u64::from(grid.manhattan(cell, flower));
                trash_answer(
                    astar(&grid.first(b'S'), |&cell| grid.priced(cell), estimate, |&cell| cell == flower)
                        .unwrap()
                        .1,
                )
            }),
        ],
        _ => &[
            ("textbook", |grid| grid.race(|start, exit| Some(grid.distances(start, b'#')[exit as usize]))),
            ("bfs", |grid| {
                grid.race(|start, exit| {
                    bfs(&start, |&cell| grid.open(cell, b'#'), |&cell| cell == exit)
                        .map(|path| path.len() as u32 - 1)
                })
            }),
            ("astar", |grid| {
                grid.race(|start, exit| {
                    let steps = |&cell: &u32| grid.open(cell, b'#').map(|next| (next, 1));
                    astar(&start, steps, |&cell| grid.manhattan(cell, exit), |&cell| cell == exit)
                        .map(|(_, steps)| steps)
                })
            }),
        ],
    }
}

impl Flat {
    /// Skips blocks without the letter, so that the scan is no handicap.
    fn all(&self, letter: u8) -> impl Iterator<Item = u32> + '_ {
        let blocks = self
            .letters
            .chunks(128)
            .zip((0..).step_by(128))
            .filter(move |(block, _)| block.contains(&letter));
        blocks.flat_map(move |(block, first)| {
            (first..).zip(block).filter(move |&(_, &here)| here == letter).map(|(cell, _)| cell)
        })
    }

    fn first(&self, letter: u8) -> u32 {
        self.all(letter).next().unwrap()
    }

    fn around(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let (cols, cells) = (self.cols as u32, self.letters.len() as u32);
        let col = cell % cols;
        let sides = [
            (cell >= cols, cell.wrapping_sub(cols)),
            (cell + cols < cells, cell + cols),
            (col > 0, cell.wrapping_sub(1)),
            (col + 1 < cols, cell + 1),
        ];
        sides.into_iter().filter(|&(exists, _)| exists).map(|(_, next)| next)
    }

    fn open(&self, cell: u32, wall: u8) -> impl Iterator<Item = u32> + '_ {
        self.around(cell).filter(move |&next| self.letters[next as usize] != wall)
    }

    fn manhattan(&self, a: u32, b: u32) -> u32 {
        let cols = self.cols as u32;
        (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols)
    }

    fn distances(&self, source: u32, wall: u8) -> Vec<u32> {
        let (mut distances, mut queue) = (vec![u32::MAX; self.letters.len()], VecDeque::from([source]));
        distances[source as usize] = 0;
        while let Some(cell) = queue.pop_front() {
            for next in self.open(cell, wall) {
                if distances[next as usize] == u32::MAX {
                    distances[next as usize] = distances[cell as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// Trash, cells beside it and steps, 21 bits each.
    fn priced(&self, cell: u32) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.around(cell).map(|next| match self.letters[next as usize] {
            b'g' => (next, 1 << 42 | 1),
            b'.' if self.around(next).any(|near| self.letters[near as usize] == b'g') => (next, 1 << 21 | 1),
            _ => (next, 1),
        })
    }

    fn race(&self, steps: impl Fn(u32, u32) -> Option<u32>) -> String {
        let exit = self.first(b'D');
        let ghost = self.all(b'G').map(|ghost| self.manhattan(ghost, exit)).min().unwrap_or(u32::MAX);
        if steps(self.first(b'N'), exit).is_some_and(|his| his < ghost) { "Yes" } else { "No" }.to_owned()
    }
}

fn gifts_textbook(grid: &Flat) -> String {
    let (start, people): (_, Vec<u32>) = (grid.first(b'H') as usize, grid.all(b'P').collect());
    let reached = grid
        .all(b'#')
        .map(|exit| grid.distances(exit, b'X'))
        .filter(|distances| distances[start] != u32::MAX);
    let gifts = reached.map(|distances| {
        people.iter().filter(|&&person| distances[person as usize] <= distances[start]).count()
    });
    gifts.max().unwrap().to_string()
}

/// Each search stops once it is past her distance.
fn gifts_dijkstra(grid: &Flat) -> String {
    let gifts = grid.all(b'#').filter_map(|exit| {
        let (mut hers, mut gifts) = (None, 0);
        for item in dijkstra_reach(&exit, |&cell| grid.open(cell, b'X').map(|next| (next, 1u32))) {
            match grid.letters[item.node as usize] {
                _ if hers.is_some_and(|hers| item.total_cost > hers) => break,
                b'H' => hers = Some(item.total_cost),
                b'P' => gifts += 1,
                _ => {}
            }
        }
        hers.map(|_| gifts)
    });
    gifts.max().unwrap().to_string()
}

fn trash_answer(cost: u64) -> String {
    format!("{} {}", cost >> 42, cost >> 21 & ((1 << 21) - 1))
}

fn trash_textbook(grid: &Flat) -> String {
    let (start, flower) = (grid.first(b'S'), grid.first(b'F'));
    let (mut best, mut heap) = (vec![u64::MAX; grid.letters.len()], BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((cost, cell))) = heap.pop().filter(|Reverse((_, cell))| *cell != flower) {
        for (next, price) in grid.priced(cell) {
            if cost + price < best[next as usize] {
                best[next as usize] = cost + price;
                heap.push(Reverse((cost + price, next)));
            }
        }
    }
    trash_answer(best[flower as usize])
}
