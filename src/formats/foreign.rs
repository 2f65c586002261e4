//! Names the kinds of file that hold no maze which we can read, so that none is taken for a grid of letters.

use super::decode;
use crate::error::Result;
use crate::words::msg;

/// A file's kind shows within this many bytes.
const HEAD: usize = 4096;

/// Returns the name of the first element, if the bytes are XML or HTML.
pub(super) fn first_tag(bytes: &[u8]) -> Option<String> {
    let head = decode(&bytes[..bytes.len().min(HEAD)]).text;
    let mut rest = head.trim_start();
    loop {
        let (_, after) = match rest.strip_prefix('<')? {
            comment if comment.starts_with("!--") => comment.split_once("-->")?,
            other if other.starts_with(['?', '!']) => other.split_once('>')?,
            tag => return Some(tag.chars().take_while(char::is_ascii_alphanumeric).collect()),
        };
        rest = after.trim_start_matches(|sign: char| sign.is_whitespace() || "]>".contains(sign));
    }
}

pub(super) fn check_text(text: &str) -> Result<()> {
    let is_tiled = match first_tag(text.as_bytes()).as_deref() {
        Some("map" | "tileset") => true,
        Some("svg") => return Err(msg!("read-svg-text").into()),
        _ => {
            text.trim_start().starts_with(['{', 'r']) && text.contains("tilewidth") && text.contains("layers")
        }
    };
    let mut words = text.split_ascii_whitespace();
    if is_tiled {
        Err(msg!("read-tiled").into())
    } else if matches!(words.next(), Some("P1" | "P2" | "P3" | "P4" | "P5" | "P6")) && words.next().is_some()
    {
        Err(msg!("picture-format", kind = "PNM").into())
    } else {
        Ok(())
    }
}

pub(super) fn check_bytes(bytes: &[u8]) -> Result<()> {
    // Many signatures are plain letters, with which a grid could begin too.
    let head = &bytes[..bytes.len().min(HEAD)];
    let may_be_binary = head.contains(&0) || head.starts_with(b"%PDF-");
    let Some(kind) =
        infer::get(bytes).filter(|_| may_be_binary && encoding_rs::Encoding::for_bom(bytes).is_none())
    else {
        return Ok(());
    };
    let name = kind.extension().to_uppercase();
    Err(match kind.matcher_type() {
        infer::MatcherType::Text => return Ok(()),
        infer::MatcherType::Image => msg!("picture-format", kind = name),
        _ => msg!("read-foreign", kind = name),
    }
    .into())
}
