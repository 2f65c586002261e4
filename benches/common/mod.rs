//! Workloads from the program's own generators, and a measurement that yields ratios.

use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");

pub type Rows = Vec<Vec<u8>>;

/// The walls of a generated maze, or for `trash` its trash, without any marker.
pub fn terrain(problem: &str, rows: usize, cols: usize, style: &str, density: u32) -> Rows {
    let (size, density) = (format!("{rows}x{cols}"), density.to_string());
    let args = ["generate", "--problem", problem, "--size", &size, "--style", style, "--density", &density];
    let text = Command::new(PROGRAM).args(args).output().unwrap().stdout;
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

pub fn criterion() -> Criterion {
    let quick =
        Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200)).nresamples(2000);
    quick.measurement_time(Duration::from_millis(800)).configure_from_args()
}

/// Has criterion sample `run`, which times itself, and returns its median sample in seconds. That
/// is not a number if a filter left the benchmark out.
pub fn measure(criterion: &mut Criterion, group: &str, name: &str, mut run: impl FnMut() -> Duration) -> f64 {
    let mut samples = Vec::new();
    criterion.benchmark_group(group).sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
        bencher.iter_custom(|runs| {
            let total: Duration = (0..runs).map(|_| run()).sum();
            samples.push(total.as_secs_f64() / runs as f64);
            total
        });
    });
    // The samples before the last ten are the warm-up.
    let mut samples = samples.split_off(samples.len().saturating_sub(10));
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = std::time::Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}
