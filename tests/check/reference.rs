//! `mazewright check --reference`, on the problem file that the manual shows and on a built-in problem.

use crate::common::{self, Ran, check_source, fixture, run, warnings};
use tempfile::TempDir;

struct Laboratory(TempDir);

impl Laboratory {
    /// With smaller rooms than the judge's, so that the brute force is quick.
    fn new() -> Self {
        let manual =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/own-problems.md")).unwrap();
        let file =
            manual.split("```ron").find(|block| block.contains("boj-14502")).unwrap().split("```").next();
        let laboratory = Self(tempfile::tempdir().unwrap());
        std::fs::write(laboratory.path("lab.ron"), file.unwrap().replace("most: 8", "most: 4")).unwrap();
        laboratory
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn check(&self, problem: &str, code: &str, reference: &str) -> Ran {
        std::fs::write(self.path("reference.py"), reference).unwrap();
        check_source(problem, "mine.py", code, |command| {
            command.args(["--cases", "20", "--reference", &self.path("reference.py")]);
        })
    }
}

#[test]
fn a_right_program_passes_and_a_wrong_one_gets_a_shrunk_maze_a_clue_and_a_twin() {
    let (lab, right) = (Laboratory::new(), fixture("laboratory.py"));
    assert_eq!(lab.check(&lab.path("lab.ron"), &right, &right).json()["verdict"], "passed");
    let wrong = right.replace("if cell in clean:", "if cell in clean and cell[0] > 0:");
    let json = lab.check(&lab.path("lab.ron"), &wrong, &right).json();
    let input = json["input"].as_str().unwrap();
    assert!(input.starts_with("3 3\n") && input.matches('2').count() >= 2, "{json}");
    assert!(
        json["clues"][0]["id"].is_string() && json["twin"].is_string() && json["likely"].is_null(),
        "{json}"
    );
    let printed =
        common::run_program(std::process::Command::new("python3").arg(lab.path("reference.py")), input);
    assert_eq!(json["expected"], printed.trim());
}

#[test]
fn a_reference_that_fails_is_named_as_the_cause() {
    let (lab, right) = (Laboratory::new(), fixture("laboratory.py"));
    for (reference, words) in [
        (format!("{right}assert len(viruses) < 3"), "The reference itself fails (Runtime error)"),
        ("pass".to_owned(), "it prints nothing"),
        ("print(".to_owned(), "The reference cannot be run. Compile error"),
        ("print(99)".to_owned(), "wrong on the problem's example"),
    ] {
        let ran = lab.check(&lab.path("lab.ron"), &right, &reference);
        assert!(ran.status == 2 && ran.errors.contains(words), "{words}: {}{}", ran.out, ran.errors);
    }
}

#[test]
fn without_a_reference_nothing_is_answered_but_inputs_are_generated() {
    let lab = Laboratory::new();
    let file = lab.path("lab.ron");
    for seed in ["1", "2", "3"] {
        let input = run(&["generate", "--problem", &file, "--size", "4x4", "--seed", seed], "").out;
        assert!((2..=10).contains(&input.matches('2').count()) && input.matches('0').count() >= 3, "{input}");
    }
    let out = lab.path("tests");
    for args in [&["solve"][..], &["check", "--", "true"], &["tests", "--count", "1", "--out", &out]] {
        let ran =
            run(&[&args[..1], &["--problem", &file], &args[1..]].concat(), "3 3\n2 0 0\n0 0 0\n0 0 2\n");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.errors.contains("no question"),
            "{args:?}: {}",
            ran.errors
        );
    }
}

#[test]
fn a_reference_that_disagrees_with_our_solver_wins_with_a_warning() {
    let (lab, right) = (Laboratory::new(), fixture("languages/main.py"));
    assert_eq!(warnings(&lab.check("boj-2178", &right, &right).json()), "");
    let other = right.replace("1 + 0", "2 + 0");
    let json = lab.check("boj-2178", &other, &other).json();
    assert!(json["verdict"] == "passed" && warnings(&json).contains("does not agree"), "{json}");
}
