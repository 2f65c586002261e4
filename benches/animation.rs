//! The CPU time of a GIF beside that of one PNG of the same maze. It prints a table of `docs/performance.md`.

mod common;

use std::time::Duration;

use common::{generate, geometric_mean, is_wanted, judge_text, medians, place, terrain};
use cpu_time::ProcessTime;
use mazewright::{Exporter, Maze};

const SIDE: usize = 41;

/// A perfect maze whose start and goal are in opposite corners, so that its replay has all 120 frames.
fn corner_to_corner(start: u8, goal: u8) -> common::Rows {
    let mut rows = terrain("ghosts", SIDE, SIDE, "maze", 0);
    place(&mut rows, start, (1, 1), 0);
    place(&mut rows, goal, (SIDE - 2, SIDE - 2), 0);
    rows
}

/// Each problem's id, what its replay shows, and the input.
fn workloads() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    vec![
        ("cses-1193", "a walk", judge_text(&corner_to_corner(b'A', b'B'))),
        ("ghosts", "ghosts", generate("ghosts", SIDE, SIDE, "maze", 0)),
        ("boj-3055", "rising water", generate("boj-3055", SIDE, SIDE, "maze", 0)),
        ("boj-4179", "fire", generate("boj-4179", SIDE, SIDE, "maze", 0)),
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
