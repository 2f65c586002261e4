//! Guesses the language of pasted code by counting its marks, which are words that are typical of one
//! language.

use std::cmp::Reverse;

use super::{LANGUAGES, ProgramLanguage};
use crate::checker::source::scan::{has_word, without_comments_and_strings};

const C_FAMILY: &[&str] = &["#include", "int main", "scanf(", "printf(", "#define"];

/// Each entry is a language's id with its lists of marks. A tie goes to the earlier language.
const MARKS: &[(&str, &[&[&str]])] = &[
    ("c", &[C_FAMILY, &["<stdbool.h>", "typedef struct", "int**"]]),
    (
        "cpp",
        &[
            C_FAMILY,
            &[
                "<iostream>",
                "<bits/stdc++",
                "<cstdio>",
                "<cstring>",
                "<queue>",
                "<vector>",
                "<algorithm>",
                "using namespace",
                "std::",
                "vector<",
                "queue<",
                "pair<",
                "public:",
                "cin",
                "cout",
                "push_back",
                "auto",
            ],
        ],
    ),
    (
        "java",
        &[&[
            "import java.",
            "void main(String",
            "System.out",
            "System.in",
            "public int",
            "public static",
            "int[][]",
            "char[][]",
            "String[]",
            "new int[",
            "boolean",
            "LinkedList<",
            "ArrayDeque<",
            ".length",
        ]],
    ),
    (
        "python",
        &[&[
            "def",
            "input(",
            "sys.stdin",
            "open(0)",
            "import sys",
            "from collections",
            "in range(",
            "self",
            "elif",
            "):\n",
            "len(",
            "class Solution:",
            ".append(",
            "True",
            "False",
            "print(",
        ]],
    ),
    (
        "javascript",
        &[&[
            "require(",
            "console.log",
            "function",
            "const",
            "let",
            "=>",
            "===",
            ".length",
            "var",
            ".shift()",
        ]],
    ),
    (
        "kotlin",
        &[&[
            "fun",
            "fun main",
            "import java.",
            "val",
            "var",
            "readLine()",
            "readln(",
            "IntArray",
            "println(",
            "until",
        ]],
    ),
    (
        "csharp",
        &[&[
            "Console.",
            "using System",
            "void Main",
            "public int",
            "public static",
            "new int[",
            ".Length",
            "string[]",
            "int[,]",
        ]],
    ),
    ("go", &[&["package main", "func", "fmt.", ":=", "len(", "var", "[]int"]]),
    ("rust", &[&["fn", "fn main", "let", "let mut", "use std::", "println!", "vec!", "Vec<", "usize"]]),
];

/// A program has at least one of these words. A grid that is written as an array literal has marks too, but
/// none of these.
const STATEMENTS: [&str; 6] = ["return", "for", "while", "main", "print", "def"];

impl ProgramLanguage {
    pub fn of_code(code: &str) -> Option<&'static Self> {
        likeliest(code).map(|(language, _)| language)
    }

    /// Whether pasted text is a program, and not a maze or a route.
    pub fn is_program(text: &str) -> bool {
        likeliest(text).is_some_and(|(language, marks)| {
            let code = without_comments_and_strings(text, language.comment);
            marks >= 2 && STATEMENTS.iter().any(|word| has_word(&code, word))
        })
    }
}

/// Returns the language with the most marks in `code`, and their number.
fn likeliest(code: &str) -> Option<(&'static ProgramLanguage, usize)> {
    let is_hash_comment =
        |line: &&str| line.trim_start().starts_with("# ") && !line.trim_start().starts_with("# include");
    let lines: Vec<&str> = code.lines().filter(|line| !is_hash_comment(line)).collect();
    let [after_slashes, after_hashes] =
        ["//", "#"].map(|comment| without_comments_and_strings(&lines.join("\n"), comment));
    let counted = MARKS.iter().filter_map(|&(id, marks)| {
        let language = LANGUAGES.iter().find(|language| language.id == id)?;
        let code = if language.comment == "#" { &after_hashes } else { &after_slashes };
        Some((language, marks.concat().into_iter().filter(|mark| has_word(code, mark)).count()))
    });
    counted.filter(|&(_, marks)| marks > 0).min_by_key(|&(_, marks)| Reverse(marks))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_with_the_most_marks_is_taken() {
        for (code, id) in [
            ("def solution(maps):\n    return len(maps)", "python"),
            ("# using namespace std; #include <iostream>\nn = int(input())\nprint(n)", "python"),
            ("#include <stdio.h>\nvoid input() {}\nint main() { input(); }", "c"),
            ("#include <stdio.h>\n#include <queue>\nint main() { input(); }", "cpp"),
            ("class Solution {\npublic:\n int f(vector<int>& a) { return 0; }\n};", "cpp"),
            ("class Solution {\n public int f(int[][] a) { input(); return a.length; }\n}", "java"),
            ("const input = () => lines.shift();\nfor (let i of input()) console.log(i);", "javascript"),
        ] {
            assert_eq!(ProgramLanguage::of_code(code).map(|language| language.id), Some(id), "{code}");
            assert!(ProgramLanguage::is_program(code), "{code}");
        }
    }

    #[test]
    fn each_fixture_is_known_and_no_grid_is_a_program() {
        for file in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/languages")).unwrap()
        {
            let path = file.unwrap().path();
            let code = std::fs::read_to_string(&path).unwrap();
            assert_eq!(ProgramLanguage::of_code(&code), ProgramLanguage::for_file(&path).next(), "{path:?}");
        }
        for text in [
            "int[][] grid = new int[][] {\n{0, 1},\n{1, 0}};",
            "vector<vector<int>> grid = {\n{0, 1},\n{1, 0}};",
            "Maze(\n notes: \"def f():\n for x in range(3): print(x)\",\n rows: [\"S.E\"],\n)",
        ] {
            assert!(!ProgramLanguage::is_program(text), "{text}");
        }
    }
}
