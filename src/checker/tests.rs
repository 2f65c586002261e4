use super::*;

#[test]
fn output_is_compared_token_by_token() {
    let outputs_match = |expected: &str, got: &str| {
        let text = match expected {
            "1 2" => "3 5\n.gggg\nSg..F\n.gggg",
            "Yes" => "ND",
            _ => "H#XP",
        };
        let case = Case::of(Maze::read(text.as_bytes(), None).unwrap()).unwrap();
        assert_eq!(case.expected, expected);
        case.accepts(got)
    };
    assert!(outputs_match("1 2", "  1\r\n2\n\n"));
    assert!(
        !outputs_match("1 2", "12")
            && !outputs_match("1 2", "1 2 3")
            && !outputs_match("Yes", "YES")
            && !outputs_match("0", "")
    );
}

#[test]
fn commands_split_at_spaces_outside_quotes() {
    let words = split_command(r#""C:\Program Files\py.exe" -X 'a b' "" 내풀이.py; rm"#).unwrap();
    assert_eq!(words, [r"C:\Program Files\py.exe", "-X", "a b", "", "내풀이.py;", "rm"]);
    assert_eq!(split_command("run \"a").unwrap_err().key(), "check-open-quote");
}

#[test]
fn slower_languages_get_more_time() {
    let seconds = |name: &str| {
        Launch::Source(name.into(), Toolchain::usual_for(name.as_ref()).unwrap()).usual_time_limit().as_secs()
    };
    assert_eq!(["a.cpp", "a.C", "a.rs", "a.java", "a.py", "a.js"].map(seconds), [2, 2, 2, 5, 8, 8]);
    assert_eq!(Toolchain::usual_for("a.cob".as_ref()).unwrap_err().key(), "check-unknown-language");
}

#[test]
fn java_is_built_under_the_name_of_its_class() {
    let names = |code: &str| program::JavaNames::of(code).map(|names| (names.file, names.class));
    let nested = "package boj.gold; // class Wrong\nclass Pair {} public final class B1445{ static class Node {} public static void main(String[] a) {} }";
    assert_eq!(names(nested), Some(("B1445".into(), "boj.gold.B1445".into())));
    assert_eq!(
        names("class Main { public static void main(String[] a) {} }"),
        Some(("Main".into(), "Main".into()))
    );
}
