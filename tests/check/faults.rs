//! What `mazewright check` tells a program with several slips, or with one that is on no list.

use std::sync::LazyLock;

use crate::common::{self, build_fixture, run};
use serde_json::Value;

static PROGRAM: LazyLock<String> = LazyLock::new(|| build_fixture("catalog_program.rs", "faults"));

fn check(id: &str, slips: &str) -> Value {
    let ran = run(&["check", "--json", "--problem", id, "--", &PROGRAM, id, slips], "");
    assert_eq!(ran.status, 1, "{id} {slips}: {}{}", ran.out, ran.errors);
    ran.json()
}

fn ids(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|item| item["id"].as_str().unwrap()).collect()
}

fn faults(json: &Value) -> Vec<&Value> {
    [json].into_iter().chain(json["more"].as_array().into_iter().flatten()).collect()
}

fn sorted_names(json: &Value) -> Vec<&str> {
    let mut names = ids(&json["likely"]);
    names.sort();
    names
}

fn is_right_on(id: &str, slips: &str, input: &str) -> bool {
    let printed = common::run_program(std::process::Command::new(&*PROGRAM).args([id, slips]), input);
    printed.trim() == run(&["solve", "--problem", id], input).out.trim()
}

#[test]
fn two_known_mistakes_are_both_named_each_with_its_own_maze() {
    for (id, first, second) in [
        ("boj-17836", "deadline-strict", "one-visited-flag"),
        ("boj-2206", "counts-steps", "one-visited-flag"),
        ("boj-4179", "first-source-only", "tie-wins"),
    ] {
        let json = check(id, &format!("{first}+{second}"));
        assert_eq!(sorted_names(&json), [first, second], "{json}");
        assert_ne!(json["input"], json["more"][0]["input"]);
    }
}

#[test]
fn a_crash_on_one_cell_and_a_debug_print_do_not_hide_the_real_fault() {
    let json = check("boj-2206", "one-visited-flag+crashes-on-one-cell+debug-print");
    assert_eq!(sorted_names(&json), ["one-visited-flag"], "{json}");
    let [widest, crash, form] = faults(&json)[..] else { panic!("{json}") };
    assert_eq!(widest["verdict"], "wrong-answer");
    assert_eq!([&crash["verdict"], &crash["input"]], ["runtime-error", "1 1\n0\n"]);
    assert_eq!((ids(&crash["clues"]), ids(&form["clues"])), (vec!["one-cell"], vec!["extra-output"]));
}

#[test]
fn a_forgotten_case_gets_a_clue_with_counts_and_a_twin_that_passes() {
    let json = check("boj-4179", "needs-a-source");
    assert_eq!((sorted_names(&json), ids(&json["clues"])), (vec![], vec!["no-source"]), "{json}");
    let text = json["clues"][0]["text"].as_str().unwrap();
    let counts: Vec<u32> = text.split([' ', '.']).filter_map(|word| word.parse().ok()).collect();
    assert!(
        counts[0] == counts[1] && counts[0] >= 10 && text.contains("on none of") && counts[2] >= 50,
        "{text}"
    );
    let [input, twin] = ["input", "twin"].map(|field| json[field].as_str().unwrap());
    assert_eq!([input, twin], ["1 1\nJ\n", "1 2\nJF\n"]);
    assert!(is_right_on("boj-4179", "needs-a-source", twin));
}

#[test]
fn a_missing_move_is_named_and_a_slip_on_no_list_is_not() {
    let json = check("atcoder-abc007c", "never-up");
    assert_eq!(sorted_names(&json), ["missing-move"]);
    assert!(json["likely"][0]["text"].as_str().unwrap().contains("missing: up"), "{json}");
    let json = check("boj-2178", "shuns-column-two");
    assert!(sorted_names(&json).is_empty(), "{json}");
    assert!(is_right_on("boj-2178", "shuns-column-two", json["twin"].as_str().unwrap()));
}

#[test]
fn swapped_coordinates_are_right_on_symmetric_mazes() {
    let json = check("boj-2665", "swaps-x-and-y");
    assert_eq!((sorted_names(&json), ids(&json["clues"])[0]), (vec![], "not-symmetric"), "{json}");
}

#[test]
fn a_program_that_always_prints_the_same_gets_no_name() {
    for id in ["boj-1261", "boj-2178", "boj-2206"] {
        let json = check(id, "gives-up");
        assert!(sorted_names(&json).is_empty(), "{json}");
        assert!(!ids(&json["clues"]).is_empty(), "{json}");
    }
}

#[test]
fn a_case_that_is_wrong_only_after_another_has_that_case_alone_as_its_twin() {
    let json = check("boj-5427", "keeps-state");
    assert_eq!((sorted_names(&json), ids(&json["clues"])), (vec!["stale-state"], vec!["later-case"]));
    let [input, twin] = ["input", "twin"].map(|field| json[field].as_str().unwrap());
    assert!(input.starts_with("2\n") && input.ends_with(twin.strip_prefix("1\n").unwrap()), "{json}");
}

#[test]
fn an_infinity_that_is_too_small_is_named_with_its_value() {
    let json = check("boj-2178", "infinity-999");
    assert_eq!(sorted_names(&json), ["small-infinity"], "{json}");
    assert!(json["likely"][0]["text"].as_str().unwrap().contains("more than 999"), "{json}");
}

#[test]
#[ignore = "slow"]
fn cells_that_are_marked_too_late_are_repeated_work() {
    let json = check("boj-2178", "marks-late");
    assert_eq!(sorted_names(&json), ["repeated-work"], "{json}");
    assert!(ids(&json["clues"]).contains(&"grows-steeply"), "{json}");
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_on_small_mazes_does_not_hide_that_it_is_too_slow() {
    let json = check("boj-2178", "marks-late+counts-steps");
    assert_eq!(ids(&json["likely"]), ["counts-steps", "repeated-work"], "{json}");
}
