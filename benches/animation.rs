//! The CPU time of a GIF beside that of one PNG of the same maze. It prints a table of `docs/performance.md`.

mod common;

use std::time::Duration;

use common::{generate, geometric_mean, is_wanted, judge_text, medians, place, terrain};
use cpu_time::ProcessTime;
use mazewright::{Exporter, Maze};

const SIDE: usize = 41;

/// A perfect maze with a wall around it. The walker starts in one corner, with the `chaser` just behind, and
/// leaves by the opposite one. So the replay has all 120 frames, and the chaser spreads through most of the maze.
fn chase(walker: u8, chaser: u8, exit: u8) -> Vec<u8> {
    let inner = terrain("ghosts", SIDE - 2, SIDE - 2, "maze", 0);
    let mut rows = vec![vec![b'#'; SIDE]; SIDE];
    for (row, cells) in rows[1..].iter_mut().zip(inner) {
        row[1..SIDE - 1].copy_from_slice(&cells);
    }
    let ahead = if rows[1][2] == b'.' { (1, 3) } else { (3, 1) };
    place(&mut rows, walker, ahead, 0);
    place(&mut rows, chaser, (1, 1), 0);
    place(&mut rows, exit, (SIDE - 1, SIDE - 2), 0);
    judge_text(&rows)
}

/// Each problem's id, what its replay shows, and the input.
fn workloads() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    vec![
        ("cses-1193", "a walk", chase(b'A', b'.', b'B')),
        ("boj-3055", "rising water", generate("boj-3055", SIDE, SIDE, "maze", 0)),
        ("boj-4179", "fire", chase(b'J', b'F', b'.')),
        ("boj-14940", "a flood", generate("boj-14940", SIDE, SIDE, "maze", 0)),
    ]
}

/// Counts every thread of the process.
fn cpu_time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = ProcessTime::now();
    std::hint::black_box(work());
    started.elapsed()
}

fn frame_count(gif: &[u8]) -> usize {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(drop)).count()
}

fn main() {
    if !is_wanted("animation") {
        return;
    }
    println!("\n| Replay | Frames | GIF, ms | Over a PNG with the same cells | Over the default PNG |");
    println!("|---|---|---|---|---|");
    let (mut over_same_cells, mut over_default) = (Vec::new(), Vec::new());
    for (id, kind, text) in workloads() {
        let exporter = Exporter(Maze::read(&text, Some(id.parse().unwrap())).unwrap());
        let frames = frame_count(&exporter.gif());
        let [gif, same_cells, default] = medians(|| {
            [
                cpu_time(|| exporter.gif()),
                cpu_time(|| exporter.png_with_cells_of_gif()),
                cpu_time(|| exporter.png()),
            ]
        });
        println!("| {id}, {kind} | {frames} | {gif:.0} | {:.1}× | {:.1}× |", gif / same_cells, gif / default);
        over_same_cells.push(gif / same_cells);
        over_default.push(gif / default);
    }
    println!(
        "| **Geometric mean** | | | {:.1}× | {:.1}× |",
        geometric_mean(&over_same_cells),
        geometric_mean(&over_default)
    );
}
