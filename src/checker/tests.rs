use std::time::Duration;

use super::running::crash;
use super::source::java;
use super::toolchains::windows_stack;
use super::*;
use crate::cases::Case;
use crate::maze::Maze;
use crate::problems::Problem;

#[test]
fn output_is_compared_token_by_token() {
    const TRASH: &str = "3 5\n.gggg\nSg..F\n.gggg";
    for (input, expected, got, is_accepted) in [
        (TRASH, "1 2", "  1\r\n2\n\n", true),
        (TRASH, "1 2", "12", false),
        (TRASH, "1 2", "1 2 3", false),
        ("ND", "Yes", "YES", false),
        ("H#XP", "0", "", false),
    ] {
        let case = Case::of(Maze::read(input.as_bytes(), None).unwrap()).unwrap();
        assert_eq!((&*case.expected, case.accepts(got)), (expected, is_accepted), "{got:?}");
    }
}

#[test]
fn commands_split_at_spaces_outside_quotes() {
    let words = split_command(r#""C:\Program Files\py.exe" -X 'a b' "" 내풀이.py; rm"#).unwrap();
    assert_eq!(words, [r"C:\Program Files\py.exe", "-X", "a b", "", "내풀이.py;", "rm"]);
    assert_eq!(split_command("run \"a").unwrap_err().key(), "check-open-quote");
}

#[test]
fn each_problem_has_its_judges_limits_and_slower_languages_get_more() {
    let limits = |id: &str, launch: Launch| {
        let limits = RunLimits::of_judge(id.parse().unwrap(), launch.language());
        (limits.time.as_secs(), limits.megabytes)
    };
    let source = |name: &str| Launch::of_file(name.as_ref());
    let command = |line: &str| Launch::Command(split_command(line).unwrap());
    let of_sources =
        ["a.cpp", "a.C", "a.rs", "a.java", "a.py", "a.js"].map(|name| limits("trash", source(name)));
    assert_eq!(of_sources, [(2, 128), (2, 128), (2, 128), (5, 272), (8, 288), (8, 256)]);
    let of_commands = ["./pyramid", "/opt/pypy3.10 a.py", "PY.exe -3 a", "./a.py"]
        .map(|line| limits("boj-2178", command(line)));
    assert_eq!(of_commands, [(1, 192), (5, 512), (5, 416), (5, 416)]);
    let of_python =
        ["cses-1193", "atcoder-abc007c", "boj-1261", "leetcode-200"].map(|id| limits(id, source("a.py")));
    assert_eq!(of_python, [(1, 512), (2, 256), (1, 128), (8, 544)]);
    let unknown = source("a.cob").prepare(
        Problem::Gifts,
        RunLimits::of_judge(Problem::Gifts, None),
        &TaskHandle::default(),
    );
    assert_eq!(unknown.err().unwrap().key(), "check-unknown-language");
}

#[test]
fn widened_limits_saturate() {
    let widened = |seconds: u64, megabytes: u32| {
        let limits = RunLimits { time: Duration::from_secs(seconds), megabytes }.widened(3.0);
        (limits.time, limits.megabytes)
    };
    assert_eq!(widened(2, 128), (Duration::from_secs(6), 384));
    assert_eq!(widened(u64::MAX / 2, u32::MAX), (Duration::MAX, u32::MAX));
}

#[test]
fn a_windows_status_is_put_into_words() {
    let words = |code: u32| crash::describe_code(code as i32).english();
    assert!(words(0xC000_00FD).contains("0xC00000FD: its stack overflowed"));
    assert!(words(0xC000_0135).contains("DLL") && words(9009).contains("Microsoft Store"));
    assert!(words(0xC000_0374).contains("damaged its heap"));
    assert_eq!(words(3), "The program ended with exit status 3.");
}

#[test]
fn the_stack_of_a_windows_program_is_set_in_its_header() {
    for (magic, expected) in [(1, [0, 0, 0, 0x10, 9, 9, 9, 9, 9]), (2, [0, 0, 0, 0x20, 0, 0, 0, 0, 9])] {
        let mut image = [9; 256];
        image[..2].copy_from_slice(b"MZ");
        image[0x3c..0x44].copy_from_slice(b"\x40\0\0\0PE\0\0");
        image[0x58..0x5a].copy_from_slice(&[0x0b, magic]);
        assert_eq!(windows_stack::set_reserve(&mut image[..0xa2], 512 << 20), None);
        windows_stack::set_reserve(&mut image, 512 << 20).unwrap();
        assert_eq!(image[0xa0..0xa9], expected);
    }
}

#[test]
fn java_is_built_under_the_name_of_its_class() {
    let names = |code: &str| Some(java::JavaNames::of(code)).map(|names| (names.file, names.class));
    let nested = "package boj.gold; // class Wrong\nclass Pair {} public final class B1445{ static class Node {} public static void main(String[] a) {} }";
    assert_eq!(names(nested), Some(("B1445".into(), "boj.gold.B1445".into())));
    assert_eq!(
        names(
            "/* package a;\n public class B { */ class Main { char c = '{'; String s = \"\\\" class C //\"; public static void main(String[] a) {} }"
        ),
        Some(("Main".into(), "Main".into()))
    );
}
