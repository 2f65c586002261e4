use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

/// Each entry's key, with the arguments that it uses.
fn entries(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let text = language.source();
    assert!(FluentResource::try_new(text.into()).is_ok(), "{language:?} does not parse");
    let (mut entries, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with([' ', '}']) {
            key = line.split_once(" =").unwrap().0;
            assert!(entries.insert(key, BTreeSet::new()).is_none(), "{key} is given twice");
        }
        entries
            .entry(key)
            .or_default()
            .extend(line.split('$').skip(1).map(|rest| rest.split([' ', ',', ')']).next().unwrap()));
    }
    entries
}

fn source_under(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().is_some_and(|stem| stem != "tests"));
    paths
        .map(|path| if path.is_dir() { source_under(&path) } else { std::fs::read_to_string(path).unwrap() })
        .collect()
}

#[test]
fn both_languages_have_the_same_entries_and_arguments() {
    let (english, korean) = (entries(Language::English), entries(Language::Korean));
    for key in english.keys().chain(korean.keys()) {
        assert_eq!(english.get(key), korean.get(key), "{key}");
    }
}

#[test]
fn the_source_uses_every_entry_and_no_other() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let entries = entries(Language::English);
    for key in entries.keys() {
        // The words for a built-in example are found by its file name.
        assert!(source.contains(&format!("\"{key}\"")) || key.starts_with("example-"), "{key} is never used");
    }
    let families: BTreeSet<&str> = entries.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let is_key = |text: &&str| {
        let is_kebab =
            text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') && !text.ends_with('-');
        is_kebab && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
    };
    for key in source.split('"').filter(is_key) {
        assert!(entries.contains_key(key), "{key} has no words");
    }
}

#[test]
fn the_language_follows_the_locale() {
    assert_eq!(["ko-KR", "ko_KR.UTF-8", "ko"].map(Language::of_locale), [Language::Korean; 3]);
    assert_eq!(["en-US", "kok-IN", ""].map(Language::of_locale), [Language::English; 3]);
}

#[test]
fn a_page_has_one_name_and_korean_has_no_stand_in_particles() {
    for language in [Language::English, Language::Korean] {
        for (page, command) in [
            ("tab-why", "do-tab-why"),
            ("tab-text", "do-tab-text"),
            ("tab-try", "do-tab-try"),
            ("tab-check", "do-tab-check"),
        ] {
            assert!(language.translate(command).starts_with(&format!("{}:", language.translate(page))));
        }
    }
    for stiff in ["(으)로", "(이)", "을(를)", "이(가)", "은(는)", "tick }초", "last }초"] {
        assert!(!Language::Korean.source().contains(stiff), "{stiff}");
    }
}
