//! Which compiler or runtime is used, among those that work.

use egui::{ComboBox, Ui};

use crate::editor::CheckAction;
use crate::editor::check::ProgramForm;
use crate::editor::dialogs::PathPurpose;
use crate::gui::screen::Screen;
use crate::problems::Tone;

pub(super) fn choice(ui: &mut Ui, screen: &mut Screen<'_>, program: &mut ProgramForm) {
    let Some(language) = program.language() else { return };
    let shown = match (program.tool(), program.found_tools()) {
        (Some(tool), _) => tool.display().to_string(),
        (None, Some(_)) => screen.translate("toolchain-none"),
        (None, None) => screen.translate("toolchain-looking"),
    };
    let mut wants_another = false;
    screen.field(ui, "field-toolchain", |ui| {
        let combo =
            ComboBox::from_id_salt("toolchain").width(ui.available_width()).truncate().selected_text(&shown);
        let response = combo.show_ui(ui, |ui| wants_another = items(ui, screen, program)).response;
        response.on_hover_text(&shown)
    });
    if wants_another {
        screen.emit(CheckAction::Browse(PathPurpose::Toolchain));
    }
    if program.tool().is_none() && program.found_tools().is_some() {
        screen.remark(ui, Tone::Caution, screen.format(&language.not_installed()));
    }
}

/// Lists the toolchains. Returns whether the user wants to browse for one that is not listed.
fn items(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) -> bool {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    let chosen = program.chosen_tool();
    if ui.selectable_label(chosen.is_none(), screen.translate("toolchain-automatic")).clicked() {
        program.choose_tool(None);
    }
    for tool in program.found_tools().unwrap_or_default().to_vec() {
        if ui.selectable_label(chosen.as_ref() == Some(&tool), tool.display().to_string()).clicked() {
            program.choose_tool(Some(&tool));
        }
    }
    ui.selectable_label(false, screen.translate("toolchain-other")).clicked()
}
