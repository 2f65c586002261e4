//! A row of buttons that narrows a list to one judge's problems.

use egui::{Button, RichText, Ui};

use crate::gui::screen::Screen;
use crate::problems::Judge;

/// Shows a button for each judge, and one for all of them, which is `None`. Returns whether one was clicked.
pub(super) fn choice(ui: &mut Ui, screen: &Screen<'_>, chosen: &mut Option<Judge>) -> bool {
    let mut is_clicked = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for judge in std::iter::once(None).chain(Judge::ALL.map(Some)) {
            let name =
                RichText::new(screen.translate(judge.map_or("judge-all", |judge| judge.name))).size(12.0);
            if ui.add(Button::selectable(judge == *chosen, name)).clicked() {
                *chosen = judge;
                is_clicked = true;
            }
        }
    });
    is_clicked
}
