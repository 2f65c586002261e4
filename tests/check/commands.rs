//! `mazewright check` against real programs: `fixtures/program.rs` with each of its mistakes.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

use crate::common::{Ran, build_fixture, run, with_short_budget};
use mazewright::Maze;

static PROGRAM: LazyLock<String> = LazyLock::new(|| build_fixture("program.rs", "내 풀이"));

fn check(problem: &str, options: &[&str], args: &[&str]) -> Ran {
    // A check uses every core, so two at once would only eat each other's budget.
    static ALONE: Mutex<()> = Mutex::new(());
    let _alone = ALONE.lock().unwrap_or_else(PoisonError::into_inner);
    run(
        &[&["check", "--json", "--problem", problem, "--cases", "200"], options, &["--", &PROGRAM], args]
            .concat(),
        "",
    )
}

/// The cells of the counterexample, after making sure that it is legal and its answer right.
fn caught(ran: &Ran, mistake: &str, verdict: &str) -> usize {
    let json = ran.json();
    assert_eq!((ran.status, json["verdict"].as_str()), (1, Some(verdict)), "{mistake}");
    let name = match mistake {
        "straight-line" => Some("straight-line-ghost"),
        "walls-stop-ghosts" | "tie-wins" | "people-cross-walls" => Some(mistake),
        "flower-counts" => Some("counts-flower"),
        "corners-count" => Some("diagonals"),
        "every-side-counts" => Some("counts-each-bag"),
        "ties-miss" => Some("tie-loses"),
        "nearest-exit" => Some("first-exit-only"),
        "search-per-ghost" => Some("repeated-work"),
        _ => None,
    };
    assert_eq!(json["likely"][0]["id"].as_str(), name, "{mistake}");
    let input = json["input"].as_str().unwrap();
    let solved = run(&["solve"], input);
    assert_eq!((solved.out.trim(), &*solved.errors), (json["expected"].as_str().unwrap(), ""), "{mistake}");
    input.lines().skip(1).map(str::len).sum()
}

#[test]
#[ignore = "slow"]
fn small_mistakes_are_caught_and_shrunk() {
    let mistakes = [
        ("ghosts", "straight-line nearest-to-him one-a-row walls-stop-ghosts tie-wins one-step-short"),
        ("ghosts", "unreachable-is-minus-one he-crosses-walls depth-first diagonal-steps"),
        (
            "trash",
            "flower-counts start-counts shortest-first corners-count every-side-counts trash-is-beside-too",
        ),
        ("gifts", "ties-miss people-cross-walls nobody-waits shut-in-is-minus-one unreachable-exits-count"),
        ("gifts", "nearest-exit farthest-exit exits-block"),
    ];
    for (problem, mistakes) in mistakes {
        for mistake in mistakes.split(' ') {
            let cells = caught(&check(problem, &[], &[problem, mistake]), mistake, "wrong-answer");
            assert!(cells <= 30, "{mistake} was left at {cells} cells");
        }
    }
    assert_eq!(
        caught(&check("ghosts", &[], &["ghosts", "needs-a-ghost"]), "needs-a-ghost", "runtime-error"),
        3
    );
}

#[test]
#[ignore = "slow"]
fn the_straight_line_ghost_shrinks_to_twenty_cells_with_any_seed() {
    for seed in 2..8 {
        assert!(
            caught(
                &check("ghosts", &["--seed", &seed.to_string()], &["ghosts", "straight-line"]),
                "straight-line",
                "wrong-answer"
            ) <= 20,
            "seed {seed}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_at_the_largest_sizes_are_caught() {
    for (problem, mistake, verdict) in [
        ("ghosts", "infinity-2000", "wrong-answer"),
        ("ghosts", "infinity-600000", "wrong-answer"),
        ("ghosts", "sixteen-bits", "wrong-answer"),
        ("ghosts", "few-ghosts", "wrong-answer"),
        ("ghosts", "small-queue", "runtime-error"),
        ("ghosts", "ring-queue", "wrong-answer"),
        ("gifts", "ring-queue", "wrong-answer"),
        ("ghosts", "search-per-ghost", "time-limit"),
        ("trash", "weight-100", "wrong-answer"),
        ("trash", "weight-1000", "wrong-answer"),
        ("gifts", "99-exits", "wrong-answer"),
        ("gifts", "64-people", "wrong-answer"),
        ("gifts", "sixteen-bits", "wrong-answer"),
        ("gifts", "square-array", "runtime-error"),
    ] {
        let within = |budget: &str| check(problem, &["--budget", budget], &[problem, mistake]);
        // Naming slowness takes several timed runs, which a short budget cuts off on a busy machine.
        let ran = if verdict == "time-limit" { within("60") } else { with_short_budget(within) };
        assert!(caught(&ran, mistake, verdict) > 60, "{mistake}");
    }
}

#[test]
fn a_correct_program_passes() {
    for problem in ["gifts", "trash", "ghosts"] {
        let ran = check(problem, &["--time-limit", "30"], &[problem, "chatty"]);
        assert_eq!(
            (ran.status, ran.json()),
            (0, serde_json::json!({"verdict": "passed", "cases": 200, "seed": 1}))
        );
    }
    let ran = run(&["check", "--problem", "trash", "--cases", "5", "--", &PROGRAM, "trash"], "");
    assert!(ran.out.contains(" s of 2 s, and ") && ran.out.contains(" MB of 128 MB."), "{}", ran.out);
}

#[test]
fn the_time_limit_is_on_cpu_time_and_a_pass_says_when_it_was_cut_short() {
    let json = check("trash", &["--time-limit", "0.3", "--budget", "1"], &["trash", "naps"]).json();
    assert!(
        json["verdict"] == "passed" && json["warnings"][0].as_str().unwrap().contains("ran out after"),
        "{json}"
    );
}

#[test]
fn a_case_that_outlasts_the_budget_is_a_failure_and_no_pass() {
    // It is stopped after 4 s of waiting.
    let json = check("ghosts", &["--time-limit", "1", "--budget", "2"], &["ghosts", "never-ends"]).json();
    assert_eq!(json["verdict"], "time-limit");
}

#[test]
fn a_pass_without_a_large_maze_does_not_look_like_a_full_one() {
    let args = ["check", "--problem", "trash", "--cases", "20", "--", &PROGRAM, "trash"];
    let ran = run(&args, "");
    assert!(ran.status == 0 && ran.out.starts_with("Only small mazes were tried"), "{}", ran.out);
    assert_eq!(run(&[&["check", "--json"], &args[1..]].concat(), "").json()["partial"], true);
    assert!(check("trash", &[], &["trash"]).json()["partial"].is_null());
}

#[test]
fn memory_is_capped_and_a_failure_stays_clearly_over_the_limit() {
    let endless = check("trash", &[], &["grows"]).json();
    assert!(endless["verdict"] == "memory-limit" && endless["fails_everywhere"] == true, "{endless}");
    assert!((128..400).contains(&endless["usage"]["megabytes"].as_u64().unwrap()), "{endless}");
    let json =
        check("ghosts", &["--memory-limit", "20", "--budget", "10"], &["ghosts", "a-megabyte-a-cell"]).json();
    let input = json["input"].as_str().unwrap();
    assert!(
        json["verdict"] == "memory-limit" && input.lines().skip(1).map(str::len).sum::<usize>() > 18,
        "{json}"
    );
}

#[test]
fn a_failure_on_a_large_maze_is_put_into_words() {
    let json =
        with_short_budget(|budget| check("ghosts", &["--budget", budget], &["ghosts", "few-ghosts"])).json();
    let words = json["warnings"][0].as_str().unwrap();
    assert!(words.contains(",000 ghosts") || words.contains("a million ghosts"), "{words}");
}

#[test]
fn a_seed_gives_the_same_counterexample_and_it_can_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("반례.ron");
    let find = || {
        check(
            "trash",
            &["--seed", "9", "--force", "--save", saved.to_str().unwrap()],
            &["trash", "shortest-first"],
        )
        .json()
    };
    let first = find();
    assert_eq!(first, find());
    assert_eq!(
        Maze::read(&std::fs::read(&saved).unwrap(), None).unwrap().to_judge_text().unwrap(),
        first["input"]
    );
}

#[test]
fn unruly_programs_get_a_verdict() {
    assert_eq!(check("ghosts", &[], &["floods"]).json()["verdict"], "output-limit");
    let folder = tempfile::tempdir().unwrap();
    let asleep =
        check("ghosts", &["--time-limit", "0.2"], &["hangs", folder.path().join("mark").to_str().unwrap()])
            .json();
    assert!(asleep["verdict"] == "time-limit" && asleep["fails_everywhere"] == true, "{asleep}");
    assert_eq!(check("ghosts", &[], &["never-reads"]).json()["verdict"], "wrong-answer");
    let crashed = check("ghosts", &[], &["ghosts", "needs-a-ghost"]).json();
    assert!(crashed["stderr"].as_str().unwrap().contains("index out of bounds"));
}

/// Runs `act` with the name of a file that only a surviving child would create.
fn assert_no_child_survives(act: impl FnOnce(&str)) {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("survived");
    act(mark.to_str().unwrap());
    assert!(mark.with_extension("started").exists());
    std::thread::sleep(Duration::from_millis(2500));
    assert!(!mark.exists());
}

#[test]
fn a_time_out_or_an_exit_ends_the_whole_tree() {
    assert_no_child_survives(|mark| {
        assert_eq!(
            check("ghosts", &["--time-limit", "0.4", "--budget", "1"], &["spins", mark]).json()["verdict"],
            "time-limit"
        );
        assert_eq!(
            check("ghosts", &["--budget", "1"], &["leaves-a-child", mark]).json()["verdict"],
            "passed"
        );
    });
}

#[cfg(unix)]
#[test]
fn an_interrupt_ends_the_whole_tree() {
    ends_the_whole_tree("INT", Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn so_does_killing_the_checker() {
    ends_the_whole_tree("KILL", None);
}

#[cfg(unix)]
fn ends_the_whole_tree(signal: &str, status: Option<i32>) {
    assert_no_child_survives(|mark| {
        let mut child =
            crate::common::mazewright(&["check", "--problem", "ghosts", "--", &PROGRAM, "hangs", mark])
                .spawn()
                .unwrap();
        while !std::path::Path::new(mark).with_extension("started").exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), status);
    });
}

#[test]
fn a_source_file_is_built_and_its_troubles_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("내 풀이 $(1).rs");
    let check = |code: &str| {
        std::fs::write(&source, code).unwrap();
        run(&["check", "--problem", "ghosts", "--source", source.to_str().unwrap()], "")
    };
    let wrong = check("fn main() { println!(\"Yes\"); }");
    assert!(
        wrong.status == 1 && wrong.out.contains("Expected: No\nGot: Yes"),
        "{}{}",
        wrong.out,
        wrong.errors
    );
    let broken = check("fn main() { oops }");
    assert!(broken.status == 2 && broken.errors.contains("Compile error") && broken.errors.contains("oops"));
    let missing = run(&["check", "--problem", "ghosts", "--", "no-such-compiler"], "");
    assert!(missing.status == 2 && missing.errors.contains("no-such-compiler was not found"));
}
