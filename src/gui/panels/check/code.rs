//! Pasted code, with its line numbers. It is in the wide panel, where it has room.

use egui::{Id, ScrollArea, Ui};

use crate::editor::Action;
use crate::gui::code_field::CodeField;
use crate::gui::screen::Screen;

pub(super) fn field_id() -> Id {
    Id::unique("code")
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let mut program = screen.editor.program().clone();
    let mut code = program.choice.code.clone();
    let is_running = screen.tab.check.progress().is_some();
    let height = ui.available_height();
    ScrollArea::both().id_salt("code").auto_shrink(false).show(ui, |ui| {
        let field =
            CodeField { id: field_id(), hint: screen.translate("check-code-hint"), height, fault: None };
        ui.add_enabled_ui(!is_running, |ui| {
            field.show(ui, &mut code).accessible_name(screen.translate("check-from-code"))
        });
    });
    program.set_code(code);
    if program != *screen.editor.program() {
        screen.emit(Action::EditProgram(program));
    }
}
