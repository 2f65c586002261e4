//! Which program is checked, and how.

use egui::{ComboBox, DragValue, FontId, Response, RichText, TextEdit, Ui};

use super::toolchain;
use crate::editor::check::ProgramForm;
use crate::editor::dialogs::PathPurpose;
use crate::editor::settings::ProgramKind;
use crate::editor::{CheckAction, Command};
use crate::gui::long_paste::{self, LongPaste};
use crate::gui::path_field::PathField;
use crate::gui::screen::Screen;
use crate::gui::widgets::{small_print, text_field};

/// Shows the choice of program, and returns its text field. Pasted code has its field in the wide panel
/// instead.
pub(super) fn fields(ui: &mut Ui, screen: &mut Screen<'_>, program: &mut ProgramForm) -> Option<Response> {
    ui.horizontal_wrapped(|ui| {
        for (kind, name) in [
            (ProgramKind::File, "check-from-source"),
            (ProgramKind::Pasted, "check-from-code"),
            (ProgramKind::Command, "check-from-command"),
        ] {
            ui.radio_value(&mut program.choice.kind, kind, screen.translate(name));
        }
    });
    let field = match program.choice.kind {
        ProgramKind::File => Some(path_field(ui, screen, PathPurpose::Source, &mut program.choice.source)),
        ProgramKind::Pasted => None,
        ProgramKind::Command => {
            let field = text_field(&mut program.choice.command).hint_text("python3 main.py");
            Some(ui.add(field).accessible_name(screen.translate("field-command")))
        }
    };
    ui.vertical(|ui| language_choice(ui, screen, program));
    ui.vertical(|ui| earlier_code(ui, screen, program));
    ui.vertical(|ui| empty_functions(ui, screen, program));
    // A problem without a question needs a reference for its answers. Other problems have this field among
    // the options.
    if !screen.tab.spec().has_question {
        reference_field(ui, screen, program);
    }
    field
}

fn earlier_code(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    if program.choice.kind != ProgramKind::Pasted || program.choice.earlier_code.is_empty() {
        return;
    }
    ui.menu_button(screen.translate("check-earlier-code"), |ui| {
        for code in program.choice.earlier_code.clone() {
            let label = screen.format(&ProgramForm::describe_code(&code));
            let start = code.lines().take(20).collect::<Vec<_>>().join("\n");
            if ui.button(label).on_hover_text(RichText::new(start).monospace()).clicked() {
                program.restore(code);
            }
        }
    });
}

fn empty_functions(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    let functions = program.empty_functions(screen.tab.maze().problem);
    if functions.is_empty() {
        return;
    }
    ui.label(RichText::new(screen.translate("check-empty-function")).weak());
    ui.horizontal_wrapped(|ui| {
        for (language, code) in functions {
            if ui.button(language.name).clicked() {
                program.set_code(code);
                program.set_language(language);
            }
        }
    });
}

fn reference_field(ui: &mut Ui, screen: &mut Screen<'_>, program: &mut ProgramForm) {
    ui.label(RichText::new(screen.translate("field-reference")).weak());
    path_field(ui, screen, PathPurpose::Reference, &mut program.choice.reference)
        .on_hover_text(screen.translate("reference-hint"));
}

fn path_field(ui: &mut Ui, screen: &mut Screen<'_>, purpose: PathPurpose, path: &mut String) -> Response {
    let (name, browse) = match purpose {
        PathPurpose::Reference => ("field-reference", "pick-reference"),
        _ => ("field-source", "button-browse"),
    };
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    let row = ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 26.0), layout, |ui| {
        if ui.button(screen.translate("button-browse")).accessible_name(screen.translate(browse)).clicked() {
            screen.emit(CheckAction::Browse(purpose));
        }
        let id = egui::Id::unique((screen.tab.id, name));
        PathField { id, name: screen.translate(name), hint: ".cpp .java .py .js .kt …" }.show(ui, path)
    });
    long_paste::declare(&row.inner, LongPaste::LinesToTab);
    row.inner
}

fn language_choice(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    let languages = program.languages();
    if languages.len() < 2 {
        return;
    }
    let Some(chosen) = program.language() else { return };
    ui.horizontal(|ui| {
        screen.field(ui, "field-language", |ui| {
            ComboBox::from_id_salt("language").height(320.0).selected_text(chosen.name).show_ui(ui, |ui| {
                for language in languages {
                    if ui.selectable_label(language == chosen, language.name).clicked() {
                        program.set_language(language);
                    }
                }
            });
        });
    });
}

pub(super) fn options(ui: &mut Ui, screen: &mut Screen<'_>, program: &mut ProgramForm) {
    ui.separator();
    ui.spacing_mut().item_spacing.y = 3.0;
    if program.choice.kind == ProgramKind::File {
        screen.command_checkbox(ui, Command::RunOnSave);
    }
    if program.choice.kind != ProgramKind::Command && program.has_program() {
        toolchain::choice(ui, screen, program);
        commands(ui, screen, program);
    }
    if screen.tab.spec().has_question {
        reference_field(ui, screen, program);
    }
    egui::Grid::new("check options").show(ui, |ui| numbers(ui, screen, program));
    small_print(ui, screen.translate("check-rights"));
}

fn commands(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    egui::CollapsingHeader::new(screen.translate("check-commands"))
        .id_salt("commands")
        .default_open(program.language().is_none() || program.commands() != program.default_commands())
        .show_unindented(ui, |ui| command_fields(ui, screen, program));
}

fn command_fields(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    let mut commands = program.commands();
    for (name, line) in [("field-build", &mut commands.build), ("field-run", &mut commands.run)] {
        let field = TextEdit::multiline(line).font(FontId::monospace(11.5)).desired_rows(1).margin(5);
        screen.field(ui, name, |ui| ui.add(field.desired_width(f32::INFINITY)));
    }
    if commands != program.default_commands() && ui.button(screen.translate("check-usual-commands")).clicked()
    {
        commands = program.default_commands();
    }
    program.set_commands(commands);
}

fn numbers(ui: &mut Ui, screen: &Screen<'_>, program: &mut ProgramForm) {
    let limits = program.limits(screen.tab.maze().problem);
    let mut seconds = limits.time.as_secs_f64();
    let mut megabytes = limits.megabytes;
    let mut row = |name: &'static str, value: DragValue<'_>| {
        let is_changed = screen.field(ui, name, |ui| ui.add(value.clamp_existing_to_range(false))).changed();
        ui.end_row();
        is_changed
    };
    if row("field-time-limit", DragValue::new(&mut seconds).range(0.1..=600.0).speed(0.1)) {
        program.time_limit = Some(seconds);
    }
    if row("field-memory-limit", DragValue::new(&mut megabytes).range(1..=65_536)) {
        program.memory_limit = Some(megabytes);
    }
    row("field-budget", DragValue::new(&mut program.budget).range(1.0..=3600.0).max_decimals(0));
    row("field-seed", DragValue::new(&mut program.seed).range(0..=u32::MAX));
}
