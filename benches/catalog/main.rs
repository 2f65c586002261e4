//! The engine beside textbook C++, as whole processes. It ends with a table of `docs/performance.md`.

#[path = "../common/mod.rs"]
#[allow(dead_code)]
mod common;

use std::fmt::Write;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use common::{PROGRAM, Rows, judge_text, measure, place, terrain, timed};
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
fn answer_of(program: &Path, args: &[&str], input: &Path) -> Vec<u8> {
    let mut output =
        Command::new(program).args(args).stdin(File::open(input).unwrap()).output().unwrap().stdout;
    output.retain(|letter| !b"UDLR".contains(letter));
    output
}

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (textbook, input) = (scratch.join("catalog-textbook"), scratch.join("catalog.in"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/catalog/textbook.cpp");
    let built = Command::new("g++").args(["-O2", "-std=c++17", source, "-o"]).arg(&textbook).status();
    if !built.is_ok_and(|status| status.success()) {
        return println!("This benchmark needs g++.");
    }
    let mut criterion = common::criterion();
    let mut table = String::from("| Workload | Our process, ms | C++ process |\n|---|---|---|\n");
    let mut ratios = Vec::new();
    for (id, kind, text) in workloads() {
        std::fs::write(&input, text).unwrap();
        let (group, answer) = (format!("{id}, {kind}"), answer_of(&textbook, &[id], &input));
        let mut process = |name: &str, program: &Path, args: &[&str]| {
            measure(&mut criterion, &group, name, || {
                timed(|| assert_eq!(answer_of(program, args, &input), answer))
            })
        };
        let ours = process("ours", Path::new(PROGRAM), &["solve", "--problem", id]);
        let ratio = process("C++", &textbook, &[id]) / ours;
        writeln!(table, "| {group} | {:.1} | {ratio:.1}× |", 1e3 * ours).unwrap();
        ratios.push(ratio);
    }
    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    println!("{table}| **Geometric mean** | | {mean:.1}× |");
}
