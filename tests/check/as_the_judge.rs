//! A program passes only where its judge would take it, and is told only what is true.

use serde_json::Value;

use crate::common::{Ran, check_source, fixture, run};

const SHORTEST: &str = "
def solution(maps):
    waiting, cells[0, 0] = [(0, 0)], 1
    for row, col in waiting:
        for near in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= near[0] < len(maps) and 0 <= near[1] < len(maps[0]) and maps[near[0]][near[1]] and near not in cells:
                cells[near] = cells[row, col] + 1
                waiting.append(near)
    return cells.get((len(maps) - 1, len(maps[0]) - 1), -1)
";

const ISLAND_SIZES: &str = "
def size(grid, row, col):
    if not (0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col]):
        return 0
    grid[row][col] = 0
    return 1 + size(grid, row + 1, col) + size(grid, row - 1, col) + size(grid, row, col + 1) + size(grid, row, col - 1)

def sizes(grid):
    return [size(grid, row, col) for row in range(len(grid)) for col in range(len(grid[0]))]
";

fn check(problem: &str, name: &str, code: &str, options: &[&str]) -> Ran {
    check_source(problem, name, code, |command| {
        command.args(if options.contains(&"--cases") { &[][..] } else { &["--cases", "30"] }).args(options);
    })
}

/// The report for people.
fn plain(problem: &str, name: &str, code: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(name);
    std::fs::write(&source, code).unwrap();
    run(&[&["check", "--problem", problem, "--source", source.to_str().unwrap()], options].concat(), "")
}

fn first_line(ran: &Ran) -> &str {
    ran.out.lines().next().unwrap_or(&ran.errors)
}

fn largest_island(body: &str) -> String {
    format!(
        "{ISLAND_SIZES}\nclass Solution:\n    seen = []\n    def maxAreaOfIsland(self, grid):\n        {body}\n"
    )
}

fn name_of(json: &Value) -> &str {
    json["likely"][0]["id"].as_str().unwrap_or_default()
}

#[test]
fn a_test_call_runs_and_is_named_where_it_breaks_the_answer() {
    let json = check(
        "programmers-1844",
        "a.py",
        &format!("cells = {{}}{SHORTEST}\nprint(solution([[1, 1], [0, 1]]))"),
        &[],
    )
    .json();
    assert_eq!((name_of(&json), &json["lines"][0]["line"]), ("test-call", &11.into()), "{json}");
    let code = fixture("functions/programmers.js").replace("  sums.length = 0;\n", "");
    assert_eq!(name_of(&check("programmers-154540", "a.js", &code, &[]).json()), "test-call");
}

#[test]
fn no_code_is_left_out_and_a_dataclass_finds_its_module() {
    let start = "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass Cell:\n    row: int\n";
    let end = "try:\n    FIRST = 1\n    solution([[1, 1]])\nexcept Exception:\n    pass\n";
    let body =
        SHORTEST.replace("waiting, cells[0, 0] = [(0, 0)], 1", "waiting, cells = [(0, 0)], {(0, 0): FIRST}");
    assert_eq!(
        check("programmers-1844", "a.py", &format!("{start}{body}{end}"), &[]).json()["verdict"],
        "passed"
    );
}

#[test]
fn state_that_survives_a_call_is_a_wrong_answer_with_both_calls() {
    let json = check(
        "leetcode-695",
        "a.py",
        &largest_island("self.seen += sizes(grid); return max(self.seen)"),
        &[],
    )
    .json();
    assert_eq!((&json["verdict"], name_of(&json)), (&"wrong-answer".into(), "stale-state"), "{json}");
    assert_eq!(
        ["input", "expected", "got"].map(|field| json[field].as_str().unwrap().lines().count()),
        [2; 3]
    );
}

#[test]
fn the_judges_libraries_are_there_and_no_others() {
    let sorted = largest_island("return SortedList(sizes(grid))[-1]");
    let lodash = "var maxAreaOfIsland = (g) => { const size = (r, c) => (_.get(g, [r, c]) ? ((g[r][c] = 0),
        1 + size(r + 1, c) + size(r - 1, c) + size(r, c + 1) + size(r, c - 1)) : 0);
        return _.max(g.flatMap((row, r) => row.map((cell, c) => size(r, c)))); };";
    for (name, code) in [("a.py", &*sorted), ("a.js", lodash)] {
        assert_eq!(check("leetcode-695", name, code, &[]).json()["verdict"], "passed", "{name}");
    }
    let lacking =
        check("atcoder-abc007c", "a.py", "raise ModuleNotFoundError(\"No module named 'numpy'\")", &[]);
    assert!(lacking.status == 2 && lacking.errors.contains("no fault of your program"), "{}", lacking.errors);
    assert_eq!(check("boj-2178", "a.py", "import numpy", &[]).json()["verdict"], "runtime-error");
}

#[test]
fn only_a_reachable_method_of_class_solution_is_called() {
    for (before, after) in [("class Solution", "class Main"), ("public List", "private List")] {
        let ran = check(
            "programmers-154540",
            "a.java",
            &fixture("functions/programmers.java").replace(before, after),
            &[],
        );
        assert!(ran.status == 2 && ran.errors.contains("in class Solution"), "{after}: {}", ran.errors);
    }
}

#[test]
fn a_cp949_source_builds_and_shows_its_korean() {
    let cp949 = |code: String| encoding_rs::EUC_KR.encode(&code).0.into_owned();
    let java = format!("package 백준;\n{}", fixture("languages/main.java").replace("Main", "미로탐색"));
    assert_eq!(plain("boj-2178", "a.java", cp949(java), &["--cases", "2"]).status, 0);
    let broken = plain("boj-2178", "a.py", cp949("# coding: cp949\nprint(1 / 0)  # 미로 탐색".into()), &[]);
    assert!(broken.out.contains("# 미로 탐색"), "{}{}", broken.out, broken.errors);
}

#[test]
fn the_examples_come_first_as_written_and_a_monotonous_reference_proves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [problem, reference] =
        ["words.ron", "reference.py"].map(|name| folder.path().join(name).display().to_string());
    let file = r#"Problem(id: "words", title: (en: "Words"), input: (), tiles: {"a": Floor, "b": Land, "c": Land},
        limits: (rows: (least: 1, most: 5), cols: (least: 1, most: 5)), example: (input: "abc\ncba\n", output: "2"))"#;
    let counts_c = "import sys\nprint(sys.stdin.read().count('c'))";
    std::fs::write(&problem, file).and_then(|()| std::fs::write(&reference, counts_c)).unwrap();
    let wrong_on_example =
        "import sys\ntext = sys.stdin.read()\nprint(text.count('c') + (text == 'abc\\ncba\\n'))";
    let json =
        check(&problem, "a.py", wrong_on_example, &["--reference", &reference, "--budget", "1"]).json();
    assert_eq!(
        (&json["verdict"], &json["cases"], &json["input"]),
        (&"wrong-answer".into(), &1.into(), &"abc\ncba\n".into())
    );
    let knows_only_the_example = "import sys\nprint(2 * (sys.stdin.read() == 'abc\\ncba\\n'))";
    std::fs::write(&reference, knows_only_the_example).unwrap();
    let ran = check(&problem, "a.py", knows_only_the_example, &["--reference", &reference]);
    assert!(
        ran.status == 2 && ran.out.is_empty() && ran.errors.contains("proves nothing"),
        "{}{}",
        ran.out,
        ran.errors
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_read_outside_an_array_is_in_the_first_sentence() {
    let cpp = fixture("languages/main.cpp")
        .replace("    cout <<", "static int few[2]; volatile int kept = few[rows];\n    cout <<");
    let python = fixture("languages/main.py") + "\nif rows > cols: [0][rows]";
    for (name, code, status) in [("a.cpp", cpp, 0), ("a.py", python, 1)] {
        let ran = plain("boj-2178", name, code, &["--cases", "30"]);
        let first = first_line(&ran);
        assert!(
            ran.status == status && first.contains("outside an array") && !first.contains("Passed"),
            "{first}"
        );
    }
    let code = fixture("functions/leetcode.cpp")
        .replace("        queue<", "volatile char kept = maze[0].data()[maze[0].size()];\n queue<");
    assert_eq!(check("leetcode-1926", "a.cpp", &code, &[]).json()["verdict"], "runtime-error");
}

#[test]
fn a_returned_grid_is_wrong_at_its_own_first_wrong_cell() {
    let ran = plain(
        "leetcode-542",
        "a.py",
        "class Solution:\n    def updateMatrix(self, mat):\n        return mat",
        &[],
    );
    assert!(
        ran.out.contains("should be 2, but is 1") && !ran.errors.contains("Its table"),
        "{}{}",
        ran.out,
        ran.errors
    );
}

#[test]
fn swapped_indices_are_one_fault_with_the_clue_about_squares() {
    let code = largest_island(
        "return max(size(grid, col, row) for row in range(len(grid)) for col in range(len(grid[0])))",
    );
    let json = check("leetcode-695", "a.py", &code, &[]).json();
    assert!(json["clues"][0]["id"] == "not-square" && json["more"].is_null(), "{json}");
    let grid: Vec<Vec<u8>> = serde_json::from_str(json["input"].as_str().unwrap()).unwrap();
    assert_ne!(grid.len(), grid[0].len());
}

#[test]
fn a_name_assumes_no_search() {
    let json = check(
        "leetcode-695",
        "a.py",
        &largest_island("return max(own * (own > 1) for own in sizes(grid))"),
        &[],
    )
    .json();
    let text = json["likely"][0]["text"].as_str().unwrap();
    assert!(
        name_of(&json) == "lone-cell-uncounted" && !text.contains("search") && !text.contains("mark"),
        "{json}"
    );
}

#[test]
#[ignore = "slow"]
fn deep_recursion_comes_first_in_a_short_report() {
    let code = format!(
        "{ISLAND_SIZES}
for _ in range(int(input())):
    cols, rows, count = map(int, input().split())
    grid = [[0] * cols for _ in range(rows)]
    for _ in range(count):
        col, row = map(int, input().split())
        grid[row][col] = 1
    print(sum(map(bool, sizes(grid))))"
    );
    let ran = plain("boj-1012", "a.py", code, &["--cases", "100"]);
    assert!(
        first_line(&ran).contains("recursion goes deeper") && ran.out.lines().count() < 150,
        "{}",
        ran.out
    );
}

#[test]
fn an_invisible_character_is_shown_and_is_wrong() {
    for (ending, shown) in [("\\0", "3<U+0000>"), ("\\u00a0", "3<U+00A0>")] {
        let code = fixture("languages/main.py").replace("cols - 1])", &format!("cols - 1], end='{ending}')"));
        let ran = plain("boj-2178", "a.py", code, &[]);
        assert!(
            first_line(&ran).contains("invisible character") && ran.out.contains(&format!("Got: {shown}")),
            "{}",
            ran.out
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_diagnosis_that_runs_out_of_time_says_so() {
    let code =
        format!("import time\ntime.sleep(1)\n{}", fixture("languages/main.py").replace("1 + 0", "2 + 0"));
    let ran = plain("boj-2178", "a.py", code, &["--budget", "1"]);
    assert!(ran.out.contains("time ran out before") && !ran.out.contains("No mistake"), "{}", ran.out);
}
