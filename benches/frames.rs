//! The cost of a frame at each size, the time from a dab to its route, and the editor's memory.
//! It ends with the tables of `docs/performance.md`. Run it with `--features bench`.

mod common;

use std::fmt::Write;
use std::time::Duration;

use common::{judge_text, measure, place, sprinkle, terrain, timed};
use cpu_time::ThreadTime;
use criterion::Criterion;
use mazewright::{Maze, Screenless};

const LEFT: usize = 0;
const RIGHT: usize = 1;
const MIDDLE: usize = 2;

/// A maze with loops, or a bare line, with a route from corner to corner.
fn maze(problem: &str, rows: usize, cols: usize) -> Maze {
    let style = if rows == 1 { "open" } else { "loops" };
    let mut grid = terrain(problem, rows, cols, style, 85);
    let (start, exit, others) = match problem {
        "gifts" => (b'H', b'#', &[(b'P', 100), (b'#', 99)][..]),
        "trash" => (b'S', b'F', &[][..]),
        _ => (b'N', b'D', &[(b'G', 20)][..]),
    };
    place(&mut grid, start, (0, 0), 0);
    place(&mut grid, exit, ((rows - 1) / 2 * 2, (cols - 1) / 2 * 2), 0);
    others.iter().for_each(|&(letter, count)| sprinkle(&mut grid, letter, count));
    Maze::read(&judge_text(&grid), None).unwrap()
}

/// A loop of 100 frames, about 15 points apart.
fn on_the_loop(frame: u32) -> [f32; 2] {
    let (sine, cosine) = (frame as f32 * std::f32::consts::TAU / 100.0).sin_cos();
    [250.0 * cosine, 250.0 * sine]
}

fn frame_time(
    criterion: &mut Criterion,
    group: &str,
    activity: &str,
    window: &mut Screenless,
    is_line: bool,
) -> f64 {
    let mut frame = 0;
    let seconds = measure(criterion, group, activity, || {
        let [x, y] = on_the_loop(frame);
        let point = [x, if is_line { 0.0 } else { y }];
        match activity {
            "replay" => window.scrub(f64::from(frame % 1000) / 1000.0),
            "pan" => window.pointer(point, (frame == 0).then_some((MIDDLE, true))),
            // Laps of painting and erasing take turns, so that every frame changes something.
            _ => {
                let button = [LEFT, RIGHT][frame as usize / 100 % 2];
                window.pointer(
                    point,
                    [(0, true), (99, false)]
                        .into_iter()
                        .find(|&(at, _)| frame % 100 == at)
                        .map(|(_, pressed)| (button, pressed)),
                );
            }
        }
        frame += 1;
        let started = ThreadTime::now();
        window.frame();
        started.elapsed()
    });
    [LEFT, RIGHT, MIDDLE]
        .into_iter()
        .for_each(|button| window.pointer(on_the_loop(0), Some((button, false))));
    window.settle();
    seconds
}

fn frames(criterion: &mut Criterion, table: &mut String) {
    *table += "\n| Frame | 64 × 64, ms | 4096 × 4096 | 1 × 100,000 |\n|---|---|---|---|\n";
    let mazes =
        [(64, 64), (4096, 4096), (1, 100_000)].map(|(rows, cols)| (rows, cols, maze("ghosts", rows, cols)));
    for view in ["fitted", "zoomed in"] {
        let times = mazes.each_ref().map(|(rows, cols, maze)| {
            let mut window = Screenless::new(maze.clone());
            if view != "fitted" {
                window.zoom_to(32.0);
            }
            let group = format!("frame-{rows}x{cols} {view}");
            ["replay", "pan", "paint"]
                .map(|activity| (activity, frame_time(criterion, &group, activity, &mut window, *rows == 1)))
        });
        for (index, (activity, base)) in times[0].into_iter().enumerate() {
            let [huge, long] = [1, 2].map(|size| times[size][index].1 / base);
            writeln!(table, "| {activity}, {view} | {:.2} | {huge:.2}× | {long:.2}× |", 1e3 * base).unwrap();
        }
    }
}

fn hard_replays(criterion: &mut Criterion, table: &mut String) {
    *table += "\n| Scrubbing, 1000 × 1000 | Fitted, ms a frame | Zoomed in, ms a frame |\n|---|---|---|\n";
    let mut haunted = vec![vec![b'G'; 1000]; 1000];
    place(&mut haunted, b'N', (500, 500), 20);
    place(&mut haunted, b'D', (510, 510), 0);
    let mut snake = terrain("ghosts", 1000, 1000, "snake", 0);
    place(&mut snake, b'N', (0, 0), 0);
    place(&mut snake, b'D', (998, 0), 0);
    for (name, rows) in [("998,319 ghosts", haunted), ("a route of 500,498 steps", snake)] {
        let mut window = Screenless::new(Maze::read(&judge_text(&rows), None).unwrap());
        let fitted = 1e3 * frame_time(criterion, &format!("{name} fitted"), "replay", &mut window, false);
        window.zoom_to(12.0);
        let zoomed = 1e3 * frame_time(criterion, &format!("{name} zoomed in"), "replay", &mut window, false);
        writeln!(table, "| {name} | {fitted:.2} | {zoomed:.2} |").unwrap();
    }
}

fn dab_to_route(criterion: &mut Criterion, table: &mut String) {
    *table += "\n| Dab to route | Bare solve, ms | Dab to route drawn, ms | Beyond the solve, ms |\n|---|---|---|---|\n";
    for (problem, side) in [("gifts", 316), ("trash", 50), ("ghosts", 1000)] {
        let (maze, group) = (maze(problem, side, side), format!("dab-{problem}"));
        let bare = measure(criterion, &group, "bare solve", || timed(|| maze.solve()));
        let mut window = Screenless::new(maze);
        let whole = measure(criterion, &group, "dab to route", || {
            // One of the two buttons changes the cell, whatever it holds.
            for button in [RIGHT, LEFT] {
                window.settle();
                [true, false]
                    .into_iter()
                    .for_each(|pressed| window.pointer([40.0, 30.0], Some((button, pressed))));
            }
            timed(|| {
                window.frame();
                while !window.has_current_route() {
                    std::thread::sleep(Duration::from_micros(50));
                }
                window.frame();
            })
        });
        writeln!(
            table,
            "| {problem}, {side} × {side} | {:.2} | {:.2} | {:.2} |",
            1e3 * bare,
            1e3 * whole,
            1e3 * (whole - bare)
        )
        .unwrap();
    }
}

/// In a process of its own, since the peak is the whole process's. Only Linux tells it.
fn peak_memory(problem: &str) {
    let mut window = Screenless::new(maze(problem, 4096, 4096));
    for stroke in 0..1000 {
        window.pointer(on_the_loop(stroke * 7), Some((LEFT, true)));
        window.frame();
        window.pointer(
            on_the_loop(stroke * 13 + 50).map(|part| part * (stroke % 10) as f32 / 10.0),
            Some((LEFT, false)),
        );
        if stroke % 200 == 199 { window.settle() } else { window.frame() }
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok());
    println!("| {problem} | {:.0} MB |", peak.unwrap_or(f64::NAN) * 1.024e-3);
}

fn main() {
    if let Ok(problem) = std::env::var("MAZEWRIGHT_BENCH_MEMORY") {
        return peak_memory(&problem);
    }
    let (mut criterion, mut tables) = (common::criterion(), String::new());
    frames(&mut criterion, &mut tables);
    hard_replays(&mut criterion, &mut tables);
    dab_to_route(&mut criterion, &mut tables);
    println!("{tables}");
}
