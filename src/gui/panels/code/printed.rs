//! The tables and the route that the program printed, or that the user pasted.

use egui::{ComboBox, RichText, TextEdit, Ui};

use crate::editor::CheckAction;
use crate::editor::results::MAX_TYPED_BYTES;
use crate::gui::long_paste::{self, LongPaste};
use crate::gui::screen::Screen;
use crate::gui::widgets::small_print;
use crate::problems::{Standing, Tone};
use crate::words::msg;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let check = &screen.tab.check;
    let Some(printed) = check.printed(screen.tab.maze()) else { return };
    if let Some((_, grade)) = &printed.route {
        let tone = if grade.standing == Standing::Optimal { Tone::Good } else { Tone::Bad };
        screen.remark(ui, tone, screen.format(&msg!("check-route-fault", fault = grade.message.clone())));
    }
    if printed.is_empty() && !check.pasted_text.trim().is_empty() {
        screen.remark(
            ui,
            Tone::Caution,
            screen.format(&msg!("check-no-table", size = screen.tab.maze().grid.size().to_string())),
        );
    }
    if printed.tables.is_empty() {
        return;
    }
    let name = |table: Option<usize>| match table.and_then(|index| printed.tables.get(index)) {
        Some(table) => screen.format(&table.name),
        None => screen.translate("why-no-heat-map"),
    };
    let mut chosen = check.table;
    screen.field(ui, "field-table", |ui| {
        ComboBox::from_id_salt("table")
            .width(ui.available_width())
            .truncate()
            .selected_text(name(chosen))
            .show_ui(ui, |ui| {
                for table in std::iter::once(None).chain((0..printed.tables.len()).map(Some)) {
                    ui.selectable_value(&mut chosen, table, name(table));
                }
            });
    });
    if let Some(table) = chosen.and_then(|index| printed.tables.get(index)) {
        screen.remark(ui, table.tone, screen.format(&table.verdict));
    }
    if chosen != check.table {
        screen.emit(CheckAction::ShowTable(chosen));
    }
}

pub(super) fn paste_field(ui: &mut Ui, screen: &mut Screen<'_>) {
    let length = screen.tab.check.pasted_text.len();
    if length > MAX_TYPED_BYTES {
        ui.horizontal_wrapped(|ui| {
            ui.weak(screen.format(&msg!("check-long-table", kilobytes = length / 1000)));
            if ui.button(screen.translate("check-clear-table")).clicked() {
                screen.emit(CheckAction::EditPasted(String::new()));
            }
        });
        return;
    }
    let mut text = screen.tab.check.pasted_text.clone();
    let name = screen.translate("check-paste-table");
    let field = TextEdit::multiline(&mut text)
        .font(egui::FontId::monospace(11.5))
        .desired_rows(1)
        .margin(5)
        .hint_text(&name);
    let area = egui::ScrollArea::vertical().id_salt("pasted table").max_height(90.0);
    let field = area.show(ui, |ui| ui.add(field.desired_width(f32::INFINITY)).accessible_name(name)).inner;
    long_paste::declare(&field, LongPaste::ToTable);
    if field.changed() {
        screen.emit(CheckAction::EditPasted(text));
    }
    let language = screen.editor.program().language();
    line_to_add(ui, screen, "check-table-hint", language.map_or("", |language| language.prints_table));
}

fn line_to_add(ui: &mut Ui, screen: &mut Screen<'_>, hint: &'static str, line: &str) {
    small_print(ui, screen.translate(hint));
    if !line.is_empty() {
        let button = egui::Button::new(RichText::new(line).monospace().size(10.5)).wrap();
        if ui.add(button).on_hover_text(screen.translate("do-copy")).clicked() {
            screen.emit(CheckAction::Copy(line.to_owned()));
        }
    }
}
