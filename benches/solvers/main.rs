//! The solvers beside their peers, in process and as whole processes, and how they scale. It prints
//! tables of `docs/performance.md`.

#[path = "../common/mod.rs"]
mod common;
mod peers;

use std::path::Path;
use std::time::Duration;

use common::{
    PROGRAM, Rows, build_cpp, geometric_mean, is_wanted, judge_text, median, medians, output_of, place,
    sample, scratch, sprinkle, terrain, timed,
};
use mazewright::Maze;

const KINDS: [(&str, &str, &str, u32); 9] = [
    ("gifts", "open", "open", 0),
    ("gifts", "scatter", "scattered", 25),
    ("gifts", "maze", "maze", 0),
    ("trash", "2", "scattered", 2),
    ("trash", "20", "scattered", 20),
    ("trash", "60", "scattered", 60),
    ("ghosts", "open", "open", 0),
    ("ghosts", "scatter", "scattered", 25),
    ("ghosts", "maze", "maze", 0),
];

fn usual_side(problem: &str) -> usize {
    match problem {
        "gifts" => 315,
        "trash" => 1000,
        _ => 999,
    }
}

fn workload(problem: &str, side: usize, style: &str, density: u32) -> Rows {
    let mut rows = terrain(problem, side, side, style, density);
    let clearing = if style == "scattered" { 4 } else { 0 };
    match problem {
        "gifts" => {
            place(&mut rows, b'H', (side / 4 * 2, side / 4 * 2), clearing);
            sprinkle(&mut rows, b'P', 100);
            sprinkle(&mut rows, b'#', 100);
        }
        "trash" => {
            place(&mut rows, b'S', (0, 0), 0);
            place(&mut rows, b'F', (side - 2, side - 2), 0);
        }
        _ => {
            place(&mut rows, b'N', (0, 0), clearing);
            place(&mut rows, b'D', (side - 1, side - 1), clearing);
            sprinkle(&mut rows, b'G', 1000);
        }
    }
    rows
}

fn against_peers() {
    let cpp = build_cpp("solvers");
    println!("\n| Workload | Ours, ms | Textbook | `pathfinding` | Our process, ms | C++ process |");
    println!("|---|---|---|---|---|---|");
    let mut ratios = Vec::new();
    for (problem, name, style, density) in KINDS {
        let rows = workload(problem, usual_side(problem), style, density);
        let maze = Maze::read(&judge_text(&rows), None).unwrap();
        let answer = maze.solve().unwrap().answer().unwrap().to_owned();
        let flat = peers::Flat { letters: rows.concat(), cols: rows[0].len() };
        let peers = peers::peers(problem);
        let times = sample(|| {
            let theirs = peers.iter().map(|(_, solve)| timed(|| assert_eq!(solve(&flat), answer)));
            [timed(|| maze.solve())].into_iter().chain(theirs).collect::<Vec<_>>()
        });
        let ours = median(&times[0]);
        let mut peers = times[1..].iter().zip(peers).map(|(times, (name, _))| (median(times) / ours, name));
        let (textbook, _) = peers.next().unwrap();
        let (best, best_name) = peers.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();

        let input = scratch(&format!("{problem}-{name}.in"));
        std::fs::write(&input, judge_text(&rows)).unwrap();
        let process = |program: &Path, arg: &str| {
            timed(|| assert_eq!(output_of(program, &[arg], &input).trim(), answer))
        };
        let [whole, of_cpp] = medians(|| [process(Path::new(PROGRAM), "solve"), process(&cpp, problem)]);
        let of_cpp = of_cpp / whole;
        println!(
            "| {problem}-{name} | {ours:.2} | {textbook:.1}× | {best:.1}× ({best_name}) | {whole:.1} | {of_cpp:.1}× |"
        );
        ratios.push([textbook, best, of_cpp]);
    }
    let by_problem = ["gifts", "trash", "ghosts"].into_iter().zip(ratios.chunks(3));
    for (name, ratios) in by_problem.chain([("all", &ratios[..])]) {
        let [textbook, best, of_cpp] =
            [0, 1, 2].map(|column| geometric_mean(&ratios.iter().map(|row| row[column]).collect::<Vec<_>>()));
        println!("| **{name}, geometric mean** | | {textbook:.1}× | {best:.1}× | | {of_cpp:.1}× |");
    }
}

/// From 1,002,001 cells to 10,017,225. The fastest run of each counts, since a shared machine drifts by
/// more than this ratio's margin.
fn ten_times_the_cells() {
    type Forms = (Vec<u8>, String, Maze);
    let steps: [fn(&Forms) -> Duration; 4] = [
        |(text, ..)| timed(|| Maze::read(text, None)),
        |(_, ron, _)| timed(|| Maze::read(ron.as_bytes(), None)),
        |(.., maze)| timed(|| maze.solve()),
        |(.., maze)| timed(|| maze.to_ron()),
    ];
    println!("\n| Ten times the cells | Read text | Read RON | Solve | Write RON |\n|---|---|---|---|---|");
    for (problem, name, style, density) in KINDS {
        let [small, large] = [1001, 3165].map(|side| {
            let text = judge_text(&workload(problem, side, style, density));
            let maze = Maze::read(&text, None).unwrap();
            (text, maze.to_ron(), maze)
        });
        let ratios = steps.map(|run| {
            // The second small run finds the cache as a first one leaves it, not as a large one does.
            let times = sample(|| [run(&small).min(run(&small)), run(&large)]);
            format!("{:.1}×", times[1][0] / times[0][0])
        });
        println!("| {problem}-{name} | {} |", ratios.join(" | "));
    }
}

fn main() {
    if is_wanted("peers") {
        against_peers();
    }
    if is_wanted("scaling") {
        ten_times_the_cells();
    }
}
