//! The Check page: run the user's program, and show what breaks it.

mod finding;
mod kept;
pub(super) mod output;
mod printed;
mod program;

use egui::{Button, Context, Id, RichText, Ui};

use crate::editor::results::CheckMode;
use crate::editor::{Action, CheckAction, Command};
use crate::gui::screen::Screen;
use crate::gui::widgets::is_submitted;
use crate::words::msg;

fn focus_request_id() -> Id {
    Id::unique("focus the check page")
}

/// When the page is next drawn.
pub(in crate::gui) fn focus(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(focus_request_id(), true));
    ctx.request_repaint();
}

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let wants_focus = ui.data_mut(|data| data.remove_temp::<bool>(focus_request_id())).is_some();
    let (spec, progress) = (screen.tab.spec(), screen.tab.check.progress());
    let heading = msg!("check-for", problem = spec.name, source = screen.short_source(spec));
    ui.add(egui::Label::new(RichText::new(screen.format(&heading)).small().weak()).truncate());
    let mut program = screen.editor.program().clone();
    let field = ui.add_enabled_ui(progress.is_none(), |ui| program::fields(ui, screen, &mut program)).inner;
    if wants_focus && !program.has_program() {
        field.request_focus();
    }
    if is_submitted(ui, &field) {
        screen.run(Command::Check(CheckMode::Search));
    }
    if let Some((done, doing)) = &progress {
        ui.ctx().request_repaint_after_secs(0.1);
        ui.add(screen.progress_bar(*done)).accessible_name(screen.format(doing));
        ui.label(screen.format(doing));
        if ui.button(screen.translate("button-cancel")).clicked() {
            screen.emit(CheckAction::Cancel);
        }
    } else {
        ui.add_enabled_ui(program.has_program(), |ui| {
            ui.horizontal_wrapped(|ui| start_buttons(ui, screen, wants_focus))
        });
    }
    // In a scope of its own, so that what it adds does not change the ids of the fields below.
    ui.vertical(|ui| {
        finding::show(ui, screen);
        printed::show(ui, screen);
        kept::show(ui, screen);
    });
    printed::paste_field(ui, screen);
    ui.add_enabled_ui(progress.is_none(), |ui| program::options(ui, screen, &mut program));
    if program != *screen.editor.program() {
        screen.emit(Action::EditProgram(program));
    }
}

fn start_buttons(ui: &mut Ui, screen: &mut Screen<'_>, wants_focus: bool) {
    let [search, once] = [CheckMode::Search, CheckMode::Once].map(Command::Check);
    let button = screen.command_button(ui, search, screen.primary(screen.name_of(search)));
    if wants_focus && button.enabled() {
        button.request_focus();
    }
    button.on_hover_text(screen.translate("check-search-hint"));
    screen
        .command_button(ui, once, Button::new(screen.name_of(once)))
        .on_hover_text(screen.translate("check-once-hint"));
}
