//! Lays the code out in its colours.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Galley, Ui};

use crate::gui::paint::colour;
use crate::picture::Colour;
use crate::syntax::{Token, TokenKind};

pub(super) const FONT: FontId = FontId::monospace(13.0);
/// All lines are equally high, even those with Hangul, so that a line's place follows from its number.
pub(super) const LINE_HEIGHT: f32 = 19.0;

fn ink(kind: TokenKind, is_dark: bool) -> Color32 {
    let (light, dark) = match kind {
        TokenKind::Comment => (0x6b7486, 0x8791a5),
        TokenKind::Keyword => (0x8a2fc4, 0xc79bf5),
        TokenKind::Text => (0x1a7a3c, 0x8fd19e),
        TokenKind::Number => (0xa85206, 0xf0b06a),
        TokenKind::Type => (0x0b7485, 0x62c9d6),
        TokenKind::Function => (0x1f56c9, 0x85b4ff),
    };
    colour(Colour::rgb(if is_dark { dark } else { light }))
}

/// Lines are counted from 0 here.
pub(super) fn start_of_line(code: &str, line: usize) -> usize {
    let starts = memchr::memchr_iter(b'\n', code.as_bytes()).map(|newline| newline + 1);
    [0].into_iter().chain(starts).nth(line).unwrap_or(code.len())
}

fn format(color: Color32) -> TextFormat {
    TextFormat {
        line_height: Some(LINE_HEIGHT),
        valign: egui::Align::Center,
        ..TextFormat::simple(FONT, color)
    }
}

/// Only `lines` are coloured. What is above and below them is laid out apart, so that egui finds it in its cache
/// while the user types, and a frame costs little more for a long program.
pub(super) fn galley(ui: &Ui, code: &str, tokens: &[Token], lines: Range<usize>) -> Arc<Galley> {
    let plain = |text: &str| LayoutJob::single_section(text.to_owned(), format(ui.visuals().text_color()));
    let [start, end] = [lines.start, lines.end].map(|line| start_of_line(code, line));
    let start = code[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let end = code[end..].find('\n').map_or(code.len(), |length| end + length);
    let above = (start > 0).then(|| plain(&code[..start - 1]));
    let below = (end < code.len()).then(|| plain(&code[end + 1..]));
    let jobs = above.into_iter().chain([coloured(ui, &code[..end], tokens, start)]).chain(below);
    let parts: Vec<Arc<Galley>> = ui.fonts_mut(|fonts| jobs.map(|job| fonts.layout_job(job)).collect());
    Arc::new(Galley::concat(Arc::new(plain(code)), &parts, ui.pixels_per_point()))
}

/// Colours `code` from the byte `start` on. The tokens may be a keystroke behind the code.
fn coloured(ui: &Ui, code: &str, tokens: &[Token], start: usize) -> LayoutJob {
    let (mut job, mut done, plain) = (LayoutJob::default(), start, ui.visuals().text_color());
    let first = tokens.partition_point(|token| token.bytes.end <= start);
    for Token { bytes, kind } in tokens[first..].iter().take_while(|token| token.bytes.start < code.len()) {
        let bytes = bytes.start.max(start)..bytes.end.min(code.len());
        if let (Some(before), Some(text)) = (code.get(done..bytes.start), code.get(bytes.clone())) {
            job.append(before, 0.0, format(plain));
            job.append(text, 0.0, format(ink(*kind, ui.visuals().dark_mode)));
            done = bytes.end;
        }
    }
    job.append(&code[done..], 0.0, format(plain));
    job
}
