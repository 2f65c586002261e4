//! Lays the code out in its colours.

use std::ops::Range;

use egui::text::{LayoutJob, TextFormat};
use egui::{Color32, FontId, Ui};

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

/// Only the tokens within `coloured` get their colour, so that a frame costs little more for a long program.
/// The tokens may be a keystroke behind the code.
pub(super) fn job(ui: &Ui, code: &str, tokens: &[Token], coloured: Range<usize>) -> LayoutJob {
    let plain = ui.visuals().text_color();
    let format = |color: Color32| TextFormat {
        line_height: Some(LINE_HEIGHT),
        valign: egui::Align::Center,
        ..TextFormat::simple(FONT, color)
    };
    let (mut job, mut done) = (LayoutJob::default(), 0);
    let first = tokens.partition_point(|token| token.bytes.end <= coloured.start);
    for Token { bytes, kind } in tokens[first..].iter().take_while(|token| token.bytes.start < coloured.end) {
        if let (Some(before), Some(text)) = (code.get(done..bytes.start), code.get(bytes.clone())) {
            job.append(before, 0.0, format(plain));
            job.append(text, 0.0, format(ink(*kind, ui.visuals().dark_mode)));
            done = bytes.end;
        }
    }
    job.append(&code[done..], 0.0, format(plain));
    job
}
