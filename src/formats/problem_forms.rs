//! The right form of each field of a problem file, to show beside a mistake in it.

use super::ron_tokens::path_at;

/// Each field's path with an example of it. A dot leads from a field to one inside it.
const FORMS: [(&str, &str); 28] = [
    ("id", r#"id: "my-maze""#),
    ("title", r#"title: (en: "My maze", ko: "내 미로")"#),
    ("source", r#"source: (en: "Baekjoon 2178")"#),
    ("statement", r#"statement: (en: "How many steps?")"#),
    ("input", r#"input: (header: "R C", spaced: false, cases: One)"#),
    ("input.rows", r#"rows: Letters"#),
    ("function", r#"function: (name: "solution", arguments: ["maps"], returns: Int)"#),
    ("tiles", r#"tiles: {".": Floor, "L": Exit, "a": Key, "A": Door("a"), "~": Cost(5)}"#),
    ("names", r#"names: {"~": (en: "Mud")}"#),
    ("looks", r#"looks: {"1": House}"#),
    ("question", r#"question: Regions(of: ["1"], corners_join: false)"#),
    ("start", r#"tiles: {"S": Start}, start: Letter"#),
    ("goal", r#"tiles: {"L": Exit}, goal: Letter"#),
    ("ends", "ends: (may_be_walls: true, may_coincide: true)"),
    ("moves", "moves: Eight"),
    ("budget", "budget: (spent_on: Walls, least: 1, most: 10)"),
    ("hazard", "hazard: (wins_ties: true, enters_exit: true)"),
    ("costs", "costs: (floor: 1, wall: 3)"),
    ("turns", "turns: (cost: 500)"),
    ("deadline", "deadline: (least: 1, most: 10000)"),
    ("output", r#"output: (answer: "{steps}", no_answer: "-1")"#),
    ("limits", r#"limits: (rows: (least: 5, most: 100), once: ["2"], seconds: 1.0)"#),
    ("limits.rows", "rows: (least: 5, most: 100)"),
    ("limits.cols", "cols: (least: 5, most: 100)"),
    ("limits.cells", "cells: (least: 2, most: 10000)"),
    ("limits.counts", r#"counts: {"2": (least: 2, most: 10)}"#),
    ("example", r#"example: (input: "1 2\nSE", output: "1")"#),
    ("examples", r#"examples: [(input: "1 2\nSE", output: "1")]"#),
];

/// Returns the example for the innermost field that is open at this line and column.
pub(super) fn right_form(text: &str, (line, column): (usize, usize)) -> Option<&'static str> {
    let line_start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let in_line: usize = text[line_start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum();
    let path = path_at(text, line_start + in_line);
    (1..=path.len()).rev().find_map(|depth| {
        let wanted = path[..depth].join(".");
        FORMS.iter().find(|(field, _)| *field == wanted).map(|&(_, form)| form)
    })
}
