//! Pasted code, with its line numbers. It is in the wide panel, where it has room.

use egui::{Align2, FontId, Id, Response, ScrollArea, TextEdit, Ui, pos2};

use crate::editor::Action;
use crate::gui::screen::Screen;

const FONT_SIZE: f32 = 12.0;
const GUTTER: f32 = 30.0;

pub(super) fn field_id() -> Id {
    Id::unique("code")
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let mut program = screen.editor.program().clone();
    let mut code = program.choice.code.clone();
    let (is_running, height) = (screen.tab.check.progress().is_some(), ui.available_height());
    ScrollArea::both().id_salt("code").auto_shrink(false).show(ui, |ui| {
        ui.add_enabled_ui(!is_running, |ui| numbered_field(ui, screen, &mut code, height));
    });
    program.set_code(code);
    if program != *screen.editor.program() {
        screen.emit(Action::EditProgram(program));
    }
}

fn numbered_field(ui: &mut Ui, screen: &Screen<'_>, code: &mut String, height: f32) -> Response {
    let (font, ink) = (FontId::monospace(FONT_SIZE), ui.visuals().text_color());
    // Lines are never wrapped, so that each row is one line of the program.
    let mut layout = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| {
        ui.fonts_mut(|fonts| {
            fonts.layout_no_wrap(text.as_str().to_owned(), FontId::monospace(FONT_SIZE), ink)
        })
    };
    let row_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let output = TextEdit::multiline(code)
        .id(field_id())
        .font(font.clone())
        .layouter(&mut layout)
        .desired_rows(((height - 12.0) / row_height) as usize)
        .desired_width(f32::INFINITY)
        .margin(egui::Margin { left: GUTTER as i8 + 8, right: 5, top: 5, bottom: 5 })
        .hint_text(screen.translate("check-code-hint"))
        .show(ui);
    for (row, number) in output.galley.rows.iter().zip(1usize..) {
        let place = pos2(output.galley_pos.x - 8.0, output.galley_pos.y + row.min_y());
        if ui.clip_rect().expand(row_height).y_range().contains(place.y) {
            ui.painter().text(place, Align2::RIGHT_TOP, number, font.clone(), ui.visuals().weak_text_color());
        }
    }
    output.response.response.accessible_name(screen.translate("check-from-code"))
}
