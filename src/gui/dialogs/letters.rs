//! A row of tiles to choose from for each unknown letter, beside the maze that they give.

use egui::{Button, Grid, RichText, Ui, Vec2};

use super::buttons::submit_always;
use super::thumbnails::Thumbnails;
use crate::editor::DialogAction;
use crate::editor::dialogs::LettersDialog;
use crate::gui::screen::Screen;
use crate::gui::widgets::{scroll_area, small_print};
use crate::problems::{Severity, Tone};
use crate::words::msg;

const PREVIEW: f32 = 220.0;

pub(super) fn show(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    thumbnails: &mut Thumbnails,
    dialog: &LettersDialog,
) -> Option<DialogAction> {
    ui.label(screen.translate("letters-text"));
    let mut changed = None;
    ui.horizontal_top(|ui| {
        thumbnails.add(ui, screen, &dialog.preview, None, Vec2::splat(PREVIEW));
        scroll_area(PREVIEW).show(ui, |ui| {
            Grid::new("letters").min_col_width(52.0).show(ui, |ui| changed = letter_rows(ui, screen, dialog));
        });
    });
    for notice in dialog.preview.notices().iter().filter(|notice| notice.severity == Severity::StopsSolving) {
        screen.remark(ui, Tone::Caution, screen.format(&notice.message));
    }
    small_print(ui, screen.format(&msg!("letters-cause", cause = dialog.cause.message())));
    submit_always(ui, screen, "button-open-plain").or(changed)
}

fn letter_rows(ui: &mut Ui, screen: &Screen<'_>, dialog: &LettersDialog) -> Option<DialogAction> {
    let mut changed = None;
    for (index, (&letter, &chosen)) in dialog.grid.letters.iter().zip(&dialog.tiles).enumerate() {
        let is_blank = letter.is_whitespace() || letter.is_control();
        let shown = if is_blank { screen.translate("letters-space") } else { letter.to_string() };
        ui.label(RichText::new(&shown).monospace().size(15.0));
        for tile in LettersDialog::TILES {
            let name = screen.translate(dialog.preview.problem.spec().tile_name(tile));
            let button = Button::new(&name).selected(tile == chosen).min_size(egui::vec2(56.0, 25.0));
            if ui.add(button).accessible_name(format!("{shown}: {name}")).clicked() {
                changed = Some(DialogAction::SetLetter(index, tile));
            }
        }
        ui.end_row();
    }
    changed
}
