//! The solvers beside their peers, in process and as whole processes, and how they scale. It ends
//! with the tables of `docs/performance.md`.

#[path = "../common/mod.rs"]
mod common;
mod peers;

use std::fmt::Write;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use common::{PROGRAM, Rows, judge_text, measure, place, sprinkle, terrain, timed};
use criterion::Criterion;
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

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn output_of(program: &Path, arg: &str, input: &Path) -> String {
    let output = Command::new(program).arg(arg).stdin(File::open(input).unwrap()).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn against_peers(criterion: &mut Criterion, table: &mut String) {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/solvers/textbook.cpp");
    let has_cpp = Command::new("g++")
        .args(["-O2", "-std=c++17", source, "-o"])
        .arg(scratch("textbook"))
        .status()
        .is_ok();
    *table += "\n| Workload | Ours, ms | Textbook | `pathfinding` | Our process, ms | C++ process |\n|---|---|---|---|---|---|\n";
    let mut ratios = Vec::new();
    for (problem, name, style, density) in KINDS {
        let (group, rows) =
            (format!("{problem}-{name}"), workload(problem, usual_side(problem), style, density));
        let (maze, input) = (Maze::read(&judge_text(&rows), None).unwrap(), scratch(&format!("{group}.in")));
        let answer = maze.solve().unwrap().answer().unwrap().to_owned();
        std::fs::write(&input, judge_text(&rows)).unwrap();
        let flat = peers::Flat { letters: rows.concat(), cols: rows[0].len() };
        let ours = measure(criterion, &group, "ours", || timed(|| maze.solve()));
        let mut peers = peers::peers(problem).iter().map(|&(name, solve)| {
            (measure(criterion, &group, name, || timed(|| assert_eq!(solve(&flat), answer))) / ours, name)
        });
        let (textbook, _) = peers.next().unwrap();
        let (best, best_name) = peers.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let mut process = |name: &str, program: &Path, arg: &str| {
            measure(criterion, &group, name, || timed(|| assert_eq!(output_of(program, arg, &input), answer)))
        };
        let whole = process("our process", Path::new(PROGRAM), "solve");
        let cpp =
            if has_cpp { process("C++ process", &scratch("textbook"), problem) / whole } else { f64::NAN };
        let (ours, whole) = (1e3 * ours, 1e3 * whole);
        writeln!(
            table,
            "| {group} | {ours:.2} | {textbook:.1}× | {best:.1}× ({best_name}) | {whole:.1} | {cpp:.1}× |"
        )
        .unwrap();
        ratios.push([textbook, best, cpp]);
    }
    for (name, ratios) in
        ["gifts", "trash", "ghosts"].into_iter().zip(ratios.chunks(3)).chain([("all", &ratios[..])])
    {
        let mean = |column: usize| {
            ratios.iter().map(|row| row[column]).product::<f64>().powf(1.0 / ratios.len() as f64)
        };
        writeln!(
            table,
            "| **{name}, geometric mean** | | {:.1}× | {:.1}× | | {:.1}× |",
            mean(0),
            mean(1),
            mean(2)
        )
        .unwrap();
    }
}

/// From 1,002,001 cells to 10,017,225. The two sizes take turns, and the fastest run of each counts,
/// since a shared machine drifts by more than this ratio's margin.
fn ten_times_the_cells(criterion: &mut Criterion, table: &mut String) {
    type Forms = (Vec<u8>, String, Maze);
    type Step = (&'static str, fn(&Forms) -> Duration);
    let steps: [Step; 4] = [
        ("read text", |(text, ..)| timed(|| Maze::read(text, None))),
        ("read RON", |(_, ron, _)| timed(|| Maze::read(ron.as_bytes(), None))),
        ("solve", |(.., maze)| timed(|| maze.solve())),
        ("write RON", |(.., maze)| timed(|| maze.to_ron())),
    ];
    *table += "\n| Ten times the cells | Read text | Read RON | Solve | Write RON |\n|---|---|---|---|---|\n";
    for (problem, name, style, density) in KINDS {
        let group = format!("scale-{problem}-{name}");
        let [small, large] = [1001, 3165].map(|side| {
            let text = judge_text(&workload(problem, side, style, density));
            std::fs::write(scratch(&format!("{group}-{side}.in")), &text).unwrap();
            let maze = Maze::read(&text, None).unwrap();
            (text, maze.to_ron(), maze)
        });
        let ratios = steps.map(|(step, run)| {
            let (mut fastest_small, mut fastest_large) = (Duration::MAX, Duration::MAX);
            measure(criterion, &group, step, || {
                fastest_small = (0..3).map(|_| run(&small)).fold(fastest_small, Duration::min);
                let took = run(&large);
                fastest_large = fastest_large.min(took);
                took
            });
            format!("{:.1}×", fastest_large.div_duration_f64(fastest_small))
        });
        writeln!(table, "| {problem}-{name} | {} |", ratios.join(" | ")).unwrap();
    }
}

fn main() {
    let (mut criterion, mut tables) = (common::criterion(), String::new());
    against_peers(&mut criterion, &mut tables);
    ten_times_the_cells(&mut criterion, &mut tables);
    println!("{tables}");
}
