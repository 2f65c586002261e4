//! A compiler's or the program's output, with its lines kept. A line that names the code is a link.

use egui::{Button, Label, RichText, ScrollArea, Sense, Ui};

use crate::editor::CheckAction;
use crate::editor::check::line_named;
use crate::gui::screen::Screen;
use crate::gui::widgets::small_print;
use crate::words::visible;

const FONT_SIZE: f32 = 12.0;
const LONGEST_LINE: usize = 2000;
const MAX_HEIGHT: f32 = 130.0;
/// The verdict's card cuts a longer answer short.
const LONGEST_ON_CARD: usize = 12;

pub(super) fn of_compiler(ui: &mut Ui, screen: &mut Screen<'_>) {
    if let Some(Err(error)) = &screen.tab.check.finding {
        let text = screen.editor.language().format(&error.message());
        if text.contains('\n') {
            stream(ui, screen, "output-compiler", &text, ScrollArea::both());
        }
    }
}

pub(super) fn of_program(ui: &mut Ui, screen: &mut Screen<'_>) {
    let Some(trial) = screen.tab.check.trial() else { return };
    if trial.got.contains('\n') || trial.got.len() > LONGEST_ON_CARD {
        stream(ui, screen, "output-standard", &trial.output, ScrollArea::both());
    }
    if !trial.error_output.is_empty() {
        // A traceback ends with what matters.
        stream(ui, screen, "output-errors", &trial.error_output, ScrollArea::both().stick_to_bottom(true));
    }
}

fn stream(ui: &mut Ui, screen: &mut Screen<'_>, name: &'static str, text: &str, area: ScrollArea) {
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        small_print(ui, screen.translate(name));
        if ui.add(Button::new(RichText::new(screen.translate("do-copy")).small()).small()).clicked() {
            screen.emit(CheckAction::Copy(text.to_owned()));
        }
    });
    let (lines, file_name): (Vec<&str>, _) = (text.lines().collect(), screen.editor.program().file_name());
    let height = ui.fonts_mut(|fonts| fonts.row_height(&egui::FontId::monospace(FONT_SIZE)));
    ui.spacing_mut().item_spacing.y = 0.0;
    let area =
        area.id_salt((name, screen.tab.check.started)).max_height(MAX_HEIGHT).min_scrolled_height(MAX_HEIGHT);
    area.auto_shrink([false, true]).show_rows(ui, height, lines.len(), |ui, shown| {
        for line in &lines[shown] {
            let line = visible(&line.chars().take(LONGEST_LINE).collect::<String>());
            let text = RichText::new(&line).monospace().size(FONT_SIZE);
            let Some((_, number)) = line_named(&line, &file_name) else {
                ui.add(Label::new(text).selectable(true).extend());
                continue;
            };
            let link =
                ui.add(Label::new(text.color(ui.visuals().hyperlink_color)).sense(Sense::click()).extend());
            if link.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                screen.emit(CheckAction::GoToLine(number));
            }
        }
    });
}
