//! Text in which each cell of the maze, such as (6, 12), is a link, and so is a line of the code.

use std::ops::Range;

use egui::text::{CCursor, LayoutJob, TextFormat};
use egui::{Color32, CursorIcon, FontId, Label, Rect, Sense, Ui, WidgetInfo};

use crate::editor::check::line_named;
use crate::grid::{Pos, Size};

#[derive(Clone, Copy)]
pub(super) enum Link {
    Cell(Pos),
    Line(usize),
}

pub(super) struct LinkedText<'a> {
    pub text: &'a str,
    pub font_size: f32,
    pub ink: Color32,
    pub max_rows: usize,
}

impl LinkedText<'_> {
    /// Shows the text, and returns the link that was clicked. Only cells within `size` are links, and lines of the
    /// file called `file_name`.
    pub fn show(&self, ui: &mut Ui, size: Option<Size>, file_name: &str) -> Option<Link> {
        let mut links = size.map(|size| cells_in(self.text, size)).unwrap_or_default();
        if let Some((bytes, line)) = line_named(self.text, file_name) {
            links.retain(|(cell, _)| cell.end <= bytes.start || bytes.end <= cell.start);
            links.insert(
                links.partition_point(|(cell, _)| cell.start < bytes.start),
                (bytes, Link::Line(line)),
            );
        }
        let galley = ui.painter().layout_job(self.job(ui, &links));
        let label = ui.add(Label::new(galley.clone()));
        let edge = |offset: usize| {
            let cursor = CCursor {
                prefer_next_row: true,
                ..CCursor::new(self.text[..self.text.floor_char_boundary(offset)].chars().count())
            };
            galley.pos_from_cursor(cursor).translate(label.rect.min.to_vec2())
        };
        let mut clicked = None;
        for (range, target) in links {
            // The link ends at its last letter, since the position after that may be on the next row.
            let rect =
                Rect::from_min_max(edge(range.start).min, edge(range.end - 1).max + egui::vec2(4.0, 0.0));
            let link = ui.interact(rect, label.id.with(range.start), Sense::CLICK);
            let name = || match target {
                Link::Cell(cell) => cell.to_string(),
                Link::Line(_) => self.text[range.clone()].to_owned(),
            };
            link.widget_info(|| WidgetInfo::labeled(egui::Role::Link, true, name()));
            clicked = clicked.or(link.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(target));
        }
        clicked
    }

    fn job(&self, ui: &Ui, links: &[(Range<usize>, Link)]) -> LayoutJob {
        let plain = TextFormat::simple(FontId::proportional(self.font_size), self.ink);
        let color = ui.visuals().hyperlink_color;
        let link = TextFormat { color, underline: (1.0, color.gamma_multiply(0.4)).into(), ..plain.clone() };
        let mut job = LayoutJob::default();
        let mut done = 0;
        for (range, _) in links {
            job.append(&self.text[done..range.start], 0.0, plain.clone());
            job.append(&self.text[range.clone()].replace(' ', "\u{a0}"), 0.0, link.clone());
            done = range.end;
        }
        job.append(&self.text[done..], 0.0, plain);
        job.wrap.max_width = ui.available_width();
        job.wrap.max_rows = self.max_rows;
        job
    }
}

fn cells_in(text: &str, size: Size) -> Vec<(Range<usize>, Link)> {
    let cell_at = |(start, _): (usize, &str)| {
        let (inside, _) = text[start + 1..].split_once(')')?;
        let (row, col) = inside.split_once(',')?;
        let cell = Pos::new(row.parse().ok()?, col.trim_start().parse().ok()?);
        size.contains(cell).then_some((start..start + inside.len() + 2, Link::Cell(cell)))
    };
    text.match_indices('(').filter_map(cell_at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_may_end_in_hangul() {
        let text = "14번 줄: (0, 1)에서";
        let linked = LinkedText { text, font_size: 13.0, ink: Color32::BLACK, max_rows: 3 };
        let mut harness = egui_kittest::Harness::builder().allow_missing_glyphs().build_ui_state(
            |ui, line| {
                if let Some(Link::Line(number)) = linked.show(ui, None, "a.py") {
                    *line = number;
                }
            },
            0,
        );
        egui_kittest::kittest::Queryable::get_by_label(&harness, "14번 줄").click();
        harness.run();
        assert_eq!(*harness.state(), 14);
    }
}
