//! `mazewright check` on functions, as LeetCode and Programmers take them. The fixtures are right, and have prints
//! and test calls.

use crate::common::{Ran, check_source, fixture, warnings};

const ENDINGS: [&str; 4] = ["py", "cpp", "java", "js"];
const NEAREST_EXIT: &str = "leetcode-1926";
const ISLANDS: &str = "programmers-154540";

fn code(problem: &str, ending: &str) -> String {
    fixture(&format!("functions/{}.{ending}", problem.split('-').next().unwrap()))
}

fn check(problem: &str, ending: &str, code: &str) -> Ran {
    check_source(problem, &format!("mine.{ending}"), code, |command| {
        command.args(["--cases", "16"]);
    })
}

#[test]
#[ignore = "slow"]
fn right_functions_pass() {
    for (problem, ending) in
        ENDINGS.into_iter().flat_map(|ending| [(NEAREST_EXIT, ending), (ISLANDS, ending)])
    {
        let json = check(problem, ending, &code(problem, ending)).json();
        assert!(json["verdict"] == "passed" && json["cases"] == 16, "{ending}: {json}");
        assert!(warnings(&json).ends_with("so those used here are a guess."), "{ending}: {json}");
    }
}

#[test]
#[ignore = "slow"]
fn wrong_functions_are_named_and_their_input_is_in_the_judges_form() {
    for ending in ENDINGS {
        let json =
            check(NEAREST_EXIT, ending, &code(NEAREST_EXIT, ending).replace("steps + 0", "steps + 1")).json();
        assert_eq!(
            [&json["verdict"], &json["likely"][0]["id"]],
            ["wrong-answer", "counts-cells"],
            "{ending}: {json}"
        );
        assert_eq!([&json["expected"], &json["got"]], ["1", "2"], "{json}");
        let arguments: Vec<serde_json::Value> =
            json["input"].as_str().unwrap().lines().map(|line| line.parse().unwrap()).collect();
        assert!(
            arguments.len() == 2 && arguments[0][0][0].is_string() && arguments[1][1].is_number(),
            "{json}"
        );
    }
    for ending in ENDINGS {
        let code = code(ISLANDS, ending);
        let unsorted: Vec<&str> = code.lines().filter(|line| !line.contains("sort(")).collect();
        let json = check(ISLANDS, ending, &unsorted.join("\n")).json();
        assert_eq!(json["likely"][0]["id"], "unsorted", "{ending}: {json}");
    }
}

#[test]
fn a_wrong_name_or_signature_is_told_the_right_one() {
    let expected = [
        (
            "py",
            "entrance: List[int]",
            "row, col",
            "def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int",
        ),
        ("cpp", "<char>", "<int>", "int nearestExit(vector<vector<char>>& maze, vector<int>& entrance)"),
        ("java", "char[][]", "int[][]", "public int nearestExit(char[][] maze, int[] entrance)"),
        ("js", "(maze, entrance)", "(maze)", "var nearestExit = function(maze, entrance)"),
    ];
    for (ending, own, other, signature) in expected {
        for (before, after) in [("nearestExit", "nearest_exit"), (own, other)] {
            // Python's test call would crash on the changed signature before the judge's call.
            let code = code(NEAREST_EXIT, ending).replace("answer = Solution()", "answer = 0 # ");
            let ran = check(NEAREST_EXIT, ending, &code.replace(before, after));
            assert!(
                ran.status == 2 && ran.errors.lines().next().unwrap().ends_with(signature),
                "{ending} {after}: {}",
                ran.errors
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn errors_name_the_learners_lines_and_never_ours() {
    for (ending, before, after, place) in [
        ("py", "waiting.popleft()", "waiting.popleft(", "\"mine.py\", line"),
        ("py", "waiting.popleft()", "waiting[9]", "\"mine.py\", line 6"),
        ("cpp", "waiting.front()", "waiting.top()", "mine.cpp:6:"),
        ("cpp", "\n};\n\nint main() { cout << \"a leftover test\"; }", "", "mine.cpp"),
        ("java", "waiting.peek()", "waiting.top()", "mine.java:7:"),
        ("java", "cell[1]);", "cell[2]);", "(mine.java:9)"),
        ("js", "waiting.dequeue();", "waiting.dequeue(;", "mine.js:6"),
        ("js", "waiting.dequeue();", "waiting.shift();", "mine.js:6"),
    ] {
        let ran = check(NEAREST_EXIT, ending, &code(NEAREST_EXIT, ending).replace(before, after));
        let said =
            if ran.status == 2 { ran.errors } else { ran.json()["stderr"].as_str().unwrap().to_owned() };
        assert!(
            said.contains(place) && !said.contains("mazewright") && !said.contains("Call."),
            "{after}: {said}"
        );
    }
}

#[test]
fn a_functions_prints_are_no_answer_and_its_recording_stands_for_its_table() {
    let code = "def solution(maps):\n    print([[1] + [7] * len(row[1:]) for row in maps])\n    return 0";
    let json = check("programmers-1844", "py", code).json();
    assert!(
        json["got"] == "0" && json["lines"][0]["line"] == 3 && !warnings(&json).contains("Its table"),
        "{json}"
    );
}

#[test]
fn a_whole_program_still_runs_and_another_language_is_told_what_to_do() {
    let code = code(ISLANDS, "py").replace("solution", "islands");
    let code = code.replace(r#"[["1X", "X2"]]"#, "[eval(input())]");
    let json = check(ISLANDS, "py", &code).json();
    assert!(json["verdict"] == "passed" && warnings(&json).contains("as a whole program"), "{json}");
    let ran = check(ISLANDS, "kt", "fun solution(maps: Array<String>) = intArrayOf()");
    assert!(ran.status == 2 && ran.errors.contains("Python, C++, Java and JavaScript"), "{}", ran.errors);
}
