//! Messages as values, put into English or Korean only when somebody reads them.

mod grammar;

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

/// `msg!("key", name = value)` is the entry `key` of `assets/i18n` with its arguments.
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message { key: $key, args: vec![$((stringify!($name), $value.into())),*] }
    };
}
pub(crate) use msg;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Number(u64),
    Text(String),
    Nested(Message),
    Label(Label),
}

/// A few words that can be copied freely: an entry of the translations, or words from a problem file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Label {
    Key(&'static str),
    /// An entry with the one argument `text`, such as a key with its letter.
    WithText(&'static str, &'static str),
    Given(&'static Bilingual),
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bilingual {
    /// If one language is left out, the other is shown in its place.
    #[serde(default)]
    pub en: String,
    #[serde(default)]
    pub ko: String,
}

impl From<&'static str> for Label {
    fn from(key: &'static str) -> Self {
        Self::Key(key)
    }
}

impl From<Label> for Message {
    fn from(label: Label) -> Self {
        msg!("verbatim", text = label)
    }
}

macro_rules! into_arg {
    ($($from:ty => |$value:ident| $arg:expr;)*) => {
        $(impl From<$from> for Arg {
            fn from($value: $from) -> Self {
                $arg
            }
        })*
    };
}

into_arg! {
    u32 => |number| Arg::Number(number.into());
    u64 => |number| Arg::Number(number);
    usize => |number| Arg::Number(number as u64);
    String => |text| Arg::Text(text);
    &str => |text| Arg::Text(text.to_owned());
    &std::path::Path => |path| Arg::Text(path.display().to_string());
    Message => |message| Arg::Nested(message);
    Label => |label| Arg::Label(label);
}

/// Cuts something that the user wrote, which may be of any length, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// Cuts a text to what fits on a screen. A last line of `…` shows that there was more.
pub(crate) fn clipped(text: &str) -> String {
    const MAX_LINES: usize = 40;
    const MAX_CHARS: usize = 4000;
    let kept: String =
        text.split_inclusive('\n').take(MAX_LINES).flat_map(str::chars).take(MAX_CHARS).collect();
    if kept.len() < text.trim_end().len() { format!("{}\n…\n", kept.trim_end()) } else { kept }
}

/// Whether the character cannot be seen, or looks like a plain space and is none.
pub(crate) fn is_invisible(sign: char) -> bool {
    !sign.is_ascii_whitespace()
        && (sign.is_control()
            || sign.is_whitespace()
            || matches!(sign, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'))
}

/// Writes each invisible character as its code, such as `<U+0000>`.
pub(crate) fn visible(text: &str) -> String {
    let shown =
        |sign: char| if is_invisible(sign) { format!("<U+{:04X}>", u32::from(sign)) } else { sign.into() };
    text.chars().map(shown).collect()
}

impl Message {
    /// Joins `items` into one list. Returns `None` if there are none.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Option<Self> {
        items.into_iter().reduce(|first, second| msg!("list-of-two", first = first, second = second))
    }

    pub fn english(&self) -> String {
        Language::English.format(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    English,
    Korean,
}

impl Language {
    pub fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    fn of_locale(locale: &str) -> Self {
        if locale.split(['-', '_', '.']).next() == Some("ko") { Self::Korean } else { Self::English }
    }

    fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => include_str!("../../assets/i18n/en.ftl"),
            Self::Korean => include_str!("../../assets/i18n/ko.ftl"),
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        // Direction marks around arguments would end up in terminals and on the clipboard.
        bundle.set_use_isolating(false);
        // After a syntax error, the entries that did parse are still used.
        let resource = FluentResource::try_new(self.source().into()).unwrap_or_else(|(parsed, _)| parsed);
        bundle.add_resource_overriding(resource);
        grammar::add_functions(&mut bundle);
        bundle
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::English.load());
        static KOREAN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::Korean.load());
        match self {
            Self::English => &ENGLISH,
            Self::Korean => &KOREAN,
        }
    }

    pub fn translate(self, label: impl Into<Label>) -> String {
        match label.into() {
            Label::Key(key) => self.format(&msg!(key)),
            Label::Given(words) if words.en.is_empty() || (self == Self::Korean && !words.ko.is_empty()) => {
                words.ko.clone()
            }
            Label::Given(words) => words.en.clone(),
            Label::WithText(key, text) => self.format(&msg!(key, text = text)),
        }
    }

    pub fn format(self, message: &Message) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(message.key).and_then(|entry| entry.value());
        debug_assert!(pattern.is_some(), "no {self:?} words for {}", message.key);
        let Some(pattern) = pattern else { return message.key.to_owned() };
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            match arg {
                Arg::Number(number) => args.set(*name, *number),
                Arg::Text(text) => args.set(*name, Cow::Borrowed(text.as_str())),
                Arg::Nested(inner) => args.set(*name, self.format(inner)),
                Arg::Label(label) => args.set(*name, self.translate(*label)),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key);
        text
    }
}

#[cfg(test)]
mod tests;
