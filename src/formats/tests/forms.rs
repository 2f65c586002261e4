//! The text forms beyond a header and its rows.

use super::*;
use crate::problems::defined::tests::problem;

fn rewritten(id: &str, text: &str) -> String {
    Maze::read(text.as_bytes(), Some(problem(id)))
        .and_then(|maze| maze.to_judge_text())
        .unwrap_or_else(|error| error.to_string())
}

#[test]
fn a_judges_page_and_an_initialiser_give_the_maze_of_the_test_box() {
    for text in [
        "[[0,1],[1,0]]\r\n2\r\n",
        "Example 1:\n\nInput: grid = [[0,1],[1,0]], k = 2\nOutput: 2\nExplanation: it is 2 steps, (0,0) -> (1,1).",
        "grid =\n[[0,1],[1,0]]\nk =\n2",
        "**Input:** grid = \\[\\[0,1\\],\u{a0}\\[1,0\\]\\], k = 2",
        "int[][] grid1 = new int[][]{{0, 1}, // the top row\n {1, 0},};\nint k2 = 2;",
        "int grid[2][2] = {{0,1},{1,0}}; int k = 2;",
        "grid\tk\tresult\n[[0, 1], [1, 0]]\t2\t2\n[[0]]\t1\t0",
        "print(solution([[0,1],[1,0]], 2))",
    ] {
        assert_eq!(rewritten("leetcode-1293", text), "[[0,1],[1,0]]\n2\n", "{text}");
        assert_eq!(read(text).unwrap().problem, problem("leetcode-1293"), "{text}");
    }
    let java = "char[][] maze = {{'+','.'},{'.','+'}}; int[] entrance = new int[]{1, 0};";
    assert_eq!(rewritten("leetcode-1926", java), "[[\"+\",\".\"],[\".\",\"+\"]]\n[1,0]\n");
    assert_eq!(rewritten("programmers-154540", "maps\tresult\n[“X5”, “1X”]\t[1, 5]"), "[\"X5\",\"1X\"]\n");
}

#[test]
fn negative_cells_are_read_as_people_type_them() {
    for text in [
        "2 2\n1 -1\n-1 0\n",
        "2 2\r\n 1 -1 \r\n-1  0\r\n\r\n-1\r\n",
        "2 2\n1\t-1\n-1\t0",
        "2 2 1 -1 -1 0",
        "[[1,-1],[-1,0]]",
    ] {
        assert_eq!(rewritten("boj-7576", text), "2 2\n1 -1\n-1 0\n", "{text}");
    }
    assert_eq!(rewritten("boj-7576", "1 2\n-1\n1"), "1 2\n-1\n1\n");
}

#[test]
fn a_slip_is_refused_with_its_cause() {
    for (id, text, cause) in [
        ("leetcode-695", "[[0,1],[1]]", "Row 2 of the array has 1"),
        ("leetcode-695", "[[0,1],[1,10]]", "\"10\" is not"),
        ("leetcode-695", "[[0,1],[1,2]]", "'2' is not a letter"),
        ("leetcode-695", "[[0,1],[1,0]]\n[[1]]", "second grid"),
        ("leetcode-1293", "[[0,1],[1,0]]", "arguments: K"),
        ("leetcode-1926", "[[\".\"]]\n[0,1]", "counted from 0"),
        ("boj-1012", "1\n3 2 2\n0 0\n1 2", "Line 4, column 1: This cell is outside"),
        ("boj-1012", "1\n3 2 2\n0 0", "promises 2 cells"),
        ("boj-1012", "1\n3 2 1\n0 0\n1 1", "more numbers follow"),
        ("boj-7562", "1\n4\n0 0\n1 2\n4\n0 0\n1 1", "more numbers follow"),
        ("boj-7576", "2 2\n1 -2\n0 0", "is not a letter"),
    ] {
        assert!(rewritten(id, text).contains(cause), "{id} {text}: {}", rewritten(id, text));
    }
}

#[test]
fn a_problem_file_may_have_no_header_or_a_constant_and_several_examples() {
    let file = |input: &str, limits: &str, texts: [&str; 2]| {
        let [first, second] = texts;
        format!(
            r#"Problem(id: "own", title: (ko: "섬"), statement: (ko: "섬을 세세요."), input: ({input}), limits: ({limits}),
            tiles: {{"0": Floor, "1": Land}}, question: Regions(of: ["1"]), output: (answer: "{{count}}"),
            examples: [(input: {first:?}, output: "2"), (input: {second:?}, output: "1")])"#
        )
    };
    let fixed = "rows: (least: 2, most: 2), cols: (least: 2, most: 2)";
    for (input, limits, texts) in [
        ("", "", ["101\n001\n", "1\n"]),
        ("spaced: true", fixed, ["1 0\n0 1\n", "1 1\n0 0\n"]),
        ("cases: Counted", fixed, ["1\n10\n01\n", "1\n11\n00\n"]),
        (r#"header: "C R 1""#, "", ["3 1 1\n101\n", "1 1 1\n1\n"]),
        (r#"header: "R / C / GRID", rows: JsonStrings"#, "", ["1\n3\n[\"101\"]\n", "1\n1\n[\"1\"]\n"]),
        (r#"header: "N / P", rows: Points("R C", "1")"#, "", ["2\n2\n1 1\n2 2\n", "2\n1\n1 2\n"]),
    ] {
        let own = Problem::read(file(input, limits, texts).as_bytes())
            .unwrap_or_else(|error| panic!("{input}: {error}"));
        assert_eq!(crate::words::Language::English.translate(own.spec().name), "섬");
        for text in texts {
            assert_eq!(Maze::read(text.as_bytes(), Some(own)).unwrap().to_judge_text().unwrap(), text);
        }
        let error = Problem::read(file(input, limits, [texts[0]; 2]).as_bytes()).unwrap_err();
        assert!(error.to_string().contains("Example 2: These rules answer"), "{error}");
    }
}

#[test]
fn a_text_that_several_judges_could_give_is_never_guessed() {
    let chosen = |text: &str| read(text).map(|maze| maze.problem.to_string()).map_err(|error| error.key());
    assert_eq!(chosen("3 2\n0 0 0\n0 0 1"), Ok("boj-7576".into()));
    assert_eq!(chosen("5\n00000\n01100\n00000\n00010\n00000"), Ok("boj-2667".into()));
    assert_eq!(chosen("5\n10000\n01100\n00000\n00010\n00001"), Err("read-ambiguous"));
    assert_eq!(chosen("1,1,0,0\n0,0,0,1\n0,1,0,1"), Err("read-doubtful"));
}

#[test]
fn no_legal_input_is_read_as_another_problems() {
    let mut misread = Vec::new();
    for &problem in Problem::all() {
        for nth in 0..25 {
            let case = crate::cases::family_case(problem, crate::problems::Scale::Small, nth, 7).unwrap();
            match read(&case.input) {
                Ok(maze) if maze.problem != problem => {
                    misread.push(format!("{problem} as {}: {:?}", maze.problem, case.input))
                }
                _ => {}
            }
        }
    }
    assert_eq!(misread.join("\n"), "");
}

#[test]
fn a_users_own_problem_has_no_priority_and_its_edition_is_ignored() {
    let file = |tiles: &str| {
        let text = format!(
            r#"Problem(id: "mine", edition: 1, title: (en: "Mine"), input: (header: "R C"), tiles: {{{tiles}}},
            question: Regions(of: ["."]), output: (answer: "{{count}}"), example: (input: "1 1\n.", output: "1"))"#
        );
        Problem::read(text.as_bytes()).unwrap()
    };
    for (tiles, text) in
        [(r##"".": Floor, "#": Wall"##, "1 3\n.#."), (r#"".": Floor, "N": Wall, "D": Land"#, "1 3\nN.D")]
    {
        let options = ReadOptions { own: vec![file(tiles)], ..ReadOptions::default() };
        let reading = read_text(text, &options, &TaskHandle::default()).unwrap();
        assert_eq!(reading.asked_as(None).unwrap_err().key(), "read-ambiguous", "{text}");
    }
}

#[test]
fn a_worksheet_asks_for_what_the_problem_prints() {
    for (printed, output, question) in
        [("steps", 4, "How many moves"), ("cells", 5, "How many cells"), ("cost", 8, "lowest total cost")]
    {
        let file = format!(
            r#"Problem(id: "y", title: (en: "Y"), input: (header: "R C"), tiles: {{".": Floor, "S": Start, "E": Exit, "9": Cost(9)}},
            start: Letter, goal: Letter, costs: (floor: 2), output: (route: "{{{printed}}}", no_route: "NO"),
            example: (input: "2 3\nS9E\n...", output: "{output}"))"#
        );
        let maze = read(file).unwrap();
        let solution = maze.solve().unwrap();
        assert!(maze.rules_in_words(crate::words::Language::English).contains(question), "{printed}");
        assert!(maze.paper_answer(&solution).english().ends_with(&output.to_string()), "{printed}");
        assert_eq!(maze.is_meant_by(&solution, "8"), printed == "cost");
    }
}
