//! From bytes to text, and from text to plain lines.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// Some bytes were not UTF-8, and stand as U+FFFD in the text.
    pub is_lossy: bool,
}

/// Decodes UTF-8, or UTF-16 where a byte-order mark says so.
pub(crate) fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
    Decoded { text, is_lossy }
}

/// A source file's code, and what it takes to write the file again in the same way.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SourceText {
    /// Its lines end in LF.
    pub code: String,
    pub fingerprint: u64,
    /// Some bytes were not read, and writing the code would lose them.
    pub is_lossy: bool,
    encoding: &'static Encoding,
    has_mark: bool,
    has_crlf: bool,
}

impl SourceText {
    /// Visual Studio and Eclipse save code in the system's code page, such as CP949.
    pub fn of(bytes: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // A short comment fits many encodings, and most of our users are Korean.
        let (text, encoding, is_lossy) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
        Self {
            code: text.replace("\r\n", "\n"),
            fingerprint: super::fingerprint(bytes),
            is_lossy,
            encoding,
            has_mark: Encoding::for_bom(bytes).is_some(),
            has_crlf: text.contains("\r\n"),
        }
    }

    /// Returns `code` as this file would hold it. It is UTF-8 if the file's code page lacks one of its letters.
    pub fn bytes_of(&self, code: &str) -> Vec<u8> {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        let text = mark.to_owned() + &code.replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
        match self.encoding.encode(&text) {
            (bytes, _, false) => bytes.into_owned(),
            _ => text.as_bytes().to_vec(),
        }
    }
}

/// Makes every line end in LF, and removes every NUL.
pub(super) fn plain_lines(text: &str) -> Cow<'_, str> {
    const OTHER_LINE_ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let mut text = Cow::Borrowed(text.trim_start_matches('\u{feff}'));
    if has_byte(&text, 0) {
        // Half of a UTF-16 letter such as 로 looks like a backslash, and must not start an escape.
        text = text.replace("\\\u{fffd}", "\u{fffd}").replace('\0', "").into();
    }
    if has_byte(&text, b'\r') {
        // CR CR LF comes from writing CR LF through a Windows text stream.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").into();
    }
    if has_byte(&text, b'\r') || (!text.is_ascii() && text.contains(OTHER_LINE_ENDS)) {
        text = text.replace(OTHER_LINE_ENDS, "\n").into();
    }
    text
}

/// This is several times as fast as `str::contains`, which shows in the time to read a large maze.
fn has_byte(text: &str, byte: u8) -> bool {
    memchr::memchr(byte, text.as_bytes()).is_some()
}
