//! The Try page: walk or paste a route, and compare an output.

use egui::{RichText, TextEdit, Ui};

use crate::editor::results::OutputVerdict;
use crate::editor::{Action, Command, PanelAction};
use crate::gui::long_paste::{self, LongPaste};
use crate::gui::paint::colour;
use crate::gui::screen::Screen;
use crate::gui::widgets::{card, is_submitted, small_print, text_field};
use crate::problems::{Standing, Tone};
use crate::words::msg;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let spec = screen.tab.spec();
    for hint in [screen.tab.maze().problem.rules().try_hint()].into_iter().chain(spec.walking_hints()) {
        ui.label(RichText::new(screen.translate(hint)).size(12.5).weak());
    }
    let walk = &screen.tab.walk;
    ui.horizontal(|ui| {
        if ui.button(screen.translate("try-restart")).clicked() {
            screen.emit(PanelAction::RestartWalk);
        }
        let mut is_revealed = walk.is_revealed;
        if screen.tab.is_open_puzzle() {
            if ui.button(screen.translate("try-give-up")).clicked() {
                screen.emit(PanelAction::RevealSolution(true));
            }
        } else if ui.checkbox(&mut is_revealed, screen.translate("try-reveal")).changed() {
            screen.emit(PanelAction::RevealSolution(is_revealed));
        }
    });
    // The verdict has a scope of its own, so that what it adds does not change the ids of the fields below.
    ui.vertical(|ui| {
        ui.set_min_height(40.0);
        if walk.is_solved {
            solved_card(ui, screen);
        } else {
            verdict_on_walk(ui, screen);
        }
    });
    typed_answer(ui, screen);

    if let Some(hint) = spec.typed_route_hint() {
        typed_route(ui, screen, hint);
    }
}

fn typed_route(ui: &mut Ui, screen: &mut Screen<'_>, hint: &'static str) {
    let mut route = screen.tab.walk.typed_route.clone();
    let edited = screen.field(ui, "field-route", |ui| {
        let field = TextEdit::multiline(&mut route)
            .font(egui::TextStyle::Monospace)
            .hint_text(screen.translate(hint))
            .desired_rows(1)
            .margin(6);
        egui::ScrollArea::vertical()
            .id_salt("route")
            .max_height(90.0)
            .show(ui, |ui| ui.add(field.desired_width(f32::INFINITY)))
    });
    long_paste::declare(&edited.inner, LongPaste::ToTab);
    if edited.inner.changed() {
        screen.emit(PanelAction::EditRoute(route));
    }
}

fn typed_answer(ui: &mut Ui, screen: &mut Screen<'_>) {
    let walk = &screen.tab.walk;
    let mut output = walk.typed_output.clone();
    let label = ui.weak(screen.translate("field-output"));
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 26.0), layout, |ui| {
        let is_clicked = ui.button(screen.translate("try-submit")).clicked();
        let field = ui.add(text_field(&mut output).font(egui::TextStyle::Monospace)).labelled_by(label.id);
        if field.changed() {
            screen.emit(PanelAction::EditOutput(output));
        }
        if is_clicked || is_submitted(ui, &field) {
            screen.emit(PanelAction::SubmitOutput);
        }
    });
    ui.vertical(|ui| match walk.output_verdict {
        Some(OutputVerdict::Accepted) => screen.remark(ui, Tone::Good, screen.translate("try-output-right")),
        Some(OutputVerdict::InAnotherForm) => {
            screen.remark(ui, Tone::Good, screen.translate("try-output-form"))
        }
        Some(OutputVerdict::Wrong) => screen.remark(ui, Tone::Bad, screen.translate("try-output-wrong")),
        None => {
            if let Some(hint) = screen.tab.maze().no_route_hint() {
                small_print(ui, screen.format(&hint));
            }
        }
    });
}

fn solved_card(ui: &mut Ui, screen: &mut Screen<'_>) {
    let ink = colour(screen.palette().tone(Tone::Good));
    ui.visuals_mut().faint_bg_color = ink.gamma_multiply(0.14);
    card(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(screen.translate("try-solved")).size(20.0).color(ink));
            next_puzzle(ui, screen);
        });
        if screen.tab.walk.steps() > 0 {
            verdict_on_walk(ui, screen);
        }
    });
}

fn next_puzzle(ui: &mut Ui, screen: &mut Screen<'_>) {
    let tabs = screen.editor.tabs();
    let id = screen.tab.id;
    let mut in_turn = tabs.iter().skip_while(|tab| tab.id != id).chain(tabs);
    match in_turn.find(|tab| tab.is_open_puzzle()) {
        Some(next) if next.id == id => screen.text_button(ui, Command::NextCase),
        Some(next) if ui.add(screen.primary(screen.translate("try-next"))).clicked() => {
            screen.emit_for(next.id, Action::Show)
        }
        _ => {}
    }
}

fn verdict_on_walk(ui: &mut Ui, screen: &mut Screen<'_>) {
    let walk = &screen.tab.walk;
    if let Some(error) = &walk.error {
        return screen.error(ui, error);
    }
    let Some(grade) = &walk.grade else { return };
    let tone = match grade.standing {
        Standing::Optimal => Tone::Good,
        Standing::Unfinished => Tone::Plain,
        Standing::Worse => Tone::Caution,
        Standing::Illegal => Tone::Bad,
    };
    let hint = if screen.tab.hides_solution() { grade.hint.as_ref() } else { None };
    screen.remark(ui, tone, screen.format(hint.unwrap_or(&grade.message)));
    if let Some(status) = walk.played.as_ref().and_then(|played| played.status.as_ref()) {
        ui.label(screen.format(status));
    }
    if grade.standing != Standing::Unfinished
        && let Some(score) = grade.score
    {
        ui.weak(screen.format(&msg!("try-score", score = score.to_string().replace(' ', "  "))));
    }
    if walk.is_over() && !walk.is_solved {
        ui.weak(screen.format(&msg!("try-over")));
    }
    for note in &walk.notes {
        ui.weak(screen.format(note));
    }
}
