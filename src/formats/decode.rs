//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::Result;
use crate::words::msg;

/// Takes UTF-8, UTF-16, CP949 (which encoding_rs calls EUC-KR) and, last, Western Windows text.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (encodings, body) = match (Encoding::for_bom(bytes), unmarked_utf16(bytes)) {
        (Some((encoding, mark)), _) => (vec![encoding], &bytes[mark..]),
        (None, Some(encoding)) => (vec![encoding], bytes),
        (None, None) => (vec![UTF_8, EUC_KR, WINDOWS_1252], bytes),
    };
    encodings
        .into_iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(body))
        .filter(|text| !is_binary(text))
        .ok_or_else(|| msg!("read-binary").into())
}

/// A maze is mostly ASCII, so in UTF-16 every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(1024)].as_chunks::<2>();
    let is_mostly_zero = |half: usize| 2 * pairs.iter().filter(|pair| pair[half] == 0).count() > pairs.len();
    match (is_mostly_zero(0), is_mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

fn is_binary(text: &str) -> bool {
    text.bytes().fold(false, |found, byte| found | (byte < b'\t'))
}

pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    const OTHERS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if !text.contains('\r') && (text.is_ascii() || !text.contains(OTHERS)) {
        return Cow::Borrowed(text);
    }
    // CR CR LF comes from writing CR LF through a Windows text stream.
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let body = line.strip_suffix('\n').map_or(line, |body| body.trim_end_matches('\r'));
        if body.is_ascii() && !body.contains('\r') {
            plain.push_str(body);
        } else {
            plain.extend(
                body.chars().map(|character| if OTHERS.contains(&character) { '\n' } else { character }),
            );
        }
        plain.extend(line.ends_with('\n').then_some('\n'));
    }
    Cow::Owned(plain)
}
