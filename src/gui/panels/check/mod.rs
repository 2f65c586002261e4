//! The Check page: run the user's program, and show what breaks it.

mod code;
pub(super) mod finding;
mod kept;
pub(super) mod output;
mod printed;
mod program;
mod toolchain;
mod twin;

use egui::{Button, Context, Id, RichText, Ui, UiBuilder};

use crate::editor::check::{CheckMode, ProgramForm};
use crate::editor::{Action, CheckAction, Command};
use crate::gui::screen::Screen;
use crate::gui::widgets::is_submitted;
use crate::words::msg;

fn focus_request_id() -> Id {
    Id::unique("focus the check page")
}

/// Asks for the focus to go to the program's field, or to the first button, when the page is next drawn.
pub(in crate::gui) fn focus(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(focus_request_id(), true));
    ctx.request_repaint();
}

pub(in crate::gui) fn is_code_focused(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.has_focus(code::field_id()))
}

fn wants_focus(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp::<bool>(focus_request_id())).is_some()
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let mut program = screen.editor.program().clone();
    let is_running = screen.tab.check.progress().is_some();
    // A counterexample comes before the program's fields. Each part has an id of its own, so that a field
    // keeps its focus when the order changes.
    let part = |name: &str| UiBuilder::new().scope_id(Id::unique((screen.tab.id, name)));
    let [fields_part, buttons_part, finding_part, rest_part] =
        ["fields", "buttons", "finding", "rest"].map(part);
    let mut fields = |ui: &mut Ui, screen: &mut Screen<'_>| {
        ui.scope_builder(fields_part.clone(), |ui| {
            ui.add_enabled_ui(!is_running, |ui| program_fields(ui, screen, &mut program))
        });
    };
    let has_counterexample = finding::shown_fault(screen).is_some();
    if !has_counterexample {
        fields(ui, screen);
    }
    ui.scope_builder(buttons_part, |ui| buttons(ui, screen));
    ui.scope_builder(finding_part, |ui| {
        finding::show(ui, screen);
        printed::show(ui, screen);
        kept::show(ui, screen);
    });
    if has_counterexample {
        ui.separator();
        fields(ui, screen);
    }
    ui.scope_builder(rest_part, |ui| {
        printed::paste_field(ui, screen);
        ui.add_enabled_ui(!is_running, |ui| program::options(ui, screen, &mut program));
    });
    ui.data_mut(|data| data.remove::<bool>(focus_request_id()));
    if program != *screen.editor.program() {
        screen.emit(Action::EditProgram(program));
    }
}

fn program_fields(ui: &mut Ui, screen: &mut Screen<'_>, program: &mut ProgramForm) {
    let spec = screen.tab.spec();
    let heading = msg!("check-for", problem = spec.name, source = screen.short_source(spec));
    ui.add(egui::Label::new(RichText::new(screen.format(&heading)).small().weak()).truncate());
    let field = program::fields(ui, screen, program);
    if wants_focus(ui) && !program.has_program() {
        ui.memory_mut(|memory| {
            memory.request_focus(field.as_ref().map_or(code::field_id(), |field| field.id))
        });
    }
    if field.is_some_and(|field| is_submitted(ui, &field)) {
        screen.run(Command::Check(CheckMode::Search));
    }
}

fn buttons(ui: &mut Ui, screen: &mut Screen<'_>) {
    let Some((done, doing)) = screen.tab.check.progress() else {
        ui.add_enabled_ui(screen.editor.program().has_program(), |ui| {
            ui.horizontal_wrapped(|ui| start_buttons(ui, screen))
        });
        return;
    };
    ui.ctx().request_repaint_after_secs(0.1);
    ui.horizontal(|ui| {
        if ui.button(screen.translate("button-cancel")).clicked() {
            screen.emit(CheckAction::Cancel);
        }
        ui.add(screen.progress_bar(done)).accessible_name(screen.format(&doing));
    });
    ui.label(screen.format(&doing));
}

fn start_buttons(ui: &mut Ui, screen: &mut Screen<'_>) {
    let search = Command::Check(CheckMode::Search);
    let once = Command::Check(CheckMode::Once);
    let button = screen.command_button(ui, search, screen.primary(screen.name_of(search)));
    if wants_focus(ui) && button.enabled() {
        button.request_focus();
    }
    button.on_hover_text(screen.translate("check-search-hint"));
    screen
        .command_button(ui, once, Button::new(screen.name_of(once)))
        .on_hover_text(screen.translate("check-once-hint"));
}
