//! A problem of the user's own: a few choices, or the text of its file.

use egui::{Button, Grid, ScrollArea, Ui};

use super::buttons::submit_or_cancel;
use super::focus::focus_at_first;
use crate::editor::DialogAction;
use crate::editor::dialogs::{OwnProblemForm, ProblemChoices, ProblemText};
use crate::gui::code_field::CodeField;
use crate::gui::screen::Screen;
use crate::gui::widgets::{small_print, text_field};
use crate::problems::Tone;
use crate::problems::defined::{Sketch, SketchedQuestion};

/// The height that the dialog needs above and below the text.
const HEIGHT_AROUND: f32 = 230.0;
/// This much room is kept for the remarks, so that the buttons do not move as remarks come and go.
const REMARKS_HEIGHT: f32 = 58.0;

pub(super) fn show(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut OwnProblemForm) -> Option<DialogAction> {
    let preview = &screen.tab.problem_preview;
    let is_valid = matches!(preview.newest, Some(Ok(_)));
    match form {
        OwnProblemForm::Text(form) => {
            text(ui, screen, form);
            submit_or_cancel(ui, screen, "button-save", is_valid)
        }
        OwnProblemForm::Choices(choices) => {
            show_choices(ui, screen, choices);
            let has_title = !choices.title.trim().is_empty();
            let as_text = ui.add_enabled(is_valid, Button::new(screen.translate("sketch-as-text")));
            if as_text.clicked()
                && let Some(file) = preview.current()
            {
                let text = file.text.clone();
                *form = OwnProblemForm::Text(ProblemText { text, was_typed_in: false, replaces: None });
            }
            submit_or_cancel(ui, screen, "button-create", is_valid && has_title)
        }
    }
}

fn show_choices(ui: &mut Ui, screen: &mut Screen<'_>, choices: &mut ProblemChoices) {
    let title = screen.field(ui, "field-title", |ui| ui.add(text_field(&mut choices.title).char_limit(80)));
    focus_at_first(ui, &title);
    rules(ui, screen, &mut choices.sketch);
    ui.vertical(|ui| {
        ui.set_min_height(REMARKS_HEIGHT);
        match &screen.tab.problem_preview.newest {
            Some(Err(error)) => screen.error(ui, error),
            Some(Ok(file)) if file.has_drawing => {
                screen.remark(ui, Tone::Plain, screen.translate("sketch-example"))
            }
            Some(Ok(_)) => screen.remark(ui, Tone::Caution, screen.translate("sketch-blank-example")),
            None => {}
        }
        if choices.has_left_original() {
            screen.remark(ui, Tone::Caution, screen.translate("sketch-left-original"));
        }
    });
}

fn rules(ui: &mut Ui, screen: &Screen<'_>, sketch: &mut Sketch) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.columns_const(|[left, right]| {
        screen.section(left, "field-wording");
        for (question, name) in SketchedQuestion::NAMED {
            if left.radio(sketch.question == question, screen.translate(name)).clicked() {
                sketch.set_question(question);
            }
        }
        screen.section(right, "sketch-moves");
        for &(moves, name) in sketch.question.moves() {
            right.radio_value(&mut sketch.moves, moves, screen.translate(name));
        }
    });
    screen.section(ui, "sketch-ingredients");
    ui.add_enabled_ui(sketch.question.is_route(), |ui| {
        Grid::new("ingredients").min_col_width(165.0).show(ui, |ui| {
            for row in Sketch::offers().map(|offer| offer.name).collect::<Vec<_>>().chunks(3) {
                for &name in row {
                    let mut is_on = sketch.question.is_route() && sketch.ingredients.contains(name);
                    if ui.checkbox(&mut is_on, screen.translate(name)).changed() {
                        sketch.toggle(name);
                    }
                }
                ui.end_row();
            }
        });
    });
    ui.add_space(6.0);
}

fn text(ui: &mut Ui, screen: &mut Screen<'_>, form: &mut ProblemText) {
    let error = screen.tab.problem_preview.newest.as_ref().and_then(|newest| newest.as_ref().err());
    let height = (ui.ctx().content_rect().height() - HEIGHT_AROUND).min(480.0);
    let area = ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show(ui, |ui| {
        let id =
            egui::Id::unique(("problem text", screen.tab.dialogs.top().map(|(id, _)| id), screen.tab.id));
        let field = CodeField {
            id,
            hint: String::new(),
            height,
            fault: error.and_then(|error| error.line_and_column()),
        };
        form.was_typed_in |=
            field.show(ui, &mut form.text).accessible_name(screen.translate("sketch-file")).changed();
    });
    ui.vertical(|ui| {
        ui.set_min_height(REMARKS_HEIGHT);
        match error {
            Some(error) => screen.error(ui, error),
            None => {
                screen.remark(ui, Tone::Good, screen.translate("sketch-no-mistake"));
                small_print(ui, screen.translate("sketch-see-docs"));
            }
        }
    });
}
