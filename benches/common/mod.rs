//! Workloads from the program's own generators, and a measurement that yields ratios.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");

pub type Rows = Vec<Vec<u8>>;

/// The walls of a generated maze, or for `trash` its trash, without any marker.
pub fn terrain(problem: &str, rows: usize, cols: usize, style: &str, density: u32) -> Rows {
    let text = generate(problem, rows, cols, style, density);
    let kept = match problem {
        "gifts" => b'X',
        "trash" => b'g',
        _ => b'#',
    };
    let lines = text.split(|&byte| byte == b'\n').skip(1).take(rows);
    lines.map(|line| line.iter().map(|&letter| if letter == kept { kept } else { b'.' }).collect()).collect()
}

/// Puts `letter` in the middle of a patch of floor that reaches `clearing` cells each way.
pub fn place(rows: &mut Rows, letter: u8, (row, col): (usize, usize), clearing: usize) {
    for line in rows.iter_mut().take(row + clearing + 1).skip(row.saturating_sub(clearing)) {
        line.iter_mut()
            .take(col + clearing + 1)
            .skip(col.saturating_sub(clearing))
            .for_each(|cell| *cell = b'.');
    }
    rows[row][col] = letter;
}

pub fn sprinkle(rows: &mut Rows, letter: u8, mut count: usize) {
    use rand::{RngExt, SeedableRng};
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(letter.into());
    while count > 0 {
        let (row, col) = (rng.random_range(0..rows.len()), rng.random_range(0..rows[0].len()));
        if rows[row][col] == b'.' {
            rows[row][col] = letter;
            count -= 1;
        }
    }
}

pub fn judge_text(rows: &Rows) -> Vec<u8> {
    [format!("{} {}\n", rows.len(), rows[0].len()).into_bytes(), rows.join(&b'\n'), vec![b'\n']].concat()
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Builds `textbook.cpp` of that benchmark's folder.
pub fn build_cpp(benchmark: &str) -> PathBuf {
    let source = format!("{}/benches/{benchmark}/textbook.cpp", env!("CARGO_MANIFEST_DIR"));
    let program = scratch(&format!("{benchmark}-textbook"));
    let built = Command::new("g++").args(["-O2", "-std=c++17", &source, "-o"]).arg(&program).status();
    assert!(built.is_ok_and(|status| status.success()), "this benchmark needs g++");
    program
}

pub fn output_of(program: &Path, args: &[&str], input: &Path) -> String {
    let output = Command::new(program).args(args).stdin(File::open(input).unwrap()).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

pub fn generate(problem: &str, rows: usize, cols: usize, style: &str, density: u32) -> Vec<u8> {
    let (size, density) = (format!("{rows}x{cols}"), density.to_string());
    let args = ["generate", "--problem", problem, "--size", &size, "--style", style, "--density", &density];
    Command::new(PROGRAM).args(args).output().unwrap().stdout
}

/// `cargo bench -- WORD` measures only the tables whose names hold the word.
pub fn is_wanted(table: &str) -> bool {
    std::env::args().skip(1).find(|arg| !arg.starts_with('-')).is_none_or(|word| table.contains(&word))
}

/// Calls `round`, which times each of its parts once, at least 15 times and for a second. Returns each
/// part's times in seconds, the least first. The parts take turns so that a machine whose speed drifts
/// slows them all alike.
pub fn sample<Times: AsRef<[Duration]>>(mut round: impl FnMut() -> Times) -> Vec<Vec<f64>> {
    let mut parts: Vec<Vec<f64>> = vec![Vec::new(); round().as_ref().len()];
    let started = Instant::now();
    while parts[0].len() < 15 || started.elapsed() < Duration::from_secs(1) {
        for (part, time) in parts.iter_mut().zip(round().as_ref()) {
            part.push(time.as_secs_f64());
        }
    }
    parts.iter_mut().for_each(|part| part.sort_by(f64::total_cmp));
    parts
}

/// Of one part's times, in milliseconds.
pub fn median(times: &[f64]) -> f64 {
    1e3 * times[times.len() / 2]
}

pub fn medians<const PARTS: usize>(round: impl FnMut() -> [Duration; PARTS]) -> [f64; PARTS] {
    let parts = sample(round);
    std::array::from_fn(|part| median(&parts[part]))
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}
