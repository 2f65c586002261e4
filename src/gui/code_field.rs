//! A field for code or a file's text, with line numbers and the place of a mistake.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, FontId, Id, Response, TextEdit, Ui, pos2};

const FONT_SIZE: f32 = 12.0;
const GUTTER: f32 = 30.0;

pub(super) struct CodeField {
    pub id: Id,
    pub hint: String,
    /// The least height of the field. It grows with its text.
    pub height: f32,
    /// The line and the column of a mistake, counted from 1.
    pub fault: Option<(usize, usize)>,
}

impl CodeField {
    pub fn show(self, ui: &mut Ui, code: &mut String) -> Response {
        let font = FontId::monospace(FONT_SIZE);
        // Lines are never wrapped, so that each row is one line of the text.
        let mut layout = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| {
            let job = marked(ui, text.as_str(), FONT_SIZE, self.fault);
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let row_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
        let output = TextEdit::multiline(code)
            .id(self.id)
            .font(font.clone())
            .layouter(&mut layout)
            .desired_rows(((self.height - 12.0) / row_height) as usize)
            .desired_width(f32::INFINITY)
            .margin(egui::Margin { left: GUTTER as i8 + 8, right: 5, top: 5, bottom: 5 })
            .hint_text(self.hint)
            .show(ui);
        for (row, number) in output.galley.rows.iter().zip(1usize..) {
            let place = pos2(output.galley_pos.x - 8.0, output.galley_pos.y + row.min_y());
            let is_faulty = self.fault.is_some_and(|(line, _)| line == number);
            let ink = if is_faulty { ui.visuals().error_fg_color } else { ui.visuals().weak_text_color() };
            if ui.clip_rect().expand(row_height).y_range().contains(place.y) {
                ui.painter().text(place, Align2::RIGHT_TOP, number, font.clone(), ink);
            }
        }
        output.response.response
    }
}

/// Lays the text out with the line of a mistake underlined, and the character at its column highlighted.
pub(super) fn marked(ui: &Ui, text: &str, font_size: f32, fault: Option<(usize, usize)>) -> LayoutJob {
    let visuals = ui.visuals();
    let mut job = LayoutJob::default();
    let plain = TextFormat::simple(FontId::monospace(font_size), visuals.text_color());
    let (line, column) = fault.unwrap_or((usize::MAX, 1));
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    let end = text[start..].find('\n').map_or(text.len(), |length| start + length);
    let mut offsets = text[start..end].char_indices().map(|(at, _)| start + at).skip(column - 1);
    let [from, to] = [offsets.next(), offsets.next()].map(|offset| offset.unwrap_or(end));
    let underlined =
        TextFormat { underline: egui::Stroke::new(1.5, visuals.error_fg_color), ..plain.clone() };
    let highlighted =
        TextFormat { background: visuals.error_fg_color, color: visuals.extreme_bg_color, ..plain.clone() };
    job.append(&text[..start], 0.0, plain.clone());
    let parts = [
        (start..from, underlined.clone()),
        (from..to, highlighted),
        (to..end, underlined),
        (end..text.len(), plain),
    ];
    for (part, format) in parts.into_iter().filter(|(part, _)| !part.is_empty()) {
        job.append(&text[part], 0.0, format);
    }
    job
}
