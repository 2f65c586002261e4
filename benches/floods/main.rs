//! Regions and spreading beside textbook C++, as whole processes. It prints a table of `docs/performance.md`.

#[path = "../common/mod.rs"]
mod common;

use std::path::Path;

use common::{
    PROGRAM, Rows, build_cpp, geometric_mean, is_wanted, judge_text, medians, output_of, place, scratch,
    terrain, timed,
};

/// With the words for floor, for a wall and for a source.
fn spaced(rows: &Rows, [floor, wall, source]: [&str; 3]) -> Vec<u8> {
    let word = |letter: &u8| match letter {
        b'#' => wall,
        b'*' => source,
        _ => floor,
    };
    let body: String =
        rows.iter().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ") + "\n").collect();
    format!("{0} {0}\n{body}", rows.len()).into_bytes()
}

/// Each problem's id, the kind of maze, and the input.
fn workloads() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    let mut all = Vec::new();
    for (style, density) in [("open", 0), ("scattered", 25), ("maze", 0)] {
        let mut rows = terrain("ghosts", 999, 999, style, density);
        all.push(("cses-1192", style, judge_text(&rows)));
        place(&mut rows, b'*', (0, 0), 4);
        all.push(("boj-14940", style, spaced(&rows, ["1", "0", "2"])));
        all.push(("boj-7576", style, spaced(&rows, ["0", "-1", "1"])));
    }
    all.push((
        "boj-1926",
        "scattered",
        spaced(&terrain("ghosts", 500, 500, "scattered", 45), ["1", "0", "1"]),
    ));
    all
}

fn main() {
    if !is_wanted("floods") {
        return;
    }
    let (cpp, input) = (build_cpp("floods"), scratch("floods.in"));
    println!("\n| Workload | Our process, ms | C++ process |\n|---|---|---|");
    let mut ratios = Vec::new();
    for (id, kind, text) in workloads() {
        std::fs::write(&input, text).unwrap();
        let ours = || output_of(Path::new(PROGRAM), &["solve", "--problem", id], &input);
        let theirs = || output_of(&cpp, &[id], &input);
        assert!(ours() == theirs(), "{id}, {kind}");
        let [ours, theirs] = medians(|| [timed(ours), timed(theirs)]);
        println!("| {id}, {kind} | {ours:.1} | {:.1}× |", theirs / ours);
        ratios.push(theirs / ours);
    }
    println!("| **Geometric mean** | | {:.1}× |", geometric_mean(&ratios));
}
