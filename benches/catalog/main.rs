//! The engine beside textbook C++, as whole processes. It prints a table of `docs/performance.md`.

#[path = "../common/mod.rs"]
mod common;

use std::path::Path;

use common::{
    PROGRAM, Rows, build_cpp, geometric_mean, is_wanted, judge_text, medians, output_of, place, scratch,
    terrain, timed,
};
use rand::{RngExt, SeedableRng};

fn with_clear_corners(side: usize, style: &str, density: u32) -> Rows {
    let mut rows = terrain("ghosts", side, side, style, density);
    place(&mut rows, b'.', (0, 0), 4);
    place(&mut rows, b'.', (side - 1, side - 1), 4);
    rows
}

fn digits(rows: &Rows, gap: &str) -> String {
    let digit = |&letter: &u8| if letter == b'#' { "1" } else { "0" };
    rows.iter().map(|row| row.iter().map(digit).collect::<Vec<_>>().join(gap) + "\n").collect()
}

/// Each problem's id, the kind of maze, and the input.
fn workloads() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    let mut all = Vec::new();
    for (style, density) in [("open", 0), ("scattered", 25), ("maze", 0)] {
        let body = digits(&with_clear_corners(999, style, density), "");
        all.push(("boj-2206", style, format!("999 999\n{body}").into_bytes()));
        all.push(("boj-14442", style, format!("999 999 10\n{body}").into_bytes()));
    }
    let body = digits(&with_clear_corners(200, "scattered", 30), " ");
    all.push(("boj-1600", "scattered", format!("30\n200 200\n{body}").into_bytes()));

    let mut rows = terrain("ghosts", 999, 999, "maze", 0);
    place(&mut rows, b'A', (0, 0), 1);
    place(&mut rows, b'B', (998, 998), 1);
    all.push(("cses-1193", "maze", judge_text(&rows)));

    let mut rows = terrain("ghosts", 1000, 1000, "scattered", 25);
    place(&mut rows, b'J', (500, 500), 4);
    place(&mut rows, b'F', (4, 4), 4);
    all.push(("boj-4179", "scattered", judge_text(&rows)));

    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut row =
        || (0..125).map(|_| rng.random_range(0..10).to_string()).collect::<Vec<_>>().join(" ") + "\n";
    let caves: String =
        (0..50).map(|_| format!("125\n{}", (0..125).map(|_| row()).collect::<String>())).collect();
    all.push(("boj-4485", "50 caves", format!("{caves}0\n").into_bytes()));
    all
}

/// Without the letters of a route, since several may be right.
fn without_route(mut output: String) -> String {
    output.retain(|letter| !"UDLR".contains(letter));
    output
}

fn main() {
    if !is_wanted("catalog") {
        return;
    }
    let (cpp, input) = (build_cpp("catalog"), scratch("catalog.in"));
    println!("\n| Workload | Our process, ms | C++ process |\n|---|---|---|");
    let mut ratios = Vec::new();
    for (id, kind, text) in workloads() {
        std::fs::write(&input, text).unwrap();
        let ours = || output_of(Path::new(PROGRAM), &["solve", "--problem", id], &input);
        let theirs = || output_of(&cpp, &[id], &input);
        assert_eq!(without_route(ours()), without_route(theirs()));
        let [ours, theirs] = medians(|| [timed(ours), timed(theirs)]);
        println!("| {id}, {kind} | {ours:.1} | {:.1}× |", theirs / ours);
        ratios.push(theirs / ours);
    }
    println!("| **Geometric mean** | | {:.1}× |", geometric_mean(&ratios));
}
