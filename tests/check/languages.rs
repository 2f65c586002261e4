//! `mazewright check --source` on real programs, through each language's own tools.

use crate::common::{self, Ran, run, warnings};

/// It is right. With `2 + 0` for its `1 + 0`, it counts a cell too many.
fn program(ending: &str) -> String {
    common::fixture(&format!("languages/main.{ending}"))
}

fn check(ending: &str, code: impl AsRef<[u8]>, options: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(format!("내 풀이.{ending}"));
    std::fs::write(&source, code).unwrap();
    let source = source.to_str().unwrap();
    run(
        &[&["check", "--json", "--problem", "boj-2178", "--cases", "14", "--source", source], options]
            .concat(),
        "",
    )
}

fn passes(ending: &str, code: impl AsRef<[u8]>, options: &[&str]) -> String {
    let json = check(ending, code, options).json();
    assert_eq!((&json["verdict"], &json["cases"]), (&"passed".into(), &14.into()), "{json}");
    warnings(&json)
}

fn judges_both_ways(ending: &str, options: &[&str]) {
    assert_eq!(passes(ending, program(ending), options), "");
    let wrong = check(ending, program(ending).replace("1 + 0", "2 + 0"), options).json();
    assert_eq!([&wrong["verdict"], &wrong["expected"], &wrong["got"]], ["wrong-answer", "3", "4"], "{wrong}");
    assert_eq!(warnings(&wrong), "");
}

#[test]
fn c() {
    judges_both_ways("c", &[]);
}

#[test]
fn cpp() {
    judges_both_ways("cpp", &[]);
}

#[test]
#[ignore = "slow"]
fn java() {
    judges_both_ways("java", &[]);
}

#[test]
fn python() {
    judges_both_ways("py", &[]);
}

#[test]
#[ignore = "needs PyPy"]
fn pypy() {
    judges_both_ways("py", &["--language", "pypy"]);
}

#[test]
#[ignore = "slow"]
fn javascript() {
    judges_both_ways("js", &[]);
}

#[test]
#[ignore = "needs kotlinc, which .ci/run does not install"]
fn kotlin() {
    judges_both_ways("kt", &[]);
}

#[test]
#[ignore = "needs Go"]
fn go() {
    judges_both_ways("go", &[]);
}

#[test]
#[ignore = "needs Mono or .NET"]
fn csharp() {
    judges_both_ways("cs", &[]);
}

#[test]
fn cpp20_builds_too_and_a_compile_error_names_the_users_file() {
    let newer = program("cpp")
        .replace("lerp", "zero")
        .replace("cin >> (grid[row] + 1)", "scanf(\"%s\", grid[row] + 1)");
    let newer = newer
        .replace("cin >> rows >> cols", "scanf(\"%d %d\", &rows, &cols)")
        .replace("1 + 0", "set{1}.contains(1)");
    assert!(passes("cpp", newer, &[]).contains("only as C++20"));
    let broken = check("cpp", "int main() {\n  oops;\n}", &[]);
    assert!(broken.status == 2 && broken.errors.contains("내 풀이.cpp:2:3"), "{}", broken.errors);
}

#[test]
fn the_stand_in_for_gccs_header_and_other_commands_can_be_used() {
    let build = "g++ -std=c++17 -I . -DBOJ -DFIRST=1 -o {program} {source}";
    assert_eq!(passes("cpp", program("cpp").replace("1 + 0", "FIRST"), &["--build", build]), "");
    assert_eq!(passes("txt", program("py"), &["--run", "python3 {source}"]), "");
}

#[test]
fn a_missing_tool_in_a_folder_with_a_space_is_named_whole() {
    let ran = check("c", "", &["--build", "\"Program Files/cc\" {source}"]);
    assert!(ran.status == 2 && ran.errors.contains("Program Files/cc was not found"), "{}", ran.errors);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn undefined_behaviour_and_crashes_get_their_line() {
    let with = |line: &str| program("cpp").replace("    cout <<", &format!("{line}\n    cout <<"));
    let quiet = passes("cpp", with("volatile int sum = INT_MAX - 1 + rows;"), &[]);
    assert!(
        quiet.starts_with("내 풀이.cpp, line 22: undefined behaviour (signed integer overflow"),
        "{quiet}"
    );
    for (line, words) in [
        ("if (rows > 2) lerp = vector<int>()[0];", "line 22: it reads or writes outside"),
        ("if (rows > 2) vector<int>().at(0);", "line 22: it crashes"),
    ] {
        let crashed = check("cpp", with(line), &[]).json();
        assert!(crashed["verdict"] == "runtime-error" && warnings(&crashed).contains(words), "{crashed}");
    }
}

#[test]
fn a_source_in_another_encoding_runs() {
    let utf16: Vec<u8> =
        format!("\u{feff}{}", program("py")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(passes("py", utf16, &[]), "");
    let cp949 = encoding_rs::EUC_KR.encode(&format!("# coding: cp949\n{}", program("py"))).0.into_owned();
    assert_eq!(passes("py", cp949, &[]), "");
}

#[test]
fn python_prints_utf8_whatever_the_systems_code_page() {
    assert_eq!(passes("py", format!("import sys\nassert sys.flags.utf8_mode\n{}", program("py")), &[]), "");
}

#[test]
fn what_the_judge_would_refuse_is_a_warning() {
    assert!(
        passes("java", format!("package boj.silver;\n{}", program("java")), &[])
            .contains("\"package boj.silver;\"")
    );
    let code = format!("# import numpy\nif False:\n    import numpy\n{}", program("py"));
    assert_eq!(passes("py", code, &[]), "내 풀이.py, line 3: the judge does not have import numpy.");
}

#[test]
#[ignore = "slow"]
fn another_judge_has_other_warnings() {
    let warned = |name, code| {
        warnings(
            &common::check_source("atcoder-abc007c", name, code, |command| {
                command.args(["--cases", "1"]);
            })
            .json(),
        )
    };
    assert!(!warned("a.py", "if False:\n    import numpy\nprint(0)").contains("numpy"));
    let code = "public class Maze { public static void main(String[] args) {} }";
    assert!(warned("a.java", code).contains("class Main"));
    assert!(
        !warnings(&common::check_source("cses-1192", "a.java", code, |_| ()).json()).contains("class Main")
    );
}

#[test]
fn javascript_reads_the_input_by_each_of_its_usual_paths() {
    assert!(program("js").contains("/dev/stdin"));
    for path in ["dev/stdin", "./dev/stdin"] {
        assert_eq!(passes("js", program("js").replace("/dev/stdin", path), &[]), "");
    }
}

#[test]
fn an_invisible_space_is_named_with_its_line() {
    for (ending, code, words) in [
        ("py", "# a\u{a0}comment\nif True:\n\u{a0}   print(1)", "line 3, has an invisible space (U+00A0)"),
        ("cpp", "int main() {\n  return\u{200b} 0;\n}", "line 2, has an invisible space (U+200B)"),
    ] {
        let ran = check(ending, code, &[]);
        assert!(ran.status == 2 && ran.errors.lines().next().unwrap().contains(words), "{}", ran.errors);
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_never_answers_gets_no_counterexample() {
    let json =
        check("py", format!("import sys\nsys.stdin = open('input.txt')\n{}", program("py")), &[]).json();
    assert!(
        json["verdict"] == "runtime-error" && json["fails_everywhere"] == true && json["input"] == "",
        "{json}"
    );
    assert!(json["stderr"].as_str().unwrap().contains("File \"내 풀이.py\", line 2"), "{json}");
    assert!(warnings(&json).contains("line 2, names a file"), "{json}");
    let only_small = check("py", program("py") + "assert rows * cols > 4", &[]).json();
    assert!(only_small["fails_everywhere"].is_null() && only_small["input"] != "", "{only_small}");
}

#[test]
#[ignore = "slow"]
fn an_output_in_the_wrong_form_is_said_to_be_that() {
    for (before, after, words) in [
        ("print(cells[", "print(*grid, sep='\\n')\nprint(cells[", "among extra output"),
        ("input().split()", "input('Size: ').split()", "among extra output"),
        ("print(cells[", "print('Problem 1:', cells[", "among extra output"),
        (
            "print(cells[",
            "print('Yes' if rows > 3 else 'No') or exit(0 * cells[",
            "another problem's output (ghosts)",
        ),
    ] {
        let json = check("py", program("py").replace(before, after), &[]).json();
        let said = format!("{} {}", json["clues"][0]["text"], warnings(&json));
        assert!(json["verdict"] == "wrong-answer" && said.contains(words), "{after}: {json}");
    }
}

#[test]
fn a_full_heap_is_the_memory_limit() {
    for (ending, before, after) in [
        (
            "java",
            "depth(300000);",
            "List<int[]> all = new ArrayList<>(); while (args != null) all.add(new int[9999]);",
        ),
        ("js", "const waiting", "const all = []; for (;;) all.push(Array(9999).fill(0));\nconst waiting"),
    ] {
        let json = check(
            ending,
            program(ending).replace(before, after),
            &["--memory-limit", "150", "--time-limit", "30"],
        )
        .json();
        assert_eq!(json["verdict"], "memory-limit", "{json}");
    }
}

#[test]
fn an_overrun_on_the_largest_maze_and_a_bad_exit_status_are_named() {
    let short = program("c")
        .replace("volatile int queue[6000000]", "static int queue[9000], spare[9000]; spare[0] = 1");
    let json = check("c", short, &[]).json();
    assert!(!cfg!(target_os = "linux") || warnings(&json).contains("index 9000 out of bounds"), "{json}");
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("a.c");
    std::fs::write(&source, program("c").replace("cells[rows][cols]);", "cells[rows][cols]); return 2;"))
        .unwrap();
    let ran = run(&["check", "--problem", "boj-2178", "--source", source.to_str().unwrap()], "");
    assert!(ran.status == 1 && ran.out.contains("Its answer is right"), "{}", ran.out);
}
