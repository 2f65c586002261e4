//! Functions that the translations call, where a word's form depends on an argument.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

type Function = fn(&[String]) -> Option<String>;

pub(super) fn add_functions(bundle: &mut FluentBundle<FluentResource>) {
    let functions: [(&str, Function); 4] = [
        ("LOWER", |words| Some(words.first()?.to_lowercase())),
        ("GOING_ON", |words| Some(going_on(words.first()?))),
        ("ORDINAL", |words| Some(korean_ordinal(words.first()?))),
        ("WITH", |words| {
            Some(words.first()?.clone() + words.get(if ends_in_consonant(&words[0]) { 1 } else { 2 })?)
        }),
    ];
    for (name, function) in functions {
        // Adding fails only for a name that is taken.
        let _ = bundle.add_function(name, move |arguments, _| {
            function(&arguments.iter().map(text_of).collect::<Vec<_>>())
                .map_or(FluentValue::Error, Into::into)
        });
    }
}

fn text_of(value: &FluentValue<'_>) -> String {
    match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => number.as_string().into_owned(),
        _ => String::new(),
    }
}

/// A sentence that goes on after a colon or a comma loses its capital.
fn going_on(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn korean_ordinal(number: &str) -> String {
    match number {
        "1" => "첫 번째".to_owned(),
        "2" => "두 번째".to_owned(),
        "3" => "세 번째".to_owned(),
        _ => format!("{number}번째"),
    }
}

/// A Korean particle has two forms, and this chooses between them. Digits and letters count as they are read.
fn ends_in_consonant(word: &str) -> bool {
    match word.chars().rfind(|letter| letter.is_alphanumeric()) {
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(28),
        Some(other) => "013678lmnrLMNR".contains(other),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use crate::words::{Language, msg};

    #[test]
    fn korean_particles_and_ordinals_fit_their_word() {
        let safe = |hazard: &str| Language::Korean.format(&msg!("defined-why-safe", hazard = hazard));
        assert!(safe("불").contains("불이 ") && safe("몬스터").contains("몬스터가 "));
        let step = |step: usize| Language::Korean.format(&msg!("defined-grade-late", step = step));
        assert!(step(1).starts_with("첫 번째 이동") && step(11).starts_with("11번째 이동"));
    }
}
